//! A screen as plain data, with no positions or colours. Equal views need no redraw.

use crate::grid::Square;
use crate::rules::Seat;
use crate::scene::Scene;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub body: Body,
    /// What the buttons do, along the bottom.
    pub prompts: Vec<Prompt>,
    /// A headline and its detail, over everything else.
    pub notice: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Page(PageView),
    Game(Box<GameView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    pub blocks: Vec<Block>,
    pub menu: Menu,
}

/// A part of a page. Blocks stack from the top.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Snakes that spell a word, with no board under them.
    Logo(Arc<Scene>),
    Heading(String),
    Paragraph(String),
    /// Small boards side by side, each with a caption.
    Pictures(Vec<(Arc<Scene>, String)>),
    /// Side by side.
    Tables(Vec<Table>),
}

/// Rows of cells. The first column is aligned left and the others right.
pub type Table = Vec<(Vec<String>, Tone)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    pub items: Vec<Item>,
    pub selected: usize,
    /// A line about the selected item.
    pub hint: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub adjustable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub stage: Stage,
    /// The score line, from left to right.
    pub gauges: Vec<Gauge>,
    /// Shares of a bar under the score line: the first from the left, a second from the right.
    pub bar: Vec<(f32, Tone)>,
    /// Shown in place of the prompts.
    pub message: Option<(String, Tone)>,
    pub dialog: Option<Dialog>,
    /// A word or two over the board, such as the countdown.
    pub banner: Option<String>,
    /// Names beside heads.
    pub tags: Vec<(Seat, String)>,
    /// Beside the board.
    pub aside: Option<Aside>,
}

impl GameView {
    /// A board with nothing round it.
    pub fn new(stage: Stage) -> Self {
        let (gauges, bar, tags) = Default::default();
        Self { stage, gauges, bar, tags, message: None, dialog: None, banner: None, aside: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Aside {
    pub title: String,
    pub table: Table,
    pub remark: String,
}

/// A scene at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub scene: Arc<Scene>,
    /// The second half of a blink.
    pub blink: bool,
    /// Whether the last tick is recent enough for its captures to flash.
    pub fresh: bool,
    /// Where a bot is going.
    pub path: Vec<Square>,
    /// Where the coach says not to go.
    pub traps: Vec<Square>,
}

impl Stage {
    pub fn still(scene: Arc<Scene>) -> Self {
        Self { scene, blink: false, fresh: false, path: Vec::new(), traps: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

impl Gauge {
    pub fn new(label: impl Into<String>, value: impl ToString, tone: Tone) -> Self {
        Self { label: label.into(), value: value.to_string(), tone }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<(String, Tone)>,
    pub menu: Menu,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub control: String,
    pub effect: String,
}

impl Prompt {
    pub fn new(control: &str, effect: &str) -> Self {
        Self { control: control.into(), effect: effect.into() }
    }
}

/// What a colour is for. Each look has its own for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Text,
    Dim,
    Accent,
    Gold,
    Danger,
    Seat(Seat),
}
