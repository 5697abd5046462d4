//! Items in the 1986 look. Each is the sprite of its name.

use super::board::BoardPainter;
use super::sprites::{SMALLEST_SPRITE, Sprite};
use crate::grid::Direction;
use crate::render::Area;
use crate::render::view::{Tone, item_tone};
use crate::rules::{Item, ItemKind, Timer};

impl BoardPainter<'_> {
    pub(super) fn items(&mut self, is_wanted: impl Fn(&Item) -> bool) {
        for (place, item) in self.scene.items.iter().enumerate().filter(|(_, item)| is_wanted(item))
        {
            let is_blinking = self.view.motion.blink;
            let name = if item.kind == ItemKind::Bonus && is_blinking {
                "bonus-lit"
            } else {
                item.kind.into()
            };
            let is_faint = is_blinking && item.timer.is_some_and(Timer::is_running_out);
            let sprite = Sprite { is_faint, ..Sprite::new(name, item_tone(item)) };
            self.sprite(item.at, sprite, flat_ink(item.kind));
            match (item.kind, self.scene.shown_timer(place)) {
                (ItemKind::Beacon, Some(timer)) => self.closing_frame(item, timer),
                // The score line has the bonus's time.
                (ItemKind::Bonus, _) | (_, None) => {}
                (_, Some(timer)) => self.time_left(item, timer),
            }
            self.pips(item);
        }
    }

    /// As a bar along the bottom of its square.
    fn time_left(&mut self, item: &Item, timer: Timer) {
        if self.side < SMALLEST_SPRITE {
            return;
        }
        let (x, y) = self.corner(item.at);
        let height = (self.side / 5).max(1);
        let top = y + self.side - height;
        let width = (self.side as f32 * timer.share_left()).ceil() as i32;
        self.frame.fill(x, top - 1, self.side, height + 1, self.colours.background());
        self.frame.fill(x, top, width, height, self.colours.tone(Tone::of_timer(timer)));
    }

    /// It closes in on a head, to draw the eye there.
    fn closing_frame(&mut self, item: &Item, timer: Timer) {
        let (x, y) = self.corner(item.at);
        let margin = 2 + (1.5 * self.side.max(6) as f32 * timer.share_left()) as i32;
        let frame = Area::new(x, y, self.side, self.side).grown(margin);
        let size = self.scene.size;
        let board = Area::new(
            self.left,
            self.top,
            self.side * i32::from(size.width),
            self.side * i32::from(size.height),
        );
        for way in Direction::ALL {
            let line = frame.side(way, 2).within(board);
            let (width, height) = line.size();
            self.frame.fill(
                line.left,
                line.top,
                width as i32,
                height as i32,
                self.colours.tone(Tone::Gold),
            );
        }
    }

    /// Along the top of its square.
    fn pips(&mut self, item: &Item) {
        let pips = i32::from(self.scene.pips(item));
        let size = self.side / 5;
        if pips == 0 || size == 0 {
            return;
        }
        let (x, y) = self.corner(item.at);
        let left = x + (self.side + 1 - pips * (size + 1)) / 2;
        let top = (y - size - 1).max(self.top);
        for pip in 0..pips {
            self.frame.fill(
                left + pip * (size + 1),
                top,
                size,
                size,
                self.colours.tone(Tone::Text),
            );
        }
    }
}

/// The one colour of an item whose square has no room for a sprite. `.` is none.
fn flat_ink(kind: ItemKind) -> char {
    match kind {
        ItemKind::Food | ItemKind::Ball => 'r',
        ItemKind::Bonus | ItemKind::Key | ItemKind::Exit => 'y',
        ItemKind::Poison => 'p',
        ItemKind::Rubble | ItemKind::Lock | ItemKind::Skin | ItemKind::Pivot | ItemKind::Gate => {
            'n'
        }
        ItemKind::Wall => 'b',
        ItemKind::Outline => 'f',
        ItemKind::Warp | ItemKind::Legs | ItemKind::Fuse | ItemKind::Beacon => '.',
        _ => 'c',
    }
}
