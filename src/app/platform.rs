//! What differs between the places where the game runs.

/// Where the app is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// It has folders, plays in rooms, and can quit.
    #[default]
    Desktop,
    /// It has none of those, but it has an address, from which links can be made.
    Browser {
        /// Whether it came from a server that has a page for rooms.
        has_rooms: bool,
        can_fill_screen: bool,
    },
}

impl Platform {
    pub fn is_browser(self) -> bool {
        self != Self::Desktop
    }

    pub fn can_fill_screen(self) -> bool {
        !matches!(self, Self::Browser { can_fill_screen: false, .. })
    }
}
