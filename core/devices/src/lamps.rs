//! A row of indicator lamps, each as bright as the share of time that its bit is 1.

use crate::word::Word;

#[derive(Debug, Clone, Default)]
pub struct Lamps {
    lit: [u16; 18],
    samples: u16,
    brightness: [f32; 18],
}

impl Lamps {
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
        for (brightness, lit) in self
            .brightness
            .iter_mut()
            .zip(core::mem::take(&mut self.lit))
        {
            *brightness += (f32::from(lit) / f32::from(self.samples) - *brightness) * share;
        }
        self.samples = 0;
    }

    /// From 0 to 1, the least significant bit first.
    pub fn brightness(&self) -> &[f32; 18] {
        &self.brightness
    }
}
