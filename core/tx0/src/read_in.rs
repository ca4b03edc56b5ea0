//! Read-in mode, in which the machine takes its orders from paper tape.
//!
//! | A word of this class | Means |
//! |---|---|
//! | `sto y`, or `opr` | Store the next word at y, and read on |
//! | `trn y` | Run from y |
//! | `add y` | Halt, ready for Restart to run from y |
//!
//! The two surviving tapes in Open SIMH load in this way. The mode's own cycles are not counted.

use crate::{
    order_code::class,
    phase::{Mode, Phase, Wait},
    state::Tx0,
};
use afterglow_devices::tape::LINES_A_WORD;

impl Tx0 {
    /// Sets the reader to bring the next word into AC.
    pub(crate) fn begin_read_in_word(&mut self) {
        self.cpu.ac = 0;
        self.phase = Phase::InOutStop(Wait::reader(LINES_A_WORD));
    }

    /// Acts on the word that the reader has brought.
    pub(crate) fn take_read_in_word(&mut self) {
        if self.mode == Mode::ReadInWord {
            self.cpu.store(&mut self.storage, self.cpu.mar, self.cpu.ac);
            self.enter(Mode::ReadInOrder);
        } else {
            self.obey_read_in_order();
        }
    }

    fn obey_read_in_order(&mut self) {
        let order = self.cpu.ac;
        self.cpu.instruction = order;
        self.cpu.mar = order & self.code.last_address();
        if matches!(class::of(order), class::STORE | class::OPERATE) {
            self.enter(Mode::ReadInWord);
            return;
        }
        self.cpu.pc = self.cpu.mar;
        self.enter(Mode::Normal);
        if class::of(order) == class::ADD {
            self.halt();
        }
        self.check_breakpoint();
    }
}
