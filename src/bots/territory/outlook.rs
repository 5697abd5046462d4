//! How `expert` values a position at the end of its search.
//!
//! Where `normal` counts a trail as it stands, this walks the trail home and counts the capture.

use super::discounts;
use crate::grid::Square;
use crate::rules::Seat;
use crate::rules::territory::duel::{Duellist, Position, Squares};
use arrayvec::ArrayVec;

pub const TERMS: [&str; 6] = ["territory", "my loop", "their loop", "danger", "attack", "result"];
pub type Terms = [f32; TERMS.len()];

static DELAY: [f32; 226] = discounts(0.96);
/// A trail that the enemy reaches first is nearly a death.
const DOOMED: f32 = 400.0;
/// A clear trail, but the enemy can get across the way home.
const EXPOSED: f32 = 6.0;

/// A player's prospects if it turned for home now.
#[derive(Default)]
struct Prospect {
    gain: f32,
    risk: f32,
    /// The steps that the enemy needs to cut the trail, if it can in time.
    cut_in: Option<u32>,
}

pub fn terms(position: &Position, seat: Seat) -> Terms {
    let me = &position.players[seat];
    let enemy = &position.players[1 - seat];
    let rounds_left = position.rounds - position.round;
    let mut mine = prospect(me, enemy, rounds_left);
    let mut theirs = prospect(enemy, me, rounds_left);
    // When both trails can be cut, the first cut ends the game.
    if let (Some(mine_in), Some(theirs_in)) = (mine.cut_in, theirs.cut_in) {
        if mine_in <= theirs_in { theirs.risk = 0.0 } else { mine.risk = 0.0 }
    }
    let territory = me.land.count() as f32 - enemy.land.count() as f32;
    [territory, mine.gain, -theirs.gain, -mine.risk, theirs.risk, 0.0]
}

fn prospect(player: &Duellist, enemy: &Duellist, rounds_left: u32) -> Prospect {
    if player.trail.is_empty() {
        return Prospect::default();
    }
    let Some((steps, way_home)) = way_home(player) else {
        return Prospect { risk: DOOMED, ..Prospect::default() };
    };
    let mut enemy_reach = Squares::EMPTY;
    for (step, reach) in (1..=steps.min(rounds_left)).zip(enemy.reach()) {
        if reach.meets(player.trail) {
            return Prospect { gain: 0.0, risk: DOOMED, cut_in: Some(step) };
        }
        enemy_reach = reach;
    }
    if steps > rounds_left {
        return Prospect::default();
    }
    let taken =
        Duellist { trail: player.trail | way_home, ..*player }.claim(Squares::of(enemy.head));
    // Enemy land counts twice: it is lost as well as gained.
    let gain = (taken.count() + (taken & enemy.land).count()) as f32 * DELAY[steps as usize];
    match enemy_reach.meets(way_home) {
        true => Prospect { gain: gain / 2.0, risk: EXPOSED, cut_in: None },
        false => Prospect { gain, ..Prospect::default() },
    }
}

/// The steps of a shortest way home, and the squares that it adds to the trail.
fn way_home(player: &Duellist) -> Option<(u32, Squares)> {
    let mut waves: ArrayVec<Squares, 32> = ArrayVec::new();
    let mut reach = player.reach();
    let door = loop {
        let wave = reach.next()?;
        if let Some(door) = (wave & player.land).squares().next() {
            break door;
        }
        waves.try_push(wave).ok()?;
    };
    let (mut at, mut path): (Square, _) = (door, Squares::EMPTY);
    for &wave in waves.iter().rev() {
        at = (Squares::of(at).spread(wave) & wave).squares().next()?;
        path = path | Squares::of(at);
    }
    Some((waves.len() as u32 + 1, path))
}
