//! Points and rectangles, and the size of a picture. `x` grows to the right and `y` downward.

use core::ops::{Add, Mul, Sub};

/// A picture's columns. Each is two of the display's pixels wide.
pub const PICTURE_WIDTH: i16 = 160;
/// A picture's rows.
pub const PICTURE_HEIGHT: i16 = 168;
/// The `x` of a picture's right edge.
pub const LAST_COLUMN: i16 = PICTURE_WIDTH - 1;
/// The `y` of a picture's bottom edge.
pub const LAST_ROW: i16 = PICTURE_HEIGHT - 1;

/// A pixel, or the distance from one pixel to another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
}

impl Point {
    /// The point at that column and row.
    #[inline]
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// From a column and a row as logics and pictures hold them.
    #[inline]
    pub fn from_bytes(x: u8, y: u8) -> Self {
        Self::new(x.into(), y.into())
    }

    /// The four points that share a side with it.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        let Self { x, y } = self;
        [
            Self::new(x - 1, y),
            Self::new(x + 1, y),
            Self::new(x, y - 1),
            Self::new(x, y + 1),
        ]
    }

    /// Its index among a picture's pixels, which go row by row. `None` if it is off the picture.
    #[inline]
    pub fn picture_index(self) -> Option<usize> {
        if !Rect::PICTURE.contains(self) {
            return None;
        }
        Some(self.index())
    }

    /// The same, for a point that is known to lie on the picture.
    #[inline]
    pub fn index(self) -> usize {
        self.y as usize * PICTURE_WIDTH as usize + self.x as usize
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i16> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i16) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An area. `left` and `top` lie inside it, and `right` and `bottom` just outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Rect {
    /// The whole picture, in its own pixels.
    pub const PICTURE: Self = Self {
        left: 0,
        top: 0,
        right: PICTURE_WIDTH,
        bottom: PICTURE_HEIGHT,
    };

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// Row by row, from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |y| (self.left..self.right).map(move |x| Point::new(x, y));
        (self.top..self.bottom).flat_map(row)
    }

    /// With a margin on every side.
    pub fn grown(self, margin: Point) -> Self {
        Self {
            left: self.left - margin.x,
            top: self.top - margin.y,
            right: self.right + margin.x,
            bottom: self.bottom + margin.y,
        }
    }

    /// The part of it that lies in `bounds`, which may be empty.
    pub fn clipped_to(self, bounds: Self) -> Self {
        let left = self.left.clamp(bounds.left, bounds.right);
        let top = self.top.clamp(bounds.top, bounds.bottom);
        Self {
            left,
            top,
            right: self.right.clamp(left, bounds.right),
            bottom: self.bottom.clamp(top, bounds.bottom),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}
