//! How long things take, in microseconds.

use afterglow_machine::Micros;

/// One memory cycle. A transfer that is taken needs one, and most other instructions two.
pub const CYCLE: Micros = 6;
/// A line of tape, at 250 a second. The emulators disagree: this is Blincolnlights' figure.
pub const READ_TIME: Micros = 4_000;
/// A character on the Flexowriter, as in MAME.
pub const PRINT_TIME: Micros = 100_000;
/// A punched line. A guess.
pub const PUNCH_TIME: Micros = 16_000;
/// A point on the scope. With it MOUSE redraws in about half a second, as Ward's memo has it.
pub const DISPLAY_TIME: Micros = 50;
