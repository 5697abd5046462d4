use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::Square;
use crate::rules::STRAIGHT_ON;
use crate::rules::territory::tests::assert_sound;

impl Solo {
    fn go(&mut self, way: Direction) -> Vec<Event> {
        let mut moves = STRAIGHT_ON;
        let mut events = Vec::new();
        moves[0] = Some(way);
        self.step(&moves, &mut events);
        events
    }
}

#[test]
fn t1_a_loop_with_a_ball_on_each_side_captures_only_the_trail() {
    for (inside, taken) in [('o', 5), ('.', 9)] {
        let mut solo = Solo::from_picture(&format!(
            "a a a a . .
             a {inside} . v . .
             a . . v . o
             a A < < . ."
        ));
        solo.field.level = 2;
        solo.go(Left);
        assert_eq!((solo.field.player.land.count(), solo.score(0)), (76 + taken, 2 * taken));
    }
}

#[test]
fn balls_bounce_by_axis_then_by_corner_and_may_stay_put() {
    for (picture, at, course) in [
        (". . .\n . o a\n . . .", [0, 2], (-1, 1)),
        (". . .\n . o .\n . a .", [2, 0], (1, -1)),
        (". . .\n . o .\n . . a", [0, 0], (-1, -1)),
        (". . .\n . o a\n a . .", [1, 1], (-1, 1)),
    ] {
        let mut ball = Ball { at: Square::new(1, 1), dx: 1, dy: 1 };
        ball.roll(Map::from_picture(picture).all('a').collect());
        assert_eq!((ball.at, (ball.dx, ball.dy)), (at.into(), course), "{picture}");
    }
}

#[test]
fn a_ball_on_the_trail_costs_a_life_and_the_snake_returns_far_from_it() {
    let mut solo = Solo::from_picture(
        "a a a a a
         a o . . .
         a > > A .",
    );
    assert!(solo.field.is_threatened());
    let death = Death { cause: Cause::Ball, at: Square::new(2, 2) };
    assert_eq!(solo.go(Right), [Event::Died { seat: 0, death }]);
    assert_eq!(
        (solo.field.lives, solo.hold(), &solo.field.trail[..]),
        (2, Some(AFTER_A_LIFE), &[][..])
    );
    assert_eq!(
        (solo.field.player.head, solo.heading(0)),
        (Square::new(9, 19), Some(Right)),
        "the first of a tie"
    );
}

#[test]
fn the_last_life_ends_the_game() {
    let mut solo = Solo::from_picture(
        "a a a . .
         a > v . .
         a A < . o",
    );
    solo.field.lives = 1;
    solo.go(Up);
    assert_eq!(
        (solo.outcome(), solo.hold(), solo.field.player.head),
        (Some(Outcome::Lost), None, Square::new(1, 2))
    );
}

#[test]
fn a_level_clears_at_243_squares() {
    for (owned, lives, level, score) in [(240, 3, 2, 4), (241, 4, 3, 4 + 200), (245, 4, 3, 4 + 300)]
    {
        let mut solo = Solo::from_picture("a a a\n a v .\n a A .");
        let spare = !solo.field.player.land - solo.field.player.trail;
        let land: Squares = spare.squares().skip(322 - owned).collect();
        solo.field.player.land = solo.field.player.land | land;
        solo.field.balls = vec![Ball { at: Square::new(9, 2), dx: 1, dy: 1 }];
        solo.field.level = 2;
        solo.go(Left);
        assert_eq!((solo.field.lives, solo.field.level, solo.score(0)), (lives, level, score));
        assert_eq!(solo.field.balls.len(), if level == 3 { 4 } else { 1 });
    }
}

#[test]
fn easy_has_a_ball_fewer_which_moves_on_even_ticks() {
    let mut solo = Solo::start(Speed::Normal, Difficulty::Easy, 1);
    let moved = [(); 4].map(|()| {
        let before = solo.field.balls.clone();
        solo.go(Down);
        solo.field.balls != before
    });
    assert_eq!((solo.field.balls.len(), moved), (1, [false, true, false, true]));
}

#[test]
fn balls_start_apart_and_clear_of_the_snake_however_many_there_are() {
    let mut solo = Solo::start(Speed::Normal, Difficulty::Normal, 1);
    solo.field.level = 999;
    solo.field.lay_out_level(&mut solo.rng);
    let places: Squares = solo.field.balls.iter().map(|ball| ball.at).collect();
    assert_eq!((places.count(), solo.field.balls.len()), (324 - 55, 324 - 55));
}

#[test]
fn t2_and_the_invariants_hold_through_2000_random_games() {
    let mut rng = Rng::new(4);
    let mut points = 0;
    for seed in 0..2000 {
        let mut solo =
            Solo::start(Speed::Fast, [Difficulty::Easy, Difficulty::Normal][seed % 2], seed as u64);
        while solo.outcome().is_none() && solo.tick() < 300 {
            let player = solo.field.player;
            solo.go(rng
                .pick(player.clear_moves())
                .filter(|_| rng.below(3) == 0)
                .unwrap_or(player.heading));
            assert_sound(&solo.field.player, &solo.field.trail, solo.outcome().is_none());
            assert!(solo.field.balls.iter().all(|ball| !solo.field.player.land.contains(ball.at)));
        }
        points += solo.score(0);
    }
    assert!(points > 100_000, "{points}");
}
