//! The edges across which streets run. Beyond such an edge, the border of a flat array holds echoes
//! of the squares on the far side, so that work on whole rows needs no case for the edge.

use super::streets::Spot;
use crate::grid::Size;

pub struct Seams {
    /// Across, and down.
    pub wraps: [bool; 2],
    /// Each echo, with the spot that it stands for.
    pub echoes: Vec<(Spot, Spot)>,
    /// For each spot, itself or the one that it is an echo of.
    originals: Vec<u16>,
    /// 1 for each spot that a sum over the board takes in, and 0 for one that would count a square twice.
    pub counts: Vec<u8>,
}

impl Seams {
    pub fn new(size: Size, stride: usize, spots: usize, wraps: [bool; 2]) -> Self {
        let originals = (0..spots as u16).collect();
        let mut seams = Self { wraps, echoes: Vec::new(), originals, counts: vec![1; spots] };
        let [width, height] = [size.width, size.height].map(usize::from);
        // The board's own rows and columns count from 1.
        let original = |place: usize, side: usize, wraps: bool| {
            if wraps { (place + side - 1) % side + 1 } else { place }
        };
        for echo in 0..spots - 1 {
            let x = original(echo % stride, width, wraps[0]);
            let y = original(echo / stride, height, wraps[1]);
            let spot = y * stride + x;
            if spot != echo {
                seams.echoes.push((echo, spot));
                seams.originals[echo] = spot as u16;
                seams.counts[echo] = 0;
            }
        }
        seams
    }

    #[inline]
    pub fn follow(&self, spots: [Spot; 4]) -> [Spot; 4] {
        if self.echoes.is_empty() { spots } else { spots.map(|spot| self.originals[spot].into()) }
    }

    /// Gives each echo the value of its original.
    #[inline]
    pub fn fill_echoes<T: Copy>(&self, values: &mut [T]) {
        for &(echo, spot) in &self.echoes {
            values[echo] = values[spot];
        }
    }
}
