use pixel_snake::bots::Pilot;
use pixel_snake::grid::{Direction, Size};
use pixel_snake::rules::snake::{Board, Options, SnakeGame};
use pixel_snake::rules::{Rules, STRAIGHT_ON, Seat};

/// Takes the open square that is nearest to the food.
struct Hungry;

impl Pilot<Board> for Hungry {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        let cost = |&way: &Direction| match board.step(snake.head, way) {
            Some(to) if !board.cells[to].is_deadly() => board.distance(to, board.food[0]),
            _ => u32::MAX,
        };
        snake.heading.onward().into_iter().min_by_key(cost).unwrap_or(snake.heading)
    }
}

fn main() {
    let mut game = SnakeGame::start(Options::classic(Size::new(20, 20), false), 1);
    while game.outcome().is_none() && game.tick() < 10_000 {
        let mut moves = STRAIGHT_ON;
        moves[0] = Some(Hungry.steer(game.board(), 0));
        game.step(&moves, &mut Vec::new());
    }
    println!("It scored {} in {} steps.", game.score(0), game.tick());
    assert!(game.score(0) >= 10);
}
