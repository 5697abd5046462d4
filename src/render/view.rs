//! A screen as plain data, with no positions or colours. Equal views need no redraw.

use super::Colour;
use crate::grid::{Direction, Square};
use crate::rules::{self, Event, MAX_SEATS, Seat};
pub use crate::scene::{Gauge, Tone};
use crate::scene::{Look, Palette, Scene, Scenery, ScoreLine, ScreenPad, Skin};
use std::sync::Arc;

/// All that is on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub body: Body,
    /// What the buttons do, along the bottom.
    pub prompts: Vec<Prompt>,
    /// A headline and its detail, over everything else.
    pub notice: Option<(String, String)>,
    /// Timing figures, in a corner.
    pub overlay: Vec<String>,
    pub theme: Theme,
    /// With these, all that can be pressed is big enough for a finger.
    pub touch: Option<TouchControls>,
}

impl View {
    pub fn new(body: Body, prompts: Vec<Prompt>, theme: Theme) -> Self {
        Self { body, prompts, notice: None, overlay: Vec::new(), theme, touch: None }
    }
}

/// What stands in for the keys on a touch screen.
#[derive(Clone, Debug, PartialEq)]
pub struct TouchControls {
    pub buttons: Vec<(&'static str, Button)>,
    /// Four arrows.
    pub has_pad: bool,
    pub hand: ScreenPad,
}

impl TouchControls {
    pub fn new(hand: ScreenPad) -> Self {
        Self { buttons: Vec::new(), has_pad: false, hand }
    }
}

/// The key that a button on the screen stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Steer(Direction),
    Back,
    Pause,
    Explain,
}

/// How to draw, as the player likes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub look: Look,
    /// For the 1986 look, as are scanlines.
    pub palette: Palette,
    pub scanlines: bool,
    pub colour_blind: bool,
}

impl Theme {
    /// The same in both looks. The colour-blind ones are Okabe and Ito's.
    pub(super) fn seat_colour(self, seat: Seat) -> Colour {
        const USUAL: [Colour; MAX_SEATS] =
            [0x40e040, 0xff8820, 0x30d8f0, 0xf050e0, 0xf0f050, 0x9878ff, 0xe0e0e0, 0xff98a8];
        const SAFE: [Colour; MAX_SEATS] =
            [0x56b4e9, 0xe69f00, 0xf0e442, 0x009e73, 0xcc79a7, 0xd55e00, 0xffffff, 0x0072b2];
        (if self.colour_blind { SAFE } else { USUAL })[seat % MAX_SEATS]
    }
}

/// The main part of a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Page(Box<PageView>),
    Game(Box<GameView>),
}

/// A screen with no game on it.
#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    pub blocks: Vec<Block>,
    pub menu: Menu,
    pub picture: Option<PagePicture>,
}

/// A board beside a menu.
#[derive(Clone, Debug, PartialEq)]
pub enum PagePicture {
    /// Of the selected item.
    Plain(BoardView),
    /// It takes all the room that there is, and its squares can be clicked. The cursor is a box
    /// between two squares.
    Canvas {
        board: BoardView,
        cursor: Option<[Square; 2]>,
    },
    Lobby(LobbyView),
}

/// Who is about to play, and where.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LobbyView {
    /// With a name for each snake. With no board, the code has its place.
    pub board: Option<(Arc<Scene>, Vec<String>)>,
    /// A QR code, row by row, with true for dark.
    pub code: Option<Arc<[bool]>>,
    /// As many show as fit.
    pub notes: Vec<(String, Tone)>,
}

/// A part of a page. Blocks stack from the top.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A small word, over snakes that spell a big one.
    Logo(&'static str, Arc<Scene>),
    Heading(String),
    Paragraph(String),
    /// A few short phrases, spread across the page.
    Line(Vec<(String, Tone)>),
    /// Small boards side by side, each with a caption.
    Pictures(Vec<(Arc<Scene>, String)>),
    /// One under another: a small board, with a name and a line beside it.
    Lessons(Vec<(Arc<Scene>, String, String)>),
    /// A board with a route across it, and the stops on that.
    Map(Box<BoardView>, Vec<Stop>),
    /// Beside a board.
    Calendar(Arc<Scene>, Calendar),
    /// Side by side.
    Tables(Vec<Table>),
}

/// A level on a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub at: Square,
    pub label: String,
    /// Out of three. With none, it is locked.
    pub stars: Option<u32>,
    pub is_selected: bool,
}

/// Some weeks, from a Monday.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub days: Vec<Day>,
    /// Its place among the days.
    pub today: usize,
}

/// One square of a calendar.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub label: String,
    pub tone: Tone,
    /// Under it, from none to three.
    pub dots: usize,
}

/// Rows of cells. The first column is aligned left and the others right.
pub type Table = Vec<(Vec<String>, Tone)>;

/// A list to choose from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    pub items: Vec<Item>,
    pub selected: usize,
    /// A line about the selected item.
    pub hint: String,
}

/// One row of a menu.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub adjustable: bool,
    /// A menu whose first item has one is shown as cards.
    pub card: Option<Card>,
    /// A menu whose first item has one is shown as a grid.
    pub tile: Option<Tile>,
    /// From 0 to 1, as a bar before its value.
    pub progress: Option<f32>,
}

/// A pictured switch.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub picture: BoardView,
    pub is_on: bool,
}

impl Tile {
    /// In every shape of window, so that the arrows always lead to the same place.
    pub const COLUMNS: usize = 4;
}

/// What a card has besides its item's label and value.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub picture: Arc<Scene>,
    pub text: String,
}

/// A board, and all that surrounds it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub board: BoardView,
    pub score_line: ScoreLine,
    /// Shown in place of the prompts.
    pub message: Option<(String, Tone)>,
    pub dialog: Option<Dialog>,
    /// A word or two over the board, such as the countdown.
    pub banner: Option<String>,
    /// A line over the board, until the first step.
    pub briefing: Option<String>,
    /// Names beside heads.
    pub tags: Vec<(Seat, String)>,
    /// The same with no box, so that they can stay in play.
    pub labels: Vec<(Seat, String)>,
    /// Turns that have been sent to a server, and have not yet come back.
    pub intents: Vec<(Seat, Direction)>,
    /// Beside the board.
    pub panel: Option<SidePanel>,
    pub cabinet: Cabinet,
    pub callouts: Vec<Callout>,
    /// How far through a replay it is, from 0 to 1.
    pub timeline: Option<f32>,
}

/// What fills the room that a wide or a tall window has to spare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cabinet {
    pub title: String,
    pub facts: Vec<Gauge>,
    /// Such as the top ten. As many rows show as fit.
    pub table: Table,
    /// In place of a table.
    pub remark: String,
}

/// A word that rises from a square and is gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    pub at: Square,
    pub text: String,
    pub tone: Tone,
    /// From 0 to 1.
    pub life: f32,
}

impl GameView {
    /// A board with nothing round it.
    pub fn new(board: BoardView) -> Self {
        Self {
            board,
            score_line: ScoreLine::default(),
            tags: Vec::new(),
            labels: Vec::new(),
            intents: Vec::new(),
            message: None,
            dialog: None,
            banner: None,
            briefing: None,
            panel: None,
            cabinet: Cabinet::default(),
            callouts: Vec::new(),
            timeline: None,
        }
    }
}

/// A panel beside the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SidePanel {
    pub title: String,
    /// Each a label, a share from 0 to 1, and a value.
    pub bars: Vec<(String, f32, String, Tone)>,
    pub table: Table,
    pub remark: String,
}

/// A scene at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub scene: Arc<Scene>,
    pub motion: Motion,
    /// Whether a person is in danger.
    pub alarm: bool,
    /// Where a bot is going.
    pub path: Vec<Square>,
    /// Where the coach says not to go.
    pub traps: Vec<Square>,
    /// A recorded run at the same tick.
    pub ghost: Option<Arc<Scene>>,
    /// The first seat's.
    pub skin: Skin,
}

impl BoardView {
    pub fn still(scene: Arc<Scene>) -> Self {
        Self {
            scene,
            motion: Motion::default(),
            alarm: false,
            path: Vec::new(),
            traps: Vec::new(),
            ghost: None,
            skin: Skin::default(),
        }
    }

    pub fn skin_of(&self, seat: Seat) -> Skin {
        if seat == 0 { self.skin } else { Skin::default() }
    }

    pub fn head_tone(&self, seat: Seat) -> Tone {
        self.skin_of(seat).at(0).map_or(Tone::Seat(seat), |(colour, _)| Tone::Exactly(colour))
    }

    /// The scene to slide from, if it is that of the tick before.
    pub fn before(&self) -> Option<&Scene> {
        self.motion.before.as_deref().filter(|before| before.tick + 1 == self.scene.tick)
    }
}

/// What changes between ticks. The default is a still picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// The second half of a blink.
    pub blink: bool,
    /// Now and then in play: tongues flick and portals shine.
    pub glint: bool,
    pub before: Option<Arc<Scene>>,
    /// How far the pieces have slid from `before`, from 0 to 1.
    pub progress: f32,
    /// A clock for things that pulse.
    pub seconds: f32,
    /// Recent events, each with its age in seconds.
    pub effects: Vec<(Arc<Event>, f32)>,
    /// Those that are still on their way down a snake.
    pub meals: Vec<Meal>,
}

/// Something that a snake has swallowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub seat: Seat,
    pub eaten_at_tick: u32,
}

impl Meal {
    /// How many squares behind the head it is.
    pub fn place_in_body(self, tick: u32) -> usize {
        tick.saturating_sub(self.eaten_at_tick) as usize
    }
}

/// A panel over the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<(String, Tone)>,
    pub menu: Menu,
    /// The best three of a match that has been won, with their wins.
    pub podium: Vec<Gauge>,
    /// With these it takes the whole screen.
    pub results: Option<Results>,
}

/// How one person's game went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub figures: Vec<Gauge>,
    pub top_ten: Table,
    /// Until then the board has the screen, so that the end can be seen.
    pub is_revealed: bool,
    /// While confetti falls: for how many seconds it has.
    pub confetti: Option<f32>,
}

/// A control, and what it does now.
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

/// The colour of a pair of portals. The first is not that of a lone snake, nor of its food.
pub fn portal_tone(pair: u8) -> Tone {
    Tone::Seat([2, 5, 7, 6, 3, 1, 4, 0][usize::from(pair) % MAX_SEATS])
}

/// The colour of an item that takes that of its pair, or of the snake that wears it.
pub fn item_tone(item: &rules::Item) -> Tone {
    match (item.worn_by, item.pair) {
        (Some(seat), _) => Tone::Seat(seat),
        (None, Some(pair)) => Tone::Seat([4, 2, 3, 6, 5, 1, 7, 0][usize::from(pair) % MAX_SEATS]),
        (None, None) => Tone::Text,
    }
}

/// That of the walls and the frame, unless it is the look's own.
pub fn scenery_colour(scenery: Scenery) -> Option<Colour> {
    match scenery {
        Scenery::Bricks => None,
        Scenery::Garden => Some(0x28a048),
        Scenery::Dunes => Some(0xd8a050),
        Scenery::Glacier => Some(0x80d0f8),
        Scenery::Volcano => Some(0xe05028),
    }
}
