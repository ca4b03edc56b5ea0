//! Which dot, if any, is at each point of the tube.
//!
//! One table of them all would take 4 MB, and most of a PDP-1's boot to clear. Most of a
//! tube is never lit, so a stretch of points is given room only when one of them first is.

use alloc::{vec, vec::Vec};

/// So many points, side by side.
const STRETCH: usize = 32;

pub(super) struct Cells {
    /// For each stretch of the tube, 1 more than its index in `stretches`; 0 if it was never lit.
    places: Vec<u16>,
    /// For each point, 1 more than its dot's index; 0 if it is dark.
    stretches: Vec<[u32; STRETCH]>,
}

impl Cells {
    /// So many dark points.
    pub fn new(count: usize) -> Self {
        Self {
            places: vec![0; count.div_ceil(STRETCH)],
            stretches: Vec::new(),
        }
    }

    /// The index of the dot that is there.
    #[inline(always)]
    pub fn dot_at(&self, cell: usize) -> Option<usize> {
        let place = usize::from(self.places[cell / STRETCH]).checked_sub(1)?;
        (self.stretches[place][cell % STRETCH] as usize).checked_sub(1)
    }

    pub fn set_dot(&mut self, cell: usize, index: Option<usize>) {
        let place = &mut self.places[cell / STRETCH];
        if *place == 0 {
            self.stretches.push([0; STRETCH]);
            *place = self.stretches.len() as u16;
        }
        let entry = index.map_or(0, |index| index as u32 + 1);
        self.stretches[usize::from(*place) - 1][cell % STRETCH] = entry;
    }
}
