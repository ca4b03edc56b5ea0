//! The console's loudspeaker.

use super::Console;
use crate::audio::Audio;
use afterglow_devices::{computer::Computer, speaker::Speaker};
use afterglow_machine::Machine;
use wasm_bindgen::JsValue;

pub struct Sound {
    pub audio: Audio,
    speaker: Speaker,
}

impl Sound {
    pub fn new() -> Result<Self, JsValue> {
        let audio = Audio::new()?;
        Ok(Self {
            speaker: Speaker::new(audio.context.sample_rate()),
            audio,
        })
    }

    /// Begins a frame. Only frames are heard, not commands that run flat out between them.
    pub fn listen(&mut self, console: &mut Console) {
        self.speaker.skip_to(console.machine().now());
        let output = &mut console.session.machine_mut().peripherals_mut().output;
        (output.listening, output.chimed) = (true, false);
    }

    /// Ends a frame that lasted so many real seconds.
    pub fn play(&mut self, console: &mut Console, seconds: f32) -> Result<(), JsValue> {
        let now = console.machine().now();
        let output = &mut console.session.machine_mut().peripherals_mut().output;
        if output.chimed {
            self.speaker.chime();
        }
        self.speaker.play(&output.sound, now, seconds);
        output.sound.clear();
        output.listening = false;
        self.audio.play(&std::mem::take(&mut self.speaker.samples))
    }
}
