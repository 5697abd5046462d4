use super::Bonus;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Food,
    Bonus,
    /// An item that costs something, such as poison.
    Hazard,
    /// An item that has to be fetched, such as a key.
    Errand,
    /// An item that helps, and does not wait.
    Gift,
    /// An item that is as hard as a wall.
    Obstacle,
    Body,
    /// A wall, a portal, or floor that no snake can reach.
    Closed,
}

/// What entering a square does to a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Kills,
    /// A meal that `waits` stays until it is eaten, so it is worth planning for.
    Feeds {
        points: u32,
        waits: bool,
    },
    Helps {
        waits: bool,
    },
    Hurts,
}

impl Cell {
    /// The rules and the bots all go by this, so a new kind of cell is explained to them here alone.
    #[inline]
    pub fn effect(self) -> Effect {
        match self {
            Self::Empty => Effect::Nothing,
            Self::Food => Effect::Feeds { points: 1, waits: true },
            Self::Bonus => Effect::Feeds { points: Bonus::POINTS, waits: false },
            Self::Hazard => Effect::Hurts,
            Self::Errand => Effect::Helps { waits: true },
            Self::Gift => Effect::Helps { waits: false },
            Self::Obstacle | Self::Body | Self::Closed => Effect::Kills,
        }
    }

    #[inline]
    pub fn is_deadly(self) -> bool {
        self.effect() == Effect::Kills
    }

    #[inline]
    pub fn is_edible(self) -> bool {
        matches!(self.effect(), Effect::Feeds { .. })
    }

    #[inline]
    pub fn is_worth_chasing(self) -> bool {
        matches!(self.effect(), Effect::Feeds { waits: true, .. } | Effect::Helps { waits: true })
    }

    /// Whether a snake would be glad to enter it, if it got there in time.
    pub fn is_welcome(self) -> bool {
        matches!(self.effect(), Effect::Feeds { .. } | Effect::Helps { .. })
    }

    /// Whether a snake has to go round it, wherever the bodies may be by then.
    #[inline]
    pub fn is_in_the_way(self) -> bool {
        matches!(self, Self::Hazard | Self::Obstacle | Self::Closed)
    }
}
