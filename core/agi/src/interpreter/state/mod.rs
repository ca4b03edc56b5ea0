//! The machine's parts, as plain data. None of them knows the machine that it belongs to.
//!
//! Several have a method `is_valid`. It is asked of whatever a snapshot or a save held, and makes
//! sure that a damaged one cannot lead to an overflow or an index out of range.

pub(super) mod brief_text;
pub(super) mod deeds;
pub(super) mod dialogue;
pub(super) mod display;
pub(super) mod drive;
mod ground;
pub(super) mod input_line;
pub(super) mod menu;
pub(super) mod mouse;
pub(super) mod object;
pub(super) mod playback;
pub(super) mod progress;
pub(super) mod random;
pub(super) mod world;
