//! The gauges and the bar above any board, local or online.

use crate::render::view::{Aside, Gauge, Tone};
use crate::rules::Seat;
use crate::rules::snake::Bonus;
use crate::rules::territory::solo::Field;
use crate::scene::{Goal, Scene};

/// `tone` is that of a lone player's score, and `last` the gauge to the right of a lone snake's.
pub fn of(
    scene: &Scene,
    names: &[String],
    tone: Tone,
    last: Gauge,
) -> (Vec<Gauge>, Vec<(f32, Tone)>) {
    let score = Gauge::new("SCORE", scene.snakes[0].score, tone);
    match scene.territory.as_ref().map(|territory| territory.goal) {
        Some(Goal::MostLand { rounds }) => {
            let seconds =
                (u64::from(rounds.saturating_sub(scene.tick)) * u64::from(scene.interval_ms) + 500)
                    / 1000;
            let urgency = if seconds <= 10 { Tone::Danger } else { Tone::Text };
            let clock = Gauge::new("", format!("{}:{:02}", seconds / 60, seconds % 60), urgency);
            let label = |seat: Seat| names[seat].to_uppercase().chars().take(8).collect::<String>();
            let side =
                |seat: Seat| Gauge::new(label(seat), scene.snakes[seat].score, Tone::Seat(seat));
            let share = |seat: Seat| {
                (scene.snakes[seat].score as f32 / scene.size.area() as f32, Tone::Seat(seat))
            };
            (vec![side(0), clock, side(1)], vec![share(0), share(1)])
        }
        Some(Goal::Level { level, lives, percent }) => {
            let land = Gauge::new(format!("L{level}"), format!("{percent}%"), Tone::Seat(0));
            let hearts = Gauge::new("", "♥".repeat(lives.min(5) as usize), Tone::Danger);
            (
                vec![score, land, hearts],
                vec![(percent as f32 / Field::GOAL_PERCENT as f32, Tone::Seat(0))],
            )
        }
        None if scene.snakes.len() > 1 => {
            let gauge = |(seat, figure): (Seat, &crate::scene::Figure)| {
                Gauge::new(
                    if figure.death.is_some() { "x" } else { "" },
                    figure.score,
                    Tone::Seat(seat),
                )
            };
            (scene.snakes.iter().enumerate().map(gauge).collect(), Vec::new())
        }
        None => {
            let bonus = scene.bonus.map(|bonus| Gauge::new("BONUS", bonus.ticks_left, Tone::Gold));
            let bar = scene
                .bonus
                .map(|bonus| (bonus.ticks_left as f32 / Bonus::LIFETIME as f32, Tone::Gold));
            let goal = scene.goal.map(|goal| Gauge::new("GOAL", goal, Tone::Text));
            let bar = bar.or(scene
                .goal
                .map(|goal| (scene.snakes[0].score as f32 / goal as f32, Tone::Seat(0))));
            (
                [Some(score), bonus, goal.or(Some(last))].into_iter().flatten().collect(),
                bar.into_iter().collect(),
            )
        }
    }
}

/// This round's scores and the rounds won so far, best first.
pub fn scoreboard(scene: &Scene, names: &[String], wins: &[u32]) -> Aside {
    let mut seats: Vec<Seat> = (0..scene.snakes.len()).collect();
    seats.sort_by_key(|&seat| std::cmp::Reverse((wins[seat], scene.snakes[seat].score)));
    let row = |seat: Seat| {
        let name: String = names[seat].chars().take(13).collect();
        (vec![name, scene.snakes[seat].score.to_string(), wins[seat].to_string()], Tone::Seat(seat))
    };
    let head = (["", "food", "wins"].map(String::from).into(), Tone::Dim);
    Aside {
        title: "Scoreboard".into(),
        table: std::iter::once(head).chain(seats.into_iter().map(row)).collect(),
        ..Aside::default()
    }
}
