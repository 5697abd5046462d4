use serde::{Deserialize, Serialize};

/// What a player's own snake looks like. It changes no rule.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    /// That of its seat.
    #[default]
    Grass,
    Coral,
    Bee,
    Ocean,
    Candy,
    Tiger,
    Frost,
    Panda,
    Grape,
    Ember,
    Dragon,
    Rainbow,
    Gold,
}

impl Skin {
    /// The colour of each square from the head, over and over. With none it has its seat's.
    pub fn bands(self) -> &'static [u32] {
        match self {
            Self::Grass => &[],
            Self::Coral => &[0xff5040, 0xff5040, 0xffe070, 0x606078, 0xffe070],
            Self::Bee => &[0xffd820, 0x806020],
            Self::Ocean => &[0x3080ff, 0x30a8f8, 0x30d8f0, 0x30a8f8],
            Self::Candy => &[0xff70b0, 0xfff0f8],
            Self::Tiger => &[0xff8820],
            Self::Frost => &[0xd0f0ff, 0xd0f0ff, 0x88c8ff],
            Self::Panda => &[0xf0f0f0, 0xf0f0f0, 0x707088, 0x707088],
            Self::Grape => &[0xb070ff, 0xb070ff, 0x70e050],
            Self::Ember => &[0xffe040, 0xffa020, 0xff5820, 0xe02828, 0xff5820, 0xffa020],
            Self::Dragon => &[0xe83030, 0xe83030, 0xe83030, 0xffd820],
            Self::Rainbow => &[0xff5050, 0xffa030, 0xf8e840, 0x50e050, 0x40b8ff, 0xb070ff],
            Self::Gold => &[0xffd020, 0xffe878],
        }
    }

    /// The seats whose patterns its squares borrow, over and over, so that it shows in one colour too.
    pub fn patterns(self) -> &'static [usize] {
        match self {
            Self::Grass => &[0],
            Self::Coral => &[7, 7, 1],
            Self::Bee => &[7, 1],
            Self::Ocean => &[5],
            Self::Candy => &[6, 5],
            Self::Tiger => &[1],
            Self::Frost => &[3],
            Self::Panda => &[7, 7, 2, 2],
            Self::Grape => &[4],
            Self::Ember => &[6],
            Self::Dragon => &[0, 0, 0, 3],
            Self::Rainbow => &[7],
            Self::Gold => &[2],
        }
    }

    /// The colour and the pattern of the square this far behind the head.
    pub fn at(self, place: usize) -> Option<(u32, usize)> {
        let colour = self.bands().get(place.checked_rem(self.bands().len())?)?;
        Some((*colour, self.patterns()[place % self.patterns().len()]))
    }
}
