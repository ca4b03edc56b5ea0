//! What an operator can do to, and read from, any computer with a console and a scope.

use crate::{
    charset::Charset,
    peripherals::Peripherals,
    scope::{Point, Tube},
    word::Word,
};
use afterglow_machine::{Machine, MediumId, Micros, Refusal};
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// Stored in recordings: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Back to power-on, but for the options.
    Clear,
    Set {
        option: String,
        value: u32,
    },
    Store {
        address: u32,
        word: Word,
    },
    /// Sets a register or a row of switches.
    Deposit {
        name: String,
        word: Word,
    },
    Press(String),
    Mount(MediumId),
    /// Holds the light pen to the glass, or lifts it.
    Pen(Option<Point>),
    /// Queues typewriter keys.
    Strike(Vec<u8>),
}

impl Input {
    pub fn medium(&self) -> Option<MediumId> {
        match self {
            Self::Mount(id) => Some(*id),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    /// On a device.
    Waiting,
    /// By the program or its tape.
    Halted,
    /// By the operator.
    Stopped,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Waiting => "waiting",
            Self::Halted => "halted",
            Self::Stopped => "stopped",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Stopped,
    Halted,
    Running,
}

impl Clock {
    /// In the order that snapshots number them.
    pub const ALL: [Self; 3] = [Self::Stopped, Self::Halted, Self::Running];

    pub fn state(self, awaits_device: bool) -> State {
        match self {
            Self::Stopped => State::Stopped,
            Self::Halted => State::Halted,
            Self::Running if awaits_device => State::Waiting,
            Self::Running => State::Running,
        }
    }
}

/// Time and instructions count from the last [`Input::Clear`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    pub state: State,
    pub elapsed: Micros,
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
    #[default]
    None,
    /// The count of instructions has reached this.
    Instructions(u64),
    /// The count of points has reached this.
    Points(u64),
    Address(u32),
}

impl Breakpoint {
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TapeEnding {
    /// The program starts by itself.
    Runs,
    /// The machine halts, ready for [`Computer::RESUME_KEY`].
    Halts,
}

pub trait Computer: Machine<Input = Input> {
    const TUBE: Tube;
    const CHARSET: &'static Charset;
    /// The key that goes on from PC.
    const RESUME_KEY: &'static str;
    /// How long the reader takes over a line of tape.
    const LINE_TIME: Micros;
    /// How many holes a line has room for.
    const TAPE_CHANNELS: usize;

    fn status(&self) -> Status;

    /// A register, a row of switches or a row of lamps.
    fn examine(&self, name: &str) -> Result<Word, Refusal>;

    fn fetch(&self, address: u32) -> Result<Word, Refusal>;

    fn peripherals(&self) -> &Peripherals;

    fn peripherals_mut(&mut self) -> &mut Peripherals;

    fn set_breakpoint(&mut self, breakpoint: Breakpoint);

    /// How Read In would end on these lines, or why it would not load a program from them.
    fn check_tape(&self, lines: &[u8]) -> Result<TapeEnding, Refusal>;
}

/// The word, if it has no bit outside `mask`.
pub fn fit(word: Word, mask: Word, name: &str) -> Result<Word, Refusal> {
    if word & !mask == 0 {
        Ok(word)
    } else {
        Err(Refusal(format!(
            "{word:o} does not fit in {name}: the most it holds is {mask:o}"
        )))
    }
}

pub fn check_address(address: u32, last: u32) -> Result<Word, Refusal> {
    if address > last {
        return Err(Refusal(format!(
            "there is no address {address:o}: memory ends at {last:o}"
        )));
    }
    Ok(address)
}
