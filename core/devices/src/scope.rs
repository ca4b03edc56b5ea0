//! A point-plotting scope, as the program sees it.
//!
//! It has no lines and no memory: an instruction lights one point for an instant, and a program keeps
//! a picture up by plotting it over and over. [`phosphor`](crate::phosphor) shows what that looks like.

use afterglow_machine::Micros;
use serde::{Deserialize, Serialize};

/// A place on the tube, in the machine's own coordinates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// To the right of the centre.
    pub x: i16,
    /// Above the centre.
    pub y: i16,
}

impl Point {
    /// The centre of the tube.
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The greater of the distances along the two axes.
    pub fn axis_distance_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub(crate) fn squared_distance_to(self, other: Self) -> u32 {
        let across = u32::from(self.x.abs_diff(other.x));
        let down = u32::from(self.y.abs_diff(other.y));
        across * across + down * down
    }
}

/// One point, lit once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flash {
    /// Where it was.
    pub point: Point,
    /// When it was.
    pub at: Micros,
    /// 255 is as bright as the tube goes.
    pub brightness: u8,
}

impl Flash {
    /// As bright as the tube goes.
    pub fn full(point: Point, at: Micros) -> Self {
        Self {
            point,
            at,
            brightness: u8::MAX,
        }
    }
}

/// How big one machine's scope is, and how it looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tube {
    /// Coordinates run from minus this to plus this.
    pub extent: i16,
    /// The standard deviation of the spot, in points.
    pub spot: f32,
    /// The halo's peak, beside a spot's. A tube with finer points crowds more halos together.
    pub halo: f32,
    /// The share of 255 of the full afterglow that one flash gives. More flashes build it up, so
    /// a still picture outshines the trail of a moving one.
    pub first_glow: u8,
    /// The real flash lasts some 50 µs. It is stretched to this, so that a 60 Hz display can show it.
    pub flash_seconds: f32,
    /// How long the slowest known program takes to come round to a point again.
    pub slowest_refresh: Micros,
}

impl Tube {
    /// How many points wide and high it is.
    #[inline(always)]
    pub(crate) fn side(self) -> usize {
        2 * self.extent as usize + 1
    }

    /// How many points it has in all.
    pub(crate) fn area(self) -> usize {
        self.side() * self.side()
    }
}
