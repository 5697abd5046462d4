//! What a game calls out, and what it sounds and feels like.

use super::Source;
use super::animation::FASTEST_EFFECTS;
use crate::app::context::Context;
use crate::app::sound::{Rumble, Sound};
use crate::play::Phase;
use crate::render::view::{Callout, Tone};
use crate::rules::snake::Rush;
use crate::rules::{Event, Outcome, Seat};
use crate::scene::{Scene, messages};

/// Played faster than this, sounds would run together.
const FASTEST_HEARD: f32 = 4.0;

pub const NEW_BEST: &str = "★ New best! ★";

/// How a source was when it was last looked at.
pub struct Change<'a> {
    pub old_scene: &'a Scene,
    pub old_phase: Phase,
    /// Whether the old record has fallen since.
    pub passed_best: bool,
}

impl Change<'_> {
    fn is_faster(&self, scene: &Scene) -> bool {
        let has_stepped = scene.tick == self.old_scene.tick + 1 && scene.outcome.is_none();
        has_stepped && scene.interval_ms < self.old_scene.interval_ms
    }
}

/// The weightiest thing that the last tick did for someone here, or for anyone in a small game.
pub fn callout(source: &dyn Source, change: &Change) -> Option<Callout> {
    let scene = source.scene();
    if source.clock().rate > FASTEST_EFFECTS || scene.outcome.is_some() {
        return None;
    }
    let is_followed = |seat| scene.snakes.len() <= 2 || source.own_seats().contains(&seat);
    let gain = |seat: Seat| {
        let before = change.old_scene.snakes.get(seat).map_or(0, |snake| snake.score);
        i64::from(scene.snakes[seat].score) - i64::from(before)
    };
    let (at, text, tone) = scene.events.iter().find_map(|event| match *event {
        Event::Ate { seat, at } | Event::AteBonus { seat, at } if is_followed(seat) => {
            match gain(seat) {
                _ if change.passed_best => Some((at, NEW_BEST.into(), Tone::Gold)),
                points @ 2.. => Some((at, format!("+{points}"), Tone::Gold)),
                _ => change.is_faster(scene).then(|| (at, "Faster!".into(), Tone::Accent)),
            }
        }
        Event::Captured { at, .. } if change.passed_best => Some((at, NEW_BEST.into(), Tone::Gold)),
        Event::Captured { at, ref squares, .. } => {
            Some((at, format!("+{}", squares.len()), Tone::Gold))
        }
        Event::PickedUp { seat, item } if is_followed(seat) => Some(match gain(seat) {
            points @ ..0 => (item.at, points.to_string(), Tone::Danger),
            _ => (
                item.at,
                messages::capitalised(&messages::item_name(item.kind)) + "!",
                Tone::Accent,
            ),
        }),
        Event::Crashed { at, .. } => {
            Some((at, format!("-{} seconds", Rush::CRASH_MS / 1000), Tone::Danger))
        }
        Event::ChainLost { at } => Some((at, "Too late!".into(), Tone::Danger)),
        _ => None,
    })?;
    Some(Callout { at, text, tone, life: 0.0 })
}

/// Sound and rumble.
pub fn give(source: &dyn Source, change: &Change, context: &mut Context) {
    let Change { old_scene, old_phase, passed_best } = *change;
    if source.clock().rate > FASTEST_HEARD {
        return;
    }
    let scene = source.scene();
    let phase = source.phase();
    let events = if scene.tick == old_scene.tick + 1 { &scene.events[..] } else { &[] };

    let mut sounds: Vec<Sound> = Vec::new();
    for event in events {
        sounds.extend(match (event, scene.rush) {
            (Event::Ate { .. }, Some(rush)) => {
                Some(Sound::EatInChain(rush.chain.min(Rush::LONGEST_CHAIN) as u8))
            }
            // A rival's warning would be taken for one's own.
            (Event::RunningOut { seat }, _)
                if scene.snakes.len() > 1 && !source.own_seats().contains(seat) =>
            {
                None
            }
            _ => Sound::of(event),
        });
    }
    if phase == Phase::Over && old_phase != Phase::Over && is_a_win_here(source) {
        sounds.push(Sound::Win);
    }
    if passed_best {
        sounds.push(Sound::PassedBest);
    }
    if change.is_faster(scene) && scene.rush.is_none() {
        sounds.push(Sound::Faster);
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
            Event::Died { seat, .. } | Event::Crashed { seat, .. } => (seat, Rumble::Crash),
            Event::Ate { seat, .. }
            | Event::AteBonus { seat, .. }
            | Event::PickedUp { seat, .. }
            | Event::Captured { seat, .. } => (seat, Rumble::Tap),
            _ => continue,
        };
        if let Some(pad) = source.pad_of(seat, context) {
            context.rumble(pad, rumble);
        }
    }
}

/// Whether somebody has won, and it was not against the people here.
pub fn is_a_win_here(source: &dyn Source) -> bool {
    match (source.scene().outcome, source.own_seats()) {
        (Some(Outcome::Won(winner)), own) => own.is_empty() || own.contains(&winner),
        _ => false,
    }
}

/// A person here whose trail can be cut.
pub fn in_danger(source: &dyn Source, scene: &Scene) -> Option<Seat> {
    let is_threatened = |&seat: &Seat| scene.snakes.get(seat).is_some_and(|snake| snake.threatened);
    source.own_seats().iter().copied().find(is_threatened)
}
