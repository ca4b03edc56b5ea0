//! Turns the interpreter's signals into sound.

use crate::interpreter::Signal;
use afterglow_devices::sn76489::{Sn76489, Variant};
use afterglow_machine::Micros;
use alloc::vec::Vec;

/// Four voices at their loudest just fit.
const HEADROOM: f32 = 0.3;
/// A change of gain takes about this long, so that it does not click.
const GLIDE_SECONDS: f32 = 0.005;
/// How loud the PC's speaker is, as the chip's attenuation.
const SPEAKER_ATTENUATION: u8 = 3;

pub struct Mixer {
    /// From 0 to 1.
    pub volume: f32,
    /// The only voice to be heard, if any.
    pub solo: Option<usize>,
    pub is_pc_speaker: bool,
    /// Each voice's samples from the last call, whether it was heard or not.
    pub traces: [Vec<f32>; 4],
    rate: f32,
    chip: Sn76489,
    /// A square wave is a square wave, so a second chip stands in for the PC's timer.
    speaker: Sn76489,
    /// For the chip's voices, and then the speaker.
    gains: [f32; 5],
}

impl Mixer {
    pub fn new(rate: f32) -> Self {
        let chip = || Sn76489::new(Variant::Tandy, rate);
        Self {
            volume: 1.0,
            solo: None,
            is_pc_speaker: false,
            traces: Default::default(),
            rate,
            chip: chip(),
            speaker: chip(),
            gains: [0.0; 5],
        }
    }

    /// The chips start afresh. A note that is sounding comes back with the next tick's signals.
    pub fn set_rate(&mut self, rate: f32) {
        (self.rate, self.chip, self.speaker) = (
            rate,
            Sn76489::new(self.chip.variant, rate),
            Sn76489::new(Variant::Tandy, rate),
        );
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.chip.variant = variant;
    }

    /// Stops whatever the last signals left sounding.
    pub fn hush(&mut self) {
        (0..4).for_each(|voice| self.chip.write(0x9f | voice << 5));
        self.speaker.write(0x9f);
    }

    /// Fits the signals of a stretch of emulated time into so many seconds. Their pitch stays true.
    pub fn mix(
        &mut self,
        signals: &[(Micros, Signal)],
        stretch: core::ops::Range<Micros>,
        seconds: f64,
    ) -> Vec<f32> {
        let (total, mut done) = (seconds * f64::from(self.rate), 0.0);
        let length = stretch.end.saturating_sub(stretch.start).max(1);
        let mut pass_to = |chip: &mut Sn76489, speaker: &mut Sn76489, time: Micros| {
            let place = total * time.min(length) as f64 / length as f64;
            [chip, speaker]
                .into_iter()
                .for_each(|chip| chip.pass((place - done).max(0.0)));
            done = place.max(done);
        };
        for &(at, signal) in signals {
            pass_to(
                &mut self.chip,
                &mut self.speaker,
                at.saturating_sub(stretch.start),
            );
            match signal {
                Signal::Chip(byte) => self.chip.write(byte),
                Signal::Speaker(None) => self.speaker.write(0x9f),
                Signal::Speaker(Some(divider)) => {
                    let bytes = [
                        0x80 | divider as u8 & 15,
                        (divider >> 4) as u8,
                        0x90 | SPEAKER_ATTENUATION,
                    ];
                    bytes.into_iter().for_each(|byte| self.speaker.write(byte));
                }
            }
        }
        pass_to(&mut self.chip, &mut self.speaker, length);

        let (voices, [beep, ..]) = (self.chip.take(), self.speaker.take());
        let mut samples = alloc::vec![0.0; beep.len()];
        for (number, (voice, gain)) in voices
            .iter()
            .chain([&beep])
            .zip(&mut self.gains)
            .enumerate()
        {
            let is_heard = (number == 4) == self.is_pc_speaker
                && self.solo.is_none_or(|solo| solo == number % 4);
            let wanted = if is_heard {
                self.volume * HEADROOM
            } else {
                0.0
            };
            for (sample, level) in samples.iter_mut().zip(voice) {
                *gain = if (wanted - *gain).abs() < 1e-6 {
                    wanted
                } else {
                    *gain + (wanted - *gain) / (GLIDE_SECONDS * self.rate)
                };
                *sample += *gain * level;
            }
        }
        self.traces = if self.is_pc_speaker {
            [beep, Vec::new(), Vec::new(), Vec::new()]
        } else {
            voices
        };
        samples
    }
}
