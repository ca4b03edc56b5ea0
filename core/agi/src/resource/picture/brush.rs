//! Which pixels a brush covers: "Picture Resources and Rendering", under "Pattern mode and plots".

use crate::{
    geometry::{LAST_COLUMN, LAST_ROW, PICTURE_WIDTH, Point},
    profile::Profile,
};

const RADIUS_BITS: u8 = 0x07;
const SQUARE: u8 = 0x10;
/// In the argument of [`super::command::SET_BRUSH`]: it paints only a scattering of its pixels.
/// Each of its points then comes after a byte that chooses the scattering.
pub const SPLATTER: u8 = 0x20;
/// The feedback of the shift register that scatters them.
const TEXTURE_FEEDBACK: u8 = 0xb8;

/// For each radius, the widths of a round brush's rows, from the top down to the middle.
const ROUND_WIDTHS: [&[u8]; 8] = [
    &[1],
    &[2, 2],
    &[1, 3, 3],
    &[2, 2, 4, 4],
    &[1, 3, 5, 5, 5],
    &[2, 4, 4, 4, 6, 6],
    &[3, 5, 5, 5, 7, 7, 7],
    &[2, 4, 6, 6, 6, 8, 8, 8],
];

/// The argument of [`super::command::SET_BRUSH`]. The default is a single pixel.
#[derive(Clone, Copy, Default)]
pub(super) struct Brush(pub u8);

impl Brush {
    pub fn splatters(self) -> bool {
        self.0 & SPLATTER != 0
    }

    fn radius(self) -> i16 {
        (self.0 & RADIUS_BITS).into()
    }

    /// Calls `plot` with each pixel that it paints when it is put down at `centre`.
    pub fn paint(self, centre: Point, texture: u8, profile: Profile, mut plot: impl FnMut(Point)) {
        let is_version_3 = profile >= Profile::V3086;
        let radius = self.radius();
        // In version 2, a brush can reach one column past the right edge.
        let last_x = if is_version_3 {
            LAST_COLUMN
        } else {
            PICTURE_WIDTH
        };
        // A pixel is twice as wide as it is high, so the radius counts half pixels across.
        let left = (2 * centre.x - radius).clamp(0, 2 * (last_x - radius)) / 2;
        let top = (centre.y - radius).clamp(0, LAST_ROW - 2 * radius);
        let mut texture = texture | 1;
        for row in 0..=2 * radius {
            let width = self.row_width(row, is_version_3);
            let indent = (radius + 1 - width) / 2;
            for column in 0..width {
                texture = next_texture(texture);
                if !self.splatters() || texture & 0b11 == 0b10 {
                    plot(Point::new(left + indent + column, top + row));
                }
            }
        }
    }

    fn row_width(self, row: i16, is_version_3: bool) -> i16 {
        let radius = self.radius();
        let from_edge = row.min(2 * radius - row);
        if self.0 & SQUARE != 0 {
            radius + 1
        } else if is_version_3 && radius == 1 && from_edge == 0 {
            0
        } else {
            ROUND_WIDTHS[radius as usize][from_edge as usize].into()
        }
    }
}

fn next_texture(texture: u8) -> u8 {
    if texture & 1 == 0 {
        texture >> 1
    } else {
        (texture >> 1) ^ TEXTURE_FEEDBACK
    }
}
