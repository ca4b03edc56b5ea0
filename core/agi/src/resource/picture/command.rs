//! The bytes that are commands in a picture. Any smaller byte is an argument of the last command.

/// The smallest byte that is a command.
pub const FIRST: u8 = 0xf0;

/// Draws on the visual screen from now on, in the colour that follows.
pub const VISUAL_ON: u8 = 0xf0;
/// Stops drawing on the visual screen.
pub const VISUAL_OFF: u8 = 0xf1;
/// Draws on the priority screen from now on, with the priority that follows.
pub const PRIORITY_ON: u8 = 0xf2;
/// Stops drawing on the priority screen.
pub const PRIORITY_OFF: u8 = 0xf3;
/// From a point, draws lines that are upright and level in turn: a `y`, an `x`, a `y` and so on.
pub const Y_CORNER: u8 = 0xf4;
/// The same, but the first line is level.
pub const X_CORNER: u8 = 0xf5;
/// Draws lines from point to point.
pub const ABSOLUTE_LINE: u8 = 0xf6;
/// From a point, draws short lines. Each is a byte, with the step across in its high half and the
/// step down in its low half.
pub const RELATIVE_LINE: u8 = 0xf7;
/// Fills the blank area around each point.
pub const FILL: u8 = 0xf8;
/// Chooses the brush's size and shape.
pub const SET_BRUSH: u8 = 0xf9;
/// Puts the brush down at each point.
pub const PLOT_BRUSH: u8 = 0xfa;
/// Ends the picture.
pub const END: u8 = 0xff;

/// In half a byte of [`RELATIVE_LINE`], the sign. The other three bits are the distance.
pub const NEGATIVE_STEP: u8 = 0x08;
