//! Everything that a PDP-1 holds. The other modules each add a part of what it does.

use crate::{
    in_out_control::InOutControl,
    phase::Phase,
    processor::{BANK_WORDS, Processor},
    switches::Switches,
};
use afterglow_devices::{
    computer::{Breakpoint, Clock},
    peripherals::Peripherals,
    word::Word,
};
use afterglow_machine::Micros;
use alloc::{vec, vec::Vec};

/// The one-channel sequence break system, which is the PDP-1's interrupt.
#[derive(Clone, Copy, Default)]
pub(crate) struct SequenceBreak {
    /// Sequence break mode: a request will be granted.
    pub is_enabled: bool,
    /// A device has asked for one. This is remembered while the mode is off.
    pub is_requested: bool,
    /// The program is in its handler, and takes no other break until it returns.
    pub is_in_progress: bool,
}

impl SequenceBreak {
    #[inline]
    pub fn is_due(self) -> bool {
        self.is_requested && self.is_enabled && !self.is_in_progress
    }
}

/// A PDP-1, with its console and its devices. The default is just switched on, with 4,096 words.
#[derive(Clone)]
pub struct Pdp1 {
    pub(crate) core: Vec<Word>,
    pub(crate) cpu: Processor,
    pub(crate) sequence_break: SequenceBreak,
    pub(crate) switches: Switches,
    pub(crate) in_out: InOutControl,
    pub(crate) devices: Peripherals,

    pub(crate) clock: Clock,
    pub(crate) phase: Phase,
    /// When the machine was last cleared, and how many instructions it has finished since.
    pub(crate) cleared_at: Micros,
    pub(crate) instructions: u64,

    // The rest is the host's business, and is in no snapshot.
    pub(crate) breakpoint: Breakpoint,
    /// `run` goes on until this time; it is brought forward to return early.
    pub(crate) run_until: Micros,
    /// Until this time, no device needs attention and `run` need not return.
    pub(crate) horizon: Micros,
}

impl Default for Pdp1 {
    fn default() -> Self {
        Self {
            core: vec![0; BANK_WORDS],
            cpu: Processor::default(),
            sequence_break: SequenceBreak::default(),
            switches: Switches::default(),
            in_out: InOutControl::default(),
            devices: Peripherals::default(),
            clock: Clock::Stopped,
            phase: Phase::Fetch,
            cleared_at: 0,
            instructions: 0,
            breakpoint: Breakpoint::None,
            run_until: 0,
            horizon: 0,
        }
    }
}

impl Pdp1 {
    pub(crate) fn halt(&mut self) {
        self.clock = Clock::Halted;
        self.return_early();
    }

    #[inline]
    pub(crate) fn check_breakpoint(&mut self) {
        let pc = self.cpu.pc;
        if self.breakpoint.is_met(self.instructions, pc, &self.devices) {
            self.return_early();
        }
    }

    /// Makes `run` return to the host once the present instruction is over.
    pub(crate) fn return_early(&mut self) {
        self.run_until = 0;
        self.horizon = 0;
    }
}
