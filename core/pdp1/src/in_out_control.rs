//! The flip-flops and buffers that stand between the processor and its devices.

use crate::timing::NEVER;
use afterglow_devices::word::Word;
use afterglow_machine::Micros;

/// The devices that take time, in the order that snapshots store them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Reader,
    Typewriter,
    Punch,
    Scope,
}

pub const DEVICES: usize = 4;

/// What a device is busy with.
#[derive(Clone, Copy)]
pub struct Job {
    /// When it is done; for the reader, when its next line comes.
    pub due: Micros,
    /// It is to send a completion pulse then.
    pub wants_pulse: bool,
}

impl Job {
    const IDLE: Self = Self {
        due: NEVER,
        wants_pulse: false,
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadMode {
    /// One line, with all eight holes.
    Alphanumeric,
    /// A word, from three lines that have the eighth hole.
    Binary,
}

#[derive(Clone)]
pub struct InOutControl {
    /// One for each [`Device`].
    pub jobs: [Job; DEVICES],
    /// A completion pulse has come, and no wait has used it yet.
    pub pulsed: bool,
    /// How many more lines the reader is to bring.
    pub lines_wanted: u8,
    pub read_mode: ReadMode,
    pub reader_buffer: Word,
    /// The reader's buffer holds something that the program has not taken.
    pub reader_full: bool,
    /// The last key that was struck.
    pub key_buffer: u8,
    /// The program has not taken that key.
    pub key_waiting: bool,
    /// The last point was under the light pen.
    pub pen_saw_point: bool,
}

impl Default for InOutControl {
    fn default() -> Self {
        Self {
            jobs: [Job::IDLE; DEVICES],
            pulsed: false,
            lines_wanted: 0,
            read_mode: ReadMode::Alphanumeric,
            reader_buffer: 0,
            reader_full: false,
            key_buffer: 0,
            key_waiting: false,
            pen_saw_point: false,
        }
    }
}

impl InOutControl {
    #[inline(always)]
    pub fn job(&self, device: Device) -> Job {
        self.jobs[device as usize]
    }

    #[inline(always)]
    pub fn job_mut(&mut self, device: Device) -> &mut Job {
        &mut self.jobs[device as usize]
    }

    pub fn is_idle(&self, device: Device) -> bool {
        self.job(device).due == NEVER
    }

    /// Ends a device's job, and tells whether it sent a completion pulse.
    pub fn complete(&mut self, device: Device) -> bool {
        let sends_pulse = self.job(device).wants_pulse;
        *self.job_mut(device) = Job::IDLE;
        self.pulsed |= sends_pulse;
        sends_pulse
    }

    /// Drops every job, so that no old pulse or tape line reaches a new program.
    pub fn clear(&mut self) {
        *self = Self {
            key_buffer: self.key_buffer,
            ..Self::default()
        };
    }
}
