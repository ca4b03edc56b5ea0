//! The console's switches, and the control boxes.

use afterglow_devices::word::Word;

#[derive(Clone)]
pub struct Switches {
    /// Where Start, Examine and Deposit work, with its bank.
    pub address: Word,
    /// What `lat` reads, and Deposit stores.
    pub test_word: Word,
    /// The six sense switches. Switch 1 is 40.
    pub sense: Word,
    /// The buttons that are held down on both boxes.
    pub control_boxes: Word,
    /// Start and Read In begin in extend mode.
    pub extend: bool,
    /// Stop after each memory cycle.
    pub single_step: bool,
    /// Stop after each instruction.
    pub single_instruction: bool,
    pub power: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            address: 0,
            test_word: 0,
            sense: 0,
            control_boxes: 0,
            extend: false,
            single_step: false,
            single_instruction: false,
            power: true,
        }
    }
}
