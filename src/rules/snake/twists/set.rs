use super::{Rule, Twist};
use crate::rules::snake::{Board, Options};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A mix of twists. In JSON it is a list of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(u32);

/// Why a twist cannot be played on a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{twist} {reason}")]
pub struct TwistError {
    pub twist: Twist,
    pub reason: &'static str,
}

impl Twists {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn has(self, twist: Twist) -> bool {
        self.0 >> twist as u32 & 1 == 1
    }

    /// With a twist turned on if it was off, and off if it was on.
    pub fn toggled(self, twist: Twist) -> Self {
        Self(self.0 ^ 1 << twist as u32)
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// In the order in which they act.
    pub fn iter(self) -> impl Iterator<Item = Twist> + Clone {
        // A plain game has none to look through.
        let candidates = if self.is_empty() { &[] } else { Twist::VARIANTS };
        candidates.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub fn names(self) -> impl Iterator<Item = String> {
        self.iter().map(|twist| twist.to_string())
    }

    pub(in crate::rules::snake) fn rules(self) -> impl Iterator<Item = &'static dyn Rule> {
        self.iter().map(Twist::rule)
    }
}

impl From<Twist> for Twists {
    fn from(twist: Twist) -> Self {
        Self::NONE.toggled(twist)
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().map(Self::from).fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(twists: Vec<Twist>) -> Self {
        twists.into_iter().collect()
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Self {
        twists.iter().collect()
    }
}

impl Options {
    /// Whether each of its twists can be played on its board.
    pub fn check_twists(&self) -> Result<(), TwistError> {
        if self.twists.is_empty() {
            return Ok(());
        }
        let board = Board::new(Self { goal: None, ..self.clone() }, []);
        for twist in self.twists.iter() {
            if let Some(reason) = twist.rule().refusal(&board) {
                return Err(TwistError { twist, reason });
            }
        }
        Ok(())
    }
}
