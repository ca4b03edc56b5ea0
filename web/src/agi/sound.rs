//! The Tandy's speaker, with a trace and a solo button for each voice.

use crate::{
    audio::{Audio, LEAD},
    dom,
};
use afterglow_agi::{interpreter::Signal, mixer::Mixer};
use afterglow_devices::sn76489::Variant;
use afterglow_machine::Micros;
use std::{fmt::Write, ops::Range};
use web_sys::{Element, HtmlInputElement};

/// For the traces, until there is a loudspeaker.
const NOMINAL_RATE: f32 = 48_000.0;
/// The share of the gap to the wanted lead that a frame makes up, since the two clocks drift apart.
const CATCH_UP: f64 = 0.02;
/// A trace shows so many points, of every fourth sample.
const TRACE_POINTS: usize = 100;
const TRACE_STRIDE: usize = 4;

pub struct Sound {
    pub audio: Option<Audio>,
    mixer: Mixer,
    volume: f32,
    is_muted: bool,
    /// Each voice's button, and the path of its trace.
    voices: Vec<(Element, Element)>,
    were_flat: bool,
}

impl Sound {
    pub fn new(root: &Element) -> Self {
        let voice =
            |(button, _): (Element, String)| (button.clone(), dom::one(&button, "data-trace"));
        let voices = dom::with(root, "data-solo")
            .into_iter()
            .map(voice)
            .collect();
        Self {
            audio: None,
            mixer: Mixer::new(NOMINAL_RATE),
            volume: 0.7,
            is_muted: matches!(root.query_selector("[name=mute]:checked"), Ok(Some(_))),
            voices,
            were_flat: false,
        }
    }

    /// Call it on a gesture. If the browser has no sound to give, the game goes on in silence.
    pub fn wake(&mut self) {
        match &self.audio {
            Some(audio) => drop(audio.context.resume()),
            None => {
                self.audio = Audio::new().ok();
                self.audio
                    .iter()
                    .for_each(|audio| self.mixer.set_rate(audio.context.sample_rate()));
            }
        }
    }

    pub fn hush(&mut self) {
        self.mixer.hush();
    }

    pub fn click(&mut self, button: &Element) {
        let Some(voice) = self.voices.iter().position(|(solo, _)| solo == button) else {
            return;
        };
        self.mixer.solo = (self.mixer.solo != Some(voice)).then_some(voice);
        for (voice, (button, _)) in self.voices.iter().enumerate() {
            dom::set_state(button, "aria-pressed", self.mixer.solo == Some(voice));
        }
    }

    pub fn adjust(&mut self, input: &HtmlInputElement) {
        match input.name().as_str() {
            "volume" => self.volume = input.value_as_number() as f32 / 100.0,
            "mute" => self.is_muted = input.checked(),
            "pc-speaker" => self.mixer.is_pc_speaker = input.checked(),
            "ti-noise" => self.mixer.set_variant(if input.checked() {
                Variant::Ti
            } else {
                Variant::Tandy
            }),
            _ => {}
        }
    }

    /// Ends a frame that lasted so many real seconds.
    pub fn play(
        &mut self,
        signals: &[(Micros, Signal)],
        stretch: Range<Micros>,
        seconds: f64,
        is_playing: bool,
    ) {
        // Loudness goes with the square of the slider.
        self.mixer.volume = if self.is_muted {
            0.0
        } else {
            self.volume * self.volume
        };
        let behind = self
            .audio
            .as_ref()
            .map(Audio::in_hand)
            .filter(|in_hand| *in_hand > 0.0)
            .map_or(0.0, |in_hand| LEAD - in_hand);
        let samples = self
            .mixer
            .mix(signals, stretch, (seconds + behind * CATCH_UP).max(0.0));
        if let Some(audio) = &mut self.audio {
            let _ = audio.play(&samples);
        }
        if std::mem::replace(&mut self.were_flat, !is_playing) && !is_playing {
            return;
        }
        for ((_, path), samples) in self.voices.iter().zip(&self.mixer.traces) {
            // From a rising edge, so that a steady note stands still.
            let edge = samples
                .windows(2)
                .take(samples.len().saturating_sub(TRACE_POINTS * TRACE_STRIDE))
                .position(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
            let mut outline = String::new();
            for point in 0..TRACE_POINTS {
                let sample = samples
                    .get(edge.unwrap_or(0) + point * TRACE_STRIDE)
                    .filter(|_| is_playing);
                let _ = write!(
                    outline,
                    "{}{point} {}",
                    if point == 0 { 'M' } else { 'L' },
                    (sample.unwrap_or(&0.0) * -100.0) as i32
                );
            }
            dom::set(path, "d", &outline);
        }
    }
}
