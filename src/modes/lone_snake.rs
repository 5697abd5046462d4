//! What the modes with one snake have in common. Each starts from this declaration.

use super::{Declaration, Help, MenuStyle, Mode, RecordKey};
use crate::bots::Bot;
use crate::grid::Size;
use crate::rules::snake::Options;
use crate::rules::{ItemKind, Outcome};
use crate::scene::messages::{self, Verdict};
use crate::scene::{Gauge, Scene, ScoreLine, Standing, Tone};

pub const DECLARATION: Declaration = Declaration {
    title: "",
    blurb: "",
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
    line.gauges.push(Gauge::new("GOAL", goal, Tone::Text));
    if line.bar.is_empty() {
        line.bar.push((scene.snakes[0].score as f32 / goal as f32, Tone::Seat(0)));
    }
    line
}

fn advice(scene: &Scene, _: &[String]) -> Option<String> {
    if scene.snakes[0].stopped {
        return Some("Blocked: steer clear to go on.".into());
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
        (Outcome::Won(_), Some(goal)) if scene.snakes[0].score >= goal => {
            Verdict::new("Maze cleared!", format!("{name} ate {goal}, in {} steps.", scene.tick))
        }
        (Outcome::Won(_), _) => {
            let squares = scene.snakes[0].body.len();
            Verdict::new("Perfect!", format!("{name} filled all {squares} squares."))
        }
        _ => Verdict::new(messages::headline(outcome, names), messages::deaths(scene, names)),
    }
}
