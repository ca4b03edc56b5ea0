//! Samples, as WebAudio buffers scheduled end to end. Unlike a worklet, that works over plain HTTP.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioNode};

/// So much sound is kept in hand against a late frame.
pub const LEAD_SECONDS: f64 = 0.1;
/// With more than this in hand, new samples are dropped.
const MOST_SECONDS_AHEAD: f64 = 0.35;

#[wasm_bindgen]
extern "C" {
    type AudioSession;

    /// Only Safari has one.
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = audioSession)]
    static AUDIO_SESSION: Option<AudioSession>;

    #[wasm_bindgen(method, setter, js_name = type)]
    fn set_kind(this: &AudioSession, kind: &str);
}

/// The way to the visitor's loudspeaker. Give it each frame's samples; drop it to close it.
pub struct Audio {
    context: AudioContext,
    outlet: AudioNode,
    /// Where the next buffer begins, in samples, so that buffers join without a click.
    next_sample: f64,
    has_sounded: bool,
}

impl Audio {
    /// Gives nothing if the browser has no sound.
    pub fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let outlet = AudioNode::from(context.create_gain().ok()?);
        let loudspeaker = context.destination();
        outlet.connect_with_audio_node(&loudspeaker).ok()?;
        Some(Self {
            context,
            outlet,
            next_sample: 0.0,
            has_sounded: false,
        })
    }

    /// Samples a second.
    pub fn sample_rate(&self) -> f32 {
        self.context.sample_rate()
    }

    /// Everything passes through it, so that a video clip can listen in.
    pub fn outlet(&self) -> AudioNode {
        self.outlet.clone()
    }

    /// A browser suspends sound that began without a gesture, or when a call interrupts it.
    pub fn resume(&self) {
        let _ = self.context.resume();
    }

    /// The sound that has yet to be heard.
    pub fn seconds_in_hand(&self) -> f64 {
        self.next_sample / f64::from(self.sample_rate()) - self.context.current_time()
    }

    /// Has these samples follow the last.
    pub fn play(&mut self, samples: &[f32]) {
        if self.seconds_in_hand() <= 0.0 {
            let start = self.context.current_time() + LEAD_SECONDS;
            self.next_sample = (start * f64::from(self.sample_rate())).round();
        }
        if samples.is_empty() || self.seconds_in_hand() > MOST_SECONDS_AHEAD {
            return;
        }
        // This stops the visitor's music, so it waits until there is something to hear.
        if !self.has_sounded && samples.iter().any(|sample| *sample != 0.0) {
            self.has_sounded = true;
            pass_silent_switch();
        }
        // A gap in the sound is not worth stopping a machine for.
        let _ = self.schedule(samples);
    }

    fn schedule(&mut self, samples: &[f32]) -> Result<(), JsValue> {
        let rate = self.sample_rate();
        let buffer = self.context.create_buffer(1, samples.len() as u32, rate)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.outlet)?;
        source.start_with_when(self.next_sample / f64::from(rate))?;
        self.next_sample += samples.len() as f64;
        Ok(())
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.context.close();
    }
}

/// An iPhone's silent switch mutes a page unless it says that it is playing media.
fn pass_silent_switch() {
    AUDIO_SESSION.with(|session| {
        if let Some(session) = session {
            session.set_kind("playback");
        }
    });
}
