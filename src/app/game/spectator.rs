//! The controls of a game that nobody here is playing: a bot's, or a replay.

use super::source::Clock;
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::Command;
use crate::grid::Direction;
use crate::play::{FLAT_OUT, MoveSource, Phase, Play};
use crate::render::view::Prompt;

/// Multiples of the game's own pace.
const RATES: [f32; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0, FLAT_OUT];

/// A pause here has no menu over it, so that the board can be studied.
pub fn press(play: &mut Play<impl MoveSource>, action: Action) -> Option<Command> {
    let is_paused = play.phase() == Phase::Paused;
    let place = RATES.iter().position(|&rate| rate == play.rate()).unwrap_or(0);
    match action {
        Action::Steer(Direction::Up) => play.set_rate(RATES[(place + 1).min(RATES.len() - 1)]),
        Action::Steer(Direction::Down) => play.set_rate(RATES[place.saturating_sub(1)]),
        Action::Steer(Direction::Right) => play.single_step(),
        Action::Pause | Action::Confirm if is_paused => play.resume(),
        Action::Pause | Action::Confirm => play.pause(),
        Action::Back => return Some(Command::Back),
        _ => {}
    }
    None
}

pub fn speed(rate: f32) -> String {
    if rate == FLAT_OUT { "flat out".into() } else { format!("{rate}x") }
}

/// `sideways` is what left and right do now, if anything.
pub fn prompts(
    play: &Play<impl MoveSource>,
    sideways: Option<Prompt>,
    context: &Context,
) -> Vec<Prompt> {
    let pause = if play.phase() == Phase::Paused { "play" } else { "pause" };
    let mut prompts =
        vec![Prompt::new("↑↓", &speed(play.rate())), context.prompt(Action::Pause, pause)];
    prompts.extend(sideways);
    prompts.push(context.prompt(Action::Back, "back"));
    prompts
}

impl<S: MoveSource> From<&Play<S>> for Clock {
    fn from(play: &Play<S>) -> Self {
        let progress = (play.phase() == Phase::Running).then(|| play.progress());
        Self { rate: play.rate(), progress, idle_for: play.idle_for() }
    }
}
