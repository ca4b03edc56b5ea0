//! The reader, punch, Flexowriter, scope and light pen, and the in-out stop that waits for them.
//!
//! An operate instruction starts its device between its two cycles, and as a rule the machine
//! stops there until the device is done. The devices' numbers are those of memo M-5001-27, as
//! MAME's disassembler tabulates it.

use crate::{
    code_1959::{IOS, NO_STOP},
    code_1962,
    order_code::OrderCode,
    phase::{Mode, Phase, Wait},
    state::Tx0,
    timing::{DISPLAY_TIME, PRINT_TIME, PUNCH_TIME},
};
use afterglow_devices::{
    charset::{FLEXOWRITER, LAST_CODE},
    computer::Clock,
    scope::{Flash, Point},
    tape::tx0::{SEVENTH_HOLE, punch_line, read_line},
    word::{self, SIGN, Word},
};
use afterglow_machine::Micros;

/// Bits 6 to 8 of an operate instruction name a device, in both order codes.
const DEVICE: Word = 0o7000;
/// Read one line.
const R1L: Word = 0o1000;
/// Display a point.
const DIS: Word = 0o2000;
/// Read three lines.
const R3L: Word = 0o3000;
/// Print a character.
const PRT: Word = 0o4000;
/// Punch six holes.
const P6H: Word = 0o6000;
/// Punch seven holes.
const P7H: Word = 0o7000;

/// A point's x is the left half of AC, and its y the right.
const COORDINATE_BITS: u32 = 9;
/// A struck key goes to bits 1 to 6 of LR, as in MAME and Blincolnlights.
const KEY_SHIFT: u32 = 11;

#[derive(Clone, Copy)]
enum Device {
    Reader {
        lines: u8,
    },
    Scope,
    Flexowriter,
    /// With the hole, if any, that it adds to the six from AC.
    Punch {
        extra_hole: u8,
    },
}

impl Device {
    fn named_in(instruction: Word) -> Option<Self> {
        match instruction & DEVICE {
            R1L => Some(Self::Reader { lines: 1 }),
            R3L => Some(Self::Reader { lines: 3 }),
            DIS => Some(Self::Scope),
            PRT => Some(Self::Flexowriter),
            P6H => Some(Self::Punch { extra_hole: 0 }),
            P7H => Some(Self::Punch {
                extra_hole: SEVENTH_HOLE,
            }),
            _ => None,
        }
    }
}

impl Tx0 {
    /// Starts the device of the operate instruction that is under way. Gives what comes next.
    pub(crate) fn start_device(&mut self) -> Phase {
        let device = Device::named_in(self.cpu.instruction);
        match self.code {
            OrderCode::Of1959 => self.start_device_of_1959(device),
            OrderCode::Of1962 => self.start_device_of_1962(device),
        }
    }

    /// In this code the stop is an order of its own, so a program may start a device now and wait
    /// for it later.
    fn start_device_of_1959(&mut self, device: Option<Device>) -> Phase {
        let stops = IOS.is_in(self.cpu.instruction);
        if !stops && !NO_STOP.is_in(self.cpu.instruction) {
            // It is a halt, or is for a user's own equipment.
            return Phase::Execute;
        }
        match device {
            // That a read waits even without the stop is a guess.
            Some(device @ Device::Reader { .. }) => self.start_and_stop(device),
            Some(device) if stops => self.start_and_stop(device),
            Some(device) => {
                self.unawaited = Some(self.cpu.now + self.send(device));
                Phase::Execute
            }
            None if stops => Phase::InOutStop(self.wait_for_earlier_device()),
            None => Phase::Execute,
        }
    }

    fn wait_for_earlier_device(&mut self) -> Wait {
        match self.unawaited.take() {
            Some(done) => Wait::Time(done.saturating_sub(self.cpu.now)),
            None => Wait::Forever,
        }
    }

    fn start_device_of_1962(&mut self, device: Option<Device>) -> Phase {
        match device {
            Some(device) => self.start_and_stop(device),
            None if code_1962::waits_for_key(self.cpu.instruction) => Phase::InOutStop(Wait::Key),
            // It is `cpy`, and no magnetic tape is attached.
            None => Phase::Execute,
        }
    }

    fn start_and_stop(&mut self, device: Device) -> Phase {
        let busy_for = self.send(device);
        match device {
            Device::Reader { lines } => Phase::InOutStop(Wait::reader(lines)),
            // Too brief for anyone to catch the machine waiting.
            Device::Scope => {
                self.cpu.now += busy_for;
                Phase::Execute
            }
            Device::Flexowriter | Device::Punch { .. } => Phase::InOutStop(Wait::Time(busy_for)),
        }
    }

    /// Gives AC to an output device, and tells how long that will be busy.
    fn send(&mut self, device: Device) -> Micros {
        match device {
            Device::Reader { .. } => 0,
            Device::Scope => {
                self.display();
                DISPLAY_TIME
            }
            Device::Flexowriter => {
                let code = word::gather_thirds(self.cpu.ac);
                self.devices.print(&FLEXOWRITER, code);
                PRINT_TIME
            }
            Device::Punch { extra_hole } => {
                let line = punch_line(self.cpu.ac) | extra_hole;
                self.devices.output.punched.push(line);
                PUNCH_TIME
            }
        }
    }

    fn display(&mut self) {
        if !self.storage.switches.display {
            return;
        }
        let point = Point {
            x: word::signed(COORDINATE_BITS, self.cpu.ac >> COORDINATE_BITS) as i16,
            y: word::signed(COORDINATE_BITS, self.cpu.ac) as i16,
        };
        let pen_saw_it = self.devices.plot(Flash::full(point, self.cpu.now));
        if pen_saw_it {
            self.cpu.lp1 = true;
            self.return_early();
        }
    }

    /// Lets an in-out stop run on, until it ends or until `horizon`.
    pub(crate) fn wait(&mut self, wait: Wait, horizon: Micros) {
        let has_tape = !self.devices.reader.unread().is_empty();
        match wait {
            Wait::Time(time) => {
                self.phase = match self.pass_time(time, horizon) {
                    0 => Phase::Execute,
                    left => Phase::InOutStop(Wait::Time(left)),
                };
            }
            Wait::Reader {
                lines,
                next_line_in,
            } if has_tape => {
                let next_line_in = self.pass_time(next_line_in, horizon);
                if next_line_in == 0 {
                    self.read_tape_line(lines);
                } else {
                    self.phase = Phase::InOutStop(Wait::Reader {
                        lines,
                        next_line_in,
                    });
                }
            }
            // At the end of its tape the reader never answers.
            Wait::Reader { .. } | Wait::Key | Wait::Forever => {
                self.cpu.now = self.cpu.now.max(horizon);
            }
        }
    }

    /// Lets as much of a time pass as fits before `horizon`, and gives what is left of it.
    fn pass_time(&mut self, time: Micros, horizon: Micros) -> Micros {
        let passed = time.min(horizon.saturating_sub(self.cpu.now));
        self.cpu.now += passed;
        time - passed
    }

    fn read_tape_line(&mut self, mut lines_wanted: u8) {
        if let Some(line) = self.devices.reader.read()
            && line & SEVENTH_HOLE != 0
        {
            self.cpu.ac = read_line(self.cpu.ac, line);
            lines_wanted -= 1;
        }
        if lines_wanted > 0 {
            self.phase = Phase::InOutStop(Wait::reader(lines_wanted));
            return;
        }
        match self.mode {
            Mode::ReadInOrder | Mode::ReadInWord => self.take_read_in_word(),
            Mode::Normal | Mode::Test => self.phase = Phase::Execute,
        }
    }

    /// Strikes the operator's next key, if its time has come.
    ///
    /// There is no interrupt: a program clears LR, and loops until a key turns it negative. That a
    /// key replaces LR, and that `typ` waits for one, are guesses.
    pub(crate) fn strike_due_key(&mut self) {
        let Some(code) = self.devices.strike_due_key(&FLEXOWRITER, self.cpu.now) else {
            return;
        };
        if !self.storage.switches.type_in {
            return;
        }
        let code = Word::from(code);
        if self.phase == Phase::InOutStop(Wait::Key) && self.clock == Clock::Running {
            self.cpu.lr = (self.cpu.lr & !Word::from(LAST_CODE)) | code;
            self.phase = Phase::Execute;
        } else {
            self.cpu.lr = SIGN | (code << KEY_SHIFT);
        }
    }
}
