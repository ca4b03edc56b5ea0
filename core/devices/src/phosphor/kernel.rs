//! A Gaussian, sampled for each coordinate of the tube at its exact place between samples.
//!
//! A round spot is the product of a Gaussian across and one down, so one table serves both axes.

use super::{
    MARGIN,
    lanes::{Row, STRIP},
    palette::ONE_SPOT,
};
use crate::scope::Tube;
use alloc::{vec, vec::Vec};
use wide::f32x4;

/// The width that is drawn, in standard deviations.
const WIDTH: f32 = 5.4;
const FEWEST_TAPS: usize = 4;
/// The volume under a round Gaussian of unit peak and deviation: 2π, and a little for rounding.
const VOLUME: f32 = 6.5;
/// Sums are so many times finer than the palette's light at most.
const FINEST: u32 = 16;
/// A level is shifted up so far, to be a 16-bit fraction.
pub(super) const LEVEL_BITS: u32 = 6;
/// A sample is a weight from each axis times a level, in fractions. At full level, that is the
/// weights' product over this.
const PRODUCT: f32 = (1 << (15 + 15 - LEVEL_BITS)) as f32 / 255.0;

/// The shape of a spot or a halo, and the grid that it is summed on.
pub(super) struct Gaussian {
    /// The standard deviation, in pixels.
    pub sigma: f32,
    /// The least standard deviation that is drawn, in samples.
    pub min_sigma: f32,
    /// Its peak, beside a spot's.
    pub strength: f32,
    pub pixels_a_sample: usize,
    /// The grid's width.
    pub samples: usize,
}

/// The distance from one point of the tube to the next, in pixels.
pub(super) fn pitch(tube: Tube, size: usize) -> f32 {
    size as f32 * (1.0 - 2.0 * MARGIN) / (tube.side() - 1) as f32
}

/// By the processor's own instruction. `libm` would bring a table of its own into every embed.
fn square_root(number: f32) -> f32 {
    let [root, ..] = f32x4::splat(number).sqrt().to_array();
    root
}

pub(super) struct Kernel {
    /// How many samples wide it is.
    pub taps: usize,
    /// Its sums have this many bits more than the palette takes. With every point of the tube
    /// lit, they still fit in 16 bits.
    pub spare_bits: u32,
    /// The most strips that it can touch.
    strips: usize,
    /// For each coordinate, the first sample that it touches.
    starts: Vec<usize>,
    /// For each coordinate, the weights in `strips` strips, beginning with that sample's.
    weights: Vec<Row>,
}

impl Kernel {
    /// Samples a shape for each coordinate of a tube, in a picture `size` pixels wide.
    pub fn new(shape: &Gaussian, tube: Tube, size: usize) -> Self {
        let pixels_a_sample = shape.pixels_a_sample as f32;
        let origin = (size as f32 * MARGIN - 0.5) / pixels_a_sample;
        let pitch = pitch(tube, size) / pixels_a_sample;
        let true_sigma = shape.sigma / pixels_a_sample;
        let sigma = true_sigma.max(shape.min_sigma);

        // What is widened to cover whole samples is dimmed, so that a line keeps its brightness.
        let peak = shape.strength * ONE_SPOT * true_sigma / sigma;
        let most_light = peak * VOLUME * (sigma / pitch) * (sigma / pitch);
        let room = (f32::from(u16::MAX) / most_light) as u32;
        let spare_bits = room.clamp(1, FINEST).ilog2();
        let peak_weight = square_root(peak * (1 << spare_bits) as f32 * PRODUCT);

        let taps = ((WIDTH * sigma) as usize).max(FEWEST_TAPS);
        let strips = (taps + STRIP - 1).div_ceil(STRIP);
        let mut starts = Vec::new();
        let mut weights = vec![Row::ZERO; tube.side() * strips];
        let lanes: &mut [i16] = bytemuck::cast_slice_mut(&mut weights);
        for point in 0..tube.side() {
            let centre = origin + point as f32 * pitch;
            let start = ((centre + 1.0 - taps as f32 / 2.0) as usize).min(shape.samples - taps);
            starts.push(start);
            let first_lane = point * strips * STRIP + start % STRIP;
            for tap in 0..taps {
                let distance = ((start + tap) as f32 - centre) / sigma;
                let weight = peak_weight * libm::expf(-0.5 * distance * distance);
                lanes[first_lane + tap] = weight as i16;
            }
        }
        Self {
            taps,
            spare_bits,
            strips,
            starts,
            weights,
        }
    }

    /// The first sample that a coordinate touches, and the weights in each strip that it touches.
    #[inline(always)]
    pub fn at(&self, coordinate: usize) -> (usize, &[Row]) {
        let start = self.starts[coordinate];
        let strips = (start % STRIP + self.taps).div_ceil(STRIP);
        (start, &self.weights[coordinate * self.strips..][..strips])
    }
}
