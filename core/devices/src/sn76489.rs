//! The SN76489 sound chip: three square waves and a noise, each with an attenuator.
//!
//! [`Sn76489::write`] takes a byte as the chip's port would, [`Sn76489::pass`] lets time go by, and
//! [`Sn76489::take`] gives the samples. The bytes, from the highest bit:
//!
//! | Byte | Does |
//! |---|---|
//! | `1 vv 0 dddd` | Selects voice `vv`'s divider, or the noise control, and sets its low bits |
//! | `1 vv 1 dddd` | Selects voice `vv`'s attenuator, and sets it |
//! | `0 x dddddd` | Sets the selected divider's high bits; or else the selected register again |
//!
//! The rules are those known from MAME. No chip was measured.

use crate::band_limit::BandLimiter;
use alloc::vec::Vec;

/// The counters run at a sixteenth of the colour-burst clock.
pub const TICKS_A_SECOND: f64 = 3_579_545.0 / 16.0;
/// The number of the noise's voice. The tones are 0 to 2.
pub const NOISE: usize = 3;
/// The attenuation that switches a voice off.
pub const SILENT: u8 = 15;

const TONES: usize = 3;
const VOICES: usize = 4;
/// Each step of attenuation is two decibels.
const ATTENUATION_STEP: f32 = 0.794_328_2;

// The fields of a byte.
const SELECTS_REGISTER: u8 = 0x80;
const VOICE_SHIFT: u32 = 5;
const SELECTS_ATTENUATOR: u8 = 0x10;
const LOW_BITS: u16 = 0x00f;
const HIGH_BITS: u16 = 0x3f0;
/// What a divider of 0 acts as.
const LONGEST_DIVIDER: u32 = 1024;

// The fields of the noise control.
const WHITE: u16 = 0b100;
const RATE: u16 = 0b011;
/// At this rate, the noise shifts once in each wave of the last tone.
const RATE_OF_LAST_TONE: u16 = 3;
/// The ticks between shifts at rate 0. Rates 1 and 2 each double them.
const FASTEST_NOISE: u32 = 32;

/// The chips differ in their noise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// The PSSJ of the Tandy 1000 SL.
    Tandy,
    /// Texas Instruments' first.
    Ti,
}

impl Variant {
    /// Where feedback enters the noise's shift register.
    fn top_bit(self) -> u16 {
        match self {
            Self::Tandy => 1 << 15,
            Self::Ti => 1 << 14,
        }
    }
}

/// What one voice's two registers hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Registers {
    /// What the clock is divided by, in 10 bits. For the noise, its 3 control bits.
    pub divider: u16,
    /// From 0, which is loudest, to [`SILENT`].
    pub attenuation: u8,
}

impl Registers {
    /// As the BIOS leaves them.
    pub const AT_REST: Self = Self {
        divider: 0,
        attenuation: SILENT,
    };
}

/// The ticks from one flip of a tone, or one shift of the noise, to the next.
fn period(voices: &[Registers; VOICES], voice: usize) -> u32 {
    let divider = voices[voice].divider;
    if voice == NOISE {
        return match divider & RATE {
            RATE_OF_LAST_TONE => 2 * period(voices, TONES - 1),
            rate => FASTEST_NOISE << rate,
        };
    }
    match divider {
        0 => LONGEST_DIVIDER,
        divider => divider.into(),
    }
}

/// A tone's waves in a second, or the noise's shifts.
pub fn hertz(voices: &[Registers; VOICES], voice: usize) -> f64 {
    let periods = TICKS_A_SECOND / f64::from(period(voices, voice));
    if voice == NOISE {
        periods
    } else {
        periods / 2.0
    }
}

/// The divider whose tone is nearest to a pitch in hertz.
pub fn divider_for(hertz: f64) -> u16 {
    let nearest = (TICKS_A_SECOND / (2.0 * hertz) + 0.5) as u16;
    nearest.clamp(1, HIGH_BITS | LOW_BITS)
}

/// The chip, and the samples that it has made.
pub struct Sn76489 {
    /// Which chip it is. It may be changed while it plays.
    pub variant: Variant,
    voices: [Registers; VOICES],
    /// The last byte that selected a register.
    latch: u8,
    /// Ticks until each tone flips, and until the noise shifts.
    counters: [u32; VOICES],
    tone_is_high: [bool; TONES],
    shift_register: u16,

    samples_a_tick: f64,
    /// The times of the last tick and of the present, in samples since the last that was taken.
    tick_at: f64,
    now: f64,
    outputs: [BandLimiter; VOICES],
}

impl Sn76489 {
    /// Silent, as the BIOS leaves it. `rate` is in samples a second.
    pub fn new(variant: Variant, rate: f32) -> Self {
        let output = BandLimiter::new(rate);
        Self {
            variant,
            voices: [Registers::AT_REST; VOICES],
            latch: 0,
            counters: [1; VOICES],
            tone_is_high: [false; TONES],
            shift_register: variant.top_bit(),
            samples_a_tick: f64::from(rate) / TICKS_A_SECOND,
            tick_at: 0.0,
            now: 0.0,
            outputs: core::array::from_fn(|_| output.clone()),
        }
    }

    /// Takes a byte at the chip's port.
    pub fn write(&mut self, byte: u8) {
        let selects_register = byte & SELECTS_REGISTER != 0;
        if selects_register {
            self.latch = byte;
        }
        let voice = usize::from(self.latch >> VOICE_SHIFT) % VOICES;
        let bits = u16::from(byte);
        let registers = &mut self.voices[voice];
        if self.latch & SELECTS_ATTENUATOR != 0 {
            registers.attenuation = (bits & LOW_BITS) as u8;
        } else if voice == NOISE {
            self.set_noise_control(bits & (WHITE | RATE));
        } else if selects_register {
            registers.divider = (registers.divider & HIGH_BITS) | (bits & LOW_BITS);
        } else {
            registers.divider = (registers.divider & LOW_BITS) | ((bits << 4) & HIGH_BITS);
        }
        self.update_output(voice, self.now);
    }

    /// TI's chip restarts its noise at every write, and Tandy's only at a change of kind.
    fn set_noise_control(&mut self, control: u16) {
        let changes_kind = (self.voices[NOISE].divider ^ control) & WHITE != 0;
        if changes_kind || self.variant == Variant::Ti {
            self.shift_register = self.variant.top_bit();
        }
        self.voices[NOISE].divider = control;
    }

    fn shift_noise(&mut self) {
        let bit = |number: u16| (self.shift_register >> number) & 1 != 0;
        let is_white = self.voices[NOISE].divider & WHITE != 0;
        let feedback = match self.variant {
            Variant::Tandy if is_white => bit(1) == bit(5),
            Variant::Tandy => bit(1),
            Variant::Ti if is_white => bit(0) != bit(1),
            Variant::Ti => bit(0),
        };
        self.shift_register >>= 1;
        if feedback {
            self.shift_register |= self.variant.top_bit();
        }
    }

    fn is_high(&self, voice: usize) -> bool {
        if voice != NOISE {
            return self.tone_is_high[voice];
        }
        let lowest_bit = self.shift_register & 1 != 0;
        match self.variant {
            Variant::Tandy => lowest_bit,
            Variant::Ti => !lowest_bit,
        }
    }

    /// A voice's output at this instant, from 0 to 1.
    pub fn level(&self, voice: usize) -> f32 {
        let attenuation = self.voices[voice].attenuation;
        if self.is_high(voice) && attenuation != SILENT {
            (0..attenuation).fold(1.0, |level, _| level * ATTENUATION_STEP)
        } else {
            0.0
        }
    }

    fn update_output(&mut self, voice: usize, at: f64) {
        let level = self.level(voice);
        self.outputs[voice].jump(at, level);
    }

    /// Lets the time of so many samples pass.
    pub fn pass(&mut self, samples: f64) {
        self.now += samples;
        let ticks = ((self.now - self.tick_at) / self.samples_a_tick) as u32;
        for voice in 0..VOICES {
            while self.counters[voice] <= ticks {
                if voice == NOISE {
                    self.shift_noise();
                } else {
                    self.tone_is_high[voice] = !self.tone_is_high[voice];
                }
                let at = self.tick_at + f64::from(self.counters[voice]) * self.samples_a_tick;
                self.update_output(voice, at.max(0.0));
                self.counters[voice] += period(&self.voices, voice);
            }
            self.counters[voice] -= ticks;
        }
        self.tick_at += f64::from(ticks) * self.samples_a_tick;
    }

    /// Each voice's samples since the last call. The loudest swings by 1.
    pub fn take(&mut self) -> [Vec<f32>; VOICES] {
        let count = self.now as usize;
        self.now -= count as f64;
        self.tick_at -= count as f64;
        self.outputs.each_mut().map(|output| output.take(count))
    }
}
