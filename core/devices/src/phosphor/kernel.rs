//! A Gaussian, sampled for each coordinate of the tube at its exact place between samples.
//!
//! A round spot is the product of a Gaussian across and one down, so one table serves both axes.

use alloc::vec::Vec;
use core::ops::Range;
use wide::i32x4;

/// The width that is drawn, in standard deviations.
const WIDTH: f32 = 5.4;
/// How many samples are added at once.
const LANES: usize = 4;
/// A plane needs so many samples after its last row, where the last vector may overhang.
pub(super) const SPARE_SAMPLES: usize = LANES - 1;

/// A point of the tube, counted from its top left corner.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub column: usize,
    pub row: usize,
}

pub(super) struct Kernel {
    /// How many samples wide it is.
    taps: usize,
    /// `taps` rounded up to whole vectors.
    padded: usize,
    /// For each coordinate, the first sample that it touches.
    starts: Vec<usize>,
    /// For each coordinate, `padded` weights.
    weights: Vec<i32>,
}

impl Kernel {
    /// For a square plane, `samples` wide, in which the coordinates lie at `centres`.
    /// `sigma` is in samples, and `peak` is the weight at the middle, along one axis.
    pub fn new(centres: &[f32], sigma: f32, peak: f32, samples: usize) -> Self {
        let taps = ((WIDTH * sigma) as usize).max(LANES);
        let padded = taps.next_multiple_of(LANES);
        let mut starts = Vec::new();
        let mut weights = Vec::new();
        for centre in centres {
            let start = ((centre + 1.0 - taps as f32 / 2.0) as usize).min(samples - taps);
            starts.push(start);
            for sample in start..start + taps {
                let distance = (sample as f32 - centre) / sigma;
                let weight = peak * libm::expf(-0.5 * distance * distance);
                weights.push(weight as i32);
            }
            weights.resize(starts.len() * padded, 0);
        }
        Self {
            taps,
            padded,
            starts,
            weights,
        }
    }

    /// The samples that it touches, along one axis.
    #[inline]
    pub fn reach(&self, coordinate: usize) -> Range<usize> {
        self.starts[coordinate]..self.starts[coordinate] + self.taps
    }

    #[inline]
    fn weights(&self, coordinate: usize) -> &[i32] {
        &self.weights[coordinate * self.padded..][..self.padded]
    }

    /// Adds a spot of brightness `amount` to a plane whose rows are `stride` apart.
    #[inline]
    pub fn add(&self, plane: &mut [i32], stride: usize, position: Position, amount: i32) {
        let Position { column, row } = position;
        let (across, _) = self.weights(column).as_chunks::<LANES>();
        let mut at = self.starts[row] * stride + self.starts[column];
        for down in &self.weights(row)[..self.taps] {
            let scale = amount * down;
            let scale = i32x4::from_array([scale, scale, scale, scale]);
            let (sums, _) = plane[at..at + self.padded].as_chunks_mut::<LANES>();
            for (sum, weight) in sums.iter_mut().zip(across) {
                let added = scale * i32x4::from_array(*weight);
                *sum = (i32x4::from_array(*sum) + added).to_array();
            }
            at += stride;
        }
    }
}
