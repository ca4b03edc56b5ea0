//! A point-plotting scope, as the program sees it.

use afterglow_machine::Micros;
use serde::{Deserialize, Serialize};

/// In the machine's own coordinates: the origin at the centre, and y upward.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    /// The greater of the distances along the two axes.
    pub fn span_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// One point, lit once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flash {
    pub point: Point,
    pub at: Micros,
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
