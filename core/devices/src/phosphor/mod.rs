//! The P7 phosphor: a blue layer that flashes, over a yellow-green one that glows on.
//!
//! A host gives every flash to [`Phosphor::expose`]. Once a frame it calls [`Phosphor::develop`],
//! and copies the [changed](Raster::changed) parts of the picture to the screen.
//!
//! Each lit point is a dot whose two brightnesses follow from its age, so the picture is the same
//! at any frame rate and ends at true black. Only dots whose brightness changed are redrawn.

mod cells;
mod decay;
mod grid;
mod halo;
mod kernel;
mod lanes;
mod levels;
mod palette;
mod raster;
mod refresh;
mod tail;

use crate::scope::{Flash, Point, Tube};
use afterglow_machine::Micros;
use alloc::vec::Vec;
use cells::Cells;
use core::ops::RangeInclusive;
use decay::Decay;
use grid::Position;
use levels::{Levels, dimmed, rounded_to_odd};
use refresh::Refresh;
use wide::u8x16;

pub use raster::{MARGIN, MAX_SIZE, Patch, Raster};

/// In the steady view, the share of the flash that a point keeps while it is being refreshed.
const STEADY_FLASH: u8 = 119;

/// The energy stored in the slow layer outlasts its light by about this factor.
const BUILD_UP: Micros = 16;

/// The share of its brightness that a spot keeps when it lies half over the one before.
const OVERLAP: u8 = 96;

/// So many dots are asked at once whether they are due.
const BATCH: usize = 16;
/// At this age nothing is left of any dot.
const GONE: u32 = 1 << 30;

/// A point that has been lit, and has not yet faded away.
struct Dot {
    /// Its index in [`Phosphor::cells`].
    cell: u32,
    /// Its brightness as the raster now has it.
    shown: Levels,
    /// That of its last flash.
    brightness: u8,
    /// How far its glow has built up.
    charge: u8,
    lit_at: Micros,
    /// When it was last lit after having begun to fade. A mere refresh does not flash anew.
    flashed_at: Micros,
}

impl Dot {
    /// How it looks at `now`, when it has been fading for `age`.
    #[inline(always)]
    fn levels(&self, decay: &Decay, now: Micros, age: Micros) -> Levels {
        let faded = decay.at(age);
        let new_flash = decay.at(now.saturating_sub(self.flashed_at)).flash;
        let flash = new_flash.max(dimmed(faded.flash, STEADY_FLASH));
        // While it flashes, a new dot is as white as one whose glow has built up.
        let glow = dimmed(faded.glow, self.charge).max(faded.flash.min(faded.glow));
        Levels {
            flash: rounded_to_odd(dimmed(flash, self.brightness)),
            glow: rounded_to_odd(dimmed(glow, self.brightness)),
        }
    }
}

/// The face of a scope, as an onlooker sees it.
pub struct Phosphor {
    tube: Tube,
    cells: Cells,
    dots: Vec<Dot>,
    /// For each dot, the turns that must pass before it can look different. Any others are 0.
    waits: Vec<u8>,
    /// Where the last flash was.
    beam: Point,
    /// A spot overlaps one that is within so many points of it.
    overlap_reach: u16,
    /// How far fading had got when the picture was last drawn.
    faded_to: Micros,
    /// And what the steady view had put out by then.
    dropped_before: Micros,
    decay: Decay,
    refresh: Refresh,
    raster: Raster,
}

impl Phosphor {
    /// A dark tube, whose picture has the least size until [`Self::resize`] is called.
    pub fn new(tube: Tube) -> Self {
        Self {
            tube,
            cells: Cells::new(tube.area()),
            dots: Vec::new(),
            waits: Vec::new(),
            beam: Point::ORIGIN,
            overlap_reach: tube.spot as u16,
            faded_to: 0,
            dropped_before: 0,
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
        self.raster = Raster::new(self.tube, size);
        self.faded_to = 0;
        self.waits.clear();
        for dot in &mut self.dots {
            dot.shown = Levels::DARK;
        }
        self.raster.size()
    }

    /// Puts out every dot at once.
    pub fn darken(&mut self) {
        self.cells = Cells::new(self.tube.area());
        self.dots.clear();
        self.refresh.forget();
        self.resize(self.raster.size());
    }

    fn cell_of(&self, point: Point) -> usize {
        let column = (self.tube.extent + point.x) as usize;
        let row = (self.tube.extent - point.y) as usize;
        row * self.tube.side() + column
    }

    /// Lights a point.
    #[inline(always)]
    pub fn expose(&mut self, flash: Flash) {
        let cell = self.cell_of(flash.point);
        let step = self.beam.axis_distance_to(flash.point);
        self.beam = flash.point;
        // Light adds up, but pixel values do not: a line of overlapping spots would burn out.
        let overlaps_last = (1..=self.overlap_reach).contains(&step);
        let brightness = if overlaps_last {
            dimmed(flash.brightness, OVERLAP)
        } else {
            flash.brightness
        };
        let charge = dimmed(dimmed(self.tube.first_glow, brightness), brightness);

        let Some(index) = self.cells.dot_at(cell) else {
            self.cells.set_dot(cell, Some(self.dots.len()));
            self.dots.push(Dot {
                cell: cell as u32,
                shown: Levels::DARK,
                brightness,
                charge,
                lit_at: flash.at,
                flashed_at: flash.at,
            });
            self.refresh.note_new();
            return;
        };
        if let Some(wait) = self.waits.get_mut(index) {
            *wait = 0;
        }
        let dot = &mut self.dots[index];
        // Its new charge is what is left of the old, and a share of the room above that.
        let age = flash.at.saturating_sub(dot.lit_at);
        let kept = dimmed(dot.charge, self.decay.at(age / BUILD_UP).glow);
        dot.charge = kept + dimmed(u8::MAX - kept, charge);
        let is_refresh = self.refresh.note_relit(dot.lit_at, flash.at);
        if !is_refresh {
            dot.flashed_at = flash.at;
        }
        dot.lit_at = flash.at;
        dot.brightness = brightness;
    }

    /// The nearest point within `reach` that was lit at `since` or later.
    pub(crate) fn nearest_lit(&self, centre: Point, reach: u16, since: Micros) -> Option<Point> {
        let mut nearest = None;
        let mut least_distance = u32::from(reach).pow(2) + 1;
        for y in self.coordinates_near(centre.y, reach) {
            for x in self.coordinates_near(centre.x, reach) {
                let point = Point { x, y };
                if !self.was_lit_since(point, since) {
                    continue;
                }
                let distance = point.squared_distance_to(centre);
                if distance < least_distance {
                    nearest = Some(point);
                    least_distance = distance;
                }
            }
        }
        nearest
    }

    fn coordinates_near(&self, middle: i16, reach: u16) -> RangeInclusive<i16> {
        let first = middle.saturating_sub_unsigned(reach).max(-self.tube.extent);
        let last = middle.saturating_add_unsigned(reach).min(self.tube.extent);
        first..=last
    }

    fn was_lit_since(&self, point: Point, since: Micros) -> bool {
        let index = self.cells.dot_at(self.cell_of(point));
        index.is_some_and(|index| self.dots[index].lit_at >= since)
    }

    /// Brings the picture up to `now`, and gives it.
    pub fn develop(&mut self, now: Micros) -> &Raster {
        // In the steady view, fading runs behind the machine's time.
        let fade_to = self.refresh.fading_time(now);
        let dropped_before = self.refresh.dropped_before();
        let turns = if dropped_before == self.dropped_before {
            tail::turns_between(self.faded_to, fade_to).min(u8::MAX.into()) as u8
        } else {
            u8::MAX
        };
        self.faded_to = fade_to;
        self.dropped_before = dropped_before;

        let tail_age = tail::tail_age(self.tube.flash_seconds);
        let turns: u8x16 = bytemuck::cast(lanes::splat(i16::from_le_bytes([turns, turns])));
        let batches = self.dots.len().div_ceil(BATCH);
        self.waits.resize(batches * BATCH, 0);
        // Backwards, so that a dot which fills another's place has been seen to.
        for batch in (0..batches).rev() {
            let waits = &mut self.waits.as_chunks_mut().0[batch];
            let left = u8x16::from_array(*waits).saturating_sub(turns);
            *waits = left.to_array();
            let mut due = left.simd_eq(u8x16::ZERO).to_bitmask();
            while due != 0 {
                let lane = due.ilog2();
                due ^= 1 << lane;
                self.develop_dot(batch * BATCH + lane as usize, now, tail_age);
            }
        }
        self.raster.colour();
        &self.raster
    }

    #[inline(always)]
    fn develop_dot(&mut self, index: usize, now: Micros, tail_age: u32) {
        let Some(dot) = self.dots.get_mut(index) else {
            return;
        };
        let mut age = self.faded_to.saturating_sub(dot.lit_at).min(GONE.into()) as u32;
        if dot.lit_at < self.dropped_before {
            age = GONE;
        }
        let is_tail = age >= tail_age;
        if is_tail {
            // A band's cells are counted in a power of two, to save a division for each dot.
            let band = dot.cell >> (self.tube.area().ilog2() + 1 - tail::BANDS.ilog2());
            (age, self.waits[index]) =
                tail::last_tick(self.faded_to, age, tail_age, band, dot.charge);
        }
        let levels = dot.levels(&self.decay, now, age.into());
        if levels != dot.shown {
            let side = self.tube.side();
            let position = Position {
                column: dot.cell as usize % side,
                row: dot.cell as usize / side,
            };
            self.raster.change_dot(position, dot.shown, levels);
            dot.shown = levels;
        }
        if levels == Levels::DARK && is_tail {
            self.remove_dot(index);
        }
    }

    /// The last dot takes its place.
    #[inline(always)]
    fn remove_dot(&mut self, index: usize) {
        let removed = self.dots.swap_remove(index);
        self.cells.set_dot(removed.cell as usize, None);
        let last = self.dots.len();
        self.waits[index] = self.waits[last];
        self.waits[last] = 0;
        if let Some(moved) = self.dots.get(index) {
            self.cells.set_dot(moved.cell as usize, Some(index));
        }
    }
}
