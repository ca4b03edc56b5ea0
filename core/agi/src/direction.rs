//! The directions in which an object moves: "Object Behavior", under "Direction and automatic
//! loop selection".
//!
//! A direction is a plain byte, because a logic may store any number as one. Above 8, it is no
//! movement.

use crate::geometry::Point;
use core::ops::RangeInclusive;

/// Standing still.
pub const STOPPED: u8 = 0;
/// Up the screen. The others follow clockwise.
pub const NORTH: u8 = 1;
/// Up and to the right.
pub const NORTH_EAST: u8 = 2;
/// To the right.
pub const EAST: u8 = 3;
/// Down and to the right.
pub const SOUTH_EAST: u8 = 4;
/// Down the screen.
pub const SOUTH: u8 = 5;
/// Down and to the left.
pub const SOUTH_WEST: u8 = 6;
/// To the left.
pub const WEST: u8 = 7;
/// Up and to the left.
pub const NORTH_WEST: u8 = 8;
/// The eight that move.
pub const ALL: RangeInclusive<u8> = NORTH..=NORTH_WEST;

/// A step of one pixel in that direction.
#[inline]
pub fn offset(direction: u8) -> Point {
    match direction {
        NORTH => Point::new(0, -1),
        NORTH_EAST => Point::new(1, -1),
        EAST => Point::new(1, 0),
        SOUTH_EAST => Point::new(1, 1),
        SOUTH => Point::new(0, 1),
        SOUTH_WEST => Point::new(-1, 1),
        WEST => Point::new(-1, 0),
        NORTH_WEST => Point::new(-1, -1),
        _ => Point::new(0, 0),
    }
}

/// The direction of something that lies so far across and down. A distance of less than `step`
/// counts as none: "Object Behavior", under "Target motion".
pub fn heading(across: i16, down: i16, step: i16) -> u8 {
    const GRID: [[u8; 3]; 3] = [
        [NORTH_WEST, NORTH, NORTH_EAST],
        [WEST, STOPPED, EAST],
        [SOUTH_WEST, SOUTH, SOUTH_EAST],
    ];
    let grid_index = |distance: i16| {
        if distance <= -step {
            0
        } else if distance < step {
            1
        } else {
            2
        }
    };
    GRID[grid_index(down)][grid_index(across)]
}
