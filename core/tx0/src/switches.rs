//! The console's toggle switches.

use afterglow_devices::word::Word;

/// Toggle-switch storage has a row for each of the addresses 0 to 17.
pub const TSS_ROWS: usize = 16;

#[derive(Clone)]
pub struct Switches {
    /// The toggle-switch accumulator, which a program may read.
    pub tac: Word,
    /// The toggle-switch buffer register, which is also the instruction in test mode.
    pub tbr: Word,
    /// Toggle-switch storage. A program can read it, but not write it.
    pub tss: [Word; TSS_ROWS],
    /// Bit n, counted from the right, gives address n back to core.
    pub tss_cm: Word,
    /// Bit n makes address n read and write LR.
    pub tss_lr: Word,
    /// Core memory select: all of memory is core, whatever the three above say.
    pub cm_select: bool,
    /// The scope is on.
    pub display: bool,
    /// The Flexowriter's keys reach LR.
    pub type_in: bool,
    pub stop_on_cycle_0: bool,
    pub stop_on_cycle_1: bool,
    /// In test mode, go on to the next address each time.
    pub step: bool,
    /// In test mode, do it over and over.
    pub repeat: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            tac: 0,
            tbr: 0,
            tss: [0; TSS_ROWS],
            tss_cm: 0,
            tss_lr: 0,
            cm_select: true,
            display: true,
            type_in: true,
            stop_on_cycle_0: false,
            stop_on_cycle_1: false,
            step: false,
            repeat: false,
        }
    }
}
