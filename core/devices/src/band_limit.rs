//! Turns a level that jumps between samples into samples with no aliases and no constant offset.
//!
//! Each jump adds a windowed sinc at its exact place, and the samples are the running sum. Give it
//! every [`BandLimiter::jump`] in a stretch of time, and then [`BandLimiter::take`] the samples.

use alloc::{rc::Rc, vec::Vec};
use core::f32::consts::{PI, TAU};

/// How many samples one jump is spread over.
const TAPS: usize = 32;
/// The sinc is tabulated at so many places between two samples, and interpolated between those.
const PHASES: usize = 64;
/// As a share of the sample rate. The Blackman window has rolled off fully by one half.
const CUTOFF: f32 = 0.41;
/// The coupling capacitor passes nothing much below this, in hertz.
const LOW_CUT: f32 = 20.0;
/// A smaller sample is made zero: denormal numbers are slow, and silence should be exact.
const INAUDIBLE: f32 = 1e-9;
/// So many terms of the series are enough for one turn.
const SINE_TERMS: u32 = 16;

/// By its series, which is as exact as an `f32` for the few turns that are needed here. The
/// library's copes with any angle, and would add 2 kB to a download.
fn sine(angle: f32) -> f32 {
    let whole_turns = (angle / TAU) as i32;
    let angle = f64::from(angle) - f64::from(whole_turns) * core::f64::consts::TAU;
    let mut term = angle;
    let mut sum = 0.0;
    for index in 0..SINE_TERMS {
        let power = 2 * index + 1;
        sum += term;
        term *= -angle * angle / f64::from((power + 1) * (power + 2));
    }
    sum as f32
}

fn cosine(angle: f32) -> f32 {
    sine(angle + PI / 2.0)
}

/// A sinc in a Blackman window, at so many samples from its middle.
fn windowed_sinc(time: f32) -> f32 {
    let turn = TAU * time / TAPS as f32;
    let window = 0.42 + 0.5 * cosine(turn) + 0.08 * cosine(2.0 * turn);
    if time == 0.0 {
        return window;
    }
    let angle = TAU * CUTOFF * time;
    window * (sine(angle) / angle)
}

/// The change at each sample that a jump of 1 makes, if it comes `phase / PHASES` of a sample late.
fn impulse(phase: usize) -> [f32; TAPS] {
    let delay = phase as f32 / PHASES as f32;
    let time_of = |tap: usize| tap as f32 + 1.0 - TAPS as f32 / 2.0 - delay;
    let taps: [f32; TAPS] = core::array::from_fn(|tap| windowed_sinc(time_of(tap)));
    let sum: f32 = taps.iter().sum();
    taps.map(|tap| tap / sum)
}

#[derive(Clone)]
pub(crate) struct BandLimiter {
    /// One for each phase, and one more for a whole sample's delay.
    impulses: Rc<[[f32; TAPS]]>,
    /// The share of the running sum that is kept from one sample to the next.
    leak: f32,
    level: f32,
    /// The change at each sample that has not been taken yet.
    slopes: Vec<f32>,
    sum: f32,
}

impl BandLimiter {
    /// `rate` is in samples a second.
    pub fn new(rate: f32) -> Self {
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
        let change = level - self.level;
        self.level = level;
        if change == 0.0 {
            return;
        }
        let first_sample = at as usize;
        let exact_phase = (at - first_sample as f64) * PHASES as f64;
        let phase = exact_phase as usize;
        let between = (exact_phase - phase as f64) as f32;

        self.make_room(first_sample + TAPS);
        let taps = self.impulses[phase].iter().zip(&self.impulses[phase + 1]);
        for (slope, (early, late)) in self.slopes[first_sample..].iter_mut().zip(taps) {
            *slope += change * (early + (late - early) * between);
        }
    }

    /// The next `count` samples.
    pub fn take(&mut self, count: usize) -> Vec<f32> {
        self.make_room(count);
        let samples = self.slopes.drain(..count).map(|slope| {
            let sum = self.sum * self.leak + slope;
            self.sum = if sum.abs() < INAUDIBLE { 0.0 } else { sum };
            self.sum
        });
        samples.collect()
    }

    fn make_room(&mut self, samples: usize) {
        if self.slopes.len() < samples {
            self.slopes.resize(samples, 0.0);
        }
    }
}
