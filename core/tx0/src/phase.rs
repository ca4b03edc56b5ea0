//! Where the machine is in its work: its mode, and its place within an instruction.

use crate::timing::READ_TIME;
use afterglow_machine::Micros;

/// Where instructions come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// From memory, at PC.
    Normal,
    /// The next word from the tape says what to do.
    ReadInOrder,
    /// The next word from the tape goes to the address in MAR.
    ReadInWord,
    /// TBR is the instruction.
    Test,
}

/// What the machine does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Cycle 0.
    Fetch,
    /// Between the cycles of an operate instruction, before it has started its device.
    StartDevice,
    /// Between those cycles, until the device is done.
    InOutStop(Wait),
    /// Cycle 1.
    Execute,
}

/// What ends an in-out stop. Times are those still to go, so that Stop freezes them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Time(Micros),
    /// So many more lines that have the seventh hole.
    Reader {
        lines: u8,
        next_line_in: Micros,
    },
    Key,
    Forever,
}

impl Wait {
    /// For so many lines, of which the first has just begun to move.
    pub fn reader(lines: u8) -> Self {
        Self::Reader {
            lines,
            next_line_in: READ_TIME,
        }
    }
}
