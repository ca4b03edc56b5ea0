//! Where the machine is in its work: which memory cycle comes next, or what it waits for.

/// What the machine does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Fetches the instruction at PC.
    Fetch,
    /// Fetches from MA, on behalf of an `xct`.
    FetchForXct,
    /// Takes a new address from the word at MA.
    Defer,
    /// Works on the word at MA.
    Execute,
    /// An `iot` waits for a completion pulse.
    InOutHalt,
    /// The word that is coming from the tape says what to do.
    ReadInOrder,
    /// The word that is coming from the tape goes to MA.
    ReadInWord,
}

impl Phase {
    /// Whether only a device's completion pulse can end it.
    pub fn awaits_pulse(self) -> bool {
        matches!(self, Self::InOutHalt | Self::ReadInOrder | Self::ReadInWord)
    }
}
