//! Samples, as WebAudio buffers scheduled end to end. Unlike a worklet, that works over plain HTTP.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioNode};

/// Seconds of sound kept in hand against a late frame, and the most that may pile up.
pub const LEAD: f64 = 0.1;
const MOST_AHEAD: f64 = 0.35;

#[wasm_bindgen]
extern "C" {
    type AudioSession;
    /// Only Safari has one.
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = audioSession)]
    static SESSION: Option<AudioSession>;
    #[wasm_bindgen(method, setter, js_name = type)]
    fn set_kind(this: &AudioSession, kind: &str);
}

pub struct Audio {
    pub context: AudioContext,
    /// Everything passes through it, so that a video clip can listen in.
    pub outlet: AudioNode,
    /// Where the next buffer begins, in samples, so that buffers join without a click.
    next_sample: f64,
    has_sounded: bool,
}

impl Audio {
    pub fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let outlet = AudioNode::from(context.create_gain()?);
        outlet.connect_with_audio_node(&context.destination())?;
        Ok(Self {
            context,
            outlet,
            next_sample: 0.0,
            has_sounded: false,
        })
    }

    /// Seconds of sound that have yet to be heard.
    pub fn in_hand(&self) -> f64 {
        self.next_sample / f64::from(self.context.sample_rate()) - self.context.current_time()
    }

    pub fn play(&mut self, samples: &[f32]) -> Result<(), JsValue> {
        let rate = f64::from(self.context.sample_rate());
        if self.in_hand() <= 0.0 {
            self.next_sample = ((self.context.current_time() + LEAD) * rate).round();
        }
        if samples.is_empty() || self.in_hand() > MOST_AHEAD {
            return Ok(());
        }
        // This passes an iPhone's silent switch. It also stops the visitor's music, so not sooner.
        if !self.has_sounded && samples.iter().any(|sample| *sample != 0.0) {
            self.has_sounded = true;
            SESSION.with(|session| {
                session
                    .iter()
                    .for_each(|session| session.set_kind("playback"))
            });
        }
        let buffer = self
            .context
            .create_buffer(1, samples.len() as u32, rate as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.outlet)?;
        source.start_with_when(self.next_sample / rate)?;
        self.next_sample += samples.len() as f64;
        Ok(())
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.context.close();
    }
}
