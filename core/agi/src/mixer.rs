//! Turns the interpreter's signals into samples of sound.
//!
//! The sound chip is outside the machine, so that a game runs the same whether or not anyone
//! listens. A host sets `Output::listening`, and after each frame gives `Output::signals` to
//! [`Mixer::mix`].

use crate::{
    interpreter::{Signal, TimedSignal},
    resource::sound::{VOICES, chip},
};
use afterglow_devices::sn76489::{SILENT, Sn76489, Variant};
use afterglow_machine::Micros;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A voice's gain at full volume. Four at their loudest just fit.
pub const HEADROOM: f32 = 0.3;
/// A change of gain takes about this long, so that it does not click.
const GLIDE_SECONDS: f32 = 0.005;
/// A gain this near to its goal has reached it.
const NEAR_ENOUGH: f32 = 1e-6;
/// How loud the PC's speaker is, as the chip's attenuation. It is a guess.
const SPEAKER_ATTENUATION: u8 = 3;
/// The one voice that the PC's speaker plays.
const SPEAKER_VOICE: usize = 0;

/// A Tandy's sound chip and a PC's speaker, and the listener's choices about them.
pub struct Mixer {
    /// From 0 to 1.
    pub volume: f32,
    /// Which voices are not heard.
    pub muted: [bool; VOICES],
    /// The PC's speaker is heard, in place of the Tandy's chip.
    pub is_pc_speaker: bool,
    /// Samples a second.
    rate: f32,
    chip: Sn76489,
    /// A second chip stands in for the PC's timer, since both make a square wave.
    speaker: Sn76489,
    chip_gains: [Gain; VOICES],
    speaker_gain: Gain,
}

impl Mixer {
    /// For so many samples a second.
    pub fn new(rate: f32) -> Self {
        Self {
            volume: 1.0,
            muted: [false; VOICES],
            is_pc_speaker: false,
            rate,
            chip: Sn76489::new(Variant::Tandy, rate),
            speaker: Sn76489::new(Variant::Tandy, rate),
            chip_gains: Default::default(),
            speaker_gain: Gain::default(),
        }
    }

    /// The chips start afresh. A note that is sounding comes back with the next tick's signals.
    pub fn set_rate(&mut self, rate: f32) {
        self.rate = rate;
        self.chip = Sn76489::new(self.chip.variant, rate);
        self.speaker = Sn76489::new(Variant::Tandy, rate);
    }

    /// Chooses whose chip it is. They differ in their noise.
    pub fn set_variant(&mut self, variant: Variant) {
        self.chip.variant = variant;
    }

    /// Stops whatever the last signals left sounding.
    pub fn silence(&mut self) {
        for voice in 0..VOICES {
            self.chip.write(chip::attenuation(voice, SILENT));
        }
        self.send(Signal::Speaker(None));
    }

    /// Fits the signals of a stretch of emulated time into so many seconds. Their pitch stays true.
    pub fn mix(
        &mut self,
        signals: &[TimedSignal],
        stretch: Range<Micros>,
        seconds: f64,
    ) -> Vec<f32> {
        self.run_chips(signals, stretch, seconds);
        let voices = self.chip.take();
        let [beep, ..] = self.speaker.take();

        let mut samples = vec![0.0; beep.len()];
        for (voice, levels) in voices.iter().enumerate() {
            let goal = self.gain_for(voice, !self.is_pc_speaker);
            self.chip_gains[voice].add_to(&mut samples, levels, goal, self.rate);
        }
        let goal = self.gain_for(SPEAKER_VOICE, self.is_pc_speaker);
        self.speaker_gain
            .add_to(&mut samples, &beep, goal, self.rate);
        samples
    }

    /// Runs both chips for so many seconds, and sends each signal when its share of them has
    /// passed.
    fn run_chips(&mut self, signals: &[TimedSignal], stretch: Range<Micros>, seconds: f64) {
        let sample_count = seconds * f64::from(self.rate);
        let length = stretch.end.saturating_sub(stretch.start).max(1);
        let sample_at = |elapsed: Micros| sample_count * elapsed.min(length) as f64 / length as f64;
        let mut samples_done = 0.0;
        for &TimedSignal { time, signal } in signals {
            let sample = sample_at(time.saturating_sub(stretch.start));
            self.pass(sample - samples_done);
            samples_done = sample.max(samples_done);
            self.send(signal);
        }
        self.pass(sample_at(length) - samples_done);
    }

    fn pass(&mut self, samples: f64) {
        self.chip.pass(samples.max(0.0));
        self.speaker.pass(samples.max(0.0));
    }

    fn send(&mut self, signal: Signal) {
        match signal {
            Signal::Chip(byte) => self.chip.write(byte),
            Signal::Speaker(None) => self.speaker.write(chip::attenuation(SPEAKER_VOICE, SILENT)),
            Signal::Speaker(Some(divider)) => {
                self.speaker
                    .write(chip::divider_low(SPEAKER_VOICE, divider));
                self.speaker.write(chip::divider_high(divider));
                self.speaker
                    .write(chip::attenuation(SPEAKER_VOICE, SPEAKER_ATTENUATION));
            }
        }
    }

    fn gain_for(&self, voice: usize, is_device_chosen: bool) -> f32 {
        if is_device_chosen && !self.muted[voice] {
            self.volume * HEADROOM
        } else {
            0.0
        }
    }
}

/// How loud one voice is in the mix just now.
#[derive(Default)]
struct Gain(f32);

impl Gain {
    /// Adds a voice's levels to the mix, while it glides towards `goal`.
    fn add_to(&mut self, samples: &mut [f32], levels: &[f32], goal: f32, rate: f32) {
        for (sample, level) in samples.iter_mut().zip(levels) {
            let gap = goal - self.0;
            if gap.abs() < NEAR_ENOUGH {
                self.0 = goal;
            } else {
                self.0 += gap / (GLIDE_SECONDS * rate);
            }
            *sample += self.0 * level;
        }
    }
}
