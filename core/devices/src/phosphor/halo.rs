//! The wide, faint halo round the spots.
//!
//! It is so smooth that it is summed only at the corners of square tiles, each a strip wide, and
//! filled in between them as a tile is coloured.

use super::{
    grid::{FLASH, GLOW, Grid, SHELF},
    lanes::{Row, STRIP, splat},
};
use alloc::{vec, vec::Vec};

const SIDE_BITS: u32 = STRIP.ilog2();
/// Filling in gives the light times a tile's area.
const AREA_BITS: u32 = 2 * SIDE_BITS;
/// The most light that then fits. It is about that of one spot.
const MOST_LIGHT: u16 = i16::MAX as u16 >> AREA_BITS;

/// The light of each layer.
type Corner = [i16; 2];

pub(super) struct Halo {
    pub grid: Grid,
    /// As the picture has them, row after row.
    corners: Vec<Corner>,
}

impl Halo {
    pub fn new(grid: Grid) -> Self {
        let corners = vec![[0; 2]; grid.side * grid.side];
        Self { grid, corners }
    }

    /// Brings the corners up to date, and notes in `pixels` the tiles round each that changed.
    /// At the edge of a dot's halo, most changes are too slight for that.
    pub fn settle(&mut self, pixels: &mut Grid) {
        for shelf in 0..self.grid.side / SHELF {
            for strip in 0..self.grid.strips() {
                let mut rows = self.grid.take_changes(strip, shelf * SHELF);
                while rows != 0 {
                    let row = shelf * SHELF + rows.trailing_zeros() as usize;
                    rows &= rows - 1;
                    self.settle_row(strip, row, pixels);
                }
            }
        }
    }

    #[inline(always)]
    fn settle_row(&mut self, strip: usize, row: usize, pixels: &mut Grid) {
        let light_of = |sum: u16| (sum >> self.grid.kernel.spare_bits).min(MOST_LIGHT) as i16;
        let sums: &[[u16; STRIP]; 2] = bytemuck::cast_ref(&self.grid.below(strip, row)[0]);
        let corners = &mut self.corners[row * self.grid.side + strip * STRIP..][..STRIP];
        for (lane, corner) in corners.iter_mut().enumerate() {
            let light = [light_of(sums[FLASH][lane]), light_of(sums[GLOW][lane])];
            if light != *corner {
                *corner = light;
                note_tiles_round(pixels, strip * STRIP + lane, row);
            }
        }
    }

    /// Each layer's halo in a strip of the picture, from a row of pixels to its tile's last.
    #[inline(always)]
    pub fn ramps(&self, strip: usize, row: usize) -> [Ramp; 2] {
        let corners = &self.corners[row / STRIP * self.grid.side + strip..];
        let (above, below) = (&corners[..2], &corners[self.grid.side..][..2]);
        [
            Ramp::new(above, below, FLASH, row % STRIP),
            Ramp::new(above, below, GLOW, row % STRIP),
        ]
    }
}

#[inline(always)]
fn note_tiles_round(pixels: &mut Grid, column: usize, row: usize) {
    let last = pixels.strips() - 1;
    let first_row = row.saturating_sub(1);
    let height = (row.min(last) + 1 - first_row) * STRIP;
    pixels.note_change(column.saturating_sub(1), first_row * STRIP, height);
    pixels.note_change(column.min(last), first_row * STRIP, height);
}

/// One layer's halo in one tile.
pub(super) struct Ramp {
    light: Row,
    /// The change from this row to the next.
    slope: Row,
}

impl Ramp {
    #[inline(always)]
    fn new(above: &[Corner], below: &[Corner], layer: usize, row: usize) -> Self {
        let top = along_edge(above[0][layer], above[1][layer]);
        let slope = along_edge(below[0][layer], below[1][layer]) - top;
        let light = (top << SIDE_BITS) + slope * splat(row as i16);
        Self { light, slope }
    }

    /// The light in this row. It then moves on to the next.
    #[inline(always)]
    pub fn next_light(&mut self) -> Row {
        let light = self.light >> AREA_BITS;
        self.light += self.slope;
        light
    }
}

/// A straight line from one corner of a tile to the next, times the tile's width.
#[inline(always)]
fn along_edge(left: i16, right: i16) -> Row {
    let across = Row::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
    (splat(left) << SIDE_BITS) + (splat(right) - splat(left)) * across
}
