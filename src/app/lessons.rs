//! The help for each twist, which is shown once, before it is first played.

use crate::app::App;
use crate::app::game::Source;
use crate::app::input::Action;
use crate::app::screen::Screen;
use crate::modes::twist_picture;
use crate::render::view::{Block, Body, Item, Menu, PageView, View};
use crate::rules::snake::Twists;
use crate::scene::messages::capitalised;
use crate::store::Edit;

/// As many as fit the smallest screen.
const AT_ONCE: usize = 3;

impl App {
    /// While there are any, they have the screen, and a game here waits.
    pub(super) fn lessons(&self) -> Twists {
        let coming = match &self.screen {
            Screen::Game(screen) => match screen.local() {
                Some(game) if !game.is_watched() && game.scene().tick == 0 => game.scene().twists,
                _ => Twists::NONE,
            },
            Screen::Room(room) => room.twists_to_come(),
            Screen::Menus | Screen::Demo(_) => Twists::NONE,
        };
        coming.without(self.context.save.twists_seen).iter().take(AT_ONCE).collect()
    }

    pub(super) fn lessons_view(&self) -> Option<View> {
        let twists = Some(self.lessons()).filter(|it| !it.is_empty())?;
        let lessons: Vec<_> = twists
            .iter()
            .map(|it| (twist_picture(it), capitalised(&it.to_string()), it.help().into()))
            .collect();
        let heading = if lessons.len() == 1 { "A new twist" } else { "New twists" };
        let button = Item { label: "Got it".into(), ..Item::default() };
        let page = PageView {
            blocks: vec![Block::Heading(heading.into()), Block::Lessons(lessons)],
            menu: Menu { items: vec![button], ..Menu::default() },
            picture: None,
        };
        let prompt = self.context.prompt(Action::Confirm, "go on");
        let prompts = if self.context.is_touched { Vec::new() } else { vec![prompt] };
        Some(View::new(Body::Page(page.into()), prompts, self.context.theme()))
    }

    /// Returns whether any were showing.
    pub(super) fn dismiss_lessons(&mut self) -> bool {
        let twists = self.lessons();
        if !twists.is_empty() {
            self.context
                .edit(Edit::new(move |save| save.twists_seen = save.twists_seen.with(twists)));
        }
        !twists.is_empty()
    }
}
