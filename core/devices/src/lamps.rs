//! A row of indicator lamps, each as bright as the share of time that its bit is 1.
//!
//! The host [samples](Lamps::sample) a register many times in a frame, and then lets the lamps
//! [settle](Lamps::settle).

use crate::word::{self, Word};

const LAMPS: usize = word::BITS as usize;

/// The lamps of one register.
#[derive(Debug, Clone, Default)]
pub struct Lamps {
    /// In how many of the samples each bit was 1.
    lit: [u16; LAMPS],
    samples: u16,
    brightness: [f32; LAMPS],
}

impl Lamps {
    /// Notes what the register holds at one instant.
    pub fn sample(&mut self, word: Word) {
        if self.samples == u16::MAX {
            return;
        }
        self.samples += 1;
        for (bit, lit) in self.lit.iter_mut().enumerate() {
            *lit += (word >> bit) as u16 & 1;
        }
    }

    /// Moves each lamp `share` of the way to its duty cycle since the last call: a filament lags.
    pub fn settle(&mut self, share: f32) {
        if self.samples == 0 {
            return;
        }
        for (brightness, lit) in self.brightness.iter_mut().zip(&mut self.lit) {
            let duty_cycle = f32::from(*lit) / f32::from(self.samples);
            *brightness += (duty_cycle - *brightness) * share;
            *lit = 0;
        }
        self.samples = 0;
    }

    /// From 0 to 1, the least significant bit first.
    pub fn brightness(&self) -> &[f32; LAMPS] {
        &self.brightness
    }
}
