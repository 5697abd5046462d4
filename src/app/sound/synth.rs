//! Chip sounds, made from a square wave and noise.

use super::Sound;
use crate::rules::Rng;
use crate::rules::snake::Twist;

pub const SAMPLE_RATE: u32 = 44_100;

/// From one pitch to another, in hertz, over so many milliseconds. A pitch of 0 is noise.
type Note = (f32, f32, u32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Move => &[(660.0, 660.0, 25)],
        Sound::Select => &[(660.0, 660.0, 35), (990.0, 990.0, 55)],
        Sound::Count => &[(440.0, 440.0, 90)],
        Sound::Eat | Sound::EatInChain(_) => &[(520.0, 1040.0, 70)],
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
        Sound::WallsRise => &[(0.0, 0.0, 60), (82.0, 165.0, 200)],
        Sound::RunningOut => &[(1568.0, 1568.0, 35), (1568.0, 1568.0, 35), (1568.0, 1568.0, 35)],
        Sound::ChainLost => &[(523.0, 494.0, 90), (392.0, 262.0, 200)],
        Sound::Crash => &[(0.0, 0.0, 90), (220.0, 110.0, 160)],
        Sound::Twist(twist) => notes_of_twist(twist),
        Sound::Danger => &[(311.0, 311.0, 80), (233.0, 233.0, 110)],
        Sound::Capture => &[(262.0, 523.0, 70), (659.0, 784.0, 110)],
        Sound::Death => &[(0.0, 0.0, 110), (330.0, 55.0, 380)],
        Sound::Win => {
            &[(523.0, 523.0, 90), (659.0, 659.0, 90), (784.0, 784.0, 90), (1047.0, 1047.0, 350)]
        }
    }
}

/// Those that come with a bite stand in for its sound.
fn notes_of_twist(twist: Twist) -> &'static [Note] {
    match twist {
        Twist::Poison => &[(392.0, 311.0, 90), (330.0, 247.0, 90), (262.0, 131.0, 160)],
        Twist::Rubble => &[(520.0, 1040.0, 60), (0.0, 0.0, 70), (110.0, 55.0, 110)],
        Twist::Warp => &[(1400.0, 200.0, 90), (200.0, 1400.0, 110)],
        Twist::Runaway => &[(1760.0, 2349.0, 30), (2093.0, 2637.0, 30)],
        Twist::Flip => &[(440.0, 880.0, 80), (880.0, 440.0, 80), (660.0, 660.0, 60)],
        Twist::Keys => &[(0.0, 0.0, 25), (988.0, 988.0, 50), (1319.0, 1319.0, 120)],
        Twist::Shed => &[(520.0, 1040.0, 60), (0.0, 0.0, 50), (0.0, 0.0, 160)],
        Twist::Mirror => &[(1040.0, 520.0, 70), (1040.0, 1040.0, 40)],
        Twist::Dark => &[(1175.0, 1175.0, 70), (587.0, 587.0, 200)],
        Twist::PowerUps => {
            &[(392.0, 523.0, 45), (523.0, 784.0, 45), (784.0, 1047.0, 45), (1047.0, 1568.0, 110)]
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
    let semitones = if let Sound::EatInChain(chain) = sound { f32::from(chain) } else { 0.0 };
    let lift = (semitones / 12.0).exp2();
    for &(from, to, ms) in notes(sound) {
        let count = SAMPLE_RATE * ms / 1000;
        samples.extend((0..count).map(|sample| {
            let along = sample as f32 / count as f32;
            phase = (phase + lift * (from + (to - from) * along) / SAMPLE_RATE as f32).fract();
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
