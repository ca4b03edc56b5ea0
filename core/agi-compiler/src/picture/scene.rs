//! Follows a picture's statements, and paints them on a canvas.

use super::{
    canvas::{Canvas, Paint, Splatter},
    frame::{FULL_SIZE, Frame},
    scenery::{Piece, Scenery},
    shapes::{self, FinePoint},
};
use crate::{
    pixel_art::parse_row,
    source::{Error, Span},
};
use afterglow_agi::{
    geometry::{PICTURE_HEIGHT, PICTURE_WIDTH, Point},
    resource::picture::{BACK_PRIORITY, BAND_HEIGHT, FRONT_PRIORITY},
};
use alloc::{format, vec::Vec};

const SHAPES: [&str; 8] = [
    "rect", "ellipse", "polygon", "blob", "line", "curve", "dots", "spray",
];
const MAX_NESTING: usize = 16;
const MAX_POINTS: usize = 200;
/// For `repeat`, and for the dabs of `spray`.
const MAX_COUNT: i32 = 200;
const MAX_BRUSH_SIZE: u8 = 7;
// For a piece of scenery, in percent.
const MIN_SCALE: i32 = 10;
const MAX_SCALE: i32 = 400;

/// The limit for a picture's work, in which painting one pixel counts 1.
const MAX_EFFORT: usize = 5_000_000;
const STATEMENT_EFFORT: usize = 100;
const DAB_EFFORT: usize = 1000;

// From one dab of a spray to the next, in thousandths of its rectangle. Like the golden ratio in
// one dimension, these scatter points evenly, with no pattern and no random seed.
const SPRAY_STEP_ACROSS: i32 = 755;
const SPRAY_STEP_DOWN: i32 = 571;
// Each dab gets another texture, which must be a smaller byte than any command.
const TEXTURE_STEP: i32 = 38;
const TEXTURES: i32 = 238;

pub(super) fn paint(statements: &[Span], scenery: &Scenery) -> Result<Canvas, Error> {
    let mut scene = Scene {
        scenery,
        canvas: Canvas::new(),
        effort: 0,
    };
    scene.statements(statements, Frame::default())?;
    Ok(scene.canvas)
}

struct Scene<'a> {
    scenery: &'a Scenery<'a>,
    canvas: Canvas,
    effort: usize,
}

impl Scene<'_> {
    fn statements(&mut self, lines: &[Span], mut frame: Frame) -> Result<(), Error> {
        for line in lines {
            self.statement(*line, &line.words(), &mut frame)?;
        }
        Ok(())
    }

    /// `words` are all of `line`, or what follows a `repeat` in it.
    fn statement(&mut self, line: Span, words: &[Span], frame: &mut Frame) -> Result<(), Error> {
        self.effort += STATEMENT_EFFORT;
        if self.effort > MAX_EFFORT || frame.nesting > MAX_NESTING {
            return Err(line.error(
                "this picture is over the limit of 16 levels of scenery, \
                 or 5,000,000 pixels of painting",
            ));
        }
        let Some((&verb, operands)) = words.split_first() else {
            return Err(line.end().error("write what is to be repeated here"));
        };
        match (verb.lower_case().as_str(), operands) {
            ("depth", _) => frame.depth = parse_depth(line, operands, frame)?,
            ("repeat", [count, step, repeated @ ..]) => {
                let step = frame.offset(*step)?;
                let mut inner = frame.clone();
                inner.nesting += 1;
                for _ in 0..count.number(1, MAX_COUNT)? {
                    self.statement(line, repeated, &mut inner)?;
                    inner.origin = inner.origin_moved(step);
                }
            }
            ("stamp", [corner, rows @ ..]) => self.stamp(*corner, rows, frame)?,
            (name, [colour, rest @ ..]) if SHAPES.contains(&name) => {
                self.shape(verb, *colour, rest.to_vec(), frame)?;
            }
            _ => self.use_scenery(verb, operands.to_vec(), frame)?,
        }
        Ok(())
    }

    fn stamp(&mut self, corner: Span, rows: &[Span], frame: &Frame) -> Result<(), Error> {
        let corner = frame.point(corner)?.pixel();
        for (y, row) in (0..PICTURE_HEIGHT).zip(rows) {
            for (x, colour) in (0..PICTURE_WIDTH).zip(parse_row(*row)?) {
                if let Some(colour) = colour {
                    let pixel = corner + Point::new(frame.rightward() * x, y);
                    self.canvas
                        .paint(&[pixel], Paint::Colour(colour), frame.depth, None);
                    self.effort += 1;
                }
            }
        }
        Ok(())
    }

    fn shape(
        &mut self,
        verb: Span,
        colour: Span,
        mut operands: Vec<Span>,
        frame: &Frame,
    ) -> Result<(), Error> {
        let edge = take_option(&mut operands, "edge");
        let edge = edge.map(|word| frame.paint(word)).transpose()?;
        let only_on = take_option(&mut operands, "on");
        let only_on = only_on.map(|word| frame.colour(word)).transpose()?;
        if operands.len() > MAX_POINTS {
            return Err(verb.error("a shape has 200 points at most: split it"));
        }
        if verb.is("spray") {
            return self.spray(verb, colour, &operands, only_on, frame);
        }
        let pixels = pixels_of_shape(verb, &operands, frame)?;
        self.effort += pixels.len();
        let paint = frame.paint(colour)?;
        self.canvas.paint(&pixels, paint, frame.depth, only_on);
        if let Some(edge) = edge {
            // What had the colour of `on` now has the shape's.
            let only_on = match paint {
                Paint::Colour(colour) if only_on.is_some() => Some(colour),
                _ => only_on,
            };
            self.canvas
                .paint(&shapes::edge(&pixels), edge, frame.depth, only_on);
        }
        Ok(())
    }

    fn spray(
        &mut self,
        verb: Span,
        colour: Span,
        operands: &[Span],
        only_on: Option<u8>,
        frame: &Frame,
    ) -> Result<(), Error> {
        let [size, count, from, to] = *operands else {
            return Err(verb.error("write it as: spray COLOUR SIZE COUNT X,Y X,Y"));
        };
        let from = frame.point(from)?;
        let to = frame.point(to)?;
        let count = count.number(1, MAX_COUNT)?;
        let brush = Splatter {
            colour: frame.colour(colour)?,
            size: size.number(0, MAX_BRUSH_SIZE)?,
        };
        // This keeps sprays in different places from looking alike.
        let phase = (from.x + 3 * from.y).abs();
        for number in 1..=count {
            let share = |length: i32, step: i32| length * ((number * step + phase) % 1000) / 1000;
            let x = from.x + share(to.x - from.x, SPRAY_STEP_ACROSS);
            let y = from.y + share(to.y - from.y, SPRAY_STEP_DOWN);
            let texture = (number * TEXTURE_STEP % TEXTURES) as u8;
            self.canvas
                .dab(FinePoint::new(x, y).pixel(), brush, texture, only_on);
            self.effort += DAB_EFFORT;
        }
        Ok(())
    }

    fn use_scenery(
        &mut self,
        name: Span,
        mut operands: Vec<Span>,
        frame: &Frame,
    ) -> Result<(), Error> {
        let Some(piece) = self.scenery.piece(name) else {
            let message =
                "this is neither a statement with its colour, nor scenery that has been defined";
            return Err(name.error(message));
        };
        let percent = match take_option(&mut operands, "scale") {
            Some(word) => word.number(MIN_SCALE, MAX_SCALE)?,
            None => FULL_SIZE,
        };
        let mut is_flipped = false;
        let mut colours = Vec::new();
        let mut places = Vec::new();
        for word in operands {
            if word.is("flip") {
                is_flipped = true;
            } else if word.text().contains('=') {
                colours.push(word);
            } else {
                places.push(word);
            }
        }
        let mut inner = frame.for_piece(percent, is_flipped);
        colour_parts(piece, &colours, frame, &mut inner)?;
        if places.is_empty() {
            return self.statements(&piece.body, inner);
        }
        for place in places {
            inner.origin = frame.point(place)?;
            self.statements(&piece.body, inner.clone())?;
        }
        Ok(())
    }
}

/// Takes `NAME VALUE` out of a statement, and gives the value.
fn take_option<'a>(words: &mut Vec<Span<'a>>, name: &str) -> Option<Span<'a>> {
    let index = words.iter().position(|word| word.is(name))?;
    let name = words.remove(index);
    if index == words.len() {
        return Some(name.end());
    }
    Some(words.remove(index))
}

fn parse_depth(line: Span, operands: &[Span], frame: &Frame) -> Result<u8, Error> {
    match *operands {
        [word] if word.is("ground") => Ok(BACK_PRIORITY),
        [word] if word.is("front") => Ok(FRONT_PRIORITY),
        [word, row] if word.is("at") => {
            let priority = frame.row(row)? / BAND_HEIGHT + 1;
            Ok(priority.clamp(BACK_PRIORITY.into(), FRONT_PRIORITY.into()) as u8)
        }
        _ => Err(line.error("write `depth ground`, `depth front` or `depth at ROW`")),
    }
}

fn pixels_of_shape(verb: Span, operands: &[Span], frame: &Frame) -> Result<Vec<Point>, Error> {
    let points = || -> Result<Vec<FinePoint>, Error> {
        operands.iter().map(|word| frame.point(*word)).collect()
    };
    let pixels = match (verb.lower_case().as_str(), operands) {
        ("rect", &[one, other]) => shapes::rectangle(frame.point(one)?, frame.point(other)?),
        ("ellipse", &[centre, radii]) => {
            shapes::ellipse(frame.point(centre)?, frame.offset(radii)?)
        }
        ("polygon", [_, _, _, ..]) => shapes::polygon(&points()?),
        ("blob", [_, _, _, ..]) => shapes::blob(&points()?),
        ("line", [_, _, ..]) => shapes::path(&points()?),
        ("curve", [_, _, ..]) => shapes::curve(&points()?),
        ("dots", _) => points()?.into_iter().map(FinePoint::pixel).collect(),
        _ => {
            return Err(verb.error(
                "this has too few points, or too many: \
                 a rect takes two corners, and an ellipse its centre and radii",
            ));
        }
    };
    Ok(pixels)
}

/// Gives a piece's parts their default colours, and then those that its user chose.
fn colour_parts(
    piece: &Piece,
    chosen: &[Span],
    outer: &Frame,
    inner: &mut Frame,
) -> Result<(), Error> {
    for word in &piece.default_colours {
        let PartColour { part, paint } = PartColour::parse(*word, outer)?;
        inner.parts.insert(part.lower_case(), paint);
    }
    for word in chosen {
        let PartColour { part, paint } = PartColour::parse(*word, outer)?;
        if inner.parts.insert(part.lower_case(), paint).is_none() {
            let heading = piece.heading.text();
            return Err(part.error(format!("this scenery has no such part: see `{heading}`")));
        }
    }
    Ok(())
}

/// Such as `leaves=green`.
struct PartColour<'a> {
    part: Span<'a>,
    paint: Paint,
}

impl<'a> PartColour<'a> {
    fn parse(word: Span<'a>, frame: &Frame) -> Result<Self, Error> {
        let [part, colour] = word.split(|character| character == '=')[..] else {
            return Err(word.error("write it as PART=COLOUR"));
        };
        let paint = frame.paint(colour)?;
        Ok(Self { part, paint })
    }
}
