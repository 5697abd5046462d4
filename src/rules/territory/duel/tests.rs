use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::rules::territory::tests::assert_sound;
use crate::rules::{Cause, Rng, STRAIGHT_ON};

impl Duel {
    fn go(&mut self, first: Direction, second: Direction) -> Option<Outcome> {
        let mut moves = STRAIGHT_ON;
        moves[0] = Some(first);
        moves[1] = Some(second);
        self.step(&moves, &mut Vec::new());
        self.outcome
    }

    fn causes(&self) -> [Option<Cause>; 2] {
        self.deaths.map(|death| Some(death?.cause))
    }

    fn scores(&self) -> [u32; 2] {
        [self.score(0), self.score(1)]
    }
}

#[test]
fn a_duel_starts_mirrored_and_lasts_two_minutes() {
    let duels = [Speed::Slow, Speed::Normal, Speed::Fast].map(|speed| Duel::start(speed, None));
    assert_eq!(duels.each_ref().map(|duel| duel.position.rounds), [300, 429, 667]);
    let players =
        duels[0].position.players.map(|p| (<[u8; 2]>::from(p.head), p.heading, p.land.count()));
    assert_eq!(players, [([7, 12], Up, 9), ([7, 2], Down, 9)]);
}

#[test]
fn d1_reaching_home_as_my_trail_is_entered_is_death_and_no_capture() {
    let mut duel = Duel::from_picture(
        "a > v . .
         a A < B b",
    );
    duel.position.players[1].heading = Left;
    assert_eq!(duel.go(Left, Left), Some(Outcome::Won(1)));
    assert_eq!((duel.causes(), duel.scores()), ([Some(Cause::TrailCut), None], [2, 2]));
}

#[test]
fn d2_land_that_was_trail_kills_no_one() {
    let mut duel = Duel::from_picture(
        "a > v . .
         a A < . B",
    );
    assert_eq!([duel.go(Left, Left), duel.go(Down, Left)], [None, None]);
    assert!(duel.position.players[0].land.contains(duel.position.players[1].head));
}

#[test]
fn d3_a_loop_against_the_edge_captures_the_corner_behind_it() {
    let mut duel = Duel::from_picture(
        ". . a . . .
         . . v . . .
         a A < . b B",
    );
    duel.go(Left, Right);
    assert_eq!(
        duel.position.players[0].land,
        Squares::from_fn(|square| square.x < 3 && square.y < 3)
    );
}

#[test]
fn head_on_goes_to_the_one_at_home_then_to_more_land() {
    for (picture, outcome) in [
        ("a a a > A b B b", Outcome::Won(1)),
        ("a a > A . B < b", Outcome::Won(0)),
        ("a a > A B < b b", Outcome::Draw),
        ("a a a > A B b .", Outcome::Won(0)),
    ] {
        let mut duel = Duel::from_picture(picture);
        duel.position.players[1].heading = Left;
        assert_eq!(duel.go(Right, Left), Some(outcome), "{picture}");
    }
}

#[test]
fn entering_your_own_trail_kills_and_two_deaths_draw() {
    let picture = "a > v . v < b
                   . A < . > B .";
    let mut duel = Duel::from_picture(picture);
    assert_eq!(
        (duel.go(Up, Down), duel.causes()),
        (Some(Outcome::Won(1)), [Some(Cause::OwnTrail), None])
    );
    assert_eq!(Duel::from_picture(picture).go(Up, Up), Some(Outcome::Draw));
}

#[test]
fn an_enemy_on_my_land_spares_the_largest_region_and_dies_if_its_trail_is_taken() {
    let mut duel = Duel::from_picture(
        "b > B a . .
         . . . a . .
         v < < a . .
         > > A a . .",
    );
    assert_eq!(duel.go(Right, Right), Some(Outcome::Won(0)));
    assert_eq!((duel.causes()[1], duel.scores()), (Some(Cause::TrailCaptured), [16, 0]));
}

#[test]
fn a_player_with_no_land_loses() {
    let mut duel = Duel::from_picture(
        "b a . . . .
         a a . > B .
         A < . . . .",
    );
    assert_eq!(
        (duel.go(Up, Right), duel.causes()[1]),
        (Some(Outcome::Won(0)), Some(Cause::NoLand))
    );
}

#[test]
fn a_square_that_both_claim_keeps_its_owner_and_kills_no_one() {
    // Each closes a loop round the other's trail, with its own head outside the other's loop.
    let mut duel = Duel::start(Speed::Normal, None);
    let column = |x: u8| Squares::from_fn(|square| square.x == x);
    for (seat, wall, trail) in [(0, 3, 8), (1, 11, 6)] {
        let player = &mut duel.position.players[seat];
        player.land = column(wall);
        player.head = Square::new(if seat == 0 { 4 } else { 10 }, 0);
        player.trail = column(trail);
        player.heading = Up;
    }
    assert_eq!(duel.go(Left, Right), None);
    let [first, second] = duel.position.players;
    assert!(!(first.land | second.land).meets(column(6) | column(7) | column(8)));
    assert!(first.trail.is_empty() && second.trail.is_empty());
    assert_eq!(duel.scores(), [90, 90]);
}

#[test]
fn a_wall_turns_a_snake_aside_and_away_from_its_trail() {
    let mut duel = Duel::from_picture(
        "a . A . v < b B
         > > ^ . . . . .",
    );
    duel.go(Up, Down);
    assert_eq!(duel.heading(0), Some(Right));
    let mut duel = Duel::from_picture(
        ". A v a b B
         . ^ < . . .",
    );
    duel.go(Up, Down);
    assert_eq!((duel.heading(0), duel.outcome), (Some(Left), None));
}

#[test]
fn at_the_bell_land_counts_and_open_trails_do_not() {
    let mut duel = Duel::from_picture(
        "a > > > A . .
         . . . . . b B",
    );
    duel.position.rounds = 1;
    assert_eq!(duel.go(Right, Right), Some(Outcome::Won(1)));
}

#[test]
fn invariants_hold_through_2000_random_games() {
    let mut rng = Rng::new(3);
    let mut captures = 0;
    for _ in 0..2000 {
        let mut duel = Duel::start(Speed::Normal, Some(150));
        while duel.outcome.is_none() {
            let before = duel.scores();
            let [first, second] =
                duel.position.players.map(|player| rng.pick(player.clear_moves()).unwrap_or(Up));
            duel.go(first, second);
            captures += usize::from(duel.scores() != before);
            let players = &duel.position.players;
            assert!(!players[0].land.meets(players[1].land));
            for (seat, player) in players.iter().enumerate() {
                assert_sound(player, &duel.trails[seat], duel.deaths[seat].is_none());
            }
        }
    }
    assert!(captures > 4000, "{captures}");
}
