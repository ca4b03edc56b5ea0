//! The reader, punch, Flexowriter, scope and light pen, and the in-out stop that waits for them.

use crate::{
    Tx0,
    control::{Mode, Phase},
};
use afterglow_devices::{
    charset::FLEXOWRITER,
    computer::Clock,
    scope::{Flash, Point},
    tape::tx0::{SEVENTH_HOLE, punch_line, read_line},
    word::{self, SIGN, Word},
};
use afterglow_machine::Micros;

pub const READ_TIME: Micros = 4_000;
pub const PRINT_TIME: Micros = 100_000;
/// A guess.
const PUNCH_TIME: Micros = 16_000;
const DISPLAY_TIME: Micros = 50;

#[derive(Clone, Copy)]
pub enum Device {
    Reader { lines: u8 },
    Scope,
    Flexowriter,
    Punch { seventh_hole: u8 },
}

impl Device {
    /// From bits 6-8 of an operate instruction, which mean the same in both order codes.
    pub fn numbered(number: Word) -> Option<Self> {
        match number {
            1 | 3 => Some(Self::Reader {
                lines: number as u8,
            }),
            2 => Some(Self::Scope),
            4 => Some(Self::Flexowriter),
            6 => Some(Self::Punch { seventh_hole: 0 }),
            7 => Some(Self::Punch {
                seventh_hole: SEVENTH_HOLE,
            }),
            _ => None,
        }
    }
}

/// What ends an in-out stop. Times are those still to go, so that Stop freezes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Time(Micros),
    Reader { lines: u8, next_line_in: Micros },
    Key,
    Forever,
}

impl Wait {
    pub fn reader(lines: u8) -> Self {
        Self::Reader {
            lines,
            next_line_in: READ_TIME,
        }
    }
}

impl Tx0 {
    /// Starts a device and stops for it.
    pub(crate) fn use_device(&mut self, device: Device) -> Phase {
        match device {
            Device::Reader { lines } => Phase::InOutStop(Wait::reader(lines)),
            // Too brief for anyone to catch the machine waiting.
            Device::Scope => {
                self.cpu.now += self.send(device);
                Phase::Execute
            }
            _ => Phase::InOutStop(Wait::Time(self.send(device))),
        }
    }

    /// Gives AC to an output device, and tells how long that will be busy.
    pub(crate) fn send(&mut self, device: Device) -> Micros {
        match device {
            Device::Reader { .. } => 0,
            Device::Scope => {
                let point = Point {
                    x: word::signed(9, self.cpu.ac >> 9) as i16,
                    y: word::signed(9, self.cpu.ac) as i16,
                };
                if self.storage.switches.display && self.io.plot(Flash::full(point, self.cpu.now)) {
                    self.cpu.lp1 = true;
                    self.return_early();
                }
                DISPLAY_TIME
            }
            Device::Flexowriter => {
                self.io
                    .print(&FLEXOWRITER, word::gather_thirds(self.cpu.ac));
                PRINT_TIME
            }
            Device::Punch { seventh_hole } => {
                self.io
                    .output
                    .punched
                    .push(punch_line(self.cpu.ac) | seventh_hole);
                PUNCH_TIME
            }
        }
    }

    /// Lets an in-out stop run on, until it ends or until `horizon`.
    pub(crate) fn wait(&mut self, wait: Wait, horizon: Micros) {
        let available = horizon.saturating_sub(self.cpu.now);
        let left = match wait {
            Wait::Time(left) => Some(left),
            // At the end of its tape the reader never answers.
            Wait::Reader { next_line_in, .. } if !self.io.reader.unread().is_empty() => {
                Some(next_line_in)
            }
            _ => None,
        };
        let Some(left) = left else {
            self.cpu.now += available;
            return;
        };
        self.cpu.now += left.min(available);
        let left = left.saturating_sub(available);
        match wait {
            Wait::Reader { lines, .. } if left == 0 => self.read_tape_line(lines),
            Wait::Reader { lines, .. } => {
                self.phase = Phase::InOutStop(Wait::Reader {
                    lines,
                    next_line_in: left,
                })
            }
            _ if left == 0 => self.phase = Phase::Execute,
            _ => self.phase = Phase::InOutStop(Wait::Time(left)),
        }
    }

    fn read_tape_line(&mut self, mut lines: u8) {
        if let Some(line) = self
            .io
            .reader
            .read()
            .filter(|line| line & SEVENTH_HOLE != 0)
        {
            self.cpu.ac = read_line(self.cpu.ac, line);
            lines -= 1;
        }
        match self.mode {
            _ if lines > 0 => self.phase = Phase::InOutStop(Wait::reader(lines)),
            Mode::ReadInOrder | Mode::ReadInWord => self.take_read_in_word(),
            Mode::Normal | Mode::Test => self.phase = Phase::Execute,
        }
    }

    /// Strikes the operator's next key, if its time has come.
    pub(crate) fn take_key(&mut self) {
        let Some(code) = self.io.strike_due_key(&FLEXOWRITER, self.cpu.now) else {
            return;
        };
        if !self.storage.switches.type_in {
            return;
        }
        if self.phase == Phase::InOutStop(Wait::Key) && self.clock == Clock::Running {
            self.cpu.lr = (self.cpu.lr & !0o77) | Word::from(code);
            self.phase = Phase::Execute;
        } else {
            self.cpu.lr = SIGN | Word::from(code) << 11;
        }
    }
}
