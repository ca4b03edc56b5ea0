//! How bright each layer looks at a given age.
//!
//! The flash fades exponentially, and the glow by a power law. Both are worked out once, as a table.

use super::levels::Levels;
use afterglow_machine::{Micros, SECOND};
use alloc::vec::Vec;

/// The table has an entry for about every 2 ms, up to about 5 s.
const STEP_BITS: u32 = 11;
const STEPS: usize = 2560;

/// Light of 1 / (1 + t / 44 ms) falls to a tenth in 400 ms, as RCA's figures for P7 have it.
/// The shape of the curve is a guess.
const GLOW_SECONDS: f32 = 0.044;
/// From light to pixel value. It is steeper than a display's own curve because the tube is seen
/// in a lit room, which hides the faint end of the tail.
const RESPONSE: f32 = 0.5;
/// So many of a level's leading bits are kept, which gives steps of about a tenth.
const SIGNIFICANT_BITS: u32 = 4;

/// A level from 0 to 1, as one from 0 to 255 in coarse steps. The eye sees no finer in a fading
/// dot, and each step saved is a spot that need not be redrawn.
fn stepped(level: f32) -> u8 {
    let level = (255.0 * level + 0.5) as u8;
    let fine_bits = (u8::BITS - SIGNIFICANT_BITS).saturating_sub(level.leading_zeros());
    level | ((1 << fine_bits) - 1)
}

fn seconds_at(step: usize) -> f32 {
    (step << STEP_BITS) as f32 / SECOND as f32
}

fn glow_at(step: usize) -> f32 {
    libm::expf(-RESPONSE * libm::logf(1.0 + seconds_at(step) / GLOW_SECONDS))
}

pub(super) struct Decay {
    table: Vec<Levels>,
}

impl Decay {
    /// `flash_seconds` is the flash's time constant.
    pub fn new(flash_seconds: f32) -> Self {
        // A power law never reaches zero, so its value at the table's end is taken off.
        let floor = glow_at(STEPS);
        let levels_at = |step| Levels {
            flash: stepped(libm::expf(-seconds_at(step) / flash_seconds)),
            glow: stepped((glow_at(step) - floor) / (1.0 - floor)),
        };
        Self {
            table: (0..STEPS).map(levels_at).collect(),
        }
    }

    /// What is left of a full flash after this time.
    #[inline]
    pub fn at(&self, age: Micros) -> Levels {
        let step = (age >> STEP_BITS).min(STEPS as Micros) as usize;
        self.table.get(step).copied().unwrap_or(Levels::DARK)
    }
}
