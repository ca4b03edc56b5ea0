//! Follows a picture's commands: "Picture Resources and Rendering", from "Command stream" to "Seed
//! fill".

use super::{
    brush::Brush,
    command,
    line::line_with_byte_sums,
    screen::{BLANK, COLOUR_BITS, PRIORITY_BITS, colour_of, pixel, priority_of},
};
use crate::{
    geometry::{LAST_COLUMN, LAST_ROW, Point},
    profile::Profile,
};
use alloc::vec;

/// Paints a whole picture as 2.917 does, and tells how many pixels that plotted.
pub fn paint(strokes: &[u8], screen: &mut [u8]) -> u64 {
    Painter::new(strokes, screen, Profile::V2917).finish()
}

/// Paints a picture stroke by stroke. A stroke is one line, one fill or one touch of the brush.
pub struct Painter<'a> {
    /// The bytes that are still to be read.
    rest: &'a [u8],
    screen: &'a mut [u8],
    profile: Profile,
    /// The colour and the priority that plotting writes, as a pixel.
    ink: u8,
    /// The bits of a pixel that plotting writes: those of either screen, both or neither.
    enabled_bits: u8,
    brush: Brush,
    /// The command whose arguments are being read.
    command: Option<u8>,
    /// Where that command's last line ended.
    line_end: Option<Point>,
    pixels_plotted: u64,
}

impl<'a> Painter<'a> {
    /// Gets ready to paint a picture's bytes over whatever `screen` holds.
    pub fn new(strokes: &'a [u8], screen: &'a mut [u8], profile: Profile) -> Self {
        Self {
            rest: strokes,
            screen,
            profile,
            ink: 0,
            enabled_bits: 0,
            brush: Brush::default(),
            command: None,
            line_end: None,
            pixels_plotted: 0,
        }
    }

    /// Paints all that is left, and tells how many pixels the picture plotted.
    pub fn finish(mut self) -> u64 {
        while self.stroke().is_some() {}
        self.pixels_plotted
    }

    /// Paints one stroke, and gives where it ended. `None` at the picture's end.
    pub fn stroke(&mut self) -> Option<Point> {
        loop {
            if *self.rest.first()? >= command::FIRST {
                self.begin_command()?;
            } else if let Some(end) = self.continue_command() {
                return Some(end);
            }
        }
    }

    /// Whether strokes can be seen just now. Otherwise they go to the priority screen alone.
    pub fn paints_visual(&self) -> bool {
        self.enabled_bits & COLOUR_BITS != 0
    }

    /// The command that made the last stroke.
    pub fn command(&self) -> Option<u8> {
        self.command
    }

    /// How many of the picture's bytes have yet to be read.
    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// What has been painted so far.
    pub fn screen(&self) -> &[u8] {
        self.screen
    }

    /// The colour of strokes that can be seen.
    pub fn colour(&self) -> u8 {
        colour_of(self.ink)
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    /// The next byte, unless it is a command.
    fn argument(&mut self) -> Option<u8> {
        if *self.rest.first()? >= command::FIRST {
            return None;
        }
        self.byte()
    }

    fn x(&mut self) -> Option<i16> {
        Some(i16::from(self.argument()?).min(LAST_COLUMN))
    }

    fn y(&mut self) -> Option<i16> {
        Some(i16::from(self.argument()?).min(LAST_ROW))
    }

    fn point(&mut self) -> Option<Point> {
        let x = self.x()?;
        let y = self.y()?;
        Some(Point::new(x, y))
    }

    /// `None` if the picture is cut off.
    fn begin_command(&mut self) -> Option<()> {
        let command = self.byte()?;
        self.command = Some(command);
        self.line_end = None;
        match command {
            command::VISUAL_ON => {
                self.ink = pixel(self.byte()?, priority_of(self.ink));
                self.enabled_bits |= COLOUR_BITS;
            }
            command::VISUAL_OFF => self.enabled_bits &= !COLOUR_BITS,
            command::PRIORITY_ON => {
                self.ink = pixel(colour_of(self.ink), self.byte()?);
                self.enabled_bits |= PRIORITY_BITS;
            }
            command::PRIORITY_OFF => self.enabled_bits &= !PRIORITY_BITS,
            // Brushes came in 2.411, where they are still single pixels.
            command::SET_BRUSH | command::PLOT_BRUSH if self.profile < Profile::V2411 => {
                self.command = None;
            }
            command::SET_BRUSH => {
                let brush = Brush(self.byte()?);
                if self.profile > Profile::V2411 {
                    self.brush = brush;
                }
            }
            command::END => self.rest = &[],
            _ => {}
        }
        Some(())
    }

    /// Reads one stroke's arguments and paints it. `None` if they are incomplete, or mean nothing.
    fn continue_command(&mut self) -> Option<Point> {
        match self.command {
            Some(command::Y_CORNER..=command::RELATIVE_LINE) => self.continue_line(),
            Some(command::FILL) => {
                let seed = self.point()?;
                self.fill(seed);
                Some(seed)
            }
            Some(command::PLOT_BRUSH) => {
                let texture = if self.brush.splatters() {
                    self.argument()?
                } else {
                    0
                };
                let centre = self.point()?;
                self.brush
                    .paint(centre, texture, self.profile, |point| self.plot(point));
                Some(centre)
            }
            _ => {
                self.byte();
                None
            }
        }
    }

    fn continue_line(&mut self) -> Option<Point> {
        let Some(from) = self.line_end else {
            let start = self.point()?;
            self.plot(start);
            self.line_end = Some(start);
            return Some(start);
        };
        let to = match self.command? {
            command::Y_CORNER => {
                self.command = Some(command::X_CORNER);
                Point::new(from.x, self.y()?)
            }
            command::X_CORNER => {
                self.command = Some(command::Y_CORNER);
                Point::new(self.x()?, from.y)
            }
            command::RELATIVE_LINE => {
                let steps = self.byte()?;
                let x = stepped(from.x, steps >> 4).min(LAST_COLUMN);
                let y = stepped(from.y, steps & 0x0f).min(LAST_ROW);
                Point::new(x, y)
            }
            _ => self.point()?,
        };
        line_with_byte_sums(from, to, |point| self.plot(point));
        self.line_end = Some(to);
        Some(to)
    }

    /// Column 160 is the next row's first, as in the original.
    #[inline]
    fn plot(&mut self, point: Point) {
        if let Some(pixel) = self.screen.get_mut(point.index()) {
            *pixel = (*pixel & !self.enabled_bits) | (self.ink & self.enabled_bits);
            self.pixels_plotted += 1;
        }
    }

    /// Fills row by row. The list of places to come back to is on the heap, so no shape can
    /// overflow it.
    fn fill(&mut self, seed: Point) {
        // If the visual screen is being painted, it alone says where the fill stops.
        let bits = if self.paints_visual() {
            COLOUR_BITS
        } else {
            self.enabled_bits
        };
        if self.ink & bits == BLANK & bits {
            return;
        }
        let mut seeds = vec![seed];
        while let Some(Point { mut x, y }) = seeds.pop() {
            while self.is_blank(x, y, bits) && self.is_blank(x - 1, y, bits) {
                x -= 1;
            }
            // Each stretch of blank pixels in the rows above and below gets one seed.
            let mut was_blank_above = false;
            let mut was_blank_below = false;
            while self.is_blank(x, y, bits) {
                self.plot(Point::new(x, y));
                let is_blank_above = self.is_blank(x, y - 1, bits);
                if is_blank_above && !was_blank_above {
                    seeds.push(Point::new(x, y - 1));
                }
                let is_blank_below = self.is_blank(x, y + 1, bits);
                if is_blank_below && !was_blank_below {
                    seeds.push(Point::new(x, y + 1));
                }
                was_blank_above = is_blank_above;
                was_blank_below = is_blank_below;
                x += 1;
            }
        }
    }

    #[inline]
    fn is_blank(&self, x: i16, y: i16, bits: u8) -> bool {
        let index = Point::new(x, y).picture_index();
        index.is_some_and(|index| self.screen[index] & bits == BLANK & bits)
    }
}

/// A coordinate after half a byte of a relative line. It is a byte, so below 0 it wraps round.
fn stepped(coordinate: i16, step: u8) -> i16 {
    let distance = step & !command::NEGATIVE_STEP;
    if step & command::NEGATIVE_STEP == 0 {
        coordinate + i16::from(distance)
    } else {
        (coordinate as u8).wrapping_sub(distance).into()
    }
}
