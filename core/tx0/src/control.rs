//! The sequence of cycles, in normal, read-in and test mode.

use crate::{
    OrderCode, Tx0, code_1959, code_1962,
    in_out::Wait,
    processor::{CYCLE, Processor, Storage},
};
use afterglow_devices::{
    computer::{Breakpoint, Clock},
    word::{self, Word},
};
use afterglow_machine::Micros;

/// The bit of AC that drives the loudspeaker. That it was bit 14 is a guess.
const SPEAKER_BIT: Word = 0o10;

/// The longest instructions without a device are `sxa` and `ado`.
const LONGEST_SPRINTED: Micros = 3 * CYCLE;

/// The first two bits of a word, which are all that read-in mode and test mode decode.
const STO: Word = 0;
const ADD: Word = 1;
const TRN: Word = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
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
    InOutStop(Wait),
    /// Cycle 1.
    Execute,
}

impl Processor {
    #[inline(always)]
    fn fetch(&mut self, code: OrderCode, storage: &Storage) {
        self.instruction = self.load(storage, self.pc);
        self.pc = (self.pc + 1) & code.last_address();
    }

    #[inline(always)]
    fn cycle_0(&mut self, code: OrderCode) -> Phase {
        self.now += CYCLE;
        match code {
            OrderCode::Of1959 => self.cycle_0_of_1959(),
            OrderCode::Of1962 => self.cycle_0_of_1962(),
        }
    }

    #[inline(always)]
    fn cycle_1(&mut self, code: OrderCode, storage: &mut Storage) {
        self.now += CYCLE;
        match code {
            OrderCode::Of1959 => self.cycle_1_of_1959(storage),
            OrderCode::Of1962 => self.cycle_1_of_1962(storage),
        }
    }

    #[inline(always)]
    fn both_cycles(&mut self, code: OrderCode, storage: &mut Storage) {
        if self.cycle_0(code) != Phase::Fetch {
            self.cycle_1(code, storage);
        }
    }

    #[inline(always)]
    fn starts_device(&self, code: OrderCode) -> bool {
        match code {
            OrderCode::Of1959 => code_1959::starts_device(self.instruction),
            OrderCode::Of1962 => code_1962::starts_device(self.instruction),
        }
    }

    #[inline(always)]
    fn halts(&self, code: OrderCode) -> bool {
        match code {
            OrderCode::Of1959 => code_1959::halts(self.instruction),
            OrderCode::Of1962 => code_1962::halts(self.instruction),
        }
    }
}

impl Tx0 {
    pub(crate) fn run_clock(&mut self, until: Micros) {
        self.run_until = until;
        while self.cpu.now < self.run_until {
            self.take_key();
            let horizon = self.io.typewriter.next_key_at().min(until);
            match (self.clock, self.phase, self.mode) {
                (Clock::Stopped | Clock::Halted, ..) => self.cpu.now = self.cpu.now.max(horizon),
                (_, Phase::InOutStop(wait), _) => self.wait(wait, horizon),
                (_, Phase::StartDevice | Phase::Execute, _) => self.finish_instruction(),
                (_, Phase::Fetch, Mode::Normal) => self.run_instructions(horizon),
                (_, Phase::Fetch, Mode::Test) => self.repeat_test(),
                (_, Phase::Fetch, Mode::ReadInOrder | Mode::ReadInWord) => {
                    self.cpu.ac = 0;
                    self.phase = Phase::InOutStop(Wait::reader(3));
                }
            }
        }
    }

    fn run_instructions(&mut self, horizon: Micros) {
        let switches = &self.storage.switches;
        let is_watched = switches.stop_on_cycle_0
            || switches.stop_on_cycle_1
            || self.breakpoint != Breakpoint::None
            || self.io.output.listening;
        loop {
            if !is_watched {
                match self.code {
                    OrderCode::Of1959 => self.sprint::<1959>(horizon),
                    OrderCode::Of1962 => self.sprint::<1962>(horizon),
                }
            }
            self.cpu.fetch(self.code, &self.storage);
            self.cycle_0();
            if self.storage.switches.stop_on_cycle_0 {
                self.clock = Clock::Stopped;
            } else if self.phase != Phase::Fetch {
                self.finish_instruction();
            }
            let going = self.clock == Clock::Running && self.phase == Phase::Fetch;
            if !going || self.cpu.now >= horizon.min(self.run_until) {
                return;
            }
        }
    }

    /// Runs whole instructions, until one halts or wants a device.
    /// It always leaves one to run before the horizon, so it need not keep MAR, MBR or the instruction.
    #[inline(never)]
    fn sprint<const YEAR: u16>(&mut self, horizon: Micros) {
        let code = if YEAR == 1959 {
            OrderCode::Of1959
        } else {
            OrderCode::Of1962
        };
        let (mut cpu, mut instructions) = (self.cpu, self.instructions);
        let end = horizon.saturating_sub(LONGEST_SPRINTED);
        while cpu.now < end {
            let pc = cpu.pc;
            cpu.fetch(code, &self.storage);
            // The arms are alike so that each is compiled knowing its class of instruction.
            match cpu.instruction >> 16 {
                STO | ADD => cpu.both_cycles(code, &mut self.storage),
                TRN => cpu.both_cycles(code, &mut self.storage),
                _ if cpu.halts(code) || cpu.starts_device(code) => {
                    cpu.pc = pc;
                    break;
                }
                _ => cpu.both_cycles(code, &mut self.storage),
            }
            instructions += 1;
        }
        let Processor {
            mar,
            mbr,
            instruction,
            ..
        } = self.cpu;
        (self.cpu, self.instructions) = (
            Processor {
                mar,
                mbr,
                instruction,
                ..cpu
            },
            instructions,
        );
    }

    fn cycle_0(&mut self) {
        self.phase = self.cpu.cycle_0(self.code);
        if self.phase == Phase::Fetch {
            self.end_instruction();
        }
    }

    /// Everything after cycle 0, as far as an in-out stop allows.
    pub(crate) fn finish_instruction(&mut self) {
        if self.phase == Phase::StartDevice {
            self.phase = match self.code {
                OrderCode::Of1959 => self.start_device_of_1959(),
                OrderCode::Of1962 => self.start_device_of_1962(),
            };
            if self.phase != Phase::Execute {
                return;
            }
        }
        self.phase = Phase::Fetch;
        self.cpu.cycle_1(self.code, &mut self.storage);
        if self.cpu.halts(self.code) {
            self.halt();
        }
        if self.storage.switches.stop_on_cycle_1 && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
        if self.mode == Mode::Test {
            self.end_test();
        } else {
            self.end_instruction();
        }
    }

    #[inline]
    fn end_instruction(&mut self) {
        self.instructions += 1;
        if self.io.output.listening && self.speaker_high != (self.cpu.ac & SPEAKER_BIT != 0) {
            self.speaker_high = !self.speaker_high;
            self.io
                .output
                .sound
                .push((self.cpu.now, f32::from(u8::from(self.speaker_high))));
        }
        self.check_breakpoint();
    }

    #[inline]
    fn check_breakpoint(&mut self) {
        if self
            .breakpoint
            .is_met(self.instructions, self.cpu.pc, &self.io)
        {
            self.return_early();
        }
    }

    pub(crate) fn return_early(&mut self) {
        self.run_until = 0;
    }

    pub(crate) fn halt(&mut self) {
        self.clock = Clock::Halted;
        self.io.output.chimed = true;
        self.return_early();
    }

    /// Drops whatever was under way, to begin afresh in the given mode.
    pub(crate) fn enter(&mut self, mode: Mode) {
        (self.mode, self.phase, self.unawaited) = (mode, Phase::Fetch, None);
    }

    /// Acts on the word that read-in mode has just read into AC.
    pub(crate) fn take_read_in_word(&mut self) {
        if self.mode == Mode::ReadInWord {
            self.cpu.store(&mut self.storage, self.cpu.mar, self.cpu.ac);
            return self.enter(Mode::ReadInOrder);
        }
        self.cpu.instruction = self.cpu.ac;
        self.cpu.mar = self.cpu.ac & self.code.last_address();
        if !matches!(self.cpu.ac >> 16, ADD | TRN) {
            return self.enter(Mode::ReadInWord);
        }
        self.cpu.pc = self.cpu.mar;
        self.enter(Mode::Normal);
        if self.cpu.ac >> 16 == ADD {
            self.halt();
        }
        self.check_breakpoint();
    }

    /// A key is an input and so takes no time: the first operation is done on the spot.
    pub(crate) fn press_test(&mut self) {
        let now = self.cpu.now;
        // With Step on, pressing Test again goes on to the next address.
        let stepping = self.storage.switches.step
            && self.clock != Clock::Running
            && self.cpu.instruction == self.storage.switches.tbr;
        self.clock = Clock::Running;
        self.enter(Mode::Test);
        self.test(if stepping && self.cpu.instruction >> 16 < TRN {
            self.cpu.mar + 1
        } else {
            self.storage.switches.tbr
        });
        self.cpu.now = now;
    }

    fn repeat_test(&mut self) {
        let address = if self.storage.switches.step {
            self.cpu.mar + 1
        } else {
            self.storage.switches.tbr
        };
        self.test(address);
    }

    fn test(&mut self, address: Word) {
        let address = address & self.code.last_address();
        self.cpu.instruction = self.storage.switches.tbr;
        match self.cpu.instruction >> 16 {
            STO => {
                self.cpu.ac = self.storage.switches.tac;
                self.cpu.store(&mut self.storage, address, self.cpu.ac);
            }
            ADD => self.cpu.ac = word::add(self.cpu.ac, self.cpu.load(&self.storage, address)),
            TRN => {
                self.cpu.now += CYCLE;
                self.cpu.pc = address;
                return self.enter(Mode::Normal);
            }
            _ => {
                self.cycle_0();
                return self.finish_instruction();
            }
        }
        self.cpu.now += 2 * CYCLE;
        self.end_test();
    }

    fn end_test(&mut self) {
        if !self.storage.switches.repeat && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
        if self.clock != Clock::Running {
            self.enter(Mode::Normal);
        }
    }
}
