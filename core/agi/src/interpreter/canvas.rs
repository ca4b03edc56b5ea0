//! A working copy of a part of the picture, on which cels are painted: "View Resources and Cel
//! Drawing", under "Baseline placement" and "Transparency and priority composition".
//!
//! The picture itself never holds an animated object, so nothing has to be rubbed out when one
//! moves.

use super::state::{object::Sprite, world::World};
use crate::{
    game::Game,
    geometry::{Point, Rect},
    resource::picture::{self, FRONT_PRIORITY, SIGNAL, WIDTH, colour_of, priority_of},
};
use alloc::vec::Vec;

/// Unlike the picture's own, it has room for AGI256's colours.
#[derive(Clone, Copy)]
pub(super) struct Pixel {
    pub colour: u8,
    pub priority: u8,
}

pub(super) struct Canvas {
    /// The part of the picture that it copies.
    pub area: Rect,
    /// Row by row.
    pub pixels: Vec<Pixel>,
}

impl Sprite {
    /// The pixels that its cel takes up, some of which may be off the picture.
    pub fn area(self, game: &Game) -> Rect {
        let view = game.view(self.view).ok();
        let cel = view.and_then(|view| view.cel(self.loop_number, self.cel));
        let size = cel.map_or(Point::default(), |cel| {
            Point::from_bytes(cel.width, cel.height)
        });
        let bottom = self.position.y + 1;
        Rect {
            left: self.position.x,
            top: bottom - size.y,
            right: self.position.x + size.x,
            bottom,
        }
    }
}

impl Canvas {
    /// `area` must lie on the picture.
    pub fn copy_of(world: &World, area: Rect) -> Self {
        let mut pixels = Vec::with_capacity(area.width() * area.height());
        for y in area.top..area.bottom {
            let start = y as usize * WIDTH + area.left as usize;
            let row = start..start + area.width();
            pixels.extend(world.picture[row].iter().map(|pixel| Pixel {
                colour: colour_of(*pixel),
                priority: priority_of(*pixel),
            }));
        }
        if let Some(colours) = &world.colours_256 {
            for (pixel, point) in pixels.iter_mut().zip(area.points()) {
                pixel.colour = colours[point.index()];
            }
        }
        Self { area, pixels }
    }

    /// Makes it part of the picture.
    pub fn write_back(&self, world: &mut World) {
        let needs_256_colours = self.pixels.iter().any(|pixel| pixel.colour > 15);
        if needs_256_colours && world.colours_256.is_none() {
            let colours = world.picture.iter().copied().map(colour_of);
            world.colours_256 = Some(colours.collect());
        }
        for (pixel, point) in self.pixels.iter().zip(self.area.points()) {
            world.picture[point.index()] = picture::pixel(pixel.colour, pixel.priority);
            if let Some(colours) = &mut world.colours_256 {
                colours[point.index()] = pixel.colour;
            }
        }
    }

    /// Paints a sprite wherever nothing is in front of it, and tells whether any of it shows.
    ///
    /// Control lines stay where they are. In agi-re, the sprite's priority replaces them.
    pub fn paint(&mut self, sprite: Sprite, game: &Game, picture: &[u8]) -> bool {
        let area = self.area;
        let sprite_area = sprite.area(game);
        if sprite_area.clipped_to(area).is_empty() {
            return false;
        }
        let Ok(view) = game.view(sprite.view) else {
            return false;
        };
        let Some(cel) = view.cel(sprite.loop_number, sprite.cel) else {
            return false;
        };
        let priority = sprite.priority.min(FRONT_PRIORITY);
        let pixels = self.pixels.as_mut_slice();
        let mut shows = false;
        view.paint(cel, |x, y, colour| {
            let point = Point::new(sprite_area.left + x, sprite_area.top + y);
            if !area.contains(point) {
                return;
            }
            let row = (point.y - area.top) as usize;
            let column = (point.x - area.left) as usize;
            let pixel = &mut pixels[row * area.width() + column];
            if is_control_line(pixel.priority) {
                if priority >= priority_below(picture, point) {
                    pixel.colour = colour;
                    shows = true;
                }
            } else if priority >= pixel.priority {
                *pixel = Pixel { colour, priority };
                shows = true;
            }
        });
        shows
    }
}

/// Water is not one: it counts as lying behind everything.
pub(super) fn is_control_line(priority: u8) -> bool {
    priority <= SIGNAL
}

/// A control line hides the depth of its pixel. The first depth that is found below it stands in.
fn priority_below(picture: &[u8], point: Point) -> u8 {
    let column = picture[point.index()..].iter().step_by(WIDTH);
    let mut priorities = column.map(|pixel| priority_of(*pixel));
    priorities
        .find(|priority| !is_control_line(*priority))
        .unwrap_or(0)
}
