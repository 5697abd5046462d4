//! The figures and tables that stand beside a board, and on the results screen.

use crate::render::view::{Gauge, Table, Tone};
use crate::scene::Figure;
use crate::store::{PLACES, TopScore};
use std::time::Duration;

/// A snake's length, if it has a body, and the time played, if that is known.
pub fn facts(snake: Option<&Figure>, time: Option<Duration>) -> Vec<Gauge> {
    let mut facts = Vec::new();
    if let Some(snake) = snake.filter(|snake| snake.body.len() > 1) {
        facts.push(Gauge::new("LENGTH", snake.body.len(), Tone::Text));
    }
    if let Some(seconds) = time.map(|time| time.as_secs()) {
        facts.push(Gauge::new("TIME", format!("{}:{:02}", seconds / 60, seconds % 60), Tone::Text));
    }
    facts
}

/// All ten places, taken or not. `own_place` counts from 0.
pub fn top_ten(scores: &[TopScore], own_place: Option<usize>, has_dates: bool) -> Table {
    let mut table = vec![(vec!["Top ten".into()], Tone::Accent)];
    for place in 0..PLACES {
        let is_own = own_place == Some(place);
        let label = format!("{}.", place + 1);
        let day = scores.get(place).and_then(|it| it.day).filter(|_| has_dates);
        let day = day.map_or(String::new(), |day| day.strftime("%-d %b %Y").to_string());
        let score = scores.get(place).map_or("-".into(), |it| it.score.to_string());
        table.push(match scores.get(place) {
            Some(_) if is_own => (vec![label, day, format!("▶ {score}")], Tone::Gold),
            Some(_) => (vec![label, day, score], Tone::Text),
            None => (vec![label, day, score], Tone::Dim),
        });
    }
    table
}
