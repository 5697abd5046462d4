//! What the modes with one snake have in common. Each starts from this declaration.

use super::{Declaration, Help, MenuStyle, Mode, RecordKey};
use crate::bots::Bot;
use crate::grid::Size;
use crate::rules::snake::{Objective, Options};
use crate::rules::{ItemKind, Outcome, Seat};
use crate::scene::messages::{self, Verdict};
use crate::scene::{Gauge, Scene, ScoreLine, Standing, Tone};

pub const DECLARATION: Declaration = Declaration {
    title: "",
    blurb: "",
    in_short: "",
    menu: MenuStyle::OnePress,
    help: || Help { pictures: Vec::new(), text: "" },
    options: &[],
    command_line_uses_saved: true,
    set_up: |_| unreachable!("each mode has its own"),
    most_people: 1,
    bots: Bot::FOR_ONE_SNAKE,
    bots_to_watch: |_| vec![Bot::Perfect],
    stand_in: Bot::GreedyDfs,
    explaining_bot: Some(Bot::Neural),
    score_line,
    advice,
    has_scoreboard: |_| false,
    verdict,
};

/// One record for the standard board, and one for each other size.
pub fn record_by_size(mode: Mode, size: Size) -> RecordKey {
    RecordKey::new(mode, (size != Options::STANDARD_SIZE).then(|| size.to_string()))
}

pub fn score_line(standing: &Standing) -> ScoreLine {
    let scene = standing.scene;
    let mut line = ScoreLine { gauges: vec![standing.score_gauge()], bar: Vec::new() };
    if let Some(timer) = scene.items_of(ItemKind::Bonus).find_map(|bonus| bonus.timer) {
        line.gauges.push(Gauge::new("BONUS", timer.left, Tone::Gold));
        line.bar.push((timer.share_left(), Tone::Gold));
    }
    let Some(goal) = scene.goal else {
        line.gauges.push(standing.to_beat.clone());
        return line;
    };
    let (gauges, bar) = goal_gauges(goal, scene);
    line.gauges.splice(..1, gauges);
    line.gauges.push(Gauge::new("STEPS", scene.tick, Tone::Text));
    if line.bar.is_empty() {
        line.bar = bar;
    }
    line
}

/// How near the goal is, in figures and as a bar.
fn goal_gauges(goal: Objective, scene: &Scene) -> (Vec<Gauge>, Vec<(f32, Tone)>) {
    let own = &scene.snakes[0];
    let fraction = |label: &str, done: u32, whole: u32, seat: Seat| {
        let gauge = Gauge::new(label, format!("{}/{whole}", done.min(whole)), Tone::Seat(seat));
        (gauge, (done as f32 / whole.max(1) as f32, Tone::Seat(seat)))
    };
    let (gauge, share) = match goal {
        Objective::Eat(score) => fraction("EAT", own.score, score, 0),
        Objective::Exit { after, .. } if scene.items_of(ItemKind::Gate).next().is_some() => {
            fraction("EXIT", own.score, after, 0)
        }
        Objective::Exit { .. } => (Gauge::new("EXIT", "OPEN", Tone::Gold), (1.0, Tone::Gold)),
        Objective::Fill => {
            let floor = scene.maze.as_ref().map_or(scene.size.area(), |maze| {
                maze.reach(scene.wrap).values().iter().filter(|&&it| it).count()
            });
            fraction("FILL", own.body.len() as u32, floor as u32, 0)
        }
        Objective::Survive(steps) => {
            let left = Objective::steps_left(steps, scene.tick, own.score);
            (
                Gauge::new("LEFT", left, Tone::Seat(0)),
                (1.0 - left as f32 / steps.max(1) as f32, Tone::Seat(0)),
            )
        }
        Objective::Race { own: target, rival } => {
            let sides = [(0, target), (1, rival)].into_iter().zip(&scene.snakes);
            let halves = sides.map(|((seat, target), snake)| {
                let (gauge, (share, tone)) = fraction("", snake.score, target, seat);
                (gauge, (share / 2.0, tone))
            });
            return halves.unzip();
        }
    };
    (vec![gauge], vec![share])
}

fn advice(scene: &Scene, _: &[String]) -> Option<String> {
    if scene.snakes[0].stopped {
        return Some("Blocked: steer clear to go on.".into());
    }
    if scene.items_of(ItemKind::Exit).next().is_some() {
        return Some("The exit is open!".into());
    }
    let power = scene.items.iter().filter(|it| it.worn_by.is_some() && it.kind != ItemKind::Beacon);
    let phrases: Vec<String> = power
        .filter_map(|item| {
            let seconds = (item.timer?.left.saturating_mul(scene.interval_ms)).div_ceil(1000);
            Some(format!("{}: {seconds}", messages::capitalised(&messages::item_name(item.kind))))
        })
        .collect();
    (!phrases.is_empty()).then(|| phrases.join("   "))
}

pub fn verdict(scene: &Scene, outcome: Outcome, names: &[String]) -> Verdict {
    let name = &names[0];
    match (outcome, scene.goal) {
        (Outcome::Won(0), Some(_)) => {
            Verdict::new("Cleared!", format!("{name} did it in {} steps.", scene.tick))
        }
        (Outcome::Won(rival), Some(_)) => {
            Verdict::new("Beaten to it", format!("{} got there first.", names[rival]))
        }
        (Outcome::Won(_), _) => {
            let squares = scene.snakes[0].body.len();
            Verdict::new("Perfect!", format!("{name} filled all {squares} squares."))
        }
        _ => Verdict::new(messages::headline(outcome, names), messages::deaths(scene, names)),
    }
}
