use super::Pilot;
use crate::rules::{Event, Rules, STRAIGHT_ON};

/// A one-seat game that is to be played up to a tick, sealed so that its pilot sees only the board.
pub struct Flight<'a, R> {
    rules: &'a mut R,
    /// Those of the last tick.
    events: &'a mut Vec<Event>,
    until: u32,
}

impl<'a, R: Rules> Flight<'a, R> {
    /// [`Pilot::fly`] then plays `rules` until it ends or its tick is `until`.
    pub fn new(rules: &'a mut R, events: &'a mut Vec<Event>, until: u32) -> Self {
        Self { rules, events, until }
    }

    pub(super) fn run(self, pilot: &mut (impl Pilot<R::Board> + ?Sized)) {
        play(self.rules, self.events, self.until, pilot);
    }
}

/// As separate arguments, the references are known not to overlap.
fn play<R: Rules>(
    rules: &mut R,
    events: &mut Vec<Event>,
    until: u32,
    pilot: &mut (impl Pilot<R::Board> + ?Sized),
) {
    while rules.outcome().is_none() && rules.tick() < until {
        let mut moves = STRAIGHT_ON;
        moves[0] = Some(pilot.steer(rules.board(), 0));
        events.clear();
        rules.step(&moves, events);
    }
}
