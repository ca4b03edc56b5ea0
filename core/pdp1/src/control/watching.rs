//! The slow loop's own cycles, taken one at a time for an onlooker who is told of each.

use super::{CYCLES_AT_A_STRETCH, SAVED_AC, SAVED_IO};
use crate::{phase::Phase, state::Pdp1};
use afterglow_devices::{computer::Clock, word::Word};
use afterglow_machine::Micros;

/// What a memory cycle is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cycle {
    /// It brings the instruction at PC.
    Fetch,
    /// It brings the instruction that an `xct` names.
    FetchForXct,
    /// It follows one link of an indirect address.
    Defer,
    /// It reads or writes the operand of this instruction.
    Execute(Word),
    /// It stores a word for read-in mode, or for a sequence break.
    Store,
}

impl Pdp1 {
    /// Runs one instruction, or waits for no longer than `until`, and comes to the state that `run`
    /// would. `see` is given each memory cycle, with its address.
    pub fn run_watched(&mut self, until: Micros, see: &mut dyn FnMut(Cycle, Word)) {
        self.horizon = self.next_device_event().min(until);
        if self.clock != Clock::Running {
            self.cpu.now = self.cpu.now.max(self.horizon);
        } else if self.phase.awaits_pulse() {
            self.idle();
        } else {
            self.watch_instruction(see);
        }
        self.serve_devices();

        let was_reading_word = self.phase == Phase::ReadInWord;
        self.take_pulse();
        if was_reading_word && self.phase != Phase::ReadInWord {
            see(Cycle::Store, self.cpu.ma);
        }
    }

    /// Where PC will stand once the next instruction has been fetched, and before it is obeyed.
    pub fn counter_after_fetch(&self) -> Word {
        let mut cpu = self.cpu;
        cpu.fetch(&self.core);
        cpu.pc
    }

    fn watch_instruction(&mut self, see: &mut dyn FnMut(Cycle, Word)) {
        if self.phase == Phase::Fetch && self.sequence_break.is_due() {
            self.take_break();
            (SAVED_AC..=SAVED_IO).for_each(|address| see(Cycle::Store, address));
        } else {
            self.watch_cycles(see);
        }
        if self.switches.single_step && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
    }

    fn watch_cycles(&mut self, see: &mut dyn FnMut(Cycle, Word)) {
        for _ in 0..CYCLES_AT_A_STRETCH {
            match self.phase {
                Phase::FetchForXct => see(Cycle::FetchForXct, self.cpu.ma),
                Phase::Defer => see(Cycle::Defer, self.cpu.ma),
                Phase::Execute => see(Cycle::Execute(self.cpu.instruction), self.cpu.ma),
                _ => see(Cycle::Fetch, self.cpu.pc),
            }
            self.run_cycles(1);
            if self.switches.single_step || matches!(self.phase, Phase::Fetch | Phase::InOutHalt) {
                return;
            }
        }
    }
}
