//! What the game screen needs of a game, wherever that is played.

use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Row};
use crate::grid::{Direction, Square};
use crate::modes::Mode;
use crate::play::Phase;
use crate::render::view::{Gauge, Prompt, SidePanel, Table, Tone};
use crate::rules::Seat;
use crate::scene::messages::Verdict;
use crate::scene::{Scene, Skin, Standings};
use crate::store::TopScore;
use std::sync::Arc;
use std::time::Duration;

/// A game that is played here, read from a replay, or run by a server.
pub trait Source {
    fn mode(&self) -> Mode;

    fn scene(&self) -> &Arc<Scene>;

    fn phase(&self) -> Phase;

    /// In seat order.
    fn names(&self) -> &[String];

    /// Those that are steered from this machine.
    fn own_seats(&self) -> &[Seat];

    /// The pad in a seat's hands. A lone player has whichever was pressed last.
    fn pad_of(&self, seat: Seat, context: &Context) -> Option<usize> {
        context.controller.pad().filter(|_| self.own_seats() == [seat])
    }

    fn clock(&self) -> Clock;

    /// Whether a person has beaten a record that stood before this game.
    fn has_passed_best(&self) -> bool {
        false
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context);

    /// A press while no menu is over the board.
    fn press(&mut self, press: Press, context: &mut Context) -> Option<Command>;

    /// The menu over the board, if one is up: at the end, and perhaps in a pause.
    fn menu(&self, context: &Context) -> Option<Vec<Row>>;

    /// What going back from that menu does.
    fn back(&self) -> Command {
        Command::Back
    }

    /// Why it ended.
    fn verdict(&self) -> Verdict {
        verdict_of(self)
    }

    fn extras(&self, context: &Context) -> Extras;
}

/// As the mode has it.
pub fn verdict_of(source: &(impl Source + ?Sized)) -> Verdict {
    match source.scene().outcome {
        Some(outcome) => {
            (source.mode().declaration().verdict)(source.scene(), outcome, source.names())
        }
        None => Verdict::new("The end", "The game was stopped here."),
    }
}

/// How time runs for a game.
pub struct Clock {
    /// A multiple of the game's own pace.
    pub rate: f32,
    /// How much of the wait for the next tick has passed, from 0 to 1, while one is awaited.
    pub progress: Option<f32>,
    /// How long until it needs to be advanced, if it will.
    pub idle_for: Option<Duration>,
}

/// What a source adds to the screen. The default is nothing.
#[derive(Default)]
pub struct Extras {
    /// What a lone player's score is set against. With none, the screen counts steps.
    pub to_beat: Option<Gauge>,
    pub is_new_best: bool,
    /// In place of the mode's.
    pub title: Option<String>,
    /// At the game's own pace.
    pub time_played: Option<Duration>,
    /// With this game in it, and its place there, from 0.
    pub top_ten: Option<(Vec<TopScore>, Option<usize>)>,
    /// In place of that, such as a level's pars.
    pub targets: Option<Table>,
    /// Until the first step.
    pub briefing: Option<String>,
    /// The first seat's.
    pub skin: Skin,
    /// Whether it ends on a results screen, which only one person's game does.
    pub has_results: bool,
    /// How far through a replay it is, from 0 to 1.
    pub timeline: Option<f32>,
    pub standings: Standings,
    /// Whether snakes carry their names in play.
    pub names_heads: bool,
    /// Turns that are on their way to a server.
    pub intents: Vec<(Seat, Direction)>,
    /// Under the board, in place of any news.
    pub status: Option<String>,
    /// Under the board, after any news.
    pub footnote: Option<String>,
    /// Under the verdict.
    pub closing_lines: Vec<(String, Tone)>,
    /// Beside heads, during a countdown.
    pub tags: Vec<(Seat, String)>,
    /// In place of the usual ones, while no menu is up.
    pub prompts: Option<Vec<Prompt>>,
    /// After the others, at any time.
    pub last_prompt: Option<Prompt>,
    pub panel: Option<SidePanel>,
    pub ghost: Option<Arc<Scene>>,
    /// Where a bot is going.
    pub path: Vec<Square>,
    /// Where not to go.
    pub traps: Vec<Square>,
}

/// What the row that starts the next round says.
pub fn next_round_label(standings: &Standings) -> &'static str {
    match standings.champion() {
        Some(_) => "New match",
        None if standings.first_to > 0 => "Next round",
        None => "Play again",
    }
}

/// For while only bots are left.
pub fn how_to_skip(context: &Context) -> String {
    if context.is_touched {
        return "A tap skips.".into();
    }
    format!("{} skips.", context.prompt(Action::Confirm, "").control)
}
