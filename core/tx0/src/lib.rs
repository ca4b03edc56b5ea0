//! MIT's TX-0. `docs/tx0.md` lists what is a guess and what is left out.
//!
//! | Hardware | Module |
//! |---|---|
//! | Clock, cycles, read-in and test modes | `control` |
//! | The four instructions of 1959 | `code_1959` |
//! | The enlarged order code of 1962 | `code_1962` |
//! | Reader, punch, Flexowriter, scope and pen | `in_out` |
//! | Keys, switches and lamps | `console` |
//! | Registers, core and toggle-switch storage | `processor` |
#![no_std]

extern crate alloc;

mod code_1959;
mod code_1962;
mod console;
mod control;
mod in_out;
mod processor;
mod snapshot;
pub mod tape_check;

use afterglow_devices::{
    charset::{Charset, FLEXOWRITER},
    computer::{Breakpoint, Clock, Computer, Input, State, Status, TapeEnding, check_address, fit},
    peripherals::Peripherals,
    scope::Tube,
    word::{ONES, Word},
};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format};
use alloc::{format, string::ToString, vec::Vec};
use control::{Mode, Phase};
use processor::{Processor, Storage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderCode {
    /// `sto`, `add`, `trn` and `opr`, with 4,096 words.
    Of1959,
    /// With the index register, and 8,192 words.
    Of1962,
}

impl OrderCode {
    pub fn year(self) -> u16 {
        match self {
            Self::Of1959 => 1959,
            Self::Of1962 => 1962,
        }
    }

    #[inline(always)]
    fn last_address(self) -> Word {
        match self {
            Self::Of1959 => 0o7777,
            Self::Of1962 => 0o17777,
        }
    }
}

#[derive(Clone)]
pub struct Tx0 {
    code: OrderCode,
    cpu: Processor,
    storage: Storage,
    io: Peripherals,

    clock: Clock,
    mode: Mode,
    phase: Phase,
    /// When a device that was started without an in-out stop is done.
    unawaited: Option<Micros>,
    cleared_at: Micros,
    instructions: u64,

    // The rest is the host's business, and is in no snapshot.
    breakpoint: Breakpoint,
    /// `run` goes on until this time; it is brought forward to return early.
    run_until: Micros,
    speaker_high: bool,
}

impl Tx0 {
    pub fn new(code: OrderCode) -> Self {
        Self {
            code,
            cpu: Processor::default(),
            storage: Storage::default(),
            io: Peripherals::default(),
            clock: Clock::Stopped,
            mode: Mode::Normal,
            phase: Phase::Fetch,
            unawaited: None,
            cleared_at: 0,
            instructions: 0,
            breakpoint: Breakpoint::None,
            run_until: 0,
            speaker_high: false,
        }
    }

    fn set_option(&mut self, option: &str, value: u32) -> Result<(), Refusal> {
        let words = self.code.last_address() + 1;
        match option {
            "pen-radius" => self.io.set_pen_radius(value),
            "memory" if value == words => Ok(()),
            "memory" => Err(Refusal(format!(
                "this TX-0 has {words} words: tx0-1959 has 4096, and tx0-1962 has 8192"
            ))),
            _ => Err(Refusal(format!(
                "the TX-0 has no option `{option}`: it has pen-radius"
            ))),
        }
    }

    fn check_address(&self, address: u32) -> Result<Word, Refusal> {
        check_address(address, self.code.last_address())
    }
}

impl Machine for Tx0 {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        match model {
            "tx0-1959" => Some(Self::new(OrderCode::Of1959)),
            "tx0-1962" => Some(Self::new(OrderCode::Of1962)),
            _ => None,
        }
    }

    fn model(&self) -> &'static str {
        match self.code {
            OrderCode::Of1959 => "tx0-1959",
            OrderCode::Of1962 => "tx0-1962",
        }
    }

    fn now(&self) -> Micros {
        self.cpu.now
    }

    fn apply(&mut self, input: &Input, media: &Media) -> Result<(), Refusal> {
        match input {
            Input::Clear => {
                let (io, now) = (self.io.cleared(), self.cpu.now);
                *self = Self {
                    io,
                    cleared_at: now,
                    ..Self::new(self.code)
                };
                self.cpu.now = now;
            }
            Input::Set { option, value } => self.set_option(option, *value)?,
            Input::Store { address, word } => {
                let (address, word) = (self.check_address(*address)?, fit(*word, ONES, "a word")?);
                self.cpu.write(&mut self.storage, address, word);
            }
            Input::Deposit { name, word } => self.deposit(name, *word)?,
            Input::Press(key) => self.press(key)?,
            Input::Mount(id) => self.io.mount(*id, media)?,
            Input::Pen(at) => self.io.hold_pen(*at, Self::TUBE)?,
            Input::Strike(codes) => self.io.queue_keys(codes, self.cpu.now)?,
        }
        Ok(())
    }

    fn is_fresh_start(input: &Input) -> bool {
        matches!(input, Input::Clear)
    }

    fn medium_of(input: &Input) -> Option<MediumId> {
        input.medium()
    }

    fn run(&mut self, until: Micros) {
        self.run_clock(until);
    }

    fn snapshot(&self) -> Vec<u8> {
        snapshot::write(self)
    }

    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, format::Error> {
        snapshot::read(snapshot, media)
    }
}

impl Computer for Tx0 {
    const TUBE: Tube = Tube {
        extent: 255,
        spot: 0.72,
        halo: 0.055,
        first_glow: 255,
        flash_seconds: 0.045,
        slowest_refresh: 900_000,
    };
    const CHARSET: &'static Charset = &FLEXOWRITER;
    const RESUME_KEY: &'static str = "restart";
    const LINE_TIME: Micros = in_out::READ_TIME;
    const TAPE_CHANNELS: usize = 7;

    fn status(&self) -> Status {
        let state = self.clock.state(matches!(self.phase, Phase::InOutStop(_)));
        let between_instructions = self.mode == Mode::Normal && self.phase == Phase::Fetch;
        Status {
            state,
            elapsed: self.cpu.now - self.cleared_at,
            instructions: self.instructions,
            next_address: between_instructions.then_some(self.cpu.pc),
            reading: state == State::Waiting
                && matches!(self.phase, Phase::InOutStop(in_out::Wait::Reader { .. })),
        }
    }

    fn examine(&self, name: &str) -> Result<Word, Refusal> {
        self.indicate(name)
    }

    fn fetch(&self, address: u32) -> Result<Word, Refusal> {
        Ok(self.cpu.read(&self.storage, self.check_address(address)?))
    }

    fn peripherals(&self) -> &Peripherals {
        &self.io
    }

    fn peripherals_mut(&mut self) -> &mut Peripherals {
        &mut self.io
    }

    fn set_breakpoint(&mut self, breakpoint: Breakpoint) {
        self.breakpoint = breakpoint;
    }

    fn check_tape(&self, lines: &[u8]) -> Result<TapeEnding, Refusal> {
        tape_check::check(lines, self.code).map_err(|fault| Refusal(fault.to_string()))
    }
}
