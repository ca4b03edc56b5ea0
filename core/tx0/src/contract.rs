//! The calls that a host makes of a TX-0: those of any machine, and those of any computer.

use crate::{
    order_code::OrderCode,
    phase::{Mode, Phase, Wait},
    snapshot,
    state::Tx0,
    tape_check,
    timing::READ_TIME,
};
use afterglow_devices::{
    charset::{Charset, FLEXOWRITER},
    computer::{Breakpoint, Computer, Input, State, Status, TapeEnding, check_address, fit},
    peripherals::Peripherals,
    scope::Tube,
    word::{ONES, Word},
};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format};
use alloc::{format, string::ToString, vec::Vec};

impl Tx0 {
    /// Back to power-on, but for the time and the options.
    fn clear(&mut self) {
        let now = self.cpu.now;
        let devices = self.devices.cleared();
        *self = Self::new(self.code);
        self.cpu.now = now;
        self.cleared_at = now;
        self.devices = devices;
    }

    fn set_option(&mut self, option: &str, value: u32) -> Result<(), Refusal> {
        let words = self.code.last_address() + 1;
        match option {
            "pen-radius" => self.devices.set_pen_radius(value),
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
        let mut codes = OrderCode::ALL.into_iter();
        codes.find(|code| code.model() == model).map(Self::new)
    }

    fn model(&self) -> &'static str {
        self.code.model()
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
                let word = fit(*word, ONES, "a word")?;
                self.cpu.write(&mut self.storage, address, word);
            }
            Input::Deposit { name, word } => self.deposit(name, *word)?,
            Input::Press(key) => self.press(key)?,
            Input::Mount(id) => self.devices.mount(*id, media)?,
            Input::Pen(at) => self.devices.hold_pen(*at, Self::TUBE)?,
            Input::Strike(codes) => self.devices.queue_keys(codes, self.cpu.now)?,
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

    #[inline]
    fn snapshot(&self) -> Vec<u8> {
        snapshot::write(self)
    }

    #[inline]
    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, format::Error> {
        snapshot::read(snapshot, media)
    }
}

impl Computer for Tx0 {
    /// But for its extent, the look of the tube is a guess.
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
    const LINE_TIME: Micros = READ_TIME;
    const TAPE_CHANNELS: usize = 7;

    fn status(&self) -> Status {
        let awaits_device = matches!(self.phase, Phase::InOutStop(_));
        let awaits_reader = matches!(self.phase, Phase::InOutStop(Wait::Reader { .. }));
        let state = self.clock.state(awaits_device);
        let between_instructions = self.mode == Mode::Normal && self.phase == Phase::Fetch;
        Status {
            state,
            elapsed: self.cpu.now - self.cleared_at,
            instructions: self.instructions,
            next_address: between_instructions.then_some(self.cpu.pc),
            reading: state == State::Waiting && awaits_reader,
        }
    }

    fn examine(&self, name: &str) -> Result<Word, Refusal> {
        self.indicate(name)
    }

    fn fetch(&self, address: u32) -> Result<Word, Refusal> {
        let address = self.check_address(address)?;
        Ok(self.cpu.read(&self.storage, address))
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
        tape_check::check(lines, self.code).map_err(|fault| Refusal(fault.to_string()))
    }
}
