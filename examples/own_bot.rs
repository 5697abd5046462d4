use pixel_snake::bots::{Flight, Pilot};
use pixel_snake::grid::{Direction, Size};
use pixel_snake::rules::snake::{Board, Cell, Options, SnakeGame};
use pixel_snake::rules::{Rules, Seat};

/// Takes the open square that is nearest to the food.
struct Hungry;

impl Pilot<Board> for Hungry {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        let cost = |&way: &Direction| match board.step(snake.head, way) {
            Some(to) if board.cells[to] != Cell::Body => board.distance(to, board.food[0]),
            _ => u32::MAX,
        };
        snake.heading.onward().into_iter().min_by_key(cost).unwrap_or(snake.heading)
    }
}

fn main() {
    let mut game = SnakeGame::start(Options::classic(Size::new(20, 20), false), 1);
    Hungry.fly(Flight::new(&mut game, &mut Vec::new(), 10_000));
    println!("It scored {} in {} steps.", game.score(0), game.tick());
    assert!(game.score(0) >= 10);
}
