//! A maze with the twists and the goal that are written under it.

use crate::grid::Square;
use crate::rules::snake::{Drawing, Fault, Field, Maze, MazeError, Objective, Twist, Twists};
use crate::scene::messages::list_with_or;
use std::str::FromStr;
use std::sync::Arc;
use strum::VariantArray;

/// For a score or a count of steps.
pub const MOST_IN_A_GOAL: u32 = 100_000;

/// What a player's own file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeFile {
    pub maze: Arc<Maze>,
    pub twists: Twists,
    pub goal: Option<Objective>,
    /// What was not taken just as it was drawn.
    pub notices: Vec<String>,
}

impl From<Arc<Maze>> for MazeFile {
    fn from(maze: Arc<Maze>) -> Self {
        Self { maze, twists: Twists::NONE, goal: None, notices: Vec::new() }
    }
}

impl FromStr for MazeFile {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let drawing: Drawing = text.parse()?;
        let goal = drawing.fields.iter().find(|field| field.name == "goal").cloned();
        let file = Self::of(drawing)?;
        match (file.goal, goal) {
            (Some(Objective::Race { .. }), Some(field)) => {
                Err(fault(&field, "only the campaign has races"))
            }
            _ => Ok(file),
        }
    }
}

impl MazeFile {
    /// Fields of other names are for the campaign, or for other games.
    pub(super) fn of(Drawing { maze, exit, fields, notices }: Drawing) -> Result<Self, MazeError> {
        let goal = exit.map(|at| Objective::Exit { at, after: 0 });
        let mut file = Self { maze: maze.into(), twists: Twists::NONE, goal, notices };
        for field in &fields {
            match field.name.as_str() {
                "twist" | "twists" => file.twists = file.twists.with(read_twists(field)?),
                "goal" => file.goal = read_goal(field, exit)?,
                _ => {}
            }
        }
        Ok(file)
    }

    /// In the form that reads back as this.
    pub fn text(&self) -> String {
        let mut rows = self.maze.rows();
        if let Some(Objective::Exit { at, .. }) = self.goal {
            let x = usize::from(at.x);
            rows[usize::from(at.y)].replace_range(x..=x, "!");
        }
        write_maze(&rows, self.twists, self.goal)
    }
}

/// The picture comes first, so that its line numbers are its rows'.
pub fn write_maze(rows: &[String], twists: Twists, goal: Option<Objective>) -> String {
    let mut text = rows.join("\n") + "\n";
    if !twists.is_empty() {
        text += &format!("twists: {}\n", twists.names().collect::<Vec<_>>().join(", "));
    }
    if let Some(goal) = goal {
        text += &format!("goal: {}\n", goal_as_written(goal));
    }
    text
}

pub fn goal_as_written(goal: Objective) -> String {
    match goal {
        Objective::Eat(score) => format!("eat {score}"),
        Objective::Survive(steps) => format!("survive {steps}"),
        Objective::Exit { after, .. } => format!("exit after {after}"),
        Objective::Fill => "fill".into(),
        Objective::Race { own, rival } => format!("race {own} to {rival}"),
    }
}

fn fault(field: &Field, cause: impl Into<String>) -> MazeError {
    MazeError { line: field.line, column: field.column, fault: Fault::Field(cause.into()) }
}

fn read_twists(field: &Field) -> Result<Twists, MazeError> {
    let value = field.value.to_lowercase().replace("power ups", "power-ups");
    let names = value.split([',', ' ', '+']).filter(|name| !["", "and", "none"].contains(name));
    let unknown = |name: &str| {
        fault(
            field,
            format!("{name:.40?} is not a twist: choose {}", list_with_or(Twist::VARIANTS)),
        )
    };
    names.map(|name| name.parse::<Twist>().map_err(|_| unknown(name))).collect()
}

fn read_goal(field: &Field, exit: Option<Square>) -> Result<Option<Objective>, MazeError> {
    let number = |word: &str, least: u32| {
        let number = word.parse().ok().filter(|number| (least..=MOST_IN_A_GOAL).contains(number));
        number.ok_or_else(|| {
            fault(field, format!("a goal's number is {least} to {MOST_IN_A_GOAL}, not {word:.40?}"))
        })
    };
    let at = || exit.ok_or_else(|| fault(field, "this goal needs an exit, which is drawn as !"));
    let value = field.value.to_lowercase();
    Ok(Some(match value.split_whitespace().collect::<Vec<_>>()[..] {
        ["exit"] => Objective::Exit { at: at()?, after: 0 },
        ["exit", "after", score] => Objective::Exit { at: at()?, after: number(score, 0)? },
        _ if exit.is_some() => {
            return Err(fault(
                field,
                "the picture has an exit, so the goal is exit, or exit after N",
            ));
        }
        [] | ["none"] => return Ok(None),
        ["fill"] => Objective::Fill,
        ["eat", score] => Objective::Eat(number(score, 1)?),
        [score] if score.parse::<u64>().is_ok() => Objective::Eat(number(score, 1)?),
        ["survive", steps] => Objective::Survive(number(steps, 1)?),
        ["race", own, "to", rival] => {
            Objective::Race { own: number(own, 1)?, rival: number(rival, 1)? }
        }
        _ => return Err(fault(field, "a goal is eat N, survive N, fill, exit, or exit after N")),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: &str = "..>...\n......\n......\n......\n......\n......\n";

    #[test]
    fn twists_and_goals_are_read_as_people_type_them_and_written_back() {
        let with_exit = PICTURE.replacen("......", ".....!", 1);
        let exit = |after| Some(Objective::Exit { at: Square::new(5, 1), after });
        for (text, twists, goal) in [
            (
                format!("Goal = 12\nTwist: Power Ups and WARP\n{PICTURE}"),
                2,
                Some(Objective::Eat(12)),
            ),
            (
                format!("{PICTURE}\ngoal: survive 300 ; a while\nauthor: Ada"),
                0,
                Some(Objective::Survive(300)),
            ),
            (format!("{PICTURE}; goal: have fun"), 0, None),
            (with_exit.clone(), 0, exit(0)),
            (format!("{with_exit}goal: exit after 5"), 0, exit(5)),
        ] {
            let file: MazeFile = text.parse().unwrap();
            assert_eq!((file.twists.iter().count(), file.goal), (twists, goal), "{text}");
            assert_eq!(file.text().parse(), Ok(file));
        }
    }

    #[test]
    fn a_faulty_field_gets_its_line_column_and_cause() {
        for (field, column, cause) in [
            ("twists: warp, wrap", 9, "\"wrap\" is not a twist"),
            ("goal:   eat 0", 9, "1 to 100000"),
            ("goal: exit", 7, "drawn as !"),
            ("goal: win", 7, "a goal is eat N"),
            ("goal: race 1 to 2", 7, "only the campaign"),
        ] {
            let error = format!("{PICTURE}{field}").parse::<MazeFile>().unwrap_err();
            assert!(
                (error.line, error.column) == (7, column) && error.to_string().contains(cause),
                "{error}"
            );
        }
    }
}
