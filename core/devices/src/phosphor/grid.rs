//! The light of both layers, summed on a square grid; and which of its samples have changed.
//!
//! Fetching the sums from memory costs more than adding to them. So they are small, and are kept
//! in upright strips, where the rows of a spot lie together.

use super::{
    kernel::{Gaussian, Kernel, LEVEL_BITS},
    lanes::{Row, STRIP, splat},
};
use crate::scope::Tube;
use alloc::{vec, vec::Vec};

/// A shelf is so many rows. The changes to one strip of it fit in a word.
pub(super) const SHELF: usize = 32;
pub(super) const FLASH: usize = 0;
pub(super) const GLOW: usize = 1;

/// A point of the tube, counted from its top left corner.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub column: usize,
    pub row: usize,
}

pub(super) struct Grid {
    pub kernel: Kernel,
    /// Its width and height in samples, which make whole shelves.
    pub side: usize,
    /// Each layer's, without sign: for each strip, row after row.
    sums: Vec<[Row; 2]>,
    /// For each shelf and each strip, a bit for each row that has changed. The upper half has
    /// those that hang over into the next shelf.
    changes: Vec<u64>,
}

impl Grid {
    /// A dark grid, for a picture `size` pixels wide. All of it counts as changed.
    pub fn new(shape: &Gaussian, tube: Tube, size: usize) -> Self {
        let shelves = shape.samples.div_ceil(SHELF);
        let side = shelves * SHELF;
        let strips = side / STRIP;
        Self {
            kernel: Kernel::new(shape, tube, size),
            side,
            sums: vec![[Row::ZERO; 2]; strips * side],
            changes: vec![u32::MAX.into(); strips * (shelves + 1)],
        }
    }

    #[inline(always)]
    pub fn strips(&self) -> usize {
        self.side / STRIP
    }

    /// A strip's sums, from this row down.
    #[inline(always)]
    pub fn below(&self, strip: usize, row: usize) -> &[[Row; 2]] {
        &self.sums[strip * self.side + row..]
    }

    /// Takes one layer of a spot from one level to another. What the old level added is taken
    /// off exactly as it was rounded, so nothing is left when a spot has gone.
    pub fn change_spot(&mut self, layer: usize, position: Position, from: i16, to: i16) {
        let taps = self.kernel.taps;
        let (left, across) = self.kernel.at(position.column);
        let (top, down) = self.kernel.at(position.row);
        let down: &[i16] = &bytemuck::cast_slice(down)[top % STRIP..][..taps];
        let (first_word, rows_changed) = self.bits_for(top, taps);
        for (strip, weights) in (left / STRIP..).zip(across) {
            self.changes[first_word + strip] |= rows_changed;
            let from = weights.mul_scale_round(splat(from << LEVEL_BITS));
            let to = weights.mul_scale_round(splat(to << LEVEL_BITS));
            let rows = &mut self.sums[strip * self.side + top..][..taps];
            for row in 0..taps {
                let weight = splat(down[row]);
                rows[row][layer] += to.mul_scale_round(weight) - from.mul_scale_round(weight);
            }
        }
    }

    /// Where `changes` has some rows: the index of the first strip's word, and their bits.
    #[inline(always)]
    fn bits_for(&self, top: usize, rows: usize) -> (usize, u64) {
        let bits = ((1 << rows) - 1) << (top % SHELF);
        (top / SHELF * self.strips(), bits)
    }

    /// Notes that so many `rows` of a strip have changed: a shelf's height at most.
    #[inline(always)]
    pub fn note_change(&mut self, strip: usize, top: usize, rows: usize) {
        let (first_word, bits) = self.bits_for(top, rows);
        self.changes[first_word + strip] |= bits;
    }

    /// A bit for each row that has changed since this was last asked, in the shelf that begins at
    /// `top`. Shelves are to be asked from the highest down.
    #[inline(always)]
    pub fn take_changes(&mut self, strip: usize, top: usize) -> u32 {
        let strips = self.strips();
        let index = top / SHELF * strips + strip;
        let changes = core::mem::take(&mut self.changes[index]);
        self.changes[index + strips] |= changes >> SHELF;
        changes as u32
    }
}
