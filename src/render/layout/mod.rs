//! Where everything on a screen goes, for any look and any shape of window.

mod game;
mod menu;
mod page;
mod table;
mod text;

use super::painter::{BORDER, Painter, Rect, Style};
use super::view::{Body, Prompt, Tone, View};
use crate::grid::{Direction, Size};
use text::{LINE, centred_lines, spans, wrap};

/// The strip along the bottom, for prompts and messages.
const FOOTER: f32 = 14.0;

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub item: usize,
    /// Left or right, on the arrows of a value.
    pub adjust: Option<Direction>,
}

/// Later ones lie on top.
pub type Targets = Vec<(Rect, Target)>;

pub fn draw(view: &View, painter: &mut dyn Painter) -> Targets {
    let mut targets = Targets::new();
    let bounds = painter.bounds();
    let above_footer = Rect { height: bounds.height - FOOTER, ..bounds };
    let (footer_top, message) = match &view.body {
        Body::Page(page) => (page::draw(painter, above_footer, page, &mut targets), None),
        Body::Game(game) => {
            (game::draw(painter, above_footer, game, &mut targets), game.message.as_ref())
        }
    };
    let footer = match message {
        Some((text, tone)) => vec![(text.as_str(), *tone, 0.0)],
        None => view.prompts.iter().flat_map(prompt_spans).collect(),
    };
    spans(painter, bounds.middle(), footer_top + 3.0, &footer);
    if let Some((headline, detail)) = &view.notice {
        notice(painter, headline, detail);
    }
    if !view.overlay.is_empty() {
        let panel = Rect::new(0.0, 0.0, 58.0, 7.0 + LINE * view.overlay.len() as f32);
        painter.panel(panel, Tone::Dim);
        centred_lines(painter, panel.middle(), 5.0, &view.overlay, Tone::Text);
    }
    targets
}

fn prompt_spans(prompt: &Prompt) -> [(&str, Tone, f32); 2] {
    [(&prompt.control, Tone::Accent, 4.0), (&prompt.effect, Tone::Dim, 12.0)]
}

fn notice(painter: &mut dyn Painter, headline: &str, detail: &str) {
    let bounds = painter.bounds();
    let width = (bounds.width - 8.0).min(400.0);
    let lines = wrap(painter, detail, width - 12.0);
    let panel =
        Rect::new(bounds.middle() - width / 2.0, 4.0, width, 20.0 + LINE * lines.len() as f32);
    painter.panel(panel, Tone::Gold);
    text::centred(painter, panel.middle(), panel.y + 6.0, headline, Style::Body, Tone::Gold);
    centred_lines(painter, panel.middle(), panel.y + 17.0, &lines, Tone::Text);
}

/// The largest board of whole-pixel squares that fits in `room` with its frame, centred.
fn fit_board(painter: &dyn Painter, room: Rect, size: Size) -> Rect {
    let inside = room.inset(BORDER);
    let columns = f32::from(size.width);
    let rows = f32::from(size.height);
    let square = painter.snap((inside.width / columns).min(inside.height / rows));
    let board = inside.centred(square * columns, square * rows);
    Rect { x: painter.snap(board.x), y: painter.snap(board.y), ..board }
}
