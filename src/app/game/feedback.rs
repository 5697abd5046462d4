//! What a game sounds and feels like.

use super::Source;
use crate::app::context::Context;
use crate::app::sound::{Rumble, Sound};
use crate::play::Phase;
use crate::rules::{Event, Outcome, Seat};
use crate::scene::Scene;

/// Played faster than this, sounds would run together.
const FASTEST_HEARD: f32 = 4.0;

/// For whatever has happened since the source had this scene and phase.
pub fn give(source: &dyn Source, old_scene: &Scene, old_phase: Phase, context: &mut Context) {
    if source.clock().rate > FASTEST_HEARD {
        return;
    }
    let scene = source.scene();
    let phase = source.phase();
    let events = if scene.tick == old_scene.tick + 1 { &scene.events[..] } else { &[] };

    let mut sounds: Vec<Sound> = events.iter().filter_map(Sound::of).collect();
    if phase == Phase::Over && old_phase != Phase::Over && is_a_win_here(source) {
        sounds.push(Sound::Win);
    }
    if in_danger(source, scene).is_some() && in_danger(source, old_scene).is_none() {
        sounds.push(Sound::Danger);
    }
    if phase.count().is_some() && phase.count() != old_phase.count() {
        sounds.push(Sound::Count);
    }
    if let Some(weightiest) = sounds.into_iter().max() {
        context.sound(weightiest);
    }

    for event in events {
        let (seat, rumble) = match *event {
            Event::Died { seat, .. } => (seat, Rumble::Crash),
            Event::Ate { seat, .. }
            | Event::AteBonus { seat, .. }
            | Event::Captured { seat, .. } => (seat, Rumble::Tap),
            _ => continue,
        };
        if let Some(pad) = source.pad_of(seat, context) {
            context.rumble(pad, rumble);
        }
    }
}

/// Whether somebody has won, and it was not against the one person here.
pub fn is_a_win_here(source: &dyn Source) -> bool {
    match (source.scene().outcome, source.own_seats()) {
        (Some(Outcome::Won(winner)), &[own]) => winner == own,
        (Some(Outcome::Won(_)), _) => true,
        _ => false,
    }
}

/// A person here whose trail can be cut.
pub fn in_danger(source: &dyn Source, scene: &Scene) -> Option<Seat> {
    let is_threatened = |&seat: &Seat| scene.snakes.get(seat).is_some_and(|snake| snake.threatened);
    source.own_seats().iter().copied().find(is_threatened)
}
