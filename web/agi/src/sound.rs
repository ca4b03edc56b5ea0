//! The Tandy's loudspeaker and its mixer.

use afterglow_agi::{
    Agi,
    mixer::{HEADROOM, Mixer},
    resource::sound::VOICES,
};
use afterglow_devices::sn76489::{Registers, Variant};
use afterglow_machine::{Machine, Micros};
use afterglow_web_host::{
    Sound,
    audio::{Audio, LEAD_SECONDS},
};
use serde::Serialize;
use std::mem;
use tsify::Tsify;
use web_sys::AudioNode;

/// The mixer's sample rate, until there is a loudspeaker.
const NOMINAL_RATE: f32 = 48_000.0;
/// The share of the gap to the wanted lead that a frame makes up, since the two clocks drift apart.
const CATCH_UP: f64 = 0.02;
const FULL_VOLUME: u32 = 100;
const FIRST_VOLUME: u32 = 70;

/// How the sound is mixed.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MixerSettings {
    /// From 0 to 100.
    pub volume: u32,
    /// Only the first voice is played, as an IBM PC would.
    pub is_pc_speaker: bool,
    /// The noise is that of Texas Instruments' own chip, and not the Tandy's.
    pub has_ti_noise: bool,
}

pub struct Loudspeaker {
    pub settings: MixerSettings,
    /// Which voices the visitor does not want to hear.
    pub muted: [bool; VOICES],
    /// What the visitor is playing on each voice, in the tune's place.
    pub held: [Option<Registers>; VOICES],
    is_muted: bool,
    /// There is none until the visitor's first gesture.
    audio: Option<Audio>,
    mixer: Mixer,
}

impl Loudspeaker {
    pub fn new(is_muted: bool) -> Self {
        let settings = MixerSettings {
            volume: FIRST_VOLUME,
            is_pc_speaker: false,
            has_ti_noise: false,
        };
        Self {
            settings,
            muted: [false; VOICES],
            held: [None; VOICES],
            is_muted,
            audio: None,
            mixer: Mixer::new(NOMINAL_RATE),
        }
    }

    pub fn set_volume(&mut self, volume: u32) {
        self.settings.volume = volume.min(FULL_VOLUME);
    }

    pub fn set_ti_noise(&mut self, on: bool) {
        self.settings.has_ti_noise = on;
        self.mixer.set_variant(self.variant());
    }

    pub fn variant(&self) -> Variant {
        if self.settings.has_ti_noise {
            Variant::Ti
        } else {
            Variant::Tandy
        }
    }

    /// From 0 to 1. It goes with the square of the slider.
    fn loudness(&self) -> f32 {
        let share = self.settings.volume as f32 / FULL_VOLUME as f32;
        if self.is_muted { 0.0 } else { share * share }
    }

    /// What the mixer multiplies a voice's samples by.
    pub fn gain_of(&self, voice: usize) -> f32 {
        if self.muted[voice] {
            0.0
        } else {
            self.loudness() * HEADROOM
        }
    }

    /// Stops whatever was left sounding.
    pub fn hush(&mut self) {
        self.mixer.silence();
    }

    /// Plays what the game has sounded since `began`, in a frame of so many real seconds.
    pub fn play(&mut self, agi: &mut Agi, began: Micros, seconds: f64) {
        self.mixer.volume = self.loudness();
        for voice in 0..VOICES {
            self.mixer.muted[voice] = self.muted[voice] || self.held[voice].is_some();
        }
        self.mixer.is_pc_speaker = self.settings.is_pc_speaker;

        let signals = mem::take(&mut agi.output.signals);
        let seconds = (seconds + self.seconds_behind() * CATCH_UP).max(0.0);
        let samples = self.mixer.mix(&signals, began..agi.now(), seconds);
        if let Some(audio) = &mut self.audio {
            audio.play(&samples);
        }
    }

    /// How much less sound is in hand than there should be.
    fn seconds_behind(&self) -> f64 {
        match self.audio.as_ref().map(Audio::seconds_in_hand) {
            Some(in_hand) if in_hand > 0.0 => LEAD_SECONDS - in_hand,
            _ => 0.0,
        }
    }
}

impl Sound for Loudspeaker {
    fn is_on(&self) -> bool {
        !self.is_muted
    }

    fn set_on(&mut self, on: bool) {
        self.is_muted = !on;
    }

    fn wake(&mut self) {
        if let Some(audio) = &self.audio {
            audio.resume();
        } else if let Some(audio) = Audio::open() {
            self.mixer.set_rate(audio.sample_rate());
            self.audio = Some(audio);
        }
    }

    fn outlet(&self) -> Option<AudioNode> {
        self.audio.as_ref().map(Audio::outlet)
    }
}
