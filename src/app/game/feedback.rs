//! What a game sounds and feels like.

use super::GameScreen;
use crate::app::context::Context;
use crate::app::sound::{Rumble, Sound};
use crate::play::Phase;
use crate::rules::{Event, Outcome};

impl GameScreen {
    /// `was` is the phase, and whether the alarm was on, before `events`.
    pub(super) fn give_feedback(
        &self,
        was: (Phase, bool),
        events: &[Event],
        context: &mut Context,
    ) {
        if self.play.rate() > 4.0 {
            return;
        }
        let ended = was.0 != Phase::Over && self.is_over();
        let won = matches!(self.scene.outcome, Some(Outcome::Won(winner)) if self.seating.lone().is_none_or(|seat| seat == winner));
        let counted =
            self.play.phase().count().is_some() && self.play.phase().count() != was.0.count();
        let cues = [
            (ended && won, Sound::Win),
            (self.is_alarmed() && !was.1, Sound::Danger),
            (counted, Sound::Count),
        ];
        let cues = cues.into_iter().filter_map(|(happened, sound)| happened.then_some(sound));
        cues.chain(Sound::of(events)).max().into_iter().for_each(|sound| context.sound(sound));

        for event in events {
            let (seat, rumble) = match *event {
                Event::Died { seat, .. } => (seat, Rumble::Crash),
                Event::Ate { seat, .. }
                | Event::AteBonus { seat, .. }
                | Event::Captured { seat, .. } => (seat, Rumble::Tap),
                _ => continue,
            };
            self.seating
                .pad_of(seat, context.device)
                .into_iter()
                .for_each(|pad| context.rumble(pad, rumble));
        }
    }

    /// Whether a person's trail can be cut.
    pub(super) fn is_alarmed(&self) -> bool {
        self.threatened_person().is_some()
    }

    pub(super) fn threatened_person(&self) -> Option<usize> {
        self.seating.people().iter().copied().find(|&seat| self.scene.snakes[seat].threatened)
    }
}
