//! A bot's reasons, as a table beside the board.

use crate::bots::{Appraisal, Explanation};
use crate::grid::Direction;
use crate::render::view::{SidePanel, Tone};

pub fn of(name: &str, explanation: &Explanation, played: Option<Direction>) -> SidePanel {
    let row = |label: &str, tone, cell: &dyn Fn(&Appraisal) -> String| {
        (
            std::iter::once(label.to_owned()).chain(explanation.moves.iter().map(cell)).collect(),
            tone,
        )
    };
    let mut table = vec![row("", Tone::Text, &|it| arrow(it.direction).into())];
    let terms = explanation.terms.iter().enumerate();
    table.extend(terms.map(|(place, term)| row(term, Tone::Dim, &|it| brief(it.values[place]))));
    table.push(row("score", Tone::Gold, &|it| brief(it.score)));
    let title = played.map_or(name.into(), |way| format!("{name} went {}", arrow(way)));
    SidePanel {
        title,
        table,
        remark: explanation.remark.unwrap_or_default().into(),
        bars: Vec::new(),
    }
}

/// A network's three outputs, with the one that was `played` picked out.
pub fn of_network(explanation: &Explanation, played: Option<Direction>, vetoes: u32) -> SidePanel {
    let bar = |(label, it): (&str, &Appraisal)| {
        let (value, tone) = match it.vetoed {
            true => ("veto".into(), Tone::Danger),
            false => (
                format!("{:.0}%", it.score),
                if played == Some(it.direction) { Tone::Gold } else { Tone::Dim },
            ),
        };
        (label.into(), it.score / 100.0, value, tone)
    };
    SidePanel {
        title: "The network's view".into(),
        bars: ["Turn left", "Straight on", "Turn right"]
            .into_iter()
            .zip(&explanation.moves)
            .map(bar)
            .collect(),
        table: vec![(vec!["Vetoes".into(), vetoes.to_string()], Tone::Text)],
        remark: explanation.remark.unwrap_or_default().into(),
    }
}

fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][direction as usize]
}

/// At most four characters.
fn brief(value: f32) -> String {
    match value.abs() {
        size if size < 0.05 => "·".into(),
        size if size < 9.95 => format!("{value:.1}"),
        size if size < 999.5 => format!("{value:.0}"),
        _ => format!("{:.0}k", value / 1000.0),
    }
}
