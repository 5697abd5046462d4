//! The campaign's levels. Each is a file in `assets/levels`: a maze, with its goal and its pars.

use super::{Custom, CustomOptions, Occasion, World};
use crate::bots::Bot;
use crate::game::Players;
use crate::modes::{MazeFile, Setup};
use crate::rules::Speed;
use crate::rules::snake::{Drawing, Edition, Maze, Objective};
use crate::scene::messages::capitalised;
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use strum::VariantArray;

macro_rules! list_levels {
    ($($level:ident $file:literal,)*) => {
        /// A level of the campaign.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum Level {
            $($level,)*
        }

        const FILES: &[&str] = &[$(include_str!(concat!("../../../assets/levels/", $file, ".txt")),)*];
    };
}

list_levels! {
    Pillars "pillars", Corners "corners", Lanes "lanes", Gates "gates", Diamond "diamond", Crossing "crossing",
    Rooms "rooms", Islands "islands", Comb "comb", Rings "rings", Lattice "lattice", Citadel "citadel",
    Orchard "orchard", Hedgerow "hedgerow", Meadow "meadow", Rockery "rockery", Flowerpot "flowerpot", Sweetheart "sweetheart",
    Picnic "picnic",
    Oasis "oasis", Bazaar "bazaar", Pyramid "pyramid", Mirage "mirage", Tomb "tomb", Sandglass "sandglass",
    Sphinx "sphinx",
    Rink "rink", Cavern "cavern", Floes "floes", Crevasse "crevasse", Snowflake "snowflake", Igloo "igloo",
    Yeti "yeti",
    Ashfall "ashfall", Caldera "caldera", Vents "vents", Forge "forge", Skull "skull", Chimney "chimney",
    Dragon "dragon",
}

/// What a level's file says.
struct LevelFile {
    game: Custom,
    rival: Option<Bot>,
    seed: u64,
    pars: [u32; 2],
}

impl LevelFile {
    fn read(level: Level) -> Self {
        let drawing: Drawing = FILES[level as usize].parse().expect("a test reads each");
        fn field<T: FromStr>(drawing: &Drawing, name: &str) -> Option<T> {
            let field = drawing.fields.iter().find(|field| field.name == name)?;
            Some(field.value.parse().ok().expect("a test reads each"))
        }
        let options = CustomOptions {
            size: drawing.maze.size(),
            speed: field(&drawing, "speed"),
            wrap: field::<String>(&drawing, "wrap").is_some(),
            foods: field(&drawing, "foods").unwrap_or(1),
            ..CustomOptions::default()
        };
        let rival = field(&drawing, "rival");
        let seed = field(&drawing, "seed").expect("each has one");
        let pars = ["par", "hard par"].map(|name| field(&drawing, name).expect("each has both"));
        let MazeFile { maze, twists, goal, .. } = MazeFile::of(drawing).expect("a test reads each");
        let game = Custom {
            options,
            maze: Some(maze),
            twists,
            goal,
            edition: Edition::LATEST,
            occasion: Occasion::Level(level),
        };
        Self { game, rival, seed, pars }
    }
}

impl Level {
    /// Those whose mazes can be had in any game, by name: the first world's.
    pub const MAZES: &[Self] = Self::VARIANTS.split_at(12).0;

    /// Each is read when it is first needed, so that none slows the start.
    fn file(self) -> &'static LevelFile {
        static READ: [OnceLock<LevelFile>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        READ[self as usize].get_or_init(|| LevelFile::read(self))
    }

    /// The one of [`Level::MAZES`] with this name.
    pub fn with_maze_named(name: &str) -> Option<Self> {
        name.parse().ok().filter(|level| Self::MAZES.contains(level))
    }

    /// The one of [`Level::MAZES`] whose maze this is.
    pub fn of(maze: &Maze) -> Option<Self> {
        Self::MAZES.iter().copied().find(|level| *level.maze() == *maze)
    }

    pub fn maze(self) -> Arc<Maze> {
        self.game().maze.clone().expect("each has one")
    }

    pub fn goal(self) -> Objective {
        self.game().goal.expect("each has one")
    }

    pub fn speed(self) -> Speed {
        self.game().options.speed.unwrap_or_default()
    }

    pub fn rival(self) -> Option<Bot> {
        self.file().rival
    }

    /// It is the same for everyone, so that a level can be learned and raced.
    pub fn seed(self) -> u64 {
        self.file().seed
    }

    /// The most steps for two stars, and for three.
    pub fn pars(self) -> [u32; 2] {
        self.file().pars
    }

    /// For clearing it in so many steps, with no help.
    pub fn stars_for(self, steps: u32) -> u32 {
        1 + self.pars().into_iter().filter(|&par| steps <= par).count() as u32
    }

    /// Its name, for a menu.
    pub fn title(self) -> String {
        capitalised(&self.to_string())
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.number()).copied()
    }

    pub fn world(self) -> World {
        World::ALL.into_iter().find(|world| world.levels().contains(&self)).expect("each is in one")
    }

    /// The game that the campaign plays in it.
    pub fn setup(self) -> Setup {
        Setup::Custom(self.game().clone())
    }

    /// A person or a bot, and then any rival.
    pub fn players(self, first: Option<Bot>) -> Players {
        Players::new([first].into_iter().chain(self.rival().map(Some)))
    }

    pub(super) fn game(self) -> &'static Custom {
        &self.file().game
    }
}
