//! Every game that `shortcut` and `perfect` can be dealt on a small board, played by the real engine.
//!
//! Whenever the engine places food or a bonus, the search takes it back and tries every empty
//! square in its stead. `SQUARES=35 cargo test every_game` goes on to bigger boards.

use super::perfect::{Perfect, TUNED};
use super::shortcut::Shortcut;
use crate::bots::{Effort, Pilot};
use crate::grid::{Size, Square};
use crate::rules::snake::{Board, Bonus, Cell, Options, SnakeGame};
use crate::rules::{Outcome, Rules, STRAIGHT_ON};
use std::collections::HashSet;

/// All of a board that decides how the game goes on. Neither pilot remembers anything past a meal.
///
/// It is packed, for boards of up to 64 squares, because the search keeps millions.
#[derive(PartialEq, Eq, Hash)]
struct Position {
    head: Square,
    /// A 1, and then two bits for the way to each next square of the body.
    body: u128,
    /// One bit a square, since neither the engine nor the pilot minds the order of the foods.
    foods: u64,
    bonus: Option<(Square, u32)>,
    bites_toward_bonus: u32,
}

impl Position {
    fn of(board: &Board) -> Self {
        let snake = &board.snakes[0];
        let mut body = 1;
        for (from, to) in snake.body().zip(snake.body().skip(1)) {
            let (way, _) = board.neighbours(from).find(|&(_, next)| next == to).unwrap();
            body = body << 2 | way as u128;
        }
        let mut foods = 0;
        for &food in &board.food {
            foods |= 1 << board.size().index(food);
        }
        Self {
            head: snake.head,
            body,
            foods,
            bonus: board.bonus.map(|bonus| (bonus.at, bonus.ticks_left)),
            bites_toward_bonus: board.bites % Bonus::FOODS_BETWEEN,
        }
    }
}

type NewPilot = fn(&Board) -> Box<dyn Pilot<Board>>;

struct Search {
    new_pilot: NewPilot,
    start: Board,
    seen: HashSet<Position>,
}

impl Search {
    /// Plays until something is eaten or the bonus goes, and then tries all that can follow.
    ///
    /// A game has only so many of those events, so a limit on the wait for each rules out circling.
    fn play(&mut self, board: &Board) {
        if !self.seen.insert(Position::of(board)) {
            return;
        }
        let area = board.size().area();
        let mut game = SnakeGame::resume(board.clone(), 0);
        let mut pilot = (self.new_pilot)(&self.start);
        let mut events = Vec::new();
        while events.is_empty() {
            let waited = (game.tick() - board.tick) as usize;
            assert!(waited < 5 * area, "it circles from {}", describe(board));
            let mut moves = STRAIGHT_ON;
            moves[0] = Some(pilot.steer(game.board(), 0));
            game.step(&moves, &mut events);
        }
        match game.outcome() {
            Some(Outcome::Won(_)) => assert_eq!(game.board().snakes[0].length(), area),
            Some(_) => panic!("it dies from {}", describe(board)),
            None => self.deal_again(game.board().clone(), &board.food),
        }
    }

    /// Takes back whatever the engine has just placed, and places it in every possible way.
    fn deal_again(&mut self, mut board: Board, old_foods: &[Square]) {
        let mut new_foods = 0;
        for food in std::mem::take(&mut board.food) {
            if old_foods.contains(&food) {
                board.food.push(food);
            } else {
                board.cells[food] = Cell::Empty;
                new_foods += 1;
            }
        }
        // Every tick ages the bonus, so only a new one has its whole life left.
        let new_bonus = board.bonus.take_if(|bonus| bonus.ticks_left == Bonus::LIFETIME);
        if let Some(bonus) = new_bonus {
            board.cells[bonus.at] = Cell::Empty;
        }
        let empty = empty_squares(&board);
        self.place_foods(&mut board, &empty, new_foods, new_bonus.is_some());
    }

    /// Tries every choice of `count` squares among `choices`.
    fn place_foods(&mut self, board: &mut Board, choices: &[Square], count: usize, bonus: bool) {
        if count == 0 {
            return if bonus { self.place_bonus(board) } else { self.play(board) };
        }
        for index in 0..=choices.len() - count {
            let square = choices[index];
            board.cells[square] = Cell::Food;
            board.food.push(square);
            self.place_foods(board, &choices[index + 1..], count - 1, bonus);
            board.food.pop();
            board.cells[square] = Cell::Empty;
        }
    }

    fn place_bonus(&mut self, board: &mut Board) {
        for at in empty_squares(board) {
            board.cells[at] = Cell::Bonus;
            board.bonus = Some(Bonus { at, ticks_left: Bonus::LIFETIME });
            self.play(board);
            board.bonus = None;
            board.cells[at] = Cell::Empty;
        }
    }
}

fn empty_squares(board: &Board) -> Vec<Square> {
    board.size().squares().filter(|&square| board.cells[square] == Cell::Empty).collect()
}

fn describe(board: &Board) -> String {
    let body = board.snakes[0].squares();
    format!("body {body:?}, food {:?}, bonus {:?}, {:?}", board.food, board.bonus, board.options)
}

/// Panics unless every game with these options fills the board.
fn search(options: Options) {
    let Options { size, wrap, foods, bonus, peaceful, .. } = options;
    let board = SnakeGame::start(options, 0).board().clone();
    let pilots: [NewPilot; 2] = [
        |board| Box::new(Shortcut::new(board)),
        |board| Box::new(Perfect::new(board, Effort::Low, TUNED)),
    ];
    // On three rows, which no real board has, a new snake does not lie on the streets.
    for new_pilot in pilots.into_iter().take(if size.height > 3 { 2 } else { 1 }) {
        let mut search = Search { new_pilot, start: board.clone(), seen: HashSet::new() };
        search.deal_again(board.clone(), &[]);
        let positions = search.seen.len();
        println!("{size} wrap={wrap} foods={foods} bonus={bonus} peaceful={peaceful}: {positions}");
    }
}

fn walled(width: u8, height: u8) -> Options {
    Options::classic(Size::new(width, height), false)
}

/// The area of the biggest board to search.
fn most_squares() -> usize {
    std::env::var("SQUARES").map_or(25, |count| count.parse().unwrap())
}

#[test]
fn one_food_on_two_odd_sides() {
    for (width, height) in [(5, 3), (7, 3), (5, 5), (9, 3), (7, 5), (5, 7)] {
        let options = walled(width, height);
        if options.size.area() <= most_squares() {
            search(options);
        }
    }
}

#[test]
fn any_number_of_foods_with_any_twist_on_the_smallest_board() {
    // Twelve foods cover all that the new snake leaves empty.
    for foods in 1..=12 {
        for bonus in [false, true] {
            search(Options { foods, bonus, ..walled(5, 3) });
        }
    }
    search(Options { foods: 2, bonus: true, peaceful: true, ..walled(5, 3) });
}

#[test]
fn several_foods_or_the_bonus_on_five_by_five() {
    search(Options { foods: 2, ..walled(5, 5) });
    // With little food, the bonus's squares and ages make too many positions.
    search(Options { foods: 20, bonus: true, ..walled(5, 5) });
    if most_squares() > 25 {
        search(Options { foods: 14, bonus: true, ..walled(5, 5) });
        search(Options { foods: 3, ..walled(5, 5) });
    }
}

#[test]
fn boards_with_a_whole_cycle() {
    search(walled(5, 4));
    search(walled(4, 5));
    for (width, height) in [(5, 5), (4, 4), (5, 4), (4, 5)] {
        search(Options { wrap: true, ..walled(width, height) });
    }
}
