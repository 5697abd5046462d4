use super::{Size, Square};
use std::ops::{Index, IndexMut};

/// One value for each square of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Map<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Square) -> T) -> Self {
        Self { size, values: size.squares().map(value).collect() }
    }

    /// From values in reading order, if there is one for each square.
    pub fn from_values(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl Map<char> {
    /// One mark a square and one line a row. Spaces do not count.
    pub(crate) fn from_picture(picture: &str) -> Self {
        let values: Vec<char> = picture.chars().filter(|mark| !mark.is_whitespace()).collect();
        let height = picture.trim().lines().count();
        assert_eq!(values.len() % height, 0, "the rows differ in length");
        Self { size: Size::new((values.len() / height) as u8, height as u8), values }
    }

    pub(crate) fn all(&self, mark: char) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| self[square] == mark)
    }
}

impl<T> Index<Square> for Map<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.values[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for Map<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.size.index(square)]
    }
}
