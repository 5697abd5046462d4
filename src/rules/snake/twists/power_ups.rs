//! Pick-ups that come now and then, and do not wait.

use super::{Lesson, Rule, Twist, flip};
use crate::grid::Map;
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind, Seat, Timer};
use std::time::Duration;

// These are in ticks.
const FIRST_ARRIVAL: u32 = 15;
const BETWEEN_ARRIVALS: u32 = 70;
const TIME_ON_THE_FLOOR: u32 = 50;
const TIME_AT_WORK: u32 = 60;

/// The most steps from the nearest head, which leaves time for a wrong turn or two.
const FURTHEST: u32 = 16;
/// A trim is no prize for a shorter snake.
const WORTH_TRIMMING: usize = 12;
const KINDS: [ItemKind; 5] =
    [ItemKind::Slow, ItemKind::Phase, ItemKind::Trim, ItemKind::Double, ItemKind::Reverse];

pub struct PowerUps;

impl Rule for PowerUps {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Be quick: slow motion, pass through bodies, a trim, double points, reverse rivals.",
            picture: ". 1 . 2 . 3 .
                      . . . . . . .
                      > > A . 4 . 5
                      . . . . . . .",
        }
    }

    fn after_pick_up(&self, board: &mut Board, seat: Seat, item: Item, events: &mut Vec<Event>) {
        match item.kind {
            ItemKind::Slow | ItemKind::Phase | ItemKind::Double => {
                let powers = &mut board.snakes[seat].powers;
                powers.retain(|&(kind, _)| kind != item.kind);
                powers.push((item.kind, Timer::new(TIME_AT_WORK)));
            }
            ItemKind::Trim => drop(board.shorten(seat, board.snakes[seat].length() / 3)),
            ItemKind::Reverse => reverse_rivals(board, seat, events),
            _ => return,
        }
        events.push(Event::Twisted { twist: Twist::PowerUps, at: item.at });
    }

    fn end_tick(&self, game: &mut SnakeGame, _: u32, events: &mut Vec<Event>) {
        for seat in 0..game.board.snakes.len() {
            age_powers(&mut game.board, seat, events);
        }
        if game.board.tick % BETWEEN_ARRIVALS == FIRST_ARRIVAL {
            for _ in 0..game.board.living().count().div_ceil(3) {
                put_one_down(game);
            }
        }
    }

    /// A snake wears its powers behind its head.
    fn extra_items(&self, board: &Board) -> Vec<Item> {
        let mut items = Vec::new();
        for (seat, snake) in board.snakes.iter().enumerate().filter(|(_, it)| it.is_alive()) {
            for (place, &(kind, timer)) in (1..).zip(&snake.powers) {
                let at = snake.body.at(place % snake.length());
                items.push(Item::timed(kind, at, timer).worn_by(seat));
            }
        }
        items
    }

    /// `1` to `5` are the five kinds.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        for (mark, kind) in ('1'..).zip(KINDS) {
            for at in marks.all(mark) {
                board.put(Thing::new(
                    Item::timed(kind, at, Timer::new(TIME_ON_THE_FLOOR)),
                    Cell::Gift,
                ));
            }
        }
    }
}

/// There is one clock, so slow motion is for everyone.
pub fn slowed(board: &Board, interval: Duration) -> Duration {
    let is_slow = board.living().any(|snake| snake.has_power(ItemKind::Slow));
    if is_slow { interval * 3 / 2 } else { interval }
}

fn put_one_down(game: &mut SnakeGame) {
    let board = &game.board;
    let is_of_use = |kind: &ItemKind| match kind {
        ItemKind::Trim => board.living().any(|snake| snake.length() >= WORTH_TRIMMING),
        ItemKind::Reverse => board.living().count() > 1,
        _ => true,
    };
    let kind = game.rng.pick(KINDS.into_iter().filter(is_of_use));
    if let (Some(kind), Some((at, _))) = (kind, game.pick_in_reach(FURTHEST, |_| true)) {
        game.board
            .put(Thing::new(Item::timed(kind, at, Timer::new(TIME_ON_THE_FLOOR)), Cell::Gift));
    }
}

fn age_powers(board: &mut Board, seat: Seat, events: &mut Vec<Event>) {
    let is_inside_a_body = board.is_crossing(board.snakes[seat].head);
    let snake = &mut board.snakes[seat];
    if !snake.is_alive() {
        return;
    }
    for (kind, timer) in &mut snake.powers {
        // It would be hard to run out half way through.
        if *kind == ItemKind::Phase && timer.left == 1 && is_inside_a_body {
            continue;
        }
        timer.left -= 1;
        if timer.calls_for_warning() {
            events.push(Event::RunningOut { seat });
        }
    }
    snake.powers.retain(|(_, timer)| timer.left > 0);
}

/// A rival whose tail is shut in is spared.
fn reverse_rivals(board: &mut Board, seat: Seat, events: &mut Vec<Event>) {
    for rival in board.living_seats().into_iter().filter(|&rival| rival != seat) {
        flip::flip_if(board, rival, |board| board.has_room(rival), events);
    }
}
