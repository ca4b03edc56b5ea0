//! A copy of the exhibit's computer, whichever that is, which can be run and watched.

use afterglow_asm::{Dialect, dialect};
use afterglow_devices::{
    computer::{Computer, Input, Status},
    peripherals::Output,
    word::Word,
};
use afterglow_machine::{Checksum, Machine, Media, Micros, Recording, Refusal, format::Error};
use afterglow_pdp1::{Cycle as Pdp1Cycle, Pdp1};
use afterglow_tx0::{Cycle as Tx0Cycle, Tx0};

/// Which instructions a computer has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Tx0Of1959,
    Tx0Of1962,
    Pdp1 { has_muldiv: bool },
}

impl Code {
    pub fn dialect(self) -> &'static Dialect {
        match self {
            Self::Tx0Of1959 => &dialect::TX0_1959,
            Self::Tx0Of1962 => &dialect::TX0_1962,
            Self::Pdp1 { .. } => &dialect::PDP1,
        }
    }
}

/// What a memory cycle is for, on either computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cycle {
    Fetch,
    FetchForXct,
    Defer,
    /// Of this instruction.
    Execute(Word),
    /// No instruction's doing: read-in mode's, test mode's or a sequence break's.
    Store,
}

impl From<Tx0Cycle> for Cycle {
    fn from(cycle: Tx0Cycle) -> Self {
        match cycle {
            Tx0Cycle::Fetch => Self::Fetch,
            Tx0Cycle::Execute(instruction) => Self::Execute(instruction),
            Tx0Cycle::Store => Self::Store,
        }
    }
}

impl From<Pdp1Cycle> for Cycle {
    fn from(cycle: Pdp1Cycle) -> Self {
        match cycle {
            Pdp1Cycle::Fetch => Self::Fetch,
            Pdp1Cycle::FetchForXct => Self::FetchForXct,
            Pdp1Cycle::Defer => Self::Defer,
            Pdp1Cycle::Execute(instruction) => Self::Execute(instruction),
            Pdp1Cycle::Store => Self::Store,
        }
    }
}

#[derive(Clone)]
pub enum Twin {
    Tx0(Box<Tx0>),
    Pdp1(Box<Pdp1>),
}

/// The same expression, for whichever computer it is.
macro_rules! either {
    ($twin:expr, $machine:ident => $expression:expr) => {
        match $twin {
            Twin::Tx0($machine) => $expression,
            Twin::Pdp1($machine) => $expression,
        }
    };
}

impl Twin {
    pub fn power_on(model: &str) -> Result<Self, Error> {
        let tx0 = Tx0::power_on(model).map(|tx0| Self::Tx0(tx0.into()));
        tx0.or_else(|| Pdp1::power_on(model).map(|pdp1| Self::Pdp1(pdp1.into())))
            .ok_or_else(|| Error::OtherMachine(model.into()))
    }

    /// The machine as it stood when a recording began.
    pub fn at_start_of(recording: &Recording<Input>, media: &Media) -> Result<Self, Error> {
        let mut twin = Self::power_on(&recording.model)?;
        if let Some(snapshot) = &recording.snapshot {
            either!(&mut twin, machine => **machine = Machine::restore(snapshot, media)?);
        }
        Ok(twin)
    }

    pub fn model(&self) -> &'static str {
        either!(self, machine => machine.model())
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Pdp1(_) => Code::Pdp1 {
                has_muldiv: self.register("muldiv") == Some(1),
            },
            Self::Tx0(_) if self.model() == dialect::TX0_1959.model => Code::Tx0Of1959,
            Self::Tx0(_) => Code::Tx0Of1962,
        }
    }

    /// The key that goes on from PC.
    pub fn resume_key(&self) -> &'static str {
        match self {
            Self::Tx0(_) => Tx0::RESUME_KEY,
            Self::Pdp1(_) => Pdp1::RESUME_KEY,
        }
    }

    /// Where its memory ends.
    pub fn last_address(&self) -> u32 {
        match self.register("memory") {
            Some(words) => words - 1,
            None => self.code().dialect().last_address,
        }
    }

    pub fn now(&self) -> Micros {
        either!(self, machine => machine.now())
    }

    pub fn status(&self) -> Status {
        either!(self, machine => machine.status())
    }

    pub fn checksum(&self) -> Checksum {
        either!(self, machine => machine.checksum())
    }

    pub fn register(&self, name: &str) -> Option<Word> {
        either!(self, machine => machine.examine(name).ok())
    }

    /// Memory that is not there reads as zeros.
    pub fn word(&self, address: u32) -> Word {
        either!(self, machine => machine.fetch(address).unwrap_or(0))
    }

    /// Where PC will stand once the next instruction has been fetched.
    pub fn counter_after_fetch(&self) -> Word {
        either!(self, machine => machine.counter_after_fetch())
    }

    pub fn apply(&mut self, input: &Input, media: &Media) -> Result<(), Refusal> {
        either!(self, machine => machine.apply(input, media))
    }

    /// Flat out, as the exhibit's machine runs.
    pub fn run(&mut self, until: Micros) {
        either!(self, machine => machine.run(until));
    }

    /// Runs one instruction, or waits for no longer than `until`. `see` is given each memory cycle.
    pub fn run_watched(&mut self, until: Micros, mut see: impl FnMut(Cycle, u32)) {
        either!(self, machine => {
            machine.run_watched(until, &mut |cycle, address| see(cycle.into(), address))
        });
    }

    /// What it has lit, typed and punched since the last call.
    pub fn take_output(&mut self) -> Output {
        either!(self, machine => std::mem::take(&mut machine.peripherals_mut().output))
    }
}
