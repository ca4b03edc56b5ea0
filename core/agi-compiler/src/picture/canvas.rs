//! The scene as pixels, while it is being painted.

use super::strokes;
use afterglow_agi::{
    geometry::{LAST_COLUMN, Point},
    resource::picture::{self, BLANK, HEIGHT, SPLATTER, WIDTH, colour_of, command, priority_of},
};
use alloc::{vec, vec::Vec};

/// What a shape does to its pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    Colour(u8),
    /// A wall, barrier, signal or water.
    Control(u8),
    /// Rubs control colours out.
    Open,
    /// Changes only the depth.
    Clear,
}

/// AGI's splatter brush.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Splatter {
    pub colour: u8,
    pub size: u8,
}

impl Splatter {
    /// The commands that choose it. Each dab's arguments follow them.
    fn commands(self) -> [u8; 5] {
        [
            command::VISUAL_ON,
            self.colour,
            command::SET_BRUSH,
            SPLATTER | self.size,
            command::PLOT_BRUSH,
        ]
    }

    /// The indexes of the pixels that one dab paints, found by letting the interpreter paint it.
    fn pixels(self, arguments: [u8; 3]) -> Vec<usize> {
        let black = Self { colour: 0, ..self };
        let strokes = [black.commands().as_slice(), &arguments].concat();
        let mut screen = picture::blank();
        picture::paint(&strokes, &mut screen);
        // No brush reaches further than this from its centre, even where it is pushed in from an
        // edge.
        const REACH: usize = 16;
        let [_, _, y] = arguments.map(usize::from);
        let near = y.saturating_sub(REACH) * WIDTH..(y + REACH).min(HEIGHT) * WIDTH;
        near.filter(|index| screen[*index] != BLANK).collect()
    }
}

/// One touch of the brush. It stays a single stroke of the picture, since its scattered pixels
/// would take many bytes to draw.
struct Dab {
    brush: Splatter,
    /// Its texture, its column and its row.
    arguments: [u8; 3],
    pixels: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Pixel {
    colour: u8,
    depth: u8,
    /// It is kept apart from the depth, so that no scenery can paint a gap in a wall.
    control: Option<u8>,
    /// How many dabs had been made when it was last coloured.
    dabs_under: usize,
}

pub(super) struct Canvas {
    pixels: Vec<Pixel>,
    dabs: Vec<Dab>,
}

impl Canvas {
    pub fn new() -> Self {
        let blank = Pixel {
            colour: colour_of(BLANK),
            depth: priority_of(BLANK),
            control: None,
            dabs_under: 0,
        };
        Self {
            pixels: vec![blank; WIDTH * HEIGHT],
            dabs: Vec::new(),
        }
    }

    /// With `only_on`, it touches no pixel of any other colour.
    pub fn paint(&mut self, points: &[Point], paint: Paint, depth: u8, only_on: Option<u8>) {
        for index in points.iter().filter_map(|point| point.picture_index()) {
            let pixel = &mut self.pixels[index];
            if only_on.is_some_and(|colour| colour != pixel.colour) {
                continue;
            }
            match paint {
                Paint::Colour(colour) => {
                    pixel.colour = colour;
                    pixel.dabs_under = self.dabs.len();
                    // A marking on something lies at that thing's depth.
                    if only_on.is_none() {
                        pixel.depth = depth;
                    }
                }
                Paint::Clear => pixel.depth = depth,
                Paint::Control(colour) => pixel.control = Some(colour),
                Paint::Open => pixel.control = None,
            }
        }
    }

    /// A dab that would reach the right edge, or stray from `only_on`, is left out.
    pub fn dab(&mut self, centre: Point, brush: Splatter, texture: u8, only_on: Option<u8>) {
        let right_end = centre.x + i16::from(brush.size) / 2;
        if centre.picture_index().is_none() || right_end >= LAST_COLUMN {
            return;
        }
        let arguments = [texture, centre.x as u8, centre.y as u8];
        let pixels = brush.pixels(arguments);
        let strays =
            |index: &usize| only_on.is_some_and(|colour| colour != self.pixels[*index].colour);
        if !pixels.is_empty() && !pixels.iter().any(strays) {
            self.dabs.push(Dab {
                brush,
                arguments,
                pixels,
            });
        }
    }

    /// The picture's bytes: the visual screen, the dabs over that, and then the priority screen.
    pub fn to_strokes(&self) -> Vec<u8> {
        let mut colours = Vec::new();
        let mut priorities = Vec::new();
        for pixel in &self.pixels {
            colours.push(pixel.colour);
            priorities.push(pixel.control.unwrap_or(pixel.depth));
        }
        let mut bytes = strokes::for_screen(&colours, colour_of(BLANK), command::VISUAL_ON);
        self.write_dabs(&mut bytes);
        // The brush becomes a single pixel again.
        bytes.extend([command::VISUAL_OFF, command::SET_BRUSH, 0]);
        bytes.extend(strokes::for_screen(
            &priorities,
            priority_of(BLANK),
            command::PRIORITY_ON,
        ));
        bytes.push(command::END);
        bytes
    }

    /// Dabs are drawn last, so one that was painted over, even in part, is left out.
    fn write_dabs(&self, bytes: &mut Vec<u8>) {
        let mut chosen_brush = None;
        for (number, dab) in self.dabs.iter().enumerate() {
            let is_covered = |index: &usize| self.pixels[*index].dabs_under > number;
            if dab.pixels.iter().any(is_covered) {
                continue;
            }
            if chosen_brush != Some(dab.brush) {
                chosen_brush = Some(dab.brush);
                bytes.extend(dab.brush.commands());
            }
            bytes.extend(dab.arguments);
        }
    }
}
