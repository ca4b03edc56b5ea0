//! The clock: it takes the machine from one memory cycle to the next until the time is up.
//!
//! There are two loops round the same instructions. The slow one goes cycle by cycle, and attends
//! to devices, sequence breaks and the single-step switches. The sprint does none of that, and
//! hands any instruction that needs it back to the slow loop.

mod sprint;

use crate::{
    order_code::{CAL, IOT, JMP, JSP, OPR, XCT},
    phase::Phase,
    state::Pdp1,
    timing::CYCLE,
};
use afterglow_devices::{computer::Clock, word::Word};
use afterglow_machine::Micros;

// A sequence break leaves AC, the link word and IO in the first three words, and runs the fourth.
const SAVED_AC: Word = 0;
const SAVED_LINK: Word = 1;
const SAVED_IO: Word = 2;
const BREAK_HANDLER: Word = 3;
/// `jmp i 1`, which ends a sequence break.
const RETURN_FROM_BREAK: Word = 0o610001;

/// An indirect or `xct` chain may be endless, so `run` may return after each stretch this long.
const CYCLES_AT_A_STRETCH: u32 = 64;
/// An endless in-out halt passes in steps no longer than this, so that the time cannot overflow.
const LONGEST_IDLE: Micros = u32::MAX as Micros;

/// The loops.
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

    /// The slow loop. It runs at least once, and then as far as the horizon.
    fn run_instructions(&mut self) {
        let stretch = if self.switches.single_step {
            1
        } else {
            CYCLES_AT_A_STRETCH
        };
        if self.switches.single_step || self.switches.single_instruction {
            self.horizon = 0;
        }
        let may_sprint = self.horizon != 0;
        loop {
            let is_between_instructions = self.phase == Phase::Fetch;
            if is_between_instructions && self.sequence_break.is_due() {
                self.take_break();
            } else if is_between_instructions && may_sprint && self.sprint() {
                self.check_breakpoint();
            } else {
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

    /// An in-out halt passes in whole cycles. A pulse that came while stopped ends it after one.
    fn idle(&mut self) {
        let left = if self.in_out.pulsed {
            0
        } else {
            self.horizon.saturating_sub(self.cpu.now)
        };
        self.cpu.now += left.clamp(1, LONGEST_IDLE).next_multiple_of(CYCLE);
    }

    /// Ends a wait, if its completion pulse has come.
    fn take_pulse(&mut self) {
        let is_waiting = self.phase.awaits_pulse() && self.clock == Clock::Running;
        if !is_waiting || !self.in_out.pulsed {
            return;
        }
        self.in_out.pulsed = false;
        match self.phase {
            Phase::ReadInOrder => self.obey_read_in_order(),
            Phase::ReadInWord => self.store_read_in_word(),
            _ => self.end_instruction(),
        }
    }
}

/// The cycles of the slow loop. Each gives the phase that comes after it.
impl Pdp1 {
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
            if self.phase == Phase::Fetch {
                self.end_instruction();
                return;
            }
            if self.phase == Phase::InOutHalt {
                self.horizon = 0;
                return;
            }
        }
    }

    /// The rest of the cycle that fetched the instruction.
    fn decode(&mut self) -> Phase {
        let address = self.cpu.in_bank(self.cpu.instruction);
        if self.cpu.code() == CAL {
            self.cpu.ma = self.cpu.call_address(address);
        } else if self.cpu.refers_to_memory() {
            self.cpu.ma = address;
        } else {
            return self.execute();
        }
        if self.cpu.is_indirect() {
            Phase::Defer
        } else {
            self.use_address()
        }
    }

    /// Follows one link of an indirect chain.
    fn defer(&mut self) -> Phase {
        let returns_from_break = self.sequence_break.is_enabled
            && self.cpu.instruction == RETURN_FROM_BREAK
            && self.cpu.ma == SAVED_LINK;
        let has_address = self.cpu.defer(&self.core);
        if returns_from_break {
            self.cpu.restore_link_word();
            self.sequence_break.is_in_progress = false;
        }
        if has_address || returns_from_break {
            self.use_address()
        } else {
            Phase::Defer
        }
    }

    /// MA now holds the final address. A jump needs no further cycle.
    fn use_address(&mut self) -> Phase {
        match self.cpu.code() {
            XCT => Phase::FetchForXct,
            JMP | JSP => self.execute(),
            _ => Phase::Execute,
        }
    }

    /// Lets the processor end the instruction, or else does what the processor leaves alone.
    #[inline(never)]
    fn execute(&mut self) -> Phase {
        let address = self.cpu.ma;
        if self.cpu.execute(&mut self.core, &self.switches, address) {
            return Phase::Fetch;
        }
        match self.cpu.code() {
            IOT => return self.in_out_transfer(),
            OPR => {
                self.cpu.operate(self.switches.test_word);
                self.set_flags(self.cpu.flags_after_operate());
                if self.cpu.halts() {
                    self.halt();
                }
            }
            // An unused code halts, as on the PiDP-1.
            _ => self.halt(),
        }
        Phase::Fetch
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

    /// The emulators differ on what a break does to AC and overflow. That it keeps both is a guess.
    fn take_break(&mut self) {
        let cpu = &mut self.cpu;
        cpu.store(&mut self.core, SAVED_AC, cpu.ac);
        cpu.store(&mut self.core, SAVED_LINK, cpu.link_word());
        cpu.store(&mut self.core, SAVED_IO, cpu.io);
        cpu.now += 3 * CYCLE;
        cpu.pc = BREAK_HANDLER;
        cpu.extend_mode = false;
        self.sequence_break.is_requested = false;
        self.sequence_break.is_in_progress = true;
        self.check_breakpoint();
    }
}

#[cfg(feature = "watching")]
pub mod watching;
