//! The P7 phosphor: a blue layer that flashes, over a yellow-green one that glows on.
//!
//! Each lit point is a dot whose two brightnesses follow from its age, so the picture is the same
//! at any frame rate and ends at true black. Only dots whose brightness changed are redrawn.

mod decay;
mod kernel;
mod palette;
mod raster;
mod refresh;

use crate::scope::{Flash, Point, Tube};
use afterglow_machine::Micros;
use alloc::{vec, vec::Vec};
use decay::Decay;
pub use raster::{MARGIN, MAX_SIZE, Patch, Raster};
use refresh::Refresh;

/// In the steady view, the share of the flash that a point keeps while it is being refreshed.
const STEADY_FLASH: u8 = 119;

/// The energy stored in the slow layer outlasts its light by about this factor.
const BUILD_UP: Micros = 16;

/// The share of its brightness that a spot keeps when it lies half over the one before.
const OVERLAP: u8 = 96;

/// Once its flash is over, and no sooner than this, a dot is a tail. Tails fade so slowly that they
/// need only be brought up to date at each tick, and the bands of the tube take turns at that.
const TAIL: Micros = 260_000;
const TICK: Micros = 1 << 17;
const BANDS: usize = 8;

/// A share of 255 leaves the level as it is.
#[inline(always)]
fn dimmed(level: u8, share: u8) -> u8 {
    ((u16::from(level) * (u16::from(share) + 1)) >> 8) as u8
}

/// Skipping the even levels halves the redrawing of a faint tail, and cannot be seen.
#[inline(always)]
fn odd(level: u8) -> u8 {
    level | u8::from(level > 0)
}

struct Dot {
    cell: u32,
    /// The brightness of the flash and of the glow, as the raster now has them.
    shown: [u8; 2],
    brightness: u8,
    /// How far its glow has built up.
    charge: u8,
    lit_at: Micros,
    /// When it was last lit after having begun to fade.
    kindled_at: Micros,
}

pub struct Phosphor {
    tube: Tube,
    /// For each point of the tube, 1 more than its index in `dots`; 0 if it is dark.
    cells: Vec<u32>,
    dots: Vec<Dot>,
    /// Where the last flash was.
    beam: Point,
    /// When the picture was last developed, as fading counts time.
    faded_to: Micros,
    decay: Decay,
    refresh: Refresh,
    raster: Raster,
}

impl Phosphor {
    pub fn new(tube: Tube) -> Self {
        let side = 2 * tube.extent as usize + 1;
        Self {
            tube,
            cells: vec![0; side * side],
            dots: Vec::new(),
            beam: Point { x: 0, y: 0 },
            faded_to: 0,
            decay: Decay::new(tube.flash_seconds),
            refresh: Refresh::default(),
            raster: Raster::new(tube, 0),
        }
    }

    /// Keeps each point bright until the program is due to light it again, but for `longest` at
    /// most. With 0 the tube flickers as the real one did.
    pub fn set_steadiness(&mut self, longest: Micros) {
        self.refresh.longest = longest;
    }

    /// Sets the picture's width and height in pixels, from 64 to [`MAX_SIZE`], and gives it.
    pub fn resize(&mut self, size: usize) -> usize {
        (self.raster, self.faded_to) = (Raster::new(self.tube, size), 0);
        for dot in &mut self.dots {
            dot.shown = [0, 0];
        }
        self.raster.size()
    }

    pub fn darken(&mut self) {
        self.cells.fill(0);
        self.dots.clear();
        self.refresh.forget();
        self.resize(self.raster.size());
    }

    fn side(&self) -> usize {
        2 * self.tube.extent as usize + 1
    }

    fn cell_of(&self, point: Point) -> usize {
        let extent = self.tube.extent;
        (extent - point.y) as usize * self.side() + (extent + point.x) as usize
    }

    #[inline]
    pub fn expose(
        &mut self,
        Flash {
            point,
            at,
            brightness,
        }: Flash,
    ) {
        let cell = self.cell_of(point);
        // Light adds up, but pixel values do not: a line of overlapping spots would burn out.
        let step = core::mem::replace(&mut self.beam, point).span_to(point);
        let brightness = if (1..=self.tube.spot as u16).contains(&step) {
            dimmed(brightness, OVERLAP)
        } else {
            brightness
        };
        let charge = dimmed(dimmed(self.tube.first_glow, brightness), brightness);
        match self.cells[cell].checked_sub(1) {
            Some(index) => {
                let dot = &mut self.dots[index as usize];
                // What is left of the old glow, and a share of the room above it.
                let [_, left] = self.decay.at(at.saturating_sub(dot.lit_at) / BUILD_UP);
                let kept = dimmed(dot.charge, left);
                dot.charge = kept + dimmed(u8::MAX - kept, charge);
                if !self.refresh.note(dot.lit_at, at) {
                    dot.kindled_at = at;
                }
                (dot.lit_at, dot.brightness) = (at, brightness);
            }
            None => {
                self.dots.push(Dot {
                    cell: cell as u32,
                    shown: [0, 0],
                    brightness,
                    charge,
                    lit_at: at,
                    kindled_at: at,
                });
                self.cells[cell] = self.dots.len() as u32;
            }
        }
    }

    /// The nearest point within `reach` that was lit at `since` or later.
    pub fn nearest_lit(&self, centre: Point, reach: u16, since: Micros) -> Option<Point> {
        let extent = self.tube.extent;
        let around = |middle: i16| {
            middle.saturating_sub_unsigned(reach).max(-extent)
                ..=middle.saturating_add_unsigned(reach).min(extent)
        };
        let square = |a: i16, b: i16| u32::from(a.abs_diff(b)).pow(2);
        let distance = |point: &Point| square(point.x, centre.x) + square(point.y, centre.y);
        around(centre.y)
            .flat_map(|y| around(centre.x).map(move |x| Point { x, y }))
            .filter(|point| {
                let index = self.cells[self.cell_of(*point)].checked_sub(1);
                index.is_some_and(|index| self.dots[index as usize].lit_at >= since)
            })
            .min_by_key(distance)
            .filter(|point| distance(point) <= u32::from(reach).pow(2))
    }

    /// Brings the picture up to `now`.
    pub fn develop(&mut self, now: Micros) -> &Raster {
        let fading_before = self.refresh.horizon(now);
        let faded_to = core::mem::replace(&mut self.faded_to, fading_before);
        let tail = TAIL.max((self.tube.flash_seconds * 6.5e6) as Micros);
        let last_tick = |time: Micros, band: usize| {
            time.saturating_sub((time + band as Micros * (TICK / BANDS as Micros)) % TICK)
        };
        // In each band, what was lit before this is a tail, and is as it should be.
        let settled: [Micros; BANDS] = core::array::from_fn(|band| {
            let is_due = last_tick(fading_before, band) > faded_to;
            if is_due {
                0
            } else {
                faded_to.saturating_sub(tail)
            }
        });
        let (side, band_bits) = (self.side(), self.cells.len().ilog2() - 2);
        let mut index = 0;
        while let Some(dot) = self.dots.get_mut(index) {
            let band = (dot.cell >> band_bits) as usize % BANDS;
            if dot.lit_at < settled[band] {
                index += 1;
                continue;
            }
            let age_at = |time: Micros| time.saturating_sub(dot.lit_at);
            let age = age_at(last_tick(fading_before, band))
                .max(tail)
                .min(age_at(fading_before));
            let [held_flash, glow] = self.decay.at(age);
            let [new_flash, _] = self.decay.at(now.saturating_sub(dot.kindled_at));
            // While it flashes, a new dot is as white as a settled one.
            let shown_glow = dimmed(glow, dot.charge).max(held_flash.min(glow));
            let flash = new_flash.max(dimmed(held_flash, STEADY_FLASH));
            let levels = [
                odd(dimmed(flash, dot.brightness)),
                odd(dimmed(shown_glow, dot.brightness)),
            ];
            let cell = dot.cell as usize;
            if levels != dot.shown {
                self.raster
                    .relight(cell % side, cell / side, dot.shown, levels);
                dot.shown = levels;
            }
            if age < tail || levels != [0, 0] {
                index += 1;
                continue;
            }
            self.cells[cell] = 0;
            self.dots.swap_remove(index);
            if let Some(moved) = self.dots.get(index) {
                self.cells[moved.cell as usize] = index as u32 + 1;
            }
        }
        self.raster.colour();
        &self.raster
    }
}
