//! Pixels from dots: Gaussian spots and a halo, summed in integers and then coloured.
//!
//! A dot is dimmed by adding a negative spot. Integer sums make that exact, so nothing is left
//! when it has gone. Only the tiles that a spot touched are coloured again.

use super::{
    kernel::{Kernel, Position},
    layer::{Layer, SPARE_BITS, TILE},
    levels::Levels,
    palette::{EightPixels, ONE_SPOT, Palette},
};
use crate::scope::Tube;
use alloc::{vec, vec::Vec};
use core::ops::Range;
use wide::f32x4;

/// The most pixels that a picture may be wide and high.
pub const MAX_SIZE: usize = 2560;
const MIN_SIZE: usize = 64;
/// The dark glass on each side of the plotting area, as a share of the picture's width.
pub const MARGIN: f32 = 0.04;

const BYTES_A_PIXEL: usize = 4;
/// So many rows of tiles go to the host as one patch.
const PATCH_ROWS: usize = 4;
/// The halo's standard deviation as a share of the picture's width.
const HALO_WIDTH: f32 = 0.007;
/// The halo is wide and faint, so it follows its dot's brightness only in steps of this size.
const HALO_STEP: i32 = 16;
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

/// The shape of a spot or a halo, and the grid that it is summed on.
struct Gaussian {
    /// The standard deviation, in pixels.
    sigma: f32,
    /// The least standard deviation that is drawn, in samples.
    min_sigma: f32,
    /// Its peak, beside a spot's.
    strength: f32,
    pixels_a_sample: usize,
    /// The grid's width.
    samples: usize,
}

/// The distance from one point of the tube to the next, in pixels.
fn pitch(tube: Tube, size: usize) -> f32 {
    size as f32 * (1.0 - 2.0 * MARGIN) / (tube.side() - 1) as f32
}

/// By the processor's own instruction. `libm` would bring a table of its own into every embed.
fn square_root(number: f32) -> f32 {
    let [root, ..] = f32x4::splat(number).sqrt().to_array();
    root
}

impl Gaussian {
    /// Samples it for each coordinate of a tube, in a picture `size` pixels wide.
    fn kernel(&self, tube: Tube, size: usize) -> Kernel {
        let pixels_a_sample = self.pixels_a_sample as f32;
        let margin = size as f32 * MARGIN;
        let pitch = pitch(tube, size);
        let centre_of = |point: usize| (margin + point as f32 * pitch - 0.5) / pixels_a_sample;
        let centres: Vec<f32> = (0..tube.side()).map(centre_of).collect();

        let sigma = self.sigma / pixels_a_sample;
        // What is widened to cover whole samples is dimmed, so that a line keeps its brightness.
        let dimming = (sigma / self.min_sigma).min(1.0);
        let peak = self.strength * dimming * ONE_SPOT * (1 << SPARE_BITS) as f32;
        // A sample gets a weight from each axis, times a level of up to 255.
        let peak_weight = square_root(peak / 255.0);
        let sigma = sigma.max(self.min_sigma);
        Kernel::new(&centres, sigma, peak_weight, self.samples)
    }
}

/// The picture of a [`Phosphor`](super::Phosphor), as RGBA pixels.
pub struct Raster {
    size: usize,
    /// `size` rounded up to whole tiles.
    stride: usize,
    spot: Kernel,
    halo: Kernel,
    palette: Palette,
    /// The flash, then the glow.
    layers: [Layer; 2],
    /// For each tile, whether its light has changed since it was coloured.
    stale: Vec<bool>,
    pixels: Vec<EightPixels>,
    changed: Vec<Patch>,
}

impl Raster {
    pub(super) fn new(tube: Tube, size: usize) -> Self {
        let size = size.clamp(MIN_SIZE, MAX_SIZE);
        let tiles = size.div_ceil(TILE);
        let stride = tiles * TILE;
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
            pixels_a_sample: TILE,
            samples: tiles + 1,
        };
        Self {
            size,
            stride,
            spot: spot.kernel(tube, size),
            halo: halo.kernel(tube, size),
            palette: Palette::new(),
            layers: [Layer::new(tiles), Layer::new(tiles)],
            stale: vec![true; tiles * tiles],
            pixels: vec![EightPixels::default(); tiles * stride],
            changed: Vec::new(),
        }
    }

    /// The picture's width and height.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The width and height of [`Self::rgba`], whose top left corner is the picture.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Every pixel, four bytes each, row after row.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    /// The picture's rows of RGBA pixels.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rgba()
            .chunks(BYTES_A_PIXEL * self.stride)
            .take(self.size)
            .map(|row| &row[..BYTES_A_PIXEL * self.size])
    }

    /// Where it differs from the picture before, and so what a host must copy.
    pub fn changed(&self) -> &[Patch] {
        &self.changed
    }

    /// How many tiles wide and high it is.
    #[inline(always)]
    fn tiles(&self) -> usize {
        self.stride / TILE
    }

    /// Takes a dot from one brightness to another.
    pub(super) fn change_dot(&mut self, position: Position, from: Levels, to: Levels) {
        let tiles = self.tiles();
        let from = [from.flash, from.glow];
        let to = [to.flash, to.glow];
        let mut halo_changed = false;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let from = i32::from(from[index]);
            let to = i32::from(to[index]);
            if to != from {
                self.spot
                    .add(&mut layer.spots, self.stride, position, to - from);
            }
            let halo_change = halo_level(to) - halo_level(from);
            if halo_change != 0 {
                self.halo
                    .add(&mut layer.halo, tiles + 1, position, halo_change);
                halo_changed = true;
            }
        }

        let tiles_touched = |coordinate: usize| {
            if halo_changed {
                let corners = self.halo.reach(coordinate);
                corners.start.saturating_sub(1)..corners.end.min(tiles)
            } else {
                let pixels = self.spot.reach(coordinate);
                pixels.start / TILE..pixels.end.div_ceil(TILE)
            }
        };
        let columns = tiles_touched(position.column);
        let rows = tiles_touched(position.row);
        for row in rows {
            for stale in &mut self.stale[row * tiles..][columns.clone()] {
                // Asking first keeps this from becoming a call to fill memory, which is slow in wasm.
                if !*stale {
                    *stale = true;
                }
            }
        }
    }

    /// Colours every stale tile, and notes where they were.
    pub(super) fn colour(&mut self) {
        self.changed.clear();
        let tiles = self.tiles();
        for first_row in (0..tiles).step_by(PATCH_ROWS) {
            self.colour_patch(first_row..tiles.min(first_row + PATCH_ROWS));
        }
    }

    fn colour_patch(&mut self, rows: Range<usize>) {
        let tiles = self.tiles();
        let mut left = tiles;
        let mut right = 0;
        for row in rows.clone() {
            let mut column = 0;
            while column < tiles {
                let end = column + self.take_stale_run(row, column);
                if end > column {
                    self.colour_tiles(row, column..end);
                    left = left.min(column);
                    right = right.max(end);
                }
                column = end + 1;
            }
        }
        if left < right {
            self.changed.push(Patch {
                x: left * TILE,
                y: rows.start * TILE,
                width: (right - left) * TILE,
                height: rows.len() * TILE,
            });
        }
    }

    /// Counts the stale tiles that stand side by side from this one on, and marks them fresh.
    #[inline(always)]
    fn take_stale_run(&mut self, row: usize, column: usize) -> usize {
        let tiles = self.tiles();
        self.stale[row * tiles..][column..tiles]
            .iter_mut()
            .map(core::mem::take)
            .take_while(|was_stale| *was_stale)
            .count()
    }

    // Inlined, it has too few registers.
    #[inline(never)]
    fn colour_tiles(&mut self, row: usize, columns: Range<usize>) {
        let tiles = self.tiles();
        let palette = self.palette;
        for layer in &mut self.layers {
            layer.begin_tiles(tiles, row, columns.clone());
        }
        let [flash, glow] = &mut self.layers;
        for y in row * TILE..(row + 1) * TILE {
            let first = y * tiles + columns.start;
            let pixels = &mut self.pixels[first..][..columns.len()];
            let mut flash = flash.strip(first, pixels.len());
            let mut glow = glow.strip(first, pixels.len());
            for (tile, pixels) in pixels.iter_mut().enumerate() {
                *pixels = palette.mix(flash.next_light(tile), glow.next_light(tile));
            }
        }
    }
}

/// A dot's level, to the nearest [`HALO_STEP`].
#[inline(always)]
fn halo_level(level: i32) -> i32 {
    (level + HALO_STEP / 2) / HALO_STEP * HALO_STEP
}
