//! The calls that a host makes of a PDP-1: those of any machine, and those of any computer.

use crate::{
    phase::Phase, processor::BANK_WORDS, snapshot, state::Pdp1, tape_check, timing::READ_TIME,
};
use afterglow_devices::{
    charset::{Charset, FIO_DEC},
    computer::{Breakpoint, Computer, Input, State, Status, TapeEnding, check_address, fit},
    peripherals::Peripherals,
    scope::Tube,
    word::{ONES, Word},
};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format};
use alloc::{format, string::ToString, vec, vec::Vec};

const MAX_BANKS: usize = 16;

impl Pdp1 {
    /// Back to power-on, but for the time and the options.
    fn clear(&mut self) {
        let mut cleared = Self {
            core: vec![0; self.core.len()],
            devices: self.devices.cleared(),
            cleared_at: self.cpu.now,
            ..Self::default()
        };
        cleared.cpu.muldiv = self.cpu.muldiv;
        cleared.cpu.now = self.cpu.now;
        *self = cleared;
    }

    pub(crate) fn set_memory(&mut self, words: usize) -> Result<(), Refusal> {
        let banks = words / BANK_WORDS;
        if !words.is_multiple_of(BANK_WORDS) || !(1..=MAX_BANKS).contains(&banks) {
            let why = "memory comes in banks of 4096 words: give a multiple of that, up to 65536";
            return Err(Refusal(why.into()));
        }
        self.core.resize(words, 0);
        Ok(())
    }

    fn set_option(&mut self, option: &str, value: u32) -> Result<(), Refusal> {
        match option {
            "pen-radius" => self.devices.set_pen_radius(value)?,
            "muldiv" if value <= 1 => self.cpu.muldiv = value == 1,
            "muldiv" => return Err(Refusal("write: set muldiv on, or set muldiv off".into())),
            "memory" => self.set_memory(value as usize)?,
            _ => {
                return Err(Refusal(format!(
                    "the PDP-1 has no option `{option}`: it has muldiv, memory and pen-radius"
                )));
            }
        }
        Ok(())
    }

    fn check_address(&self, address: u32) -> Result<usize, Refusal> {
        let last = self.core.len() as u32 - 1;
        check_address(address, last)?;
        Ok(address as usize)
    }
}

impl Machine for Pdp1 {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        (model == "pdp1").then(Self::default)
    }

    fn model(&self) -> &'static str {
        "pdp1"
    }

    fn now(&self) -> Micros {
        self.cpu.now
    }

    fn apply(&mut self, input: &Input, media: &Media) -> Result<(), Refusal> {
        match input {
            Input::Clear => self.clear(),
            Input::Set { option, value } => self.set_option(option, *value)?,
            Input::Store { address, word } => {
                let address = self.check_address(*address)?;
                self.core[address] = fit(*word, ONES, "a word")?;
            }
            Input::Deposit { name, word } => self.deposit(name, *word)?,
            Input::Press(key) => self.press(key)?,
            Input::Mount(id) => {
                self.devices.mount(*id, media)?;
                self.feed_reader(self.cpu.now);
            }
            Input::Pen(at) => self.devices.hold_pen(*at, Self::TUBE)?,
            Input::Strike(codes) => self.devices.queue_keys(codes, self.cpu.now)?,
        }
        Ok(())
    }

    fn is_fresh_start(input: &Input) -> bool {
        matches!(input, Input::Clear | Input::Set { .. })
    }

    fn medium_of(input: &Input) -> Option<MediumId> {
        input.medium()
    }

    fn run(&mut self, until: Micros) {
        self.run_clock(until);
    }

    #[inline]
    fn snapshot(&self) -> Vec<u8> {
        snapshot::write(self)
    }

    #[inline]
    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, format::Error> {
        snapshot::read(snapshot, media)
    }
}

impl Computer for Pdp1 {
    /// The Type 30. But for its extent, the look of the tube is a guess.
    const TUBE: Tube = Tube {
        extent: 511,
        spot: 1.15,
        halo: 0.024,
        first_glow: 80,
        flash_seconds: 0.016,
        slowest_refresh: 110_000,
    };
    const CHARSET: &'static Charset = &FIO_DEC;
    const RESUME_KEY: &'static str = "continue";
    const LINE_TIME: Micros = READ_TIME;
    const TAPE_CHANNELS: usize = 8;

    fn status(&self) -> Status {
        let state = self.clock.state(self.phase.awaits_pulse());
        Status {
            state,
            elapsed: self.cpu.now - self.cleared_at,
            instructions: self.instructions,
            next_address: (self.phase == Phase::Fetch).then_some(self.cpu.pc),
            reading: state == State::Waiting && self.in_out.lines_wanted > 0,
        }
    }

    fn examine(&self, name: &str) -> Result<Word, Refusal> {
        self.indicate(name)
    }

    fn fetch(&self, address: u32) -> Result<Word, Refusal> {
        let address = self.check_address(address)?;
        Ok(self.core[address])
    }

    fn peripherals(&self) -> &Peripherals {
        &self.devices
    }

    fn peripherals_mut(&mut self) -> &mut Peripherals {
        &mut self.devices
    }

    fn set_breakpoint(&mut self, breakpoint: Breakpoint) {
        self.breakpoint = breakpoint;
    }

    fn check_tape(&self, lines: &[u8]) -> Result<TapeEnding, Refusal> {
        tape_check::check(lines).map_err(|fault| Refusal(fault.to_string()))?;
        Ok(TapeEnding::Runs)
    }
}
