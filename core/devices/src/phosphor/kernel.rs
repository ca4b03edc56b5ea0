//! A Gaussian, sampled for each coordinate of the tube at its exact place between samples.

use alloc::vec::Vec;
use core::ops::Range;
use wide::i32x4;

/// The width that is drawn, in standard deviations.
const WIDTH: f32 = 5.4;

pub struct Kernel {
    taps: usize,
    /// `taps` rounded up to whole vectors.
    padded: usize,
    starts: Vec<usize>,
    weights: Vec<i32>,
}

impl Kernel {
    /// For a square plane, `samples` wide. `peak` is the weight at the middle, along one axis.
    pub fn new(centres: &[f32], sigma: f32, peak: f32, samples: usize) -> Self {
        let taps = ((WIDTH * sigma) as usize).max(4);
        let padded = taps.next_multiple_of(4);
        let (mut starts, mut weights) = (Vec::new(), Vec::new());
        for centre in centres {
            let start = ((centre + 1.0 - taps as f32 / 2.0) as usize).min(samples - taps);
            starts.push(start);
            weights.extend((0..padded).map(|tap| {
                let distance = ((start + tap) as f32 - centre) / sigma;
                if tap < taps {
                    (peak * libm::expf(-0.5 * distance * distance)) as i32
                } else {
                    0
                }
            }));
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

    /// The plane needs three spare samples after its last row.
    #[inline]
    pub fn add(&self, plane: &mut [i32], stride: usize, column: usize, row: usize, amount: i32) {
        let across = self.weights(column).as_chunks::<4>().0;
        let mut at = self.starts[row] * stride + self.starts[column];
        for down in &self.weights(row)[..self.taps] {
            let scale = amount * down;
            let scale = i32x4::from_array([scale, scale, scale, scale]);
            let sums = plane[at..at + self.padded].as_chunks_mut::<4>().0;
            for (sum, weight) in sums.iter_mut().zip(across) {
                *sum = (i32x4::from_array(*sum) + scale * i32x4::from_array(*weight)).to_array();
            }
            at += stride;
        }
    }
}
