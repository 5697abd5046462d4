use super::*;
use crate::bots::{Effort, Explanation};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::rules::territory::duel::Duel;
use crate::rules::{Rng, Rules};

fn pilot(bot: Bot, seed: u64) -> Box<dyn Pilot<Position>> {
    Position::start(1).new_pilot(PilotRequest::new(bot, Effort::Low, Rng::new(seed))).unwrap()
}

fn position(picture: &str) -> Position {
    *Duel::from_picture(picture).board()
}

fn term(explanation: &Explanation, way: Direction, name: &str) -> f32 {
    let place = explanation.terms.iter().position(|term| *term == name).unwrap();
    explanation.moves.iter().find(|appraisal| appraisal.direction == way).unwrap().values[place]
}

#[test]
fn normal_scores_a_position_as_the_table_says() {
    let position = position(
        "a > > A . . . . . . . . . .
         . . . . . . . . . . . . . .
         . . . . . . . . . . . . b B",
    );
    let explanation = pilot(Bot::Normal, 0).explain(&position, 0).unwrap();
    // Down leaves a trail of four that is four steps from home.
    let expected = [
        ("territory", -1.0),
        ("potential", 0.95 * 4.0 * 0.93_f32.powi(3)),
        ("greed", -0.2),
        ("danger", 0.0),
    ];
    for (name, value) in expected {
        assert!((term(&explanation, Down, name) - value).abs() < 1e-4, "{name}");
    }
}

#[test]
fn those_who_think_cut_a_trail_that_is_in_reach() {
    let position = position(
        "b > > > > B . .
         . . A . . . . .
         . . a . . . . .",
    );
    for bot in [Bot::Normal, Bot::Expert] {
        assert_eq!(pilot(bot, 0).steer(&position, 0), Up);
        assert_eq!(term(&pilot(bot, 0).explain(&position, 0).unwrap(), Up, "result"), WIN);
    }
}

#[test]
fn safe_avoids_its_trail_and_a_dead_end() {
    let mut position = position(
        ". A . a . . B
         . ^ . . . . .",
    );
    position.players[0].trail = position.players[0].trail | [[0, 1].into()].into_iter().collect();
    let choices = |position: &Position| {
        (0..20).map(|seed| pilot(Bot::Safe, seed).steer(position, 0)).collect::<Vec<_>>()
    };
    assert_eq!(choices(&position), [Right; 20]);
    position.players[0].trail = position.players[0].trail | [[2, 0].into()].into_iter().collect();
    assert_eq!(choices(&position), [Left; 20], "a dead end is still better than the trail");
}

#[test]
fn easy_goes_straight_on_odd_rounds_even_past_a_win() {
    let mut position = position(
        "b > > > > B . .
         . a A . . . . .",
    );
    let choices = |position: &Position| {
        (0..100).filter(|&seed| pilot(Bot::Easy, seed).steer(position, 0) == Up).count()
    };
    assert_eq!(choices(&position), 0);
    position.round = 1;
    assert!((75..97).contains(&choices(&position)));
}
