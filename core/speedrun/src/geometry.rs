//! Points and directions in a room's picture.

use afterglow_agi::{
    direction::offset,
    keys::{DIRECTIONS, Key},
};
use serde::{Deserialize, Serialize};

/// How many pixels wide a room's picture is.
pub const PICTURE_WIDTH: i16 = 160;
/// How many pixels high it is.
pub const PICTURE_HEIGHT: i16 = 168;

/// A point in a room, from the top left. The child is at the pixel under the left end of its feet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pixel {
    pub x: i16,
    pub y: i16,
}

impl Pixel {
    /// Every pixel of the picture, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PICTURE_HEIGHT).flat_map(|y| (0..PICTURE_WIDTH).map(move |x| Self { x, y }))
    }

    /// What AGI's `distance` command measures: the pixels across plus the pixels down.
    pub fn distance_to(self, other: Self) -> i16 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// How many steps it is over open ground, where a diagonal step counts as one.
    pub fn steps_to(self, other: Self) -> i16 {
        let across = (self.x - other.x).abs();
        let down = (self.y - other.y).abs();
        across.max(down)
    }

    /// The pixel that is one step away.
    pub fn neighbour(self, direction: Direction) -> Self {
        let step = offset(direction.0);
        Self {
            x: self.x + step.x,
            y: self.y + step.y,
        }
    }

    /// This pixel of a certain room.
    pub fn in_room(self, room: u8) -> Position {
        Position {
            room,
            x: self.x,
            y: self.y,
        }
    }
}

/// A pixel of a certain room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The room's number in the game.
    pub room: u8,
    /// From the left of the picture.
    pub x: i16,
    /// From the top of the picture.
    pub y: i16,
}

/// A way to walk, numbered as AGI does it: clockwise from 1, which is north, to 8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Direction(u8);

impl Direction {
    pub const NORTH: Self = Self(1);
    pub const EAST: Self = Self(3);
    pub const SOUTH: Self = Self(5);
    pub const WEST: Self = Self(7);

    pub const STRAIGHT: [Self; 4] = [Self::NORTH, Self::EAST, Self::SOUTH, Self::WEST];
    pub const DIAGONAL: [Self; 4] = [Self(2), Self(4), Self(6), Self(8)];

    /// AGI's number for it.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The key that starts the child walking this way.
    pub fn key(self) -> Key {
        DIRECTIONS[usize::from(self.0) - 1]
    }

    pub fn turned_right(self) -> Self {
        self.turned_clockwise(2)
    }

    pub fn opposite(self) -> Self {
        self.turned_clockwise(4)
    }

    pub fn turned_left(self) -> Self {
        self.turned_clockwise(6)
    }

    fn turned_clockwise(self, eighths: u8) -> Self {
        Self((self.0 - 1 + eighths) % 8 + 1)
    }
}
