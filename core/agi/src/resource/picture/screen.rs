//! The pixels that a picture is painted on, and what their colours and priorities mean.

use crate::geometry::{PICTURE_HEIGHT, PICTURE_WIDTH};
use alloc::{vec, vec::Vec};

/// The pixels in a row.
pub const WIDTH: usize = PICTURE_WIDTH as usize;
/// The rows.
pub const HEIGHT: usize = PICTURE_HEIGHT as usize;

/// The control colour that no object can cross.
pub const WALL: u8 = 0;
/// The control colour that an object can cross only after `ignore.blocks`.
pub const BARRIER: u8 = 1;
/// The control colour that sets f3 while ego touches it.
pub const SIGNAL: u8 = 2;
/// The control colour that sets f0 while ego is wholly on it.
pub const WATER: u8 = 3;
/// The lowest priority that is a depth. Every object is drawn over it.
pub const BACK_PRIORITY: u8 = 4;
/// The highest priority.
pub const FRONT_PRIORITY: u8 = 15;
/// An object's priority rises by one in so many rows: "Object Behavior", under "Priority and
/// horizon".
pub const BAND_HEIGHT: i16 = 12;

pub(super) const COLOUR_BITS: u8 = 0x0f;
pub(super) const PRIORITY_BITS: u8 = 0xf0;

/// A pixel that nothing has painted: white, and at the back.
pub const BLANK: u8 = pixel(15, BACK_PRIORITY);

/// Red, green and blue for each of the sixteen colours.
pub const PALETTE: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00], // black
    [0x00, 0x00, 0xaa], // blue
    [0x00, 0xaa, 0x00], // green
    [0x00, 0xaa, 0xaa], // cyan
    [0xaa, 0x00, 0x00], // red
    [0xaa, 0x00, 0xaa], // magenta
    [0xaa, 0x55, 0x00], // brown
    [0xaa, 0xaa, 0xaa], // light grey
    [0x55, 0x55, 0x55], // dark grey
    [0x55, 0x55, 0xff], // light blue
    [0x55, 0xff, 0x55], // light green
    [0x55, 0xff, 0xff], // light cyan
    [0xff, 0x55, 0x55], // light red
    [0xff, 0x55, 0xff], // light magenta
    [0xff, 0xff, 0x55], // yellow
    [0xff, 0xff, 0xff], // white
];

/// A pixel with the low four bits of that colour and of that priority.
#[inline]
pub const fn pixel(colour: u8, priority: u8) -> u8 {
    (priority << 4) | (colour & COLOUR_BITS)
}

/// What a pixel has on the visual screen.
#[inline]
pub const fn colour_of(pixel: u8) -> u8 {
    pixel & COLOUR_BITS
}

/// What a pixel has on the priority screen: a depth, or a control colour.
#[inline]
pub const fn priority_of(pixel: u8) -> u8 {
    pixel >> 4
}

/// A whole screen of [`BLANK`] pixels, row by row.
pub fn blank() -> Vec<u8> {
    vec![BLANK; WIDTH * HEIGHT]
}
