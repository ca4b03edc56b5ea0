//! The random numbers that stand in for shaking a box: PCG32, in a form that a snapshot can hold.

use crate::board::{SQUARES, Square, squares};
use oorandom::Rand32;
use rand::SeedableRng;

/// The generator, between two numbers.
#[derive(Clone)]
pub struct Random {
    pub state: u64,
    pub increment: u64,
}

impl SeedableRng for Random {
    type Seed = [u8; 16];

    fn from_seed(seed: [u8; 16]) -> Self {
        let seed = u128::from_le_bytes(seed);
        let low_half = seed as u64;
        let high_half = (seed >> u64::BITS) as u64;
        // PCG's increment must be odd.
        let increment = high_half | 1;
        let mut random = Self {
            state: low_half.wrapping_add(increment),
            increment,
        };
        random.next_bits();
        random
    }
}

impl Random {
    fn next_bits(&mut self) -> u32 {
        let mut generator = Rand32::from_state((self.state, self.increment));
        let bits = generator.rand_u32();
        self.state = generator.state().0;
        bits
    }

    /// A number below `count`. The arithmetic is ours, so that no library's change alters a recording.
    fn below(&mut self, count: u32) -> u32 {
        let scaled = u64::from(self.next_bits()) * u64::from(count);
        (scaled >> u32::BITS) as u32
    }

    /// A square, with chances in proportion to the weights, unless they are all 0.
    pub fn pick(&mut self, weights: [u32; SQUARES]) -> Option<Square> {
        let mut rest = self.below(weights.iter().sum());
        for (square, weight) in squares().zip(weights) {
            if rest < weight {
                return Some(square);
            }
            rest -= weight;
        }
        None
    }
}
