//! The items that twists and Rush put on a board.

use super::{Board, Cell};
use crate::grid::Square;
use crate::rules::{Item, ItemKind};

/// An item, and what it means to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub item: Item,
    /// What it makes of its square. With none, it only marks it.
    pub cell: Option<Cell>,
    /// The food that it goes with, when that is eaten.
    pub food: Option<Square>,
}

impl Thing {
    pub(super) fn new(item: Item, cell: Cell) -> Self {
        Self { item, cell: Some(cell), food: None }
    }

    /// A mark on the food that is on its square.
    pub(super) fn on_food(item: Item) -> Self {
        Self { item, cell: None, food: Some(item.at) }
    }

    pub(super) fn going_with(self, food: Square) -> Self {
        Self { food: Some(food), ..self }
    }
}

impl Board {
    pub(super) fn put(&mut self, thing: Thing) {
        if let Some(cell) = thing.cell {
            self.set(thing.item.at, cell);
        }
        self.things.push(thing);
    }

    pub(super) fn put_food(&mut self, square: Square) {
        self.set(square, Cell::Food);
        self.food.push(square);
    }

    /// Takes away the things that are `unwanted`, and empties the squares that they filled.
    pub(super) fn remove_things(&mut self, unwanted: impl Fn(&Thing) -> bool) -> Vec<Thing> {
        let removed: Vec<Thing> = self.things.extract_if(.., |thing| unwanted(thing)).collect();
        for thing in removed.iter().filter(|thing| thing.cell.is_some()) {
            self.set(thing.item.at, Cell::Empty);
        }
        removed
    }

    pub(super) fn things_of(&self, kind: ItemKind) -> impl Iterator<Item = &Item> {
        self.things.iter().map(|thing| &thing.item).filter(move |item| item.kind == kind)
    }

    /// The item that fills a square, or else its image.
    pub(super) fn thing_filling(&self, square: Square) -> Option<Item> {
        let fills = |thing: &&Thing| thing.cell.is_some() && self.coincide(thing.item.at, square);
        self.things.iter().find(fills).map(|thing| thing.item)
    }

    /// Returns those whose time is up.
    pub(super) fn age_things(&mut self) -> Vec<Thing> {
        for timer in self.things.iter_mut().filter_map(|thing| thing.item.timer.as_mut()) {
            timer.left -= 1;
        }
        self.remove_things(|thing| thing.item.timer.is_some_and(|timer| timer.left == 0))
    }
}
