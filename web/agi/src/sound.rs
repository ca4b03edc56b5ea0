//! The Tandy's loudspeaker, its mixer, and a trace of each voice.

use afterglow_agi::{Agi, mixer::Mixer};
use afterglow_devices::sn76489::Variant;
use afterglow_machine::{Machine, Micros};
use afterglow_web_host::{
    Sound,
    audio::{Audio, LEAD_SECONDS},
};
use serde::Serialize;
use std::{fmt::Write, mem};
use tsify::Tsify;
use web_sys::AudioNode;

/// The sample rate for the traces, until there is a loudspeaker.
const NOMINAL_RATE: f32 = 48_000.0;
/// The share of the gap to the wanted lead that a frame makes up, since the two clocks drift apart.
const CATCH_UP: f64 = 0.02;
const FULL_VOLUME: u32 = 100;
const FIRST_VOLUME: u32 = 70;
/// A trace shows so many points, of every fourth sample.
const TRACE_POINTS: usize = 100;
const TRACE_STRIDE: usize = 4;
/// A trace's y for a sample of 1. In SVG, up is negative.
const TRACE_SCALE: f32 = -100.0;

/// How the sound is mixed.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MixerSettings {
    /// From 0 to 100.
    pub volume: u32,
    /// The only voice to be heard, from 0 to 3.
    #[tsify(optional)]
    pub solo: Option<u32>,
    /// Only the first voice is played, as an IBM PC would.
    pub is_pc_speaker: bool,
    /// The noise is that of Texas Instruments' own chip, and not the Tandy's.
    pub has_ti_noise: bool,
}

pub struct Loudspeaker {
    pub settings: MixerSettings,
    is_muted: bool,
    /// There is none until the visitor's first gesture.
    audio: Option<Audio>,
    mixer: Mixer,
    /// A tune was playing at the end of the last frame.
    is_playing: bool,
}

impl Loudspeaker {
    pub fn new(is_muted: bool) -> Self {
        let settings = MixerSettings {
            volume: FIRST_VOLUME,
            solo: None,
            is_pc_speaker: false,
            has_ti_noise: false,
        };
        Self {
            settings,
            is_muted,
            audio: None,
            mixer: Mixer::new(NOMINAL_RATE),
            is_playing: false,
        }
    }

    pub fn set_volume(&mut self, volume: u32) {
        self.settings.volume = volume.min(FULL_VOLUME);
    }

    pub fn set_ti_noise(&mut self, on: bool) {
        self.settings.has_ti_noise = on;
        let variant = if on { Variant::Ti } else { Variant::Tandy };
        self.mixer.set_variant(variant);
    }

    /// Stops whatever was left sounding.
    pub fn hush(&mut self) {
        self.mixer.silence();
    }

    /// Plays what the game has sounded since `began`, in a frame of so many real seconds.
    pub fn play(&mut self, agi: &mut Agi, began: Micros, seconds: f64) {
        // Loudness goes with the square of the slider.
        let share = self.settings.volume as f32 / FULL_VOLUME as f32;
        self.mixer.volume = if self.is_muted { 0.0 } else { share * share };
        self.mixer.solo = self.settings.solo.map(|voice| voice as usize);
        self.mixer.is_pc_speaker = self.settings.is_pc_speaker;

        let signals = mem::take(&mut agi.output.signals);
        let seconds = (seconds + self.seconds_behind() * CATCH_UP).max(0.0);
        let samples = self.mixer.mix(&signals, began..agi.now(), seconds);
        if let Some(audio) = &mut self.audio {
            audio.play(&samples);
        }
        self.is_playing = agi.is_playing();
    }

    /// How much less sound is in hand than there should be.
    fn seconds_behind(&self) -> f64 {
        match self.audio.as_ref().map(Audio::seconds_in_hand) {
            Some(in_hand) if in_hand > 0.0 => LEAD_SECONDS - in_hand,
            _ => 0.0,
        }
    }

    /// An SVG path for each voice, while a tune is playing.
    pub fn traces(&self) -> Option<Vec<String>> {
        let voices = self.mixer.traces.iter();
        self.is_playing
            .then(|| voices.map(|samples| trace(samples)).collect())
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

/// It begins at a rising edge, so that a steady note stands still.
fn trace(samples: &[f32]) -> String {
    let spare_samples = samples.len().saturating_sub(TRACE_POINTS * TRACE_STRIDE);
    let mut pairs = samples.windows(2).take(spare_samples);
    let edge = pairs.position(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
    let mut path = String::new();
    for x in 0..TRACE_POINTS {
        let sample = samples.get(edge.unwrap_or(0) + x * TRACE_STRIDE);
        let y = (sample.unwrap_or(&0.0) * TRACE_SCALE) as i32;
        let command = if x == 0 { "M" } else { "L" };
        let _ = write!(path, "{command}{x} {y}");
    }
    path
}
