//! How long things take, in microseconds. Multiply and divide have their times in `arithmetic`.

use afterglow_machine::Micros;

/// One memory cycle. An instruction takes one to be fetched, and one more if it has an operand.
pub const CYCLE: Micros = 5;
/// A line of tape, at 400 a second.
pub const READ_TIME: Micros = 2_500;
/// A typed character. That every key takes the same time is a simplification.
pub const TYPE_TIME: Micros = 100_000;
/// A punched line.
pub const PUNCH_TIME: Micros = 15_800;
/// A point on the Type 30 scope.
pub const DISPLAY_TIME: Micros = 50;
/// The time of something that is not going to happen.
pub const NEVER: Micros = Micros::MAX;
