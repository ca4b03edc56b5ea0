//! What an operator can do to, and read from, any computer with a console and a scope.
//!
//! Everything that is done is an [`Input`], and everything that is read comes through [`Computer`].
//! Keys, switches and registers go by name, so one host serves both machines: `docs/tx0.md` and
//! `docs/pdp1.md` list the names.

use crate::{
    charset::Charset,
    peripherals::Peripherals,
    scope::{Point, Tube},
    word::Word,
};
pub use afterglow_machine::State;
use afterglow_machine::{Machine, MediumId, Micros, Refusal};
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// Something that an operator does. Stored in recordings: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Back to power-on, but for the options.
    Clear,
    /// Fits or changes an option of the machine.
    Set {
        /// Such as `memory`.
        option: String,
        /// A number; for an option that is on or off, 1 or 0.
        value: u32,
    },
    /// Puts a word in memory.
    Store {
        /// Where it goes.
        address: u32,
        /// What goes there.
        word: Word,
    },
    /// Sets a register or a row of switches.
    Deposit {
        /// Such as `ac`.
        name: String,
        /// Its new contents; for a single switch, 1 or 0.
        word: Word,
    },
    /// Presses the console key of this name, such as `read-in`.
    Press(String),
    /// Puts a tape in the reader, at its start.
    Mount(MediumId),
    /// Holds the light pen to the glass, or lifts it.
    Pen(Option<Point>),
    /// Queues typewriter keys, by their codes.
    Strike(Vec<u8>),
}

impl Input {
    /// The tape that it mounts, if any.
    pub fn medium(&self) -> Option<MediumId> {
        match self {
            Self::Mount(id) => Some(*id),
            _ => None,
        }
    }
}

/// Whether a processor's cycles go on, and if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    /// By the operator.
    Stopped,
    /// By the program or its tape.
    Halted,
    /// They go on, though they may be spent waiting for a device.
    Running,
}

impl Clock {
    /// In the order that snapshots number them.
    pub const ALL: [Self; 3] = [Self::Stopped, Self::Halted, Self::Running];

    /// The state of a computer with this clock.
    pub fn state(self, awaits_device: bool) -> State {
        match self {
            Self::Stopped => State::Stopped,
            Self::Halted => State::Halted,
            Self::Running if awaits_device => State::Waiting,
            Self::Running => State::Running,
        }
    }
}

/// How far a computer has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    /// What it is doing.
    pub state: State,
    /// The time since the last [`Input::Clear`].
    pub elapsed: Micros,
    /// How many it has finished since then.
    pub instructions: u64,
    /// Where the next instruction is, unless one is under way or a tape is being read in.
    pub next_address: Option<u32>,
    /// It is waiting for the reader.
    pub reading: bool,
}

/// Where [`Machine::run`] returns early, always at the end of an instruction. It also does so at
/// a halt, and when the pen has seen a flash.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Breakpoint {
    /// Nowhere else.
    #[default]
    None,
    /// The count of instructions has reached this.
    Instructions(u64),
    /// The count of points has reached this.
    Points(u64),
    /// The next instruction is at this address.
    Address(u32),
}

impl Breakpoint {
    /// Whether a computer with this count of instructions and this PC has reached it.
    #[inline]
    pub fn is_met(self, instructions: u64, pc: Word, peripherals: &Peripherals) -> bool {
        match self {
            Self::None => false,
            Self::Instructions(count) => instructions >= count,
            Self::Points(count) => peripherals.points() >= count,
            Self::Address(address) => pc == address,
        }
    }
}

/// What happens when Read In has loaded a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TapeEnding {
    /// The program starts by itself.
    Runs,
    /// The machine halts, ready for [`Computer::RESUME_KEY`].
    Halts,
}

/// A machine with a console, paper tape, a typewriter and a scope.
pub trait Computer: Machine<Input = Input> {
    /// Its scope.
    const TUBE: Tube;
    /// Its typewriter's codes.
    const CHARSET: &'static Charset;
    /// The key that goes on from PC.
    const RESUME_KEY: &'static str;
    /// How long the reader takes over a line of tape.
    const LINE_TIME: Micros;
    /// How many holes a line has room for.
    const TAPE_CHANNELS: usize;

    /// How far it has got.
    fn status(&self) -> Status;

    /// A register, a row of switches or a row of lamps.
    fn examine(&self, name: &str) -> Result<Word, Refusal>;

    /// The word at an address. Looking changes nothing.
    fn fetch(&self, address: u32) -> Result<Word, Refusal>;

    /// Its reader, typewriter and scope.
    fn peripherals(&self) -> &Peripherals;

    /// For taking their [output](Peripherals::output).
    fn peripherals_mut(&mut self) -> &mut Peripherals;

    /// Replaces the breakpoint, which is in no snapshot.
    fn set_breakpoint(&mut self, breakpoint: Breakpoint);

    /// How Read In would end on these lines, or why it would not load a program from them.
    fn check_tape(&self, lines: &[u8]) -> Result<TapeEnding, Refusal>;
}

/// The word, if it has no bit outside `mask`. `name` is what it is meant for.
pub fn fit(word: Word, mask: Word, name: &str) -> Result<Word, Refusal> {
    if word & !mask != 0 {
        return Err(Refusal(format!(
            "{word:o} does not fit in {name}: the most it holds is {mask:o}"
        )));
    }
    Ok(word)
}

/// The address, if it is within a memory that ends at `last`.
pub fn check_address(address: u32, last: u32) -> Result<Word, Refusal> {
    if address > last {
        return Err(Refusal(format!(
            "there is no address {address:o}: memory ends at {last:o}"
        )));
    }
    Ok(address)
}
