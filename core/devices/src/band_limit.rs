//! Turns a level that jumps between samples into samples with no aliases and no constant offset.
//!
//! Each jump adds a windowed sinc at its exact place, and the samples are the running sum.

use alloc::{rc::Rc, vec::Vec};
use core::f32::consts::{PI, TAU};

const TAPS: usize = 32;
/// The sinc is tabulated at so many places between two samples, and interpolated between those.
const PHASES: usize = 64;
/// As a share of the sample rate. The Blackman window has rolled off fully by one half.
const CUTOFF: f32 = 0.41;
/// The coupling capacitor passes nothing much below this, in hertz.
const LOW_CUT: f32 = 20.0;

#[derive(Clone)]
pub struct BandLimiter {
    impulses: Rc<[[f32; TAPS]]>,
    leak: f32,
    level: f32,
    /// The change at each sample that has not been taken yet.
    slopes: Vec<f32>,
    sum: f32,
}

impl BandLimiter {
    pub fn new(rate: f32) -> Self {
        let impulse = |phase: usize| {
            let taps: [f32; TAPS] = core::array::from_fn(|tap| {
                let time = tap as f32 + 1.0 - TAPS as f32 / 2.0 - phase as f32 / PHASES as f32;
                let (angle, turn) = (TAU * CUTOFF * time, TAU * time / TAPS as f32);
                let cosine = |angle: f32| libm::sinf(angle + PI / 2.0);
                let window = 0.42 + 0.5 * cosine(turn) + 0.08 * cosine(2.0 * turn);
                window
                    * if time == 0.0 {
                        1.0
                    } else {
                        libm::sinf(angle) / angle
                    }
            });
            let sum: f32 = taps.iter().sum();
            taps.map(|tap| tap / sum)
        };
        Self {
            impulses: (0..=PHASES).map(impulse).collect(),
            leak: 1.0 - TAU * LOW_CUT / rate,
            level: 0.0,
            slopes: Vec::new(),
            sum: 0.0,
        }
    }

    /// The level jumps at this time, in samples since the last that was taken.
    pub fn jump(&mut self, at: f64, level: f32) {
        let change = level - core::mem::replace(&mut self.level, level);
        if change == 0.0 {
            return;
        }
        let (first, place) = (at as usize, (at - at as usize as f64) * PHASES as f64);
        let (phase, between) = (place as usize, (place - place as usize as f64) as f32);
        self.slopes.resize(self.slopes.len().max(first + TAPS), 0.0);
        let taps = self.impulses[phase].iter().zip(&self.impulses[phase + 1]);
        for (slope, (early, late)) in self.slopes[first..].iter_mut().zip(taps) {
            *slope += change * (early + (late - early) * between);
        }
    }

    pub fn take(&mut self, count: usize) -> Vec<f32> {
        self.slopes.resize(self.slopes.len().max(count), 0.0);
        let samples = self.slopes.drain(..count).map(|slope| {
            let sum = self.sum * self.leak + slope;
            // Denormal numbers are slow, and silence should be exact.
            self.sum = if sum.abs() < 1e-9 { 0.0 } else { sum };
            self.sum
        });
        samples.collect()
    }
}
