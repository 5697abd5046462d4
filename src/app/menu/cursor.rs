use super::{Command, Row};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::render::view::{Item, Menu, Prompt, Tile};

/// The selected row of a menu.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    pub const LAST: Self = Self(usize::MAX);

    /// Rows may come and go under a cursor.
    pub(super) fn place(self, rows: &[Row]) -> usize {
        self.0.min(rows.len() - 1)
    }

    pub fn act(&mut self, action: Action, mut rows: Vec<Row>) -> Option<Command> {
        let count = rows.len();
        let place = self.place(&rows);
        if let (Action::Steer(way), Some(_)) = (action, &rows[0].tile) {
            self.0 = across_grid(place, way, count);
            return None;
        }
        let action = along_cards(action, &rows);
        let row = rows.swap_remove(place);
        match action {
            Action::Steer(Up) => self.0 = (place + count - 1) % count,
            Action::Steer(Down) => self.0 = (place + 1) % count,
            Action::Jump(rows) => self.0 = place.saturating_add_signed(rows).min(count - 1),
            Action::Steer(Left) => return row.adjust.map(|[before, _]| before),
            Action::Steer(Right) => return row.adjust.map(|[_, after]| after),
            Action::Confirm | Action::Pause => return Some(row.confirm),
            _ => {}
        }
        None
    }

    /// Whether a key that is held should act again. It stops at the ends, where a fresh press goes round.
    pub fn allows_repeat(self, action: Action, rows: &[Row]) -> bool {
        let place = self.place(rows);
        match along_cards(action, rows) {
            Action::Steer(_) if rows[0].tile.is_some() => true,
            Action::Steer(Up) => place > 0,
            Action::Steer(Down) => place + 1 < rows.len(),
            Action::Steer(Left | Right) => rows[place].repeats,
            Action::Jump(_) => true,
            _ => false,
        }
    }

    pub fn view(self, rows: &[Row], context: &Context) -> Menu {
        let item = |row: &Row| Item {
            label: row.label.clone(),
            value: row.value.clone(),
            adjustable: row.adjust.is_some(),
            card: row.card.clone(),
            tile: row.tile.clone(),
            progress: row.progress,
        };
        let selected = self.place(rows);
        let hint = context.keymap().with_own_keys(&rows[selected].hint);
        Menu { items: rows.iter().map(item).collect(), selected, hint }
    }

    pub fn prompts(self, rows: &[Row], can_go_back: bool, context: &Context) -> Vec<Prompt> {
        let row = &rows[self.place(rows)];
        let arrows = match (&rows[0].tile, &row.card) {
            (Some(_), _) => "←↑↓→",
            (None, Some(_)) => "←→",
            (None, None) => "↑↓",
        };
        let mut prompts = vec![Prompt::new(arrows, "choose")];
        if row.adjust.is_some() {
            prompts.push(Prompt::new("←→", "change"));
        }
        let effect = if matches!(row.confirm, Command::Start(_) | Command::Continue) {
            "play"
        } else {
            "select"
        };
        prompts.push(context.prompt(Action::Confirm, effect));
        if can_go_back {
            prompts.push(context.prompt(Action::Back, "back"));
        }
        prompts
    }
}

/// Cards may stand side by side or stacked, so either pair of directions moves along them.
fn along_cards(action: Action, rows: &[Row]) -> Action {
    match action {
        Action::Steer(Left) if rows[0].card.is_some() => Action::Steer(Up),
        Action::Steer(Right) if rows[0].card.is_some() => Action::Steer(Down),
        other => other,
    }
}

/// It goes round at every edge.
fn across_grid(place: usize, way: Direction, count: usize) -> usize {
    let slots = count.next_multiple_of(Tile::COLUMNS);
    match way {
        Left => (place + count - 1) % count,
        Right => (place + 1) % count,
        Up => ((place + slots - Tile::COLUMNS) % slots).min(count - 1),
        Down => ((place + Tile::COLUMNS) % slots).min(count - 1),
    }
}
