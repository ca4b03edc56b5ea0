//! The sequence of cycles, sequence breaks, and read-in mode.

use crate::{
    ADDRESS, BANK, BANK_WORDS, Pdp1,
    processor::{CYCLE, EXTENDED, Processor},
};
use afterglow_devices::{
    computer::{Breakpoint, Clock},
    tape::pdp1::{DIO, JMP},
    word::{SIGN, Word},
};
use afterglow_machine::Micros;

/// `jmp i 1`, which ends a sequence break.
const RETURN_FROM_BREAK: Word = 0o610001;
/// Some tapes say `dac` where read-in mode expects `dio`.
const DAC: Word = 0o240000;
/// An indirect or `xct` chain may be endless, so `run` may return after each stretch this long.
const CYCLES_AT_A_STRETCH: u32 = 64;
/// The slowest divide, with one defer cycle.
const LONGEST_SPRINTED: Micros = 45;

/// What the machine does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Fetch,
    /// Fetches from MA, on behalf of an `xct`.
    FetchForXct,
    /// Takes a new address from the word at MA.
    Defer,
    /// Works on the word at MA.
    Execute,
    InOutHalt,
    /// The word that is coming from the tape says what to do.
    ReadInOrder,
    /// The word that is coming from the tape goes to MA.
    ReadInWord,
}

impl Phase {
    pub fn awaits_pulse(self) -> bool {
        matches!(self, Self::InOutHalt | Self::ReadInOrder | Self::ReadInWord)
    }
}

/// Read-in mode stores the next word at this order's address.
pub fn is_store_order(order: Word) -> bool {
    matches!(order & !ADDRESS, DIO | DAC)
}

impl Pdp1 {
    pub(crate) fn run_clock(&mut self, until: Micros) {
        self.run_until = until;
        while self.cpu.now < self.run_until {
            self.horizon = self.next_device_event().min(until);
            if self.clock != Clock::Running {
                self.cpu.now = self.cpu.now.max(self.horizon);
            } else if self.phase.awaits_pulse() {
                self.idle();
            } else {
                self.run_instructions();
            }
            self.serve_devices();
            self.take_pulse();
        }
    }

    fn run_instructions(&mut self) {
        let stretch = if self.switches.single_step {
            1
        } else {
            CYCLES_AT_A_STRETCH
        };
        if self.switches.single_step || self.switches.single_instruction {
            self.horizon = 0;
        }
        let is_watched = self.horizon == 0 || self.breakpoint != Breakpoint::None;
        loop {
            let is_between = self.phase == Phase::Fetch;
            if is_between && self.break_wanted && self.break_mode && !self.in_break {
                self.take_break();
            } else {
                if is_between && !is_watched && self.cpu.now + LONGEST_SPRINTED < self.horizon {
                    self.sprint();
                }
                self.run_cycles(stretch);
            }
            if self.cpu.now >= self.horizon {
                break;
            }
        }
        if self.switches.single_step && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
    }

    /// Runs whole instructions, until one needs more than the processor or than one defer cycle.
    /// It always leaves one to run before the horizon, so it need not keep MA, MB or the instruction.
    #[inline(never)]
    fn sprint(&mut self) {
        // Without extend mode no instruction leaves bank 0, so no address needs checking.
        let Some(core) = self.core.first_chunk_mut::<{ BANK_WORDS as usize }>() else {
            return;
        };
        if self.cpu.extend_mode || self.cpu.pc & BANK != 0 {
            return;
        }
        let (mut cpu, mut instructions) = (self.cpu, self.instructions);
        let end = self.horizon - LONGEST_SPRINTED;
        while cpu.now < end {
            cpu.pc &= ADDRESS;
            let before = (cpu.pc, cpu.now);
            cpu.fetch(core);
            cpu.ma = cpu.instruction & ADDRESS;
            let is_found =
                !cpu.is_indirect() || cpu.defer(core) && cpu.instruction != RETURN_FROM_BREAK;
            let is_done = is_found
                && (cpu.execute(core, &self.switches, cpu.ma)
                    || self.in_out.display_unawaited(&cpu, &mut self.devices));
            if !is_done {
                (cpu.pc, cpu.now) = before;
                break;
            }
            instructions += 1;
        }
        let Processor {
            ac,
            io,
            pc,
            overflow,
            now,
            ..
        } = cpu;
        (self.cpu, self.instructions) = (
            Processor {
                ac,
                io,
                pc,
                overflow,
                now,
                ..self.cpu
            },
            instructions,
        );
    }

    /// Goes on with the instruction under way, for so many memory cycles at most.
    fn run_cycles(&mut self, cycles: u32) {
        for _ in 0..cycles {
            self.phase = match self.phase {
                Phase::Defer => self.defer(),
                Phase::Execute => self.execute(),
                Phase::FetchForXct => {
                    self.cpu.now += CYCLE;
                    self.cpu.instruction = self.cpu.load(&self.core, self.cpu.ma);
                    self.decode()
                }
                _ => {
                    self.cpu.fetch(&self.core);
                    self.decode()
                }
            };
            match self.phase {
                Phase::Fetch => return self.end_instruction(),
                Phase::InOutHalt => return self.horizon = 0,
                _ => {}
            }
        }
    }

    fn defer(&mut self) -> Phase {
        let cpu = &mut self.cpu;
        let returns = self.break_mode && cpu.instruction == RETURN_FROM_BREAK && cpu.ma == 1;
        let is_found = cpu.defer(&self.core);
        if returns {
            (cpu.overflow, cpu.extend_mode) = (cpu.mb & SIGN != 0, cpu.mb & EXTENDED != 0);
            (cpu.ma, self.in_break) = (cpu.mb & (BANK | ADDRESS), false);
        }
        if is_found || returns {
            self.address_found()
        } else {
            Phase::Defer
        }
    }

    fn take_break(&mut self) {
        for (address, word) in (0..).zip([self.cpu.ac, self.cpu.link_word(), self.cpu.io]) {
            self.cpu.store(&mut self.core, address, word);
            self.cpu.now += CYCLE;
        }
        (self.cpu.pc, self.cpu.extend_mode) = (3, false);
        (self.break_wanted, self.in_break) = (false, true);
        self.check_breakpoint();
    }

    #[inline]
    fn end_instruction(&mut self) {
        self.phase = Phase::Fetch;
        self.instructions += 1;
        if self.switches.single_instruction && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
        self.check_breakpoint();
    }

    #[inline]
    fn check_breakpoint(&mut self) {
        if self
            .breakpoint
            .is_met(self.instructions, self.cpu.pc, &self.devices)
        {
            self.return_early();
        }
    }

    pub(crate) fn return_early(&mut self) {
        (self.run_until, self.horizon) = (0, 0);
    }

    pub(crate) fn halt(&mut self) {
        self.clock = Clock::Halted;
        self.return_early();
    }

    /// An in-out halt passes in whole cycles. A pulse that came while stopped ends it after one.
    fn idle(&mut self) {
        let left = if self.in_out.pulsed {
            0
        } else {
            self.horizon.saturating_sub(self.cpu.now)
        };
        self.cpu.now += left.clamp(1, u32::MAX.into()).next_multiple_of(CYCLE);
    }

    /// Ends a wait, if its completion pulse has come.
    fn take_pulse(&mut self) {
        if !(self.in_out.pulsed && self.phase.awaits_pulse() && self.clock == Clock::Running) {
            return;
        }
        self.in_out.pulsed = false;
        match self.phase {
            Phase::InOutHalt => self.end_instruction(),
            Phase::ReadInWord => {
                self.cpu.store(&mut self.core, self.cpu.ma, self.cpu.io);
                self.read_in(Phase::ReadInOrder);
            }
            _ => self.obey_read_in_order(),
        }
    }

    pub(crate) fn read_in(&mut self, phase: Phase) {
        self.phase = phase;
        self.start_reader(true, true);
    }

    fn obey_read_in_order(&mut self) {
        (self.cpu.instruction, self.cpu.ma) = (self.cpu.io, self.cpu.in_bank(self.cpu.io));
        if is_store_order(self.cpu.io) {
            return self.read_in(Phase::ReadInWord);
        }
        self.phase = Phase::Fetch;
        if self.cpu.io & !ADDRESS == JMP {
            self.cpu.pc = self.cpu.ma;
            self.check_breakpoint();
        } else {
            self.halt();
        }
    }
}
