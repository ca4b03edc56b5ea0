//! The picture and its objects with each pixel's depth, together or apart, for a host to show.

use super::{
    agi::Agi,
    canvas::{Canvas, is_control_line},
};
use crate::{
    geometry::Rect,
    resource::picture::{BACK_PRIORITY, WATER, WIDTH},
};
use alloc::{vec, vec::Vec};

/// The lowest priority that is no control line.
const BEHIND_ALL: u8 = WATER;

/// What [`Agi::plane`] is to have in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    /// The picture with its objects, as the player sees it, but with no text or window.
    Whole,
    /// The picture alone.
    Scenery,
    /// The objects alone, with none of the picture in front of them.
    Objects,
}

impl Agi {
    /// Row by row, four bytes to a pixel: red, green, blue, and a depth from 4 to 15.
    ///
    /// A control line has the depth that stands in for it. In [`Plane::Objects`], the depth is 0
    /// where no object is.
    pub fn plane(&self, plane: Plane) -> Vec<u8> {
        let mut canvas = Canvas::copy_of(&self.world, Rect::PICTURE);
        let pixels = canvas.pixels.as_mut_slice();
        // From the bottom up, since a control line takes the depth of what is below it.
        for index in (0..pixels.len()).rev() {
            if plane == Plane::Objects {
                pixels[index].priority = BEHIND_ALL;
            } else if is_control_line(pixels[index].priority) {
                let below = pixels.get(index + WIDTH);
                pixels[index].priority = below.map_or(BEHIND_ALL, |pixel| pixel.priority);
            }
        }
        if plane != Plane::Scenery {
            for layer in self.layers() {
                canvas.paint(layer.sprite, &self.game, &self.world.picture);
            }
        }

        let palette = self.palette();
        let mut bytes = vec![0; 4 * canvas.pixels.len()];
        let (fours, _) = bytes.as_chunks_mut();
        for (four, pixel) in fours.iter_mut().zip(&canvas.pixels) {
            let [red, green, blue] = palette[usize::from(pixel.colour)];
            let depth = match pixel.priority {
                BEHIND_ALL if plane == Plane::Objects => 0,
                ..BACK_PRIORITY => BACK_PRIORITY,
                priority => priority,
            };
            *four = [red, green, blue, depth];
        }
        bytes
    }
}
