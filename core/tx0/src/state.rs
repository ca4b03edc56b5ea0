//! Everything that a TX-0 holds. The other modules each add a part of what it does.

use crate::{
    order_code::OrderCode,
    phase::{Mode, Phase},
    processor::{Processor, Storage},
};
use afterglow_devices::{
    computer::{Breakpoint, Clock},
    peripherals::Peripherals,
};
use afterglow_machine::Micros;

/// A TX-0, with its console and its devices.
#[derive(Clone)]
pub struct Tx0 {
    pub(crate) code: OrderCode,
    pub(crate) cpu: Processor,
    pub(crate) storage: Storage,
    pub(crate) devices: Peripherals,

    pub(crate) clock: Clock,
    pub(crate) mode: Mode,
    pub(crate) phase: Phase,
    /// When a device that was started without an in-out stop is done.
    pub(crate) unawaited: Option<Micros>,
    /// When the machine was last cleared, and how many instructions it has finished since.
    pub(crate) cleared_at: Micros,
    pub(crate) instructions: u64,

    // The rest is the host's business, and is in no snapshot.
    pub(crate) breakpoint: Breakpoint,
    /// `run` goes on until this time; it is brought forward to return early.
    pub(crate) run_until: Micros,
    /// The loudspeaker's level, as the host was last told it.
    pub(crate) speaker_high: bool,
}

impl Tx0 {
    /// Just switched on: stopped, with every word and register zero.
    pub fn new(code: OrderCode) -> Self {
        Self {
            code,
            cpu: Processor::default(),
            storage: Storage::default(),
            devices: Peripherals::default(),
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

    /// Drops whatever was under way, to begin afresh in the given mode.
    pub(crate) fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.phase = Phase::Fetch;
        self.unawaited = None;
    }

    pub(crate) fn halt(&mut self) {
        self.clock = Clock::Halted;
        self.devices.output.chimed = true;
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
    }
}
