//! Pixels from dots: Gaussian spots and a halo, summed in integers and then coloured.
//!
//! Only the pixels whose light has changed are coloured again.

use super::{
    grid::{FLASH, GLOW, Grid, Position, SHELF},
    halo::Halo,
    kernel::{Gaussian, pitch},
    lanes::STRIP,
    levels::Levels,
    palette::{EightPixels, Palette},
};
use crate::scope::Tube;
use alloc::{vec, vec::Vec};

/// The most pixels that a picture may be wide and high.
pub const MAX_SIZE: usize = 2560;
const MIN_SIZE: usize = 64;
/// The dark glass on each side of the plotting area, as a share of the picture's width.
pub const MARGIN: f32 = 0.04;

const BYTES_A_PIXEL: usize = 4;
/// Changes with more pixels than this between them go to the host as two patches.
const WIDEST_GAP: usize = 128;
/// The halo's standard deviation as a share of the picture's width.
const HALO_WIDTH: f32 = 0.007;
/// The halo is wide and faint, so it follows its dot's brightness only in steps of this size.
const HALO_STEP: i16 = 16;
/// Anything narrower would look different according to where it fell between samples.
const MIN_SPOT_SIGMA: f32 = 0.62;
const MIN_HALO_SIGMA: f32 = 0.8;

/// A rectangle of pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    /// Its left edge.
    pub x: usize,
    /// Its top edge.
    pub y: usize,
    /// How many pixels wide it is.
    pub width: usize,
    /// How many pixels high it is.
    pub height: usize,
}

/// The picture of a [`Phosphor`](super::Phosphor), as RGBA pixels.
pub struct Raster {
    size: usize,
    spots: Grid,
    halo: Halo,
    palette: Palette,
    pixels: Vec<EightPixels>,
    changed: Vec<Patch>,
}

impl Raster {
    pub(super) fn new(tube: Tube, size: usize) -> Self {
        let size = size.clamp(MIN_SIZE, MAX_SIZE);
        let stride = size.next_multiple_of(SHELF);
        let strips = stride / STRIP;
        let spot = Gaussian {
            sigma: tube.spot * pitch(tube, size),
            min_sigma: MIN_SPOT_SIGMA,
            strength: 1.0,
            pixels_a_sample: 1,
            samples: stride,
        };
        let halo = Gaussian {
            sigma: HALO_WIDTH * size as f32,
            min_sigma: MIN_HALO_SIGMA,
            strength: tube.halo,
            pixels_a_sample: STRIP,
            samples: strips + 1,
        };
        Self {
            size,
            spots: Grid::new(&spot, tube, size),
            halo: Halo::new(Grid::new(&halo, tube, size)),
            palette: Palette::new(),
            pixels: vec![EightPixels::default(); strips * stride],
            changed: Vec::new(),
        }
    }

    /// The picture's width and height.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The width and height of [`Self::rgba`], whose top left corner is the picture.
    pub fn stride(&self) -> usize {
        self.spots.side
    }

    /// Every pixel, four bytes each, row after row.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    /// The picture's rows of RGBA pixels.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rgba()
            .chunks(BYTES_A_PIXEL * self.stride())
            .take(self.size)
            .map(|row| &row[..BYTES_A_PIXEL * self.size])
    }

    /// Where it differs from the picture before, and so what a host must copy.
    pub fn changed(&self) -> &[Patch] {
        &self.changed
    }

    /// Takes a dot from one brightness to another.
    #[inline(always)]
    pub(super) fn change_dot(&mut self, position: Position, from: Levels, to: Levels) {
        self.change_layer(FLASH, position, from.flash.into(), to.flash.into());
        self.change_layer(GLOW, position, from.glow.into(), to.glow.into());
    }

    #[inline(always)]
    fn change_layer(&mut self, layer: usize, position: Position, from: i16, to: i16) {
        if to == from {
            return;
        }
        self.spots.change_spot(layer, position, from, to);
        let (from, to) = (halo_level(from), halo_level(to));
        if to != from {
            self.halo.grid.change_spot(layer, position, from, to);
        }
    }

    /// Colours every pixel whose light has changed, and notes where they were.
    #[inline(never)]
    pub(super) fn colour(&mut self) {
        self.changed.clear();
        self.halo.settle(&mut self.spots);
        for shelf in 0..self.spots.side / SHELF {
            for strip in 0..self.spots.strips() {
                let rows = self.spots.take_changes(strip, shelf * SHELF);
                if rows != 0 {
                    self.colour_rows(strip, shelf * SHELF, rows);
                    self.note_patch(strip * STRIP, shelf * SHELF);
                }
            }
        }
    }

    /// Adds one strip of a shelf to what the host must copy.
    #[inline(always)]
    fn note_patch(&mut self, x: usize, y: usize) {
        match self.changed.last_mut() {
            Some(last) if last.y == y && x <= last.x + last.width + WIDEST_GAP => {
                last.width = x + STRIP - last.x;
            }
            _ => self.changed.push(Patch {
                x,
                y,
                width: STRIP,
                height: SHELF,
            }),
        }
    }

    /// `rows` has a bit for each that is to be coloured, from `top` down.
    // Inlined, it has too few registers.
    #[inline(never)]
    fn colour_rows(&mut self, strip: usize, top: usize, mut rows: u32) {
        let palette = self.palette;
        let spare_bits = self.spots.kernel.spare_bits;
        let strips = self.spots.strips();
        while rows != 0 {
            // From the first that is left, to the last in the same tile of the halo.
            let first = rows.trailing_zeros() as usize;
            let in_tile = rows & (0xff << (first / STRIP * STRIP));
            let count = (u32::BITS - in_tile.leading_zeros()) as usize - first;
            rows ^= in_tile;

            let [mut flash, mut glow] = self.halo.ramps(strip, top + first);
            let mut index = (top + first) * strips + strip;
            for sums in &self.spots.below(strip, top + first)[..count] {
                let flash = palette.light(sums[FLASH], spare_bits, flash.next_light());
                let glow = palette.light(sums[GLOW], spare_bits, glow.next_light());
                self.pixels[index] = palette.mix(flash, glow);
                index += strips;
            }
        }
    }
}

/// A dot's level, to the nearest [`HALO_STEP`].
#[inline(always)]
fn halo_level(level: i16) -> i16 {
    (level + HALO_STEP / 2) & !(HALO_STEP - 1)
}
