//! The picture and its objects with each pixel's depth, together or apart, for a host to show.

use super::{
    agi::Agi,
    canvas::{Canvas, is_control_line, priority_below},
};
use crate::{
    geometry::Rect,
    resource::picture::{BACK_PRIORITY, WATER},
};
use alloc::vec::Vec;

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

/// One pixel of a plane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlanePixel {
    /// An index into [`Agi::palette`].
    pub colour: u8,
    /// From 4 to 15. There is none where no object is, in [`Plane::Objects`].
    pub depth: Option<u8>,
}

impl Agi {
    /// Row by row. A control line has the depth that stands in for it.
    pub fn plane(&self, plane: Plane) -> Vec<PlanePixel> {
        let picture = &self.world.picture;
        let mut canvas = Canvas::copy_of(&self.world, Rect::PICTURE);
        for (pixel, point) in canvas.pixels.iter_mut().zip(Rect::PICTURE.points()) {
            if plane == Plane::Objects {
                // It lies behind everything.
                pixel.priority = WATER;
            } else if is_control_line(pixel.priority) {
                pixel.priority = priority_below(picture, point).max(WATER);
            }
        }
        if plane != Plane::Scenery {
            for layer in self.layers() {
                canvas.paint(layer.sprite, &self.game, picture);
            }
        }
        let pixels = canvas.pixels.iter().map(|pixel| {
            let is_empty = plane == Plane::Objects && pixel.priority == WATER;
            PlanePixel {
                colour: pixel.colour,
                depth: (!is_empty).then_some(pixel.priority.max(BACK_PRIORITY)),
            }
        });
        pixels.collect()
    }
}
