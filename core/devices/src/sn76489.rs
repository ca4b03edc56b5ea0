//! The SN76489 sound chip: three square waves and a noise, each with an attenuator.

use crate::band_limit::BandLimiter;
use alloc::vec::Vec;

/// The counters run at a sixteenth of the colour-burst clock.
pub const TICKS_A_SECOND: f64 = 3_579_545.0 / 16.0;
pub const NOISE: usize = 3;
pub const SILENT: u8 = 15;
const WHITE: u16 = 4;
/// Two decibels.
const STEP: f32 = 0.794_328_2;

/// The chips differ in their noise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// The PSSJ of the Tandy 1000 SL.
    Tandy,
    /// Texas Instruments' first.
    Ti,
}

pub struct Sn76489 {
    pub variant: Variant,
    /// The three dividers, and the noise control.
    periods: [u16; 4],
    attenuations: [u8; 4],
    /// The first byte of the last write, which says where a second byte goes.
    latch: u8,
    /// Ticks until each tone flips, and until the noise shifts.
    counters: [u32; 4],
    high: [bool; 3],
    shift_register: u16,

    samples_a_tick: f64,
    /// Of the last tick and of the present, in samples since the last that was taken.
    tick_at: f64,
    now: f64,
    outputs: [BandLimiter; 4],
}

impl Sn76489 {
    /// Silent, as the BIOS leaves it. `rate` is in samples a second.
    pub fn new(variant: Variant, rate: f32) -> Self {
        let output = BandLimiter::new(rate);
        let mut chip = Self {
            variant,
            periods: [0; 4],
            attenuations: [SILENT; 4],
            latch: 0,
            counters: [1; 4],
            high: [false; 3],
            shift_register: 0,
            samples_a_tick: f64::from(rate) / TICKS_A_SECOND,
            tick_at: 0.0,
            now: 0.0,
            outputs: core::array::from_fn(|_| output.clone()),
        };
        chip.shift_register = chip.top_bit();
        chip
    }

    fn top_bit(&self) -> u16 {
        match self.variant {
            Variant::Tandy => 1 << 15,
            Variant::Ti => 1 << 14,
        }
    }

    pub fn write(&mut self, byte: u8) {
        let is_first = byte & 0x80 != 0;
        if is_first {
            self.latch = byte;
        }
        let (voice, bits) = (usize::from(self.latch >> 5 & 3), u16::from(byte));
        let period = self.periods[voice];
        if self.latch & 0x10 != 0 {
            self.attenuations[voice] = byte & 15;
        } else if voice == NOISE {
            if self.variant == Variant::Ti || (period ^ bits) & WHITE != 0 {
                self.shift_register = self.top_bit();
            }
            self.periods[voice] = bits & 7;
        } else if is_first {
            self.periods[voice] = period & 0x3f0 | bits & 15;
        } else {
            self.periods[voice] = period & 15 | (bits & 0x3f) << 4;
        }
        self.put_out(voice, self.now);
    }

    fn reload(&self, voice: usize) -> u32 {
        match (voice, self.periods[voice] & 3) {
            (NOISE, 3) => 2 * self.reload(2),
            (NOISE, rate) => 32 << rate,
            _ if self.periods[voice] == 0 => 1024,
            _ => self.periods[voice].into(),
        }
    }

    fn shift(&mut self) {
        let bit = |number: u16| self.shift_register >> number & 1 != 0;
        let feedback = match (self.variant, self.periods[NOISE] & WHITE != 0) {
            (Variant::Tandy, true) => bit(1) == bit(5),
            (Variant::Tandy, false) => bit(1),
            (Variant::Ti, true) => bit(0) != bit(1),
            (Variant::Ti, false) => bit(0),
        };
        self.shift_register = self.shift_register >> 1 | if feedback { self.top_bit() } else { 0 };
    }

    fn put_out(&mut self, voice: usize, at: f64) {
        let is_high = match self.high.get(voice) {
            Some(high) => *high,
            None => (self.shift_register & 1 != 0) != (self.variant == Variant::Ti),
        };
        let attenuation = self.attenuations[voice];
        let sounds = is_high && attenuation != SILENT;
        let level = if sounds {
            (0..attenuation).fold(1.0, |level, _| level * STEP)
        } else {
            0.0
        };
        self.outputs[voice].jump(at, level);
    }

    /// Lets the time of so many samples pass.
    pub fn pass(&mut self, samples: f64) {
        self.now += samples;
        let ticks = ((self.now - self.tick_at) / self.samples_a_tick) as u32;
        for voice in 0..4 {
            while self.counters[voice] <= ticks {
                match self.high.get_mut(voice) {
                    Some(high) => *high = !*high,
                    None => self.shift(),
                }
                let at = self.tick_at + f64::from(self.counters[voice]) * self.samples_a_tick;
                self.put_out(voice, at.max(0.0));
                self.counters[voice] += self.reload(voice);
            }
            self.counters[voice] -= ticks;
        }
        self.tick_at += f64::from(ticks) * self.samples_a_tick;
    }

    /// Each voice's samples since the last call. The loudest swings by 1.
    pub fn take(&mut self) -> [Vec<f32>; 4] {
        let count = self.now as usize;
        self.now -= count as f64;
        self.tick_at -= count as f64;
        self.outputs.each_mut().map(|output| output.take(count))
    }
}
