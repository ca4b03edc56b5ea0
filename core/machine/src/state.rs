//! The four things that any machine may be doing.

/// What a machine is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// It is at work.
    Running,
    /// It is waiting for a device or a person.
    Waiting,
    /// Its program, or its tape, has ended it.
    Halted,
    /// The operator has stopped it, or given it nothing to do.
    Stopped,
}

impl State {
    /// The word that `status` prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Waiting => "waiting",
            Self::Halted => "halted",
            Self::Stopped => "stopped",
        }
    }
}
