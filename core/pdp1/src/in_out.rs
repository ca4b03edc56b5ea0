//! In-out transfers. Each device keeps its own time, even while the processor is stopped.

use crate::{
    Pdp1,
    control::Phase,
    processor::{INDIRECT, Processor},
};
use afterglow_devices::{
    charset::FIO_DEC,
    peripherals::Peripherals,
    scope::{Flash, Point},
    tape::pdp1::{EIGHTH_HOLE, lines_of, read_line},
    word::{self, Word},
};
use afterglow_machine::Micros;

pub const READ_TIME: Micros = 2_500;
const TYPE_TIME: Micros = 100_000;
const PUNCH_TIME: Micros = 15_800;
const DISPLAY_TIME: Micros = 50;

/// The device numbers that an `iot` has an effect with. Number 0 only waits.
pub const DEVICES: [Word; 15] = [
    0, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o30, 0o33, 0o54, 0o55, 0o56, 0o74,
];

const KEYBOARD_FLAG: Word = 0o40;
const PEN_FLAG: Word = 0o10;
/// Flags 1 to 4 are the four voices.
const VOICES: Word = 0o74;
/// For intensities 0 to 7, of which 4 to 7 are below normal. The true steps are not known.
const BRIGHTNESS: [u8; 8] = [200, 218, 236, 255, 50, 90, 130, 170];

/// Indexes of [`Control::jobs`].
pub const READER: usize = 0;
pub const TYPEWRITER: usize = 1;
pub const PUNCH: usize = 2;
pub const SCOPE: usize = 3;

pub const NEVER: Micros = Micros::MAX;

/// What a device is busy with.
#[derive(Clone, Copy)]
pub struct Job {
    /// When it is done; for the reader, when its next line comes.
    pub due: Micros,
    pub wants_pulse: bool,
}

const IDLE: Job = Job {
    due: NEVER,
    wants_pulse: false,
};

#[derive(Clone)]
pub struct Control {
    pub jobs: [Job; 4],
    /// A completion pulse has come, and no wait has used it yet.
    pub pulsed: bool,
    pub lines_wanted: u8,
    pub reads_binary: bool,
    pub reader_buffer: Word,
    pub reader_full: bool,
    pub key_buffer: u8,
    pub key_waiting: bool,
    pub pen_saw_point: bool,
}

impl Default for Control {
    fn default() -> Self {
        Self {
            jobs: [IDLE; 4],
            pulsed: false,
            lines_wanted: 0,
            reads_binary: false,
            reader_buffer: 0,
            reader_full: false,
            key_buffer: 0,
            key_waiting: false,
            pen_saw_point: false,
        }
    }
}

impl Processor {
    #[inline(always)]
    fn flash(&self) -> Flash {
        let coordinate = |word: Word| word::signed(10, word >> 8) as i16;
        Flash {
            point: Point {
                x: coordinate(self.ac),
                y: coordinate(self.io),
            },
            at: self.now,
            brightness: BRIGHTNESS[self.instruction as usize >> 6 & 7],
        }
    }
}

impl Control {
    /// Carries out the instruction if it is a `dpy` that neither waits nor wants a pulse, and no pen
    /// is looking. Tells whether it was. Nothing then comes of it that the processor could notice.
    #[inline(always)]
    pub fn display_unawaited(&mut self, cpu: &Processor, devices: &mut Peripherals) -> bool {
        let is_unawaited = cpu.instruction & 0o774077 == 0o720007 && devices.pen().is_none();
        if is_unawaited {
            self.pen_saw_point = devices.plot(cpu.flash());
            self.jobs[SCOPE] = Job {
                due: cpu.now + DISPLAY_TIME,
                wants_pulse: false,
            };
        }
        is_unawaited
    }
}

impl Pdp1 {
    pub(crate) fn in_out_transfer(&mut self) -> Phase {
        let waits = self.cpu.instruction & INDIRECT != 0;
        let wants_pulse = waits != (self.cpu.instruction & 0o4000 != 0);
        match self.cpu.instruction & 0o77 {
            0o01 => self.start_reader(false, wants_pulse),
            0o02 => self.start_reader(true, wants_pulse),
            0o03 => {
                self.devices.print(&FIO_DEC, self.cpu.io as u8 & 0o77);
                self.start(TYPEWRITER, TYPE_TIME, wants_pulse);
            }
            0o04 => (self.cpu.io, self.in_out.key_waiting) = (self.in_out.key_buffer.into(), false),
            0o05 => self.punch(self.cpu.io as u8, wants_pulse),
            0o06 => self.punch(lines_of(self.cpu.io)[0], wants_pulse),
            0o07 => self.display(wants_pulse),
            0o11 => self.cpu.io |= self.switches.control_boxes,
            0o30 => (self.cpu.io, self.in_out.reader_full) = (self.in_out.reader_buffer, false),
            0o33 => self.cpu.io = self.status_bits(),
            0o54 => self.break_mode = false,
            0o55 => self.break_mode = true,
            0o56 => self.in_break = false,
            0o74 => self.cpu.extend_mode = self.cpu.instruction & 0o4000 != 0,
            _ => {}
        }
        if waits && !core::mem::take(&mut self.in_out.pulsed) {
            Phase::InOutHalt
        } else {
            Phase::Fetch
        }
    }

    fn status_bits(&self) -> Word {
        let control = &self.in_out;
        let bits = [
            control.pen_saw_point,
            control.reader_full,
            control.jobs[TYPEWRITER].due == NEVER,
            control.key_waiting,
            control.jobs[PUNCH].due == NEVER,
            false,
            self.break_mode,
        ];
        bits.into_iter()
            .fold(0, |word, bit| word << 1 | Word::from(bit))
            << 11
    }

    fn start(&mut self, device: usize, time: Micros, wants_pulse: bool) {
        self.in_out.jobs[device] = Job {
            due: self.cpu.now + time,
            wants_pulse,
        };
        self.in_out.pulsed &= !wants_pulse;
        self.horizon = self.horizon.min(self.cpu.now + time);
    }

    pub(crate) fn start_reader(&mut self, binary: bool, wants_pulse: bool) {
        self.start(READER, READ_TIME, wants_pulse);
        let control = &mut self.in_out;
        (control.reads_binary, control.lines_wanted) = (binary, if binary { 3 } else { 1 });
        (control.reader_buffer, control.reader_full) = (0, false);
        self.feed_reader(self.cpu.now);
    }

    /// Sets the reader moving to its next line. At the end of its tape it waits for another.
    pub(crate) fn feed_reader(&mut self, from: Micros) {
        let moves = self.in_out.lines_wanted > 0 && !self.devices.reader.unread().is_empty();
        self.in_out.jobs[READER].due = if moves { from + READ_TIME } else { NEVER };
    }

    fn punch(&mut self, line: u8, wants_pulse: bool) {
        self.devices.output.punched.push(line);
        self.start(PUNCH, PUNCH_TIME, wants_pulse);
    }

    fn display(&mut self, wants_pulse: bool) {
        self.in_out.pen_saw_point = self.devices.plot(self.cpu.flash());
        self.start(SCOPE, DISPLAY_TIME, wants_pulse);
        if self.in_out.pen_saw_point {
            self.set_flags(self.cpu.pf | PEN_FLAG);
            self.return_early();
        }
    }

    #[inline]
    pub(crate) fn set_flags(&mut self, flags: Word) {
        let output = &mut self.devices.output;
        if output.listening && (self.cpu.pf ^ flags) & VOICES != 0 {
            output
                .sound
                .push((self.cpu.now, (flags & VOICES).count_ones() as f32 / 4.0));
        }
        self.cpu.pf = flags;
    }

    /// What Start and Read In do to the devices: no old pulse or tape line may reach the new program.
    pub(crate) fn clear_in_out(&mut self) {
        self.in_out = Control {
            key_buffer: self.in_out.key_buffer,
            ..Control::default()
        };
    }

    pub(crate) fn next_device_event(&self) -> Micros {
        let [reader, typewriter, punch, scope] = self.in_out.jobs;
        let first = self
            .devices
            .typewriter
            .next_key_at()
            .min(reader.due)
            .min(typewriter.due);
        // The scope tells the processor nothing but its pulse.
        first
            .min(punch.due)
            .min(if scope.wants_pulse { scope.due } else { NEVER })
    }

    pub(crate) fn serve_devices(&mut self) {
        if let Some(code) = self.devices.strike_due_key(&FIO_DEC, self.cpu.now)
            && self.switches.power
        {
            (self.in_out.key_buffer, self.in_out.key_waiting) = (code, true);
            self.set_flags(self.cpu.pf | KEYBOARD_FLAG);
            self.break_wanted = true;
        }
        if self.in_out.jobs[READER].due <= self.cpu.now {
            self.read_tape_line();
        }
        for device in [TYPEWRITER, PUNCH, SCOPE] {
            if self.in_out.jobs[device].due <= self.cpu.now {
                self.complete(device);
                self.break_wanted |= device != SCOPE;
            }
        }
    }

    /// Tells whether the device sent a pulse.
    fn complete(&mut self, device: usize) -> bool {
        let job = core::mem::replace(&mut self.in_out.jobs[device], IDLE);
        self.in_out.pulsed |= job.wants_pulse;
        job.wants_pulse
    }

    fn read_tape_line(&mut self) {
        let control = &mut self.in_out;
        let line = self.devices.reader.read().unwrap_or(0);
        if !control.reads_binary {
            (control.reader_buffer, control.lines_wanted) = (line.into(), 0);
        } else if line & EIGHTH_HOLE != 0 {
            control.reader_buffer = read_line(control.reader_buffer, line);
            control.lines_wanted = control.lines_wanted.saturating_sub(1);
        }
        if control.lines_wanted > 0 {
            let read_at = control.jobs[READER].due;
            self.feed_reader(read_at);
        } else if self.complete(READER) {
            self.cpu.io = self.in_out.reader_buffer;
        } else {
            (self.in_out.reader_full, self.break_wanted) = (true, true);
        }
    }
}
