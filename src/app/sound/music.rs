//! The tunes: a pulse-wave melody over a triangle bass and a ticking drum.
//!
//! A tune is played one step (a quaver) at a time. Each step starts and ends in silence, so the
//! tempo can change, and the tune can loop or stop, between any two without a click.

use super::synth::{SAMPLE_RATE, gain};
use crate::rules::Rng;

const STEPS_IN_BAR: usize = 8;

struct Tune {
    /// A note starts a step, `-` holds the last one and `.` is a rest.
    melody: &'static str,
    /// One for each bar.
    roots: &'static str,
    /// For each step of a bar, the bass's semitones above the root.
    bass: [i32; STEPS_IN_BAR],
}

const TUNES: [Tune; 3] = [
    // An amble, in C major.
    Tune {
        melody: "E5 - G5 E5 D5 C5 D5 .   E5 - C5 A4 C5 - - .    F5 - A5 F5 E5 D5 C5 .  D5 E5 D5 B4 G4 - - .
                 E5 - G5 E5 D5 C5 D5 .   E5 G5 A5 E5 C6 - A5 .  A5 G5 F5 D5 G5 F5 D5 B4 C5 - E5 - C5 - . .
                 A4 C5 F5 . F5 G5 A5 .   G5 - E5 . C5 D5 E5 .   F5 - D5 . A4 D5 F5 A5  G5 - - . D5 E5 F5 .
                 A4 C5 F5 . A5 B5 C6 .   G5 - E5 . A5 - E5 .    F5 E5 D5 F5 E5 D5 B4 D5 C5 - - - . . G4 C5",
        roots: "C3 A2 F2 G2 C3 A2 G2 C3 F2 C3 D3 G2 F2 A2 G2 C3",
        bass: [0, 12, 7, 12, 0, 12, 7, 12],
    },
    // A chase, in A minor.
    Tune {
        melody: "A4 . A4 C5 E5 . D5 C5   E5 - . A5 G5 E5 D5 E5  F5 . F5 E5 C5 . A4 C5   B4 - D5 - G5 - . .
                 A4 . A4 C5 E5 . D5 C5   E5 - . A5 B5 C6 B5 A5  F5 A5 F5 D5 F5 - E5 D5  E5 - G#5 - B5 - . .
                 C6 - A5 . F5 A5 C6 .    B5 - G5 . D5 G5 B5 .   A5 G5 E5 C5 E5 G5 A5 .  E5 - - . C5 D5 E5 .
                 F5 - D5 F5 A5 - F5 .    E5 - C5 E5 A5 - E5 .   D5 E5 F5 E5 D5 B4 G#4 B4 A4 - - - . . E4 G4",
        roots: "A2 A2 F2 G2 A2 A2 D3 E2 F2 G2 A2 A2 D3 A2 E2 A2",
        bass: [0, 0, 12, 0, 0, 12, 0, 7],
    },
    // A prowl, in D Dorian.
    Tune {
        melody: "D5 - . F5 . G5 A5 .     G5 F5 D5 . C5 D5 . .   B4 - . D5 . E5 G5 .     E5 D5 B4 . A4 B4 . .
                 D5 - . F5 . G5 A5 .     C6 A5 G5 . F5 G5 A5 .  G5 - E5 . C5 E5 G5 E5   D5 - - - . . . .
                 A5 . A5 C6 A5 . F5 .    G5 . G5 B5 G5 . D5 .   F5 . F5 A5 F5 E5 D5 C5  E5 - A4 - C5 - E5 .
                 A5 . A5 C6 D6 . C6 A5   B5 - G5 . D5 E5 G5 .   E5 G5 E5 C5 A4 - C5 E5  D5 - - - . . A4 C5",
        roots: "D3 D3 G2 G2 D3 F2 C3 D3 F2 G2 D3 A2 F2 G2 A2 D3",
        bass: [0, 7, 12, 0, 7, 12, 7, 12],
    },
];

/// What should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    /// Any number. The tunes go round.
    pub tune: usize,
    pub step_ms: u32,
    /// From 0 to 1.
    pub volume: f32,
}

/// The place in a tune, which a pause keeps.
#[derive(Default)]
pub struct MusicPlayer {
    music: Option<Music>,
    tune: usize,
    step: usize,
}

impl MusicPlayer {
    pub fn change_to(&mut self, music: Option<Music>) {
        self.music = music;
        if let Some(music) = music.filter(|music| music.tune != self.tune) {
            self.tune = music.tune;
            self.step = 0;
        }
    }

    pub fn is_silent(&self) -> bool {
        self.music.is_none()
    }

    /// The samples that come next, unless it is silent.
    pub fn next_step(&mut self) -> Option<Vec<f32>> {
        let samples = self.music?.samples(self.step);
        self.step += 1;
        Some(samples)
    }
}

impl Music {
    /// The tempo follows the game's, within what still sounds like a tune.
    pub fn step_ms_for(tick_ms: u32) -> u32 {
        (90 + tick_ms * 2 / 3).min(240)
    }

    /// The sound of one step. `step` may count on past the end of the tune.
    pub fn samples(self, step: usize) -> Vec<f32> {
        let tune = &TUNES[self.tune % TUNES.len()];
        let melody: Vec<&str> = tune.melody.split_whitespace().collect();
        let step = step % melody.len();
        let held_for = melody[..=step].iter().rev().take_while(|&&note| note == "-").count();
        let lead = pitch(melody[step - held_for], 0);
        let root = tune.roots.split(' ').nth(step / STEPS_IN_BAR).unwrap_or(".");
        let bass = pitch(root, tune.bass[step % STEPS_IN_BAR]);
        let drum_seconds = if step % 4 == 2 { 0.05 } else { 0.012 };

        let count = SAMPLE_RATE * self.step_ms / 1000;
        let mut noise = Rng::new(step as u64);
        let sample = |index: u32| {
            let seconds = index as f32 / SAMPLE_RATE as f32;
            let along = index as f32 / count as f32;
            let edge = (index.min(count - 1 - index) as f32 / 90.0).min(1.0);
            // High for a quarter of the time, and level about zero.
            let pulse =
                lead.map_or(0.0, |hz| if (seconds * hz).fract() < 0.25 { 1.0 } else { -0.33 });
            let triangle = bass.map_or(0.0, |hz| 4.0 * ((seconds * hz).fract() - 0.5).abs() - 1.0);
            let drum = (1.0 - seconds / drum_seconds).max(0.0) * (noise.below(2) as f32 - 0.5);
            let lead_level = 0.45 / (1.0 + 0.5 * (held_for as f32 + along));
            let mix = lead_level * pulse + 0.45 * (1.0 - 0.7 * along) * triangle + 0.2 * drum;
            gain(self.volume) * edge * mix
        };
        (0..count).map(sample).collect()
    }
}

/// In hertz, for a name such as `G#5`, raised by some semitones. A rest has none.
fn pitch(note: &str, raised: i32) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let semitone = NAMES.iter().position(|&it| it == name)? as i32;
    let above_a4 = 12 * (octave.parse::<i32>().ok()? - 4) + semitone - 9 + raised;
    Some(440.0 * 2.0_f32.powf(above_a4 as f32 / 12.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    /// How much of a frequency is in a sound.
    fn strength(samples: &[f32], hz: f32) -> f32 {
        let angle = |index: usize| TAU * hz * index as f32 / SAMPLE_RATE as f32;
        let sum = |wave: fn(f32) -> f32| -> f32 {
            samples.iter().enumerate().map(|(index, sample)| sample * wave(angle(index))).sum()
        };
        sum(f32::sin).hypot(sum(f32::cos))
    }

    #[test]
    fn every_step_is_in_tune_leaves_room_for_effects_and_joins_the_next_in_silence() {
        assert_eq!(
            (pitch("A4", 0), pitch("A2", 12), pitch(".", 0)),
            (Some(440.0), Some(220.0), None)
        );
        for (tune, Tune { melody, roots, .. }) in TUNES.iter().enumerate() {
            let notes: Vec<&str> = melody.split_whitespace().collect();
            assert_eq!(notes.len(), STEPS_IN_BAR * roots.split(' ').count());
            let music = Music { tune, step_ms: 140, volume: 1.0 };
            assert_eq!(music.samples(notes.len()), music.samples(0), "it loops");
            for (step, note) in notes.iter().enumerate() {
                let samples = music.samples(step);
                assert_eq!([samples[0], samples[samples.len() - 1]], [0.0, 0.0]);
                assert!(samples.iter().all(|sample| sample.abs() <= 0.25));
                if !["-", "."].contains(note) {
                    let [flat, true_pitch, sharp] =
                        [-1, 0, 1].map(|off| strength(&samples, pitch(note, off).unwrap()));
                    assert!(true_pitch > 2.0 * flat.max(sharp), "tune {tune}, step {step}");
                }
            }
        }
    }
}
