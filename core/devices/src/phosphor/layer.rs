//! The light of one layer of the phosphor: sharp spots, and the wide, faint halo round them.
//!
//! Spots are summed for each pixel. The halo is so smooth that it is summed only at the corners of
//! tiles, and filled in between them as each row of tiles is coloured.

use super::{kernel::SPARE_SAMPLES, palette::splat};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use wide::{i16x8, i32x4, i32x8};

/// A tile's width and height in pixels. It is one vector wide.
pub(super) const TILE: usize = 8;
/// A sum has this many bits more than the palette takes.
pub(super) const SPARE_BITS: u32 = 9;
/// How far each pixel lies across its tile, as a fraction of 2^15.
const EIGHTHS: [i16; TILE] = [0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x6000, 0x7000];

/// The halo along one row of pixels in a tile.
#[derive(Clone, Copy)]
pub(super) struct HaloRow {
    light: i16x8,
    /// The change from this row to the next.
    slope: i16x8,
}

pub(super) struct Layer {
    /// A sum for each pixel.
    pub spots: Vec<i32>,
    /// A sum for each corner of a tile.
    pub halo: Vec<i32>,
    /// One for each tile that is being coloured.
    halo_rows: Vec<HaloRow>,
}

/// One row of a layer's pixels, through several tiles.
pub(super) struct Strip<'a> {
    spots: &'a [[i32; TILE]],
    halo_rows: &'a mut [HaloRow],
}

impl Layer {
    /// A dark layer, `tiles` wide and high.
    pub fn new(tiles: usize) -> Self {
        let pixels = tiles * TILE;
        let corners = tiles + 1;
        let dark = HaloRow {
            light: splat(0),
            slope: splat(0),
        };
        Self {
            spots: vec![0; pixels * pixels + SPARE_SAMPLES],
            halo: vec![0; corners * corners + SPARE_SAMPLES],
            halo_rows: vec![dark; tiles],
        }
    }

    /// Fills in the halo along the top of these tiles, in a picture that is `tiles` wide.
    #[inline(always)]
    pub fn begin_tiles(&mut self, tiles: usize, row: usize, columns: Range<usize>) {
        let corners = tiles + 1;
        let (above, below) = self.halo[row * corners + columns.start..].split_at(corners);
        for (tile, halo_row) in self.halo_rows[..columns.len()].iter_mut().enumerate() {
            let top = halo_along_edge(above, tile);
            let change = halo_along_edge(below, tile) - top;
            *halo_row = HaloRow {
                light: top,
                slope: eighth_towards_zero(change),
            };
        }
    }

    /// The strip that begins `first` tiles' widths into the picture, counting row after row.
    #[inline(always)]
    pub fn strip(&mut self, first: usize, tiles: usize) -> Strip<'_> {
        let (spots, _) = self.spots.as_chunks();
        Strip {
            spots: &spots[first..][..tiles],
            halo_rows: &mut self.halo_rows[..tiles],
        }
    }
}

impl Strip<'_> {
    /// The light in one of its tiles. That tile's halo then moves on to the next row.
    #[inline(always)]
    pub fn next_light(&mut self, tile: usize) -> i16x8 {
        let [left, right]: [i32x4; 2] = bytemuck::cast(self.spots[tile]);
        let spots: i32x8 = bytemuck::cast([left >> SPARE_BITS, right >> SPARE_BITS]);
        let halo = &mut self.halo_rows[tile];
        let light = i16x8::from_i32x8_saturate(spots).saturating_add(halo.light);
        halo.light += halo.slope;
        light
    }
}

#[inline(always)]
fn halo_at_corner(sum: i32) -> i16x8 {
    splat((sum >> SPARE_BITS).min(i16::MAX.into()) as i16)
}

/// A straight line from one corner of a tile to the next.
#[inline(always)]
fn halo_along_edge(corners: &[i32], tile: usize) -> i16x8 {
    let left = halo_at_corner(corners[tile]);
    let right = halo_at_corner(corners[tile + 1]);
    left + (right - left).mul_scale_round(i16x8::from_array(EIGHTHS))
}

/// Rounded so, a falling halo cannot pass below nothing by its tile's last row.
#[inline(always)]
fn eighth_towards_zero(change: i16x8) -> i16x8 {
    let seven_if_negative = (change >> 15u32) & splat(7);
    (change + seven_if_negative) >> 3u32
}
