//! Read-in mode, in which the machine takes its orders from paper tape.
//!
//! | Word | Means |
//! |---|---|
//! | `dio y` | Store the next word at y, and read on |
//! | `jmp y` | Run from y |
//! | Any other | Halt |

use crate::{in_out_control::ReadMode, order_code::ADDRESS, phase::Phase, state::Pdp1};
use afterglow_devices::{
    tape::pdp1::{DIO, JMP},
    word::Word,
};

/// Some tapes say `dac` for `dio`, which Open SIMH accepts.
const DAC: Word = 0o240000;

/// Read-in mode stores the next word at this order's address.
pub fn is_store_order(order: Word) -> bool {
    matches!(order & !ADDRESS, DIO | DAC)
}

impl Pdp1 {
    /// Sets the reader to bring the next word into IO. The phase says what that word will be.
    pub(crate) fn begin_read_in_word(&mut self, phase: Phase) {
        self.phase = phase;
        let wants_pulse = true;
        self.start_reader(ReadMode::Binary, wants_pulse);
    }

    pub(crate) fn store_read_in_word(&mut self) {
        self.cpu.store(&mut self.core, self.cpu.ma, self.cpu.io);
        self.begin_read_in_word(Phase::ReadInOrder);
    }

    pub(crate) fn obey_read_in_order(&mut self) {
        let order = self.cpu.io;
        self.cpu.instruction = order;
        self.cpu.ma = self.cpu.in_bank(order);
        if is_store_order(order) {
            self.begin_read_in_word(Phase::ReadInWord);
            return;
        }
        self.phase = Phase::Fetch;
        if order & !ADDRESS == JMP {
            self.cpu.pc = self.cpu.ma;
            self.check_breakpoint();
        } else {
            self.halt();
        }
    }
}
