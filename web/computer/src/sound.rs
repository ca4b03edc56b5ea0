//! The console's loudspeaker. Only frames are heard, not commands that run flat out between them.

use afterglow_computer::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::{computer::Computer, speaker::Speaker};
use afterglow_web_host::{Sound, audio::Audio};
use std::mem;
use web_sys::AudioNode;

struct Connection {
    /// Makes samples from what the machine puts out.
    speaker: Speaker,
    audio: Audio,
}

/// It begins off.
#[derive(Default)]
pub struct Loudspeaker {
    connection: Option<Connection>,
}

impl Loudspeaker {
    pub fn begin_frame<C: Computer>(&mut self, console: &mut ComputerConsole<C>) {
        let Some(Connection { speaker, .. }) = &mut self.connection else {
            return;
        };
        speaker.skip_to(console.machine().now());
        let output = &mut console.session.machine_mut().peripherals_mut().output;
        output.listening = true;
        output.chimed = false;
    }

    /// Plays a frame that lasted so many real seconds.
    pub fn end_frame<C: Computer>(&mut self, console: &mut ComputerConsole<C>, seconds: f32) {
        let Some(Connection { speaker, audio }) = &mut self.connection else {
            return;
        };
        let now = console.machine().now();
        let output = &mut console.session.machine_mut().peripherals_mut().output;
        if output.chimed {
            speaker.chime();
        }
        speaker.play(&output.sound, now, seconds);
        output.sound.clear();
        output.listening = false;
        audio.play(&mem::take(&mut speaker.samples));
    }
}

impl Sound for Loudspeaker {
    fn is_on(&self) -> bool {
        self.connection.is_some()
    }

    fn set_on(&mut self, on: bool) {
        if !on {
            self.connection = None;
        } else if !self.is_on()
            && let Some(audio) = Audio::open()
        {
            let speaker = Speaker::new(audio.sample_rate());
            self.connection = Some(Connection { speaker, audio });
        }
    }

    fn wake(&mut self) {
        if let Some(connection) = &self.connection {
            connection.audio.resume();
        }
    }

    fn outlet(&self) -> Option<AudioNode> {
        Some(self.connection.as_ref()?.audio.outlet())
    }
}
