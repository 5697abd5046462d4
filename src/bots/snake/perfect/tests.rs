//! The two halves of the safety argument, each tried far harder than a real game tries it.

use super::*;
use crate::grid::{Size, Square};
use crate::rules::Rng;

/// A snake that checks each of its own steps.
#[derive(Clone)]
struct Walker<'a> {
    streets: &'a Streets,
    body: Vec<Spot>,
}

impl<'a> Walker<'a> {
    fn new(streets: &'a Streets) -> Self {
        let head = streets.spot(Square::new(streets.size.width / 2, streets.size.height / 2));
        Self { streets, body: vec![head, head - 1, head - 2] }
    }

    fn timeline(&self) -> Timeline {
        Timeline::new(self.streets, self.body.clone())
    }

    fn step(&mut self, to: Spot, eats: bool) {
        assert!(
            self.streets.around(self.body[0]).contains(&to) && self.timeline().free_at[to] <= 1,
            "it crashed"
        );
        self.body.insert(0, to);
        self.body.truncate(self.body.len() - usize::from(!eats));
    }

    fn empty_spot(&self, rng: &mut Rng) -> Spot {
        let free_at = self.timeline().free_at;
        let spots = self.streets.size.squares().map(|square| self.streets.spot(square));
        rng.pick(Vec::from_iter(spots.filter(|&spot| free_at[spot] == 0)).into_iter()).unwrap()
    }
}

#[test]
fn any_walk_along_the_streets_has_a_move_and_a_weave_then_finds_the_food() {
    let mut rng = Rng::new(1);
    let sizes = [(6, 6), (7, 6), (6, 9), (8, 7), (9, 8), (7, 7), (7, 9)];
    for ((width, height), wrap) in sizes.into_iter().flat_map(|size| [(size, false), (size, true)])
    {
        let streets = Streets::new(Size::new(width, height), wrap);
        let mut snake = Walker::new(&streets);
        while snake.body.len() < streets.size.area() - usize::from(streets.twins.is_some()) {
            for _ in 0..50 {
                let free_at = snake.timeline().free_at;
                snake.step(
                    rng.pick(streets.onward(snake.body[0]).filter(|&to| free_at[to] <= 1)).unwrap(),
                    false,
                );
            }
            let food = snake.empty_spot(&mut rng);
            for to in fallback_route::path(&streets, &snake.body, food) {
                snake.step(to, to == food);
            }
            assert_eq!(snake.body[0], food);
        }
    }
}

#[test]
fn an_escape_gets_back_to_the_streets_even_when_food_keeps_falling_in_its_way() {
    for (width, wrap) in [(10, false), (10, true), (9, false)] {
        try_escapes(Streets::new(Size::new(width, 9), wrap));
    }
    try_escapes(Streets::new(Size::new(10, 10), true));
}

fn try_escapes(streets: Streets) {
    let mut rng = Rng::new(2);
    let mut licensed = 0;
    for _ in 0..3000 {
        let mut snake = Walker::new(&streets);
        for _ in 0..rng.below(40) {
            let free_at = snake.timeline().free_at;
            let Some(to) =
                rng.pick(streets.around(snake.body[0]).into_iter().filter(|&to| free_at[to] == 0))
            else {
                break;
            };
            snake.step(to, true);
        }
        let Some(mut escape) = Escape::find(&streets, &snake.timeline()) else { continue };
        licensed += usize::from(snake.timeline().steps_to_streets(&streets) > 0);
        let mut food = None;
        while snake.timeline().steps_to_streets(&streets) > 0 {
            // The food falls on the very square that the escape would take next, if that is empty.
            let wanted = escape.clone().retreat(0)[0];
            let free_at = snake.timeline().free_at;
            let at = *food.get_or_insert_with(|| {
                if free_at[wanted] == 0 && rng.below(4) > 0 {
                    wanted
                } else {
                    snake.empty_spot(&mut rng)
                }
            });
            for to in escape.retreat(at) {
                snake.step(to, food.take_if(|food| *food == to).is_some());
            }
        }
    }
    assert!(licensed > 500, "{licensed}");
}
