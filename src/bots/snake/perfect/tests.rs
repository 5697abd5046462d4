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
        rng.pick((0..free_at.len()).filter(|&spot| free_at[spot] == 0)).unwrap()
    }
}

#[test]
fn any_walk_along_the_streets_has_a_move_and_a_weave_then_finds_the_food() {
    let mut rng = Rng::new(1);
    for (width, height) in [(6, 6), (7, 6), (6, 9), (8, 7), (9, 8)] {
        let streets = Streets::new(Size::new(width, height)).unwrap();
        let mut snake = Walker::new(&streets);
        while snake.body.len() < streets.size.area() {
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
    let streets = Streets::new(Size::new(10, 9)).unwrap();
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
