//! Pixels from dots: Gaussian spots and a halo, summed in integers and then coloured.
//!
//! A dot is dimmed by adding a negative spot. Integer sums make that exact, so nothing is left
//! when it has gone. Only the tiles that a spot touched are coloured again.

use super::{
    kernel::Kernel,
    palette::{ONE_SPOT, Palette, eight},
};
use crate::scope::Tube;
use alloc::{vec, vec::Vec};
use core::ops::Range;
use wide::{i16x8, i32x4, i32x8};

pub const MAX_SIZE: usize = 2560;
const MIN_SIZE: usize = 64;
/// The dark glass on each side of the plotting area, as a share of the picture's width.
pub const MARGIN: f32 = 0.04;

/// A tile is one vector wide. The halo is so smooth that it is sampled only at tiles' corners.
const TILE: usize = 8;
/// So many rows of tiles go to the host as one patch.
const PATCH_ROWS: usize = 4;
/// The halo's standard deviation as a share of the picture's width.
const HALO_WIDTH: f32 = 0.007;
/// The halo is wide and faint, so it follows its dot's brightness only in steps of this size.
const HALO_STEP: i32 = 16;
/// Anything narrower would look different according to where it fell between samples.
const MIN_SPOT_SIGMA: f32 = 0.62;
const MIN_HALO_SIGMA: f32 = 0.8;
/// A sum has this many bits more than the palette takes.
const SPARE_BITS: u32 = 9;

/// A rectangle of pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

struct Layer {
    spots: Vec<i32>,
    halo: Vec<i32>,
    /// For each tile being coloured, the halo along its top row and the change from row to row.
    haze: Vec<[i16x8; 2]>,
}

pub struct Raster {
    size: usize,
    stride: usize,
    spot: Kernel,
    halo: Kernel,
    palette: Palette,
    /// The flash, then the glow.
    layers: [Layer; 2],
    stale: Vec<bool>,
    pixels: Vec<[[i16; 8]; 2]>,
    changed: Vec<Patch>,
}

impl Raster {
    pub(super) fn new(tube: Tube, size: usize) -> Self {
        let size = size.clamp(MIN_SIZE, MAX_SIZE);
        let tiles = size.div_ceil(TILE);
        let (stride, corners) = (tiles * TILE, tiles + 1);
        let points = 2 * tube.extent as usize;
        let pitch = size as f32 * (1.0 - 2.0 * MARGIN) / points as f32;
        // What is widened to cover whole samples is dimmed, so that a line keeps its brightness.
        let kernel = |pixels: usize, sigma: f32, least: f32, strength: f32, samples: usize| {
            let centre =
                |point| (size as f32 * MARGIN + point as f32 * pitch - 0.5) / pixels as f32;
            let centres: Vec<f32> = (0..=points).map(centre).collect();
            let sigma = sigma / pixels as f32;
            let peak = strength * (sigma / least).min(1.0) * ONE_SPOT * (1 << SPARE_BITS) as f32;
            Kernel::new(
                &centres,
                sigma.max(least),
                libm::sqrtf(peak / 255.0),
                samples,
            )
        };
        let layer = || Layer {
            spots: vec![0; stride * stride + 3],
            halo: vec![0; corners * corners + 3],
            haze: vec![[eight(0); 2]; tiles],
        };
        Self {
            size,
            stride,
            spot: kernel(1, tube.spot * pitch, MIN_SPOT_SIGMA, 1.0, stride),
            halo: kernel(
                TILE,
                HALO_WIDTH * size as f32,
                MIN_HALO_SIGMA,
                tube.halo,
                corners,
            ),
            palette: Palette::new(),
            layers: [layer(), layer()],
            stale: vec![true; tiles * tiles],
            pixels: vec![[[0; 8]; 2]; tiles * stride],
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

    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    /// The picture's rows of RGBA pixels.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rgba()
            .chunks(4 * self.stride)
            .take(self.size)
            .map(|row| &row[..4 * self.size])
    }

    /// What the last development changed.
    pub fn changed(&self) -> &[Patch] {
        &self.changed
    }

    /// Takes a dot from one brightness of each layer to another.
    pub(super) fn relight(&mut self, column: usize, row: usize, from: [u8; 2], to: [u8; 2]) {
        let tiles = self.stride / TILE;
        let stepped = |level: i32| (level + HALO_STEP / 2) / HALO_STEP * HALO_STEP;
        let mut halo_changed = false;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let (from, to) = (i32::from(from[index]), i32::from(to[index]));
            if to != from {
                self.spot
                    .add(&mut layer.spots, self.stride, column, row, to - from);
            }
            if stepped(to) != stepped(from) {
                self.halo.add(
                    &mut layer.halo,
                    tiles + 1,
                    column,
                    row,
                    stepped(to) - stepped(from),
                );
                halo_changed = true;
            }
        }
        let reach = |coordinate: usize| {
            if halo_changed {
                let corners = self.halo.reach(coordinate);
                corners.start.saturating_sub(1)..corners.end.min(tiles)
            } else {
                let pixels = self.spot.reach(coordinate);
                pixels.start / TILE..pixels.end.div_ceil(TILE)
            }
        };
        let (columns, rows) = (reach(column), reach(row));
        for row in rows {
            for stale in &mut self.stale[row * tiles..][columns.clone()] {
                // Asking first keeps this from becoming a call to fill memory, which is slow in wasm.
                if !*stale {
                    *stale = true;
                }
            }
        }
    }

    pub(super) fn colour(&mut self) {
        self.changed.clear();
        let tiles = self.stride / TILE;
        for first_row in (0..tiles).step_by(PATCH_ROWS) {
            let rows = first_row..tiles.min(first_row + PATCH_ROWS);
            let (mut left, mut right) = (tiles, 0);
            for row in rows.clone() {
                let mut tile = 0;
                while tile < tiles {
                    let stale = &mut self.stale[row * tiles..][tile..tiles];
                    let run = stale
                        .iter_mut()
                        .map(core::mem::take)
                        .take_while(|was| *was)
                        .count();
                    if run > 0 {
                        self.colour_tiles(row, tile..tile + run);
                        (left, right) = (left.min(tile), right.max(tile + run));
                    }
                    tile += run + 1;
                }
            }
            if left < right {
                let [x, y, width, height] =
                    [left, first_row, right - left, rows.len()].map(|tiles| tiles * TILE);
                self.changed.push(Patch {
                    x,
                    y,
                    width,
                    height,
                });
            }
        }
    }

    // Inlined, it has too few registers.
    #[inline(never)]
    fn colour_tiles(&mut self, row: usize, run: Range<usize>) {
        let (tiles, palette) = (self.stride / TILE, self.palette);
        for layer in &mut self.layers {
            let (above, below) = layer.halo[row * (tiles + 1) + run.start..].split_at(tiles + 1);
            spread_halo(above, below, &mut layer.haze[..run.len()]);
        }
        let [flash, glow] = &mut self.layers;
        for y in row * TILE..(row + 1) * TILE {
            let at = y * tiles + run.start;
            let pixels = &mut self.pixels[at..][..run.len()];
            let (flash_spots, flash_haze) = flash.stretch(at, pixels.len());
            let (glow_spots, glow_haze) = glow.stretch(at, pixels.len());
            for index in 0..pixels.len() {
                pixels[index] = palette.mix(
                    light(&flash_spots[index], &mut flash_haze[index]),
                    light(&glow_spots[index], &mut glow_haze[index]),
                );
            }
        }
    }
}

impl Layer {
    #[inline(always)]
    fn stretch(&mut self, at: usize, tiles: usize) -> (&[[i32; TILE]], &mut [[i16x8; 2]]) {
        (
            &self.spots.as_chunks().0[at..][..tiles],
            &mut self.haze[..tiles],
        )
    }
}

/// Fills in the halo between the tiles' corners.
#[inline(always)]
fn spread_halo(above: &[i32], below: &[i32], haze: &mut [[i16x8; 2]]) {
    let eighths = i16x8::from_array([0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x6000, 0x7000]);
    let edge = |corners: &[i32], at: usize| {
        let level = |at: usize| eight((corners[at] >> SPARE_BITS).min(i16::MAX.into()) as i16);
        level(at) + (level(at + 1) - level(at)).mul_scale_round(eighths)
    };
    for (at, haze) in haze.iter_mut().enumerate() {
        // Rounded so that the last row cannot fall below nothing.
        let (top, change) = (edge(above, at), edge(below, at) - edge(above, at));
        *haze = [top, (change + ((change >> 15u32) & eight(7))) >> 3u32];
    }
}

/// One layer's light in a row of a tile. The haze moves on to the next row.
#[inline(always)]
fn light(spots: &[i32; TILE], [haze, slope]: &mut [i16x8; 2]) -> i16x8 {
    let [left, right]: [i32x4; 2] = bytemuck::cast(*spots);
    let spots: i32x8 = bytemuck::cast([left >> SPARE_BITS, right >> SPARE_BITS]);
    let light = i16x8::from_i32x8_saturate(spots).saturating_add(*haze);
    *haze += *slope;
    light
}
