//! The slow loop's own phases, taken one at a time for an onlooker who is told of each cycle.

use crate::{
    order_code::class,
    phase::{Mode, Phase},
    state::Tx0,
};
use afterglow_devices::{computer::Clock, word::Word};
use afterglow_machine::Micros;

/// What a memory cycle is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cycle {
    /// It brings the instruction at PC.
    Fetch,
    /// It ends this instruction. The address is MAR's, which means nothing if there is no operand.
    Execute(Word),
    /// It stores a word for read-in mode, or for test mode.
    Store,
}

impl Tx0 {
    /// Runs one instruction, or waits for no longer than `until`, and comes to the state that `run`
    /// would. `see` is given each memory cycle, with its address.
    pub fn run_watched(&mut self, until: Micros, see: &mut dyn FnMut(Cycle, Word)) {
        self.run_until = until;
        self.strike_due_key();
        let horizon = self.devices.typewriter.next_key_at().min(until);
        if self.clock != Clock::Running {
            self.cpu.now = self.cpu.now.max(horizon);
            return;
        }

        let mode = self.mode;
        let instructions = self.instructions;
        if mode == Mode::Normal && self.phase == Phase::Fetch {
            see(Cycle::Fetch, self.cpu.pc);
            self.run_phase(self.cpu.now);
        } else {
            self.run_phase(horizon);
        }

        let has_stored = match mode {
            Mode::ReadInWord => self.mode == Mode::ReadInOrder,
            Mode::Test => class::of(self.cpu.instruction) == class::STORE,
            Mode::Normal | Mode::ReadInOrder => false,
        };
        if has_stored {
            see(Cycle::Store, self.cpu.mar);
        } else if self.instructions > instructions {
            see(Cycle::Execute(self.cpu.instruction), self.cpu.mar);
        }
    }

    /// Where PC will stand once the next instruction has been fetched, and before it is obeyed.
    pub fn counter_after_fetch(&self) -> Word {
        let mut cpu = self.cpu;
        cpu.fetch(self.code, &self.storage);
        cpu.pc
    }
}
