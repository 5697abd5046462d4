use super::*;
use crate::bots::Bot;
use crate::game::{Game, Players};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::Size;
use crate::modes::Setup;
use crate::rules::Rng;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn classic(side: u8) -> Setup {
    Setup::classic(Size::new(side, side), true)
}

fn alone(setup: Setup, seed: u64) -> Play<Nobody> {
    Play::new(setup, seed, &Players::new([None]), Nobody)
}

impl Play<Nobody> {
    /// Sleeps until the next tick, and returns the direction travelled.
    fn next_move(&mut self) -> Option<Direction> {
        assert_eq!(self.advance(self.idle_for().unwrap()).ticks, 1);
        self.game().heading(0)
    }
}

/// A bot that thinks on the caller's thread.
struct Inline(Game);

impl MoveSource for Inline {
    fn next(&mut self, _: &Game) -> NextMoves {
        let moves = self.0.think_all();
        self.0.step(&moves);
        NextMoves::Ready(moves)
    }
}

fn piloted(setup: Setup, seed: u64, bot: Bot) -> Play<Inline> {
    let players = Players::new([Some(bot)]);
    let driver = Inline(setup.start_with(seed, &players).unwrap());
    Play::new(setup, seed, &players, driver)
}

#[test]
fn s1_up_left_down_within_one_tick_goes_up_then_left() {
    let mut play = alone(classic(20), 1);
    assert_eq!([Up, Left, Down].map(|way| play.press(0, way)), [true, true, false]);
    assert_eq!([(); 3].map(|()| play.next_move()), [Some(Up), Some(Left), Some(Left)]);
}

#[test]
fn s2_a_reversal_wakes_the_game_and_does_nothing_else() {
    let mut play = alone(classic(20), 1);
    assert_eq!((play.advance(ms(5000)).ticks, play.idle_for()), (0, None));
    assert!(!play.press(0, Left));
    assert_eq!(play.advance(ms(169)).ticks, 0, "the first step is one interval after the press");
    assert_eq!((play.advance(ms(1)).ticks, play.game().heading(0)), (1, Some(Right)));
}

#[test]
fn a_pause_empties_the_queue_and_waits_for_a_press() {
    let mut play = alone(classic(20), 1);
    play.press(0, Up);
    play.advance(ms(100));
    play.pause();
    assert!(!play.press(0, Down));
    play.resume();
    assert_eq!(play.phase(), Phase::WaitingForPress);
    play.press(0, Right);
    assert_eq!((play.idle_for(), play.next_move()), (Some(ms(170)), Some(Right)));
}

#[test]
fn a_thousand_random_bursts_lose_no_press_and_never_reverse() {
    let mut rng = Rng::new(2);
    let mut accepted = 0;
    // Short games on a big board, so that nothing but a reversal could kill.
    for seed in 0..50 {
        let mut play = alone(classic(100), seed);
        let mut travelled = Right;
        let mut expected = VecDeque::new();
        play.press(0, Right);
        for _ in 0..20 {
            for _ in 0..=rng.below(6) {
                let press = Direction::ALL[rng.below(4)];
                let last = *expected.back().unwrap_or(&travelled);
                let is_turn = expected.len() < 2 && press != last && press != last.opposite();
                assert_eq!(play.press(0, press), is_turn);
                expected.extend(is_turn.then_some(press));
                accepted += usize::from(is_turn);
                play.advance(ms(rng.below(20) as u64));
            }
            travelled = expected.pop_front().unwrap_or(travelled);
            assert_eq!(play.next_move(), Some(travelled));
        }
    }
    assert!(accepted > 700, "{accepted}");
}

#[test]
fn c4_ticks_keep_exact_time_through_every_change_of_speed() {
    let mut play = piloted(classic(10), 3, Bot::Cycle);
    let mut now = ms(0);
    let mut due = ms(170);
    let mut rng = Rng::new(4);
    while play.game().score(0) < 60 {
        let frame = ms(1 + rng.below(30) as u64);
        now += frame;
        let advance = play.advance(frame);
        assert_eq!(advance.ticks, u32::from(now >= due));
        if advance.ticks == 1 {
            assert_eq!(advance.late, now - due);
            due += play.game().interval();
        }
    }
    assert_eq!(play.game().interval(), ms(70));
}

#[test]
fn a_stall_costs_one_step_and_the_next_is_a_whole_interval_away() {
    let mut play = alone(classic(20), 1);
    play.press(0, Right);
    assert_eq!((play.advance(ms(60_000)).ticks, play.idle_for()), (1, Some(ms(170))));
}

fn finished_replay() -> Replay {
    let mut play = piloted(Setup::arcade(Size::new(8, 8)), 5, Bot::Greedy);
    while let Some(wait) = play.idle_for() {
        play.advance(wait);
    }
    play.replay()
}

#[test]
fn a_recorded_game_verifies_whether_finished_or_quit() {
    let replay = finished_replay();
    assert_eq!((replay.result.outcome, Arc::new(replay).verify()), (Ending::Lost, Ok(())));

    let mut play = alone(classic(20), 1);
    play.press(0, Up);
    play.next_move();
    assert_eq!(
        (play.replay().result.outcome, Arc::new(play.replay()).verify()),
        (Ending::Quit, Ok(()))
    );
}

#[test]
fn a_replay_that_does_not_add_up_is_refused() {
    let fault = |edit: fn(&mut Replay)| {
        let mut replay = finished_replay();
        edit(&mut replay);
        Arc::new(replay).verify().unwrap_err()
    };
    assert!(matches!(fault(|r| r.seed += 1), ReplayError::Diverged { .. }));
    assert!(matches!(fault(|r| r.result.scores[0] += 1), ReplayError::Diverged { .. }));
    assert!(matches!(fault(|r| r.moves[0] = Track::default()), ReplayError::Diverged { .. }));
    assert!(matches!(fault(|r| r.moves[0].push(Up)), ReplayError::MoveCount(_)));
    assert!(matches!(fault(|r| r.result.ticks = u32::MAX), ReplayError::TooLong(_)));
    assert_eq!(fault(|r| r.moves.clear()), ReplayError::Seats(1));
}

#[test]
fn tracks_are_runs_of_letters() {
    let mut track = Track::default();
    for way in [Right, Right, Right, Up, Left, Left] {
        track.push(way);
    }
    assert_eq!(String::from(track.clone()), "R3UL2");
    assert_eq!(Track::try_from("R3UL2".to_owned()), Ok(track));
    for faulty in ["3R", "R0", "RX", "R99999999999", "R 2"] {
        assert!(Track::try_from(faulty.to_owned()).is_err(), "{faulty}");
    }
}

#[test]
fn cycle_fills_every_board_that_has_a_tour() {
    for (width, height, wrap) in
        [(6, 6, false), (7, 6, false), (8, 9, false), (7, 9, true), (20, 20, false)]
    {
        let size = Size::new(width, height);
        let mut game =
            Setup::classic(size, wrap).start_with(1, &Players::new([Some(Bot::Cycle)])).unwrap();
        game.run(u32::MAX);
        let result = GameResult::of(&game, Ending::Limit);
        assert_eq!((result.outcome, result.scores[0] as usize), (Ending::Won, size.area() - 3));
    }
}
