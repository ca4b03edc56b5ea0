//! What is said of a tape that gets nowhere, and what is offered to cure it.

use alloc::{string::String, vec::Vec};

/// Why a tape halts at once or waits for ever.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// In words for the visitor.
    pub cause: String,
    /// What may help, if anything is known to.
    pub cure: Option<Cure>,
}

/// Something that a host can offer to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cure {
    /// Change the machine's options, and load the tape again.
    Refit {
        /// The words for a button.
        label: &'static str,
        /// Console commands, to give before the tape is loaded.
        commands: Vec<String>,
    },
    /// Get the program past the place where it sticks.
    GoOn {
        /// The words for a button.
        label: &'static str,
        /// Console commands, to give once the machine has stuck.
        commands: Vec<String>,
    },
    /// Mount another tape, for the program to read.
    AnotherTape,
}
