//! Emulated time, which passes only when a host runs a machine.

/// Emulated time in microseconds: a length of it, or an instant counted from power-on.
pub type Micros = u64;

/// One second of emulated time.
pub const SECOND: Micros = 1_000_000;

/// A stretch of emulated time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeSpan {
    /// Its first instant.
    pub start: Micros,
    /// Its last instant.
    pub end: Micros,
}
