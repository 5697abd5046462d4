//! Chip sounds, made from a square wave and noise.

use super::Sound;
use crate::rules::Rng;

pub const SAMPLE_RATE: u32 = 44_100;

/// From one pitch to another, in hertz, over so many milliseconds. A pitch of 0 is noise.
type Note = (f32, f32, u32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Move => &[(660.0, 660.0, 25)],
        Sound::Select => &[(660.0, 660.0, 35), (990.0, 990.0, 55)],
        Sound::Count => &[(440.0, 440.0, 90)],
        Sound::Eat => &[(520.0, 1040.0, 70)],
        Sound::BonusAppears => &[(520.0, 1040.0, 70), (1319.0, 1319.0, 50), (1760.0, 1760.0, 90)],
        Sound::Bonus => {
            &[(784.0, 784.0, 50), (988.0, 988.0, 50), (1175.0, 1175.0, 50), (1568.0, 1568.0, 140)]
        }
        Sound::Faster => &[(520.0, 1040.0, 70), (587.0, 1175.0, 60), (659.0, 1319.0, 80)],
        Sound::PassedBest => &[(1047.0, 1047.0, 60), (1319.0, 1319.0, 60), (2093.0, 2093.0, 200)],
        Sound::NewBest => &[
            (784.0, 784.0, 110),
            (1047.0, 1047.0, 110),
            (988.0, 988.0, 110),
            (1175.0, 1175.0, 110),
            (1047.0, 1047.0, 110),
            (1319.0, 1319.0, 220),
            (1175.0, 1175.0, 110),
            (1568.0, 1568.0, 450),
        ],
        Sound::Danger => &[(311.0, 311.0, 80), (233.0, 233.0, 110)],
        Sound::Capture => &[(262.0, 523.0, 70), (659.0, 784.0, 110)],
        Sound::Death => &[(0.0, 0.0, 110), (330.0, 55.0, 380)],
        Sound::Win => {
            &[(523.0, 523.0, 90), (659.0, 659.0, 90), (784.0, 784.0, 90), (1047.0, 1047.0, 350)]
        }
    }
}

/// The height of a wave at a volume from 0 to 1. Four can play at once without clipping.
pub(super) fn gain(volume: f32) -> f32 {
    // Squaring makes equal steps of the setting sound about equal.
    0.25 * volume * volume
}

/// `volume` is from 0 to 1.
pub fn samples(sound: Sound, volume: f32) -> Vec<f32> {
    let gain = gain(volume);
    let mut noise = Rng::new(0);
    let mut phase = 0.0_f32;
    let mut samples = Vec::new();
    for &(from, to, ms) in notes(sound) {
        let count = SAMPLE_RATE * ms / 1000;
        samples.extend((0..count).map(|sample| {
            let along = sample as f32 / count as f32;
            phase = (phase + (from + (to - from) * along) / SAMPLE_RATE as f32).fract();
            let is_high = if from == 0.0 { noise.below(2) == 0 } else { phase < 0.5 };
            // It starts and ends at silence, or it would click.
            let envelope = (sample as f32 / 100.0).min(1.0) * (1.0 - along).sqrt();
            gain * envelope * if is_high { 1.0 } else { -1.0 }
        }));
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_length_and_volume() {
        let wave = samples(Sound::Count, 0.5);
        let rises = wave.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count();
        assert_eq!((wave.len(), rises, wave[0]), (3969, 39, 0.0), "90 ms at 440 Hz");
        assert!((0.06..=0.0625).contains(&wave.iter().copied().fold(0.0, f32::max)));
    }
}
