//! Who has won how many rounds of a match.

use super::Scene;
use super::messages::YOU;
use crate::rules::{Outcome, Seat};
use serde::{Deserialize, Serialize};

/// Players are known by name, since their seats can change between rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standings {
    /// The wins that take the match. With 0, it never ends.
    pub first_to: u32,
    /// Best first.
    pub placings: Vec<Placing>,
}

/// One player in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Placing {
    pub name: String,
    pub wins: u32,
    /// Over all of its rounds. They settle a tie on wins.
    pub points: u32,
    /// In the latest round.
    pub seat: Option<Seat>,
}

impl Standings {
    /// Seats the next round's players. After a match has been won, that begins a new one.
    pub fn begin_round(&mut self, names: &[String], first_to: u32) {
        let was_won = self.champion().is_some();
        self.first_to = first_to;
        if was_won || self.champion().is_some() {
            self.placings.clear();
        }
        for placing in &mut self.placings {
            placing.seat = names.iter().position(|name| *name == placing.name);
        }
        self.placings.retain(|placing| placing.seat.is_some() || placing.wins > 0);
        for (seat, name) in names.iter().enumerate() {
            if self.placings.iter().all(|placing| placing.name != *name) {
                self.placings.push(Placing {
                    name: name.clone(),
                    wins: 0,
                    points: 0,
                    seat: Some(seat),
                });
            }
        }
    }

    /// Does nothing unless the scene is the last of its round.
    pub fn count_round(&mut self, scene: &Scene) {
        let Some(outcome) = scene.outcome else { return };
        for placing in &mut self.placings {
            let Some(seat) = placing.seat else { continue };
            placing.wins += u32::from(outcome == Outcome::Won(seat));
            placing.points = placing.points.saturating_add(scene.snakes[seat].score);
        }
        self.placings.sort_by_key(|placing| std::cmp::Reverse((placing.wins, placing.points)));
    }

    pub fn wins_of(&self, name: &str) -> u32 {
        self.placings.iter().find(|placing| placing.name == name).map_or(0, |placing| placing.wins)
    }

    pub fn champion(&self) -> Option<&Placing> {
        self.placings.first().filter(|best| self.first_to > 0 && best.wins >= self.first_to)
    }

    /// Once the match is won.
    pub fn headline(&self) -> Option<String> {
        Some(match &self.champion()?.name {
            name if name == YOU => "You win the match!".into(),
            name => format!("{name} wins the match"),
        })
    }

    /// How a match that is still open stands, such as "First to 3: Ada 2, Snip 1."
    pub fn summary(&self) -> Option<String> {
        let leaders = self.placings.iter().filter(|placing| placing.wins > 0).take(3);
        let scores: Vec<String> = leaders.map(|it| format!("{} {}", it.name, it.wins)).collect();
        match self.first_to {
            0 => None,
            _ if self.champion().is_some() => None,
            goal if scores.is_empty() => Some(format!("First to {goal} wins.")),
            goal => Some(format!("First to {goal}: {}.", scores.join(", "))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::snake::picture;
    use crate::scene::ToScene;

    fn ending(winner: Seat, scores: [u32; 3]) -> Scene {
        let mut scene = picture::board("> A . *\n> B . .\n> C . .").scene(&[]);
        for (snake, score) in scene.snakes.iter_mut().zip(scores) {
            snake.score = score;
        }
        Scene { outcome: Some(Outcome::Won(winner)), ..scene }
    }

    #[test]
    fn points_settle_a_tie_on_wins() {
        let mut standings = Standings::default();
        standings.begin_round(&["Ada", "Ben", "Cy"].map(String::from), 2);
        standings.count_round(&ending(1, [0, 9, 4]));
        let order: Vec<&str> = standings.placings.iter().map(|it| it.name.as_str()).collect();
        assert_eq!(order, ["Ben", "Cy", "Ada"]);
    }

    #[test]
    fn wins_follow_a_name_from_seat_to_seat_until_the_match_is_won() {
        let mut standings = Standings::default();
        let mut play = |names: [&str; 2], winner| {
            standings.begin_round(&names.map(String::from), 2);
            standings.count_round(&ending(winner, [0; 3]));
            standings.summary().or(standings.headline()).unwrap()
        };
        assert_eq!(play(["Ada", "Snip"], 1), "First to 2: Snip 1.");
        assert_eq!(play(["Ada", "Ben"], 1), "First to 2: Snip 1, Ben 1.");
        assert_eq!(play(["Ben", "Ada"], 0), "Ben wins the match");
        assert_eq!(play(["Ben", "Ada"], 1), "First to 2: Ada 1.");
    }
}
