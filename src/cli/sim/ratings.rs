//! Ratings on Elo's scale, by the Bradley-Terry model: 400 points more is ten wins to one.

const MEAN: f64 = 1500.0;
const SWEEPS: usize = 5000;
/// Points for a factor of e in strength.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

/// Each bot's rating and its 95% interval, from its `points` in `games` against each of the others.
/// A win is 1, and a draw a half.
pub fn rate(points: &[f64], games: u32) -> Vec<(f64, [f64; 2])> {
    let bots = points.len();
    // Each pair is given one draw more, or a bot that never lost would have no finite rating.
    let games = f64::from(games) + 1.0;
    let points: Vec<f64> = points.iter().map(|points| points + (bots - 1) as f64 / 2.0).collect();
    let strengths = fit(&points, games);
    let mean = strengths.iter().map(|strength| strength.ln()).sum::<f64>() / bots as f64;
    let rate = |(bot, &own): (usize, &f64)| {
        let others = strengths.iter().enumerate().filter(|&(other, _)| other != bot);
        // A game between equals tells the most.
        let information: f64 =
            others.map(|(_, other)| games * own * other / (own + other).powi(2)).sum();
        // That is for its lead on the others. Its lead on the mean, of which it is a part, is less.
        let reach = 1.96 * SCALE / information.sqrt() * (bots - 1) as f64 / bots as f64;
        let rating = MEAN + SCALE * (own.ln() - mean);
        (rating, [rating - reach, rating + reach])
    };
    strengths.iter().enumerate().map(rate).collect()
}

/// The likeliest strengths, by Zermelo's iteration.
fn fit(points: &[f64], games: f64) -> Vec<f64> {
    let mut strengths = vec![1.0; points.len()];
    for _ in 0..SWEEPS {
        for (bot, points) in points.iter().enumerate() {
            let others = strengths.iter().enumerate().filter(|&(other, _)| other != bot);
            strengths[bot] =
                points / others.map(|(_, other)| games / (strengths[bot] + other)).sum::<f64>();
        }
    }
    strengths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rng;

    #[test]
    fn ten_wins_to_one_is_400_points() {
        let ratings = rate(&[10_000.0, 1000.0], 11_000);
        assert_eq!([ratings[0].0, ratings[1].0].map(f64::round), [1700.0, 1300.0]);
    }

    #[test]
    fn about_95_in_100_intervals_hold_the_true_rating() {
        const TRUE: [f64; 4] = [1350.0, 1450.0, 1500.0, 1700.0];
        let mut rng = Rng::new(1);
        let mut held = 0;
        for _ in 0..250 {
            let mut points = [0.0; 4];
            for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let chance = 1.0 / (1.0 + ((TRUE[second] - TRUE[first]) / SCALE).exp());
                for _ in 0..40 {
                    points[if (rng.below(10_000) as f64) < 10_000.0 * chance {
                        first
                    } else {
                        second
                    }] += 1.0;
                }
            }
            let intervals = rate(&points, 40).into_iter().zip(TRUE);
            held += intervals
                .filter(|((_, [low, high]), rating)| low < rating && rating < high)
                .count();
        }
        assert!((925..=975).contains(&held), "{held} of 1,000");
    }
}
