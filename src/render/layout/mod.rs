//! Where everything on a screen goes, for any look and any shape of window.

mod cabinet;
mod calendar;
mod canvas;
mod cards;
mod dialog;
mod game;
mod labels;
mod lessons;
mod lobby;
mod map;
mod menu;
mod page;
mod part;
mod podium;
mod results;
mod score_line;
mod table;
mod text;
mod tiles;
mod touch;
mod touch_menu;

use super::painter::{BORDER, Painter, Rect, Style};
use super::view::{Body, Button, Prompt, Tone, View};
use crate::grid::{Direction, Size, Square};
use text::{LINE, centred_lines, spans, wrap};

/// A click on a timeline picks one of this many stops, as its `item`.
pub const TIMELINE_STOPS: usize = 100;

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// A menu's item, or a stop on a timeline.
    pub item: usize,
    /// Left or right, on the arrows of a value.
    pub adjust: Option<Direction>,
    /// On a map or a canvas, in place of an item.
    pub square: Option<Square>,
    pub control: Option<Control>,
}

/// Something to press that is neither a menu's item nor a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button(Button),
    PadKey(Direction),
    /// These two move the cursor to the target's item, and do no more.
    NextPage,
    PreviousPage,
    Timeline,
    Notice,
}

impl From<Control> for Target {
    fn from(control: Control) -> Self {
        Self { control: Some(control), ..Self::item(0) }
    }
}

impl Target {
    pub fn item(item: usize) -> Self {
        Self { item, adjust: None, square: None, control: None }
    }

    pub fn square(square: Square) -> Self {
        Self { square: Some(square), ..Self::item(0) }
    }
}

/// Later ones lie on top.
pub type Targets = Vec<(Rect, Target)>;

/// `finger` is the least side of anything that is to be pressed, if the view is for touch.
pub fn draw(view: &View, painter: &mut dyn Painter, finger: f32) -> Targets {
    match &view.touch {
        Some(controls) => touch::draw(painter, controls, finger, |part| draw_screen(view, part)),
        None => draw_screen(view, painter),
    }
}

fn draw_screen(view: &View, painter: &mut dyn Painter) -> Targets {
    let mut targets = Targets::new();
    let bounds = painter.bounds();
    // An upright screen is narrow, so a message there may take two lines.
    let footer_height = match view.body {
        Body::Page(_) if view.prompts.is_empty() && view.touch.is_some() => 0.0,
        _ if painter.is_upright() => 24.0,
        _ => 14.0,
    };
    let (room, _) = bounds.split_top(bounds.height - footer_height);
    let (footer_top, message) = match &view.body {
        Body::Page(page) => {
            page::draw(painter, room, page, &mut targets);
            (room.bottom(), None)
        }
        Body::Game(game) => (game::draw(painter, room, game, &mut targets), game.message.as_ref()),
    };
    match message {
        Some((text, tone)) => {
            let lines = wrap(painter, text, bounds.width - 4.0);
            for (row, line) in lines.iter().enumerate() {
                let x = bounds.middle() - painter.text_width(line, Style::Body) / 2.0;
                painter.text(x, footer_top + 3.0 + LINE * row as f32, line, Style::Body, *tone);
            }
        }
        None => prompts(painter, footer_top + 3.0, &view.prompts),
    }
    if let Some((headline, detail)) = &view.notice {
        let panel = notice(painter, headline, detail);
        // A finger puts it away, and does not press what is hidden under it.
        if let Some(finger) = painter.finger() {
            targets
                .push((Rect { height: panel.height.max(finger), ..panel }, Control::Notice.into()));
        }
    }
    if !view.overlay.is_empty() {
        let panel = Rect::new(0.0, 0.0, 58.0, 7.0 + LINE * view.overlay.len() as f32);
        painter.panel(panel, Tone::Dim);
        centred_lines(painter, panel.middle(), 5.0, &view.overlay, Tone::Text);
    }
    targets
}

/// A length that was chosen with fingers of the usual size in mind, grown to suit wider ones. Whole
/// pixels can leave the 1986 look's units as small as a 44th of a finger.
fn for_fingers(painter: &dyn Painter, length: f32) -> f32 {
    const USUAL_FINGER: f32 = 33.0;
    (length * painter.finger().map_or(1.0, |finger| finger / USUAL_FINGER).max(1.0)).floor()
}

/// Clears a part of `room` to write on, and the footer under `room`. The wallpaper shows round them.
fn clear_screen(painter: &mut dyn Painter, room: Rect, mut part: Rect) {
    // A sliver of wallpaper would only look like a mistake.
    const SLIVERS: f32 = 24.0;
    let bounds = painter.bounds();
    if bounds.width - part.width < SLIVERS {
        part = Rect { x: -1.0, width: bounds.width + 2.0, ..part };
    }
    if room.height - part.height < SLIVERS {
        part = Rect { y: -1.0, height: bounds.height, ..part };
    }
    painter.screen(&[part, Rect { y: room.bottom(), ..bounds }]);
}

/// On two lines, if they do not fit on one.
fn prompts(painter: &mut dyn Painter, y: f32, prompts: &[Prompt]) {
    let mut words = Vec::new();
    for prompt in prompts {
        words.push((prompt.control.as_str(), Tone::Accent, 4.0));
        words.push((prompt.effect.as_str(), Tone::Dim, 12.0));
    }
    let bounds = painter.bounds();
    let is_too_wide = painter.is_upright() && text::spans_width(painter, &words) > bounds.width;
    let per_line = if is_too_wide { 2 * prompts.len().div_ceil(2) } else { usize::MAX };
    for (row, line) in words.chunks(per_line).enumerate() {
        spans(painter, bounds.middle(), y + LINE * row as f32, line);
    }
}

fn notice(painter: &mut dyn Painter, headline: &str, detail: &str) -> Rect {
    let bounds = painter.bounds();
    let width = (bounds.width - 8.0).min(400.0);
    let headlines = wrap(painter, headline, width - 12.0);
    let lines = wrap(painter, detail, width - 12.0);
    let height = 10.0 + LINE * (headlines.len() + lines.len()) as f32;
    let panel = Rect::new(bounds.middle() - width / 2.0, 4.0, width, height);
    painter.panel(panel, Tone::Gold);
    centred_lines(painter, panel.middle(), panel.y + 6.0, &headlines, Tone::Gold);
    let top = panel.y + 7.0 + LINE * headlines.len() as f32;
    centred_lines(painter, panel.middle(), top, &lines, Tone::Text);
    panel
}

/// The largest board of whole-pixel squares that fits in `room` with its frame, centred.
fn fit_board(painter: &dyn Painter, room: Rect, size: Size) -> Rect {
    let inside = room.inset(BORDER);
    let columns = f32::from(size.width);
    let rows = f32::from(size.height);
    let square = painter.snap((inside.width / columns).min(inside.height / rows)).max(0.0);
    let board = inside.centred(square * columns, square * rows);
    Rect { x: painter.snap(board.x), y: painter.snap(board.y), ..board }
}

fn rect_of(square: Square, board: Rect, size: Size) -> Rect {
    let side = board.width / f32::from(size.width);
    Rect::new(
        board.x + side * f32::from(square.x),
        board.y + side * f32::from(square.y),
        side,
        side,
    )
}
