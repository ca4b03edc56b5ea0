//! In-out transfers. Each device keeps its own time, even while the processor is stopped.
//!
//! An `iot` starts its device at once. Two of its bits say whether the device is to send a
//! completion pulse when it is done, and whether the processor waits for one:
//!
//! | Form | Asks for a pulse | Waits | Use |
//! |---|---|---|---|
//! | 720000 | No | No | Start it, and go on |
//! | 724000 | Yes | No | Start it now, and wait later |
//! | 730000 | Yes | Yes | Start it, and wait |
//! | 734000 | No | Yes | Start it, and wait for an earlier device |
//!
//! The two emulators differ in small things. The control boxes, `cbs` and the pen's status bit
//! follow the PiDP-1's, and the reader's request for a break follows Open SIMH.

use crate::{
    in_out_control::{Device, InOutControl, Job, ReadMode},
    order_code::{INDIRECT, device},
    phase::Phase,
    processor::Processor,
    state::Pdp1,
    timing::{DISPLAY_TIME, NEVER, PUNCH_TIME, READ_TIME, TYPE_TIME},
};
use afterglow_devices::{
    charset::{FIO_DEC, LAST_CODE},
    peripherals::Peripherals,
    scope::{Flash, Point},
    speaker::LevelChange,
    tape::{
        LINES_A_WORD,
        pdp1::{EIGHTH_HOLE, lines_of, read_line},
    },
    word::{self, Word},
};
use afterglow_machine::Micros;

/// Bit 5 of an `iot`.
const WAITS: Word = INDIRECT;
/// A pulse is asked for if this differs from [`WAITS`].
const BIT_6: Word = 0o4000;

/// A `dpy` that neither waits nor asks for a pulse, at any intensity.
const UNAWAITED_DPY: Word = 0o720007;
const UNAWAITED_DPY_MASK: Word = 0o774077;
/// A point's x is the top ten bits of AC, and its y those of IO.
const COORDINATE_BITS: u32 = 10;
/// A `dpy` has its intensity in bits 9 to 11.
const INTENSITY_SHIFT: u32 = 6;
/// For intensities 0 to 7, of which 4 to 7 are below normal. The steps are a guess.
const BRIGHTNESS: [u8; 8] = [200, 218, 236, 255, 50, 90, 130, 170];

/// A struck key sets program flag 1.
const KEYBOARD_FLAG: Word = 0o40;
/// The light pen sets program flag 3.
const PEN_FLAG: Word = 0o10;
/// Flags 1 to 4 are the loudspeaker's four voices.
const VOICES: Word = 0o74;

// The bits that `cks` reads.
const PEN_SAW_POINT: Word = 0o400000;
const READER_FULL: Word = 0o200000;
const TYPEWRITER_READY: Word = 0o100000;
const KEY_WAITING: Word = 0o040000;
const PUNCH_READY: Word = 0o020000;
const BREAK_MODE: Word = 0o004000;

#[inline(always)]
fn coordinate_in(register: Word) -> i16 {
    word::signed(COORDINATE_BITS, register >> (word::BITS - COORDINATE_BITS)) as i16
}

/// What the `dpy` that is under way lights.
#[inline(always)]
fn flash_of(cpu: &Processor) -> Flash {
    let intensity = (cpu.instruction >> INTENSITY_SHIFT) as usize % BRIGHTNESS.len();
    Flash {
        point: Point {
            x: coordinate_in(cpu.ac),
            y: coordinate_in(cpu.io),
        },
        at: cpu.now,
        brightness: BRIGHTNESS[intensity],
    }
}

impl InOutControl {
    /// For the sprint: carries out the instruction if it is a `dpy` of which the processor could
    /// notice nothing, as it wants no pulse and no pen is looking. Tells whether it was.
    /// The one that brings the count to `last_point` is left for the slow loop.
    #[inline(always)]
    pub fn display_unawaited(
        &mut self,
        cpu: &Processor,
        devices: &mut Peripherals,
        last_point: u64,
    ) -> bool {
        let is_unawaited = cpu.instruction & UNAWAITED_DPY_MASK == UNAWAITED_DPY;
        if !is_unawaited || devices.points() + 1 >= last_point {
            return false;
        }
        if !devices.plot_unseen(flash_of(cpu)) {
            return false;
        }
        self.pen_saw_point = false;
        *self.job_mut(Device::Scope) = Job {
            due: cpu.now + DISPLAY_TIME,
            wants_pulse: false,
        };
        true
    }
}

/// What the program does to the devices.
impl Pdp1 {
    /// Carries out the `iot` that is under way. Gives what comes next.
    pub(crate) fn in_out_transfer(&mut self) -> Phase {
        let waits = self.cpu.has(WAITS);
        let wants_pulse = waits != self.cpu.has(BIT_6);
        match device::of(self.cpu.instruction) {
            device::RPA => self.start_reader(ReadMode::Alphanumeric, wants_pulse),
            device::RPB => self.start_reader(ReadMode::Binary, wants_pulse),
            device::RRB => {
                self.cpu.io = self.in_out.reader_buffer;
                self.in_out.reader_full = false;
            }
            device::TYO => {
                self.devices.print(&FIO_DEC, self.cpu.io as u8 & LAST_CODE);
                self.start_job(Device::Typewriter, TYPE_TIME, wants_pulse);
            }
            device::TYI => {
                self.cpu.io = self.in_out.key_buffer.into();
                self.in_out.key_waiting = false;
            }
            device::PPA => self.punch(self.cpu.io as u8, wants_pulse),
            device::PPB => {
                let [high_line, ..] = lines_of(self.cpu.io);
                self.punch(high_line, wants_pulse);
            }
            device::DPY => self.display(wants_pulse),
            device::BOXES => self.cpu.io |= self.switches.control_boxes,
            device::CKS => self.cpu.io = self.status_bits(),
            device::LSM => self.sequence_break.is_enabled = false,
            device::ESM => self.sequence_break.is_enabled = true,
            device::CBS => self.sequence_break.is_in_progress = false,
            device::EXTEND => self.cpu.extend_mode = self.cpu.has(BIT_6),
            _ => {}
        }
        if !waits {
            return Phase::Fetch;
        }
        // A pulse that has come already ends the wait before it begins.
        if self.in_out.pulsed {
            self.in_out.pulsed = false;
            return Phase::Fetch;
        }
        Phase::InOutHalt
    }

    fn status_bits(&self) -> Word {
        let bit_if = |is_set: bool, bit: Word| if is_set { bit } else { 0 };
        bit_if(self.in_out.pen_saw_point, PEN_SAW_POINT)
            | bit_if(self.in_out.reader_full, READER_FULL)
            | bit_if(self.in_out.is_idle(Device::Typewriter), TYPEWRITER_READY)
            | bit_if(self.in_out.key_waiting, KEY_WAITING)
            | bit_if(self.in_out.is_idle(Device::Punch), PUNCH_READY)
            | bit_if(self.sequence_break.is_enabled, BREAK_MODE)
    }

    fn start_job(&mut self, device: Device, time: Micros, wants_pulse: bool) {
        let due = self.cpu.now + time;
        *self.in_out.job_mut(device) = Job { due, wants_pulse };
        if wants_pulse {
            self.in_out.pulsed = false;
        }
        self.horizon = self.horizon.min(due);
    }

    pub(crate) fn start_reader(&mut self, mode: ReadMode, wants_pulse: bool) {
        self.start_job(Device::Reader, READ_TIME, wants_pulse);
        self.in_out.read_mode = mode;
        self.in_out.lines_wanted = match mode {
            ReadMode::Alphanumeric => 1,
            ReadMode::Binary => LINES_A_WORD,
        };
        self.in_out.reader_buffer = 0;
        self.in_out.reader_full = false;
        self.feed_reader(self.cpu.now);
    }

    /// Sets the reader moving to its next line. At the end of its tape it waits for another.
    pub(crate) fn feed_reader(&mut self, from: Micros) {
        let has_tape = !self.devices.reader.unread().is_empty();
        let moves = has_tape && self.in_out.lines_wanted > 0;
        self.in_out.job_mut(Device::Reader).due = if moves { from + READ_TIME } else { NEVER };
    }

    fn punch(&mut self, line: u8, wants_pulse: bool) {
        self.devices.output.punched.push(line);
        self.start_job(Device::Punch, PUNCH_TIME, wants_pulse);
    }

    /// The pen answers at once here, and not after the 35 µs that the beam takes to move.
    fn display(&mut self, wants_pulse: bool) {
        self.in_out.pen_saw_point = self.devices.plot(flash_of(&self.cpu));
        self.start_job(Device::Scope, DISPLAY_TIME, wants_pulse);
        if self.in_out.pen_saw_point {
            self.set_flags(self.cpu.pf | PEN_FLAG);
            self.return_early();
        }
    }

    /// Every change to the program flags comes this way, for the loudspeaker's sake.
    #[inline]
    pub(crate) fn set_flags(&mut self, flags: Word) {
        let changes_voice = (self.cpu.pf ^ flags) & VOICES != 0;
        if self.devices.output.listening && changes_voice {
            let level = (flags & VOICES).count_ones() as f32 / VOICES.count_ones() as f32;
            let at = self.cpu.now;
            self.devices.output.sound.push(LevelChange { at, level });
        }
        self.cpu.pf = flags;
    }
}

/// What the devices do in their own time.
impl Pdp1 {
    /// When a device next does something that the processor could notice.
    pub(crate) fn next_device_event(&self) -> Micros {
        let due = |device| self.in_out.job(device).due;
        let next = self
            .devices
            .typewriter
            .next_key_at()
            .min(due(Device::Reader))
            .min(due(Device::Typewriter))
            .min(due(Device::Punch));
        // The scope tells the processor nothing but its pulse.
        if self.in_out.job(Device::Scope).wants_pulse {
            next.min(due(Device::Scope))
        } else {
            next
        }
    }

    /// Does whatever has fallen due.
    pub(crate) fn serve_devices(&mut self) {
        let now = self.cpu.now;
        if let Some(code) = self.devices.strike_due_key(&FIO_DEC, now)
            && self.switches.power
        {
            self.in_out.key_buffer = code;
            self.in_out.key_waiting = true;
            self.set_flags(self.cpu.pf | KEYBOARD_FLAG);
            self.sequence_break.is_requested = true;
        }
        if self.in_out.job(Device::Reader).due <= now {
            self.read_tape_line();
        }
        for device in [Device::Typewriter, Device::Punch] {
            if self.in_out.job(device).due <= now {
                self.in_out.complete(device);
                self.sequence_break.is_requested = true;
            }
        }
        if self.in_out.job(Device::Scope).due <= now {
            self.in_out.complete(Device::Scope);
        }
    }

    fn read_tape_line(&mut self) {
        let control = &mut self.in_out;
        let line = self.devices.reader.read().unwrap_or(0);
        match control.read_mode {
            ReadMode::Alphanumeric => {
                control.reader_buffer = line.into();
                control.lines_wanted = 0;
            }
            ReadMode::Binary if line & EIGHTH_HOLE != 0 => {
                control.reader_buffer = read_line(control.reader_buffer, line);
                control.lines_wanted = control.lines_wanted.saturating_sub(1);
            }
            ReadMode::Binary => {}
        }
        if control.lines_wanted > 0 {
            let read_at = control.job(Device::Reader).due;
            self.feed_reader(read_at);
            return;
        }
        // With a pulse the data goes straight to IO. Without, it waits in the buffer for `rrb`.
        let sent_pulse = control.complete(Device::Reader);
        if sent_pulse {
            self.cpu.io = control.reader_buffer;
        } else {
            control.reader_full = true;
            self.sequence_break.is_requested = true;
        }
    }
}
