//! The sound chip's registers and waves, and notes that the visitor plays on it.
//!
//! The game's tune sets the registers, except those of a voice that the visitor holds. A spare chip
//! is given them to make each wave and note, so nothing here reaches the machine or needs a frame.

use crate::{Agi, driver::AgiRunner};
use afterglow_agi::resource::sound::{VOICES, chip};
use afterglow_console::Console;
use afterglow_devices::sn76489::{self, NOISE, Registers, SILENT, Sn76489};
use afterglow_web_host::js::to_untyped_js;
use serde::Serialize;
use std::mem;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A wave has so many points, at so many a second: 20 ms in all.
const WAVE_POINTS: usize = 960;
const WAVE_RATE: f32 = 48_000.0;
/// The noise's shift register begins nearly empty, so its wave is taken after so many more points.
const NOISE_WARM_UP: f64 = 9600.0;
/// The sample rates that a browser may have.
const LOWEST_RATE: f32 = 3000.0;
const HIGHEST_RATE: f32 = 768_000.0;
const DIVIDER_BITS: u16 = 0x3ff;
const NOISE_CONTROL_BITS: u16 = 0x007;

/// One of the chip's voices. The last of the four is the noise.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChipVoice {
    /// What the clock is divided by, in 10 bits. For the noise, its 3 control bits.
    divider: u32,
    /// In steps of 2 decibels. 15 is silence.
    attenuation: u32,
    /// A tone's waves in a second, or the noise's shifts.
    hertz: f64,
    is_muted: bool,
    /// The visitor is playing it, in the tune's place.
    is_held: bool,
}

fn registers(runner: &AgiRunner) -> [Registers; VOICES] {
    let mut voices = runner.console.machine().voices();
    for (registers, held) in voices.iter_mut().zip(runner.driver.loudspeaker.held) {
        *registers = held.unwrap_or(*registers);
    }
    voices
}

/// A fresh chip, with the present registers written to its port.
fn spare_chip(runner: &AgiRunner, rate: f32) -> Sn76489 {
    let mut spare = Sn76489::new(runner.driver.loudspeaker.variant(), rate);
    for (voice, registers) in registers(runner).iter().enumerate() {
        spare.write(chip::divider_low(voice, registers.divider));
        if voice != NOISE {
            spare.write(chip::divider_high(registers.divider));
        }
        spare.write(chip::attenuation(voice, registers.attenuation));
    }
    spare
}

// A voice's number is from 0 to 3.
#[wasm_bindgen]
impl Agi {
    /// All four.
    #[wasm_bindgen(unchecked_return_type = "ChipVoice[]")]
    pub fn voices(&self) -> JsValue {
        let runner = self.shared.runner();
        let loudspeaker = &runner.driver.loudspeaker;
        let registers = registers(&runner);
        let voices = [0, 1, 2, NOISE].map(|voice| ChipVoice {
            divider: registers[voice].divider.into(),
            attenuation: registers[voice].attenuation.into(),
            hertz: sn76489::hertz(&registers, voice),
            is_muted: loudspeaker.muted[voice],
            is_held: loudspeaker.held[voice].is_some(),
        });
        to_untyped_js(voices.as_slice())
    }

    /// 20 ms of a voice's output, at even steps, from 0 to 255.
    pub fn wave(&self, voice: usize) -> Vec<u8> {
        let mut spare = spare_chip(&self.shared.runner(), WAVE_RATE);
        if voice == NOISE {
            spare.pass(NOISE_WARM_UP);
        }
        let mut wave = vec![0; WAVE_POINTS];
        for point in &mut wave {
            spare.pass(1.0);
            *point = (spare.level(voice % VOICES) * f32::from(u8::MAX)) as u8;
        }
        wave
    }

    /// Keeps a voice from being heard, or lets it be.
    #[wasm_bindgen(js_name = muteVoice)]
    pub fn mute_voice(&self, voice: usize, is_muted: bool) {
        self.change_sound(|sound| sound.muted[voice % VOICES] = is_muted);
    }

    /// The divider whose tone is nearest to a pitch in hertz.
    #[wasm_bindgen(js_name = dividerFor)]
    pub fn divider_for(&self, hertz: f64) -> u16 {
        sn76489::divider_for(hertz)
    }

    /// Takes a voice from the tune, and sets its registers, until `releaseVoice`.
    #[wasm_bindgen(js_name = holdVoice)]
    pub fn hold_voice(&self, voice: usize, divider: u16, attenuation: u8) {
        let bits = if voice == NOISE {
            NOISE_CONTROL_BITS
        } else {
            DIVIDER_BITS
        };
        let registers = Registers {
            divider: divider & bits,
            attenuation: attenuation.min(SILENT),
        };
        self.change_sound(|sound| sound.held[voice % VOICES] = Some(registers));
    }

    /// Gives a voice back to the tune.
    #[wasm_bindgen(js_name = releaseVoice)]
    pub fn release_voice(&self, voice: usize) {
        self.change_sound(|sound| sound.held[voice % VOICES] = None);
    }

    /// A second of one voice as it is now set, as loud as the mixer would have it.
    #[wasm_bindgen(js_name = soundOfVoice)]
    pub fn sound_of_voice(&self, voice: usize, rate: f32) -> Vec<f32> {
        let runner = self.shared.runner();
        let voice = voice % VOICES;
        let rate = HIGHEST_RATE.min(LOWEST_RATE.max(rate));
        let mut spare = spare_chip(&runner, rate);
        spare.pass(rate.into());
        let mut samples = mem::take(&mut spare.take()[voice]);
        let gain = runner.driver.loudspeaker.gain_of(voice);
        for sample in &mut samples {
            *sample *= gain;
        }
        samples
    }
}
