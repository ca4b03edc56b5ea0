//! What a statement's points and colours mean where it stands.
//!
//! A picture's own statements have the default frame. Each use of a piece of scenery makes another,
//! which moves it, scales it and colours its parts.

use super::{
    canvas::Paint,
    shapes::{FinePoint, SUBPIXELS},
};
use crate::source::{Error, Span};
use afterglow_agi::resource::picture::{BACK_PRIORITY, BARRIER, SIGNAL, WALL, WATER};
use alloc::{collections::BTreeMap, format, string::String};

/// For colours 0 to 15.
const COLOUR_NAMES: [&str; 16] = [
    "black",
    "blue",
    "green",
    "cyan",
    "red",
    "magenta",
    "brown",
    "grey",
    "darkgrey",
    "lightblue",
    "lightgreen",
    "lightcyan",
    "lightred",
    "pink",
    "yellow",
    "white",
];

/// Scales are in percent.
pub(super) const FULL_SIZE: i32 = 100;
// These three keep the arithmetic from overflowing, however deep scenery lies in scenery.
const MAX_WRITTEN_NUMBER: i32 = 999;
const MAX_SCALE: i32 = 1000;
const MAX_FINE_COORDINATE: i32 = 99_999;

#[derive(Clone)]
pub(super) struct Frame {
    /// Where `0,0` is.
    pub origin: FinePoint,
    /// It is negative in a piece that is flipped.
    scale_across: i32,
    scale_down: i32,
    /// The priority that shapes get.
    pub depth: u8,
    /// The paint for each named part of a piece.
    pub parts: BTreeMap<String, Paint>,
    /// How many pieces and `repeat`s it lies in.
    pub nesting: usize,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            origin: FinePoint::new(0, 0),
            scale_across: FULL_SIZE,
            scale_down: FULL_SIZE,
            depth: BACK_PRIORITY,
            parts: BTreeMap::new(),
            nesting: 0,
        }
    }
}

impl Frame {
    /// The frame for a piece of scenery that is used in this one. It has no parts yet.
    pub fn for_piece(&self, percent: i32, is_flipped: bool) -> Self {
        let scaled = |scale: i32| (scale * percent / FULL_SIZE).clamp(-MAX_SCALE, MAX_SCALE);
        let across = scaled(self.scale_across);
        Self {
            origin: self.origin,
            scale_across: if is_flipped { -across } else { across },
            scale_down: scaled(self.scale_down),
            depth: self.depth,
            parts: BTreeMap::new(),
            nesting: self.nesting + 1,
        }
    }

    /// 1 if its `x` grows to the right, and -1 if it is flipped.
    pub fn rightward(&self) -> i16 {
        self.scale_across.signum() as i16
    }

    /// Reads `X,Y` as a distance, which is scaled and not moved.
    pub fn offset(&self, word: Span) -> Result<FinePoint, Error> {
        let [x, y] = word.split(|character| character == ',')[..] else {
            return Err(word.error("write a point as X,Y, with no space"));
        };
        let across = scaled_number(x, self.scale_across)?;
        let down = scaled_number(y, self.scale_down)?;
        Ok(FinePoint::new(across, down))
    }

    /// Reads `X,Y` as a place in the picture.
    pub fn point(&self, word: Span) -> Result<FinePoint, Error> {
        Ok(self.origin_moved(self.offset(word)?))
    }

    /// Reads `Y` as a row of the picture.
    pub fn row(&self, word: Span) -> Result<i16, Error> {
        let offset = FinePoint::new(0, scaled_number(word, self.scale_down)?);
        Ok(self.origin_moved(offset).pixel().y)
    }

    pub fn origin_moved(&self, offset: FinePoint) -> FinePoint {
        let limited = |fine: i32| fine.clamp(-MAX_FINE_COORDINATE, MAX_FINE_COORDINATE);
        FinePoint::new(
            limited(self.origin.x + offset.x),
            limited(self.origin.y + offset.y),
        )
    }

    /// Reads the name of a part, a colour or a control colour.
    pub fn paint(&self, word: Span) -> Result<Paint, Error> {
        let name = word.lower_case();
        if let Some(paint) = self.parts.get(&name) {
            return Ok(*paint);
        }
        if let Some(colour) = COLOUR_NAMES.iter().position(|known| *known == name) {
            return Ok(Paint::Colour(colour as u8));
        }
        match name.as_str() {
            "wall" => Ok(Paint::Control(WALL)),
            "barrier" => Ok(Paint::Control(BARRIER)),
            "signal" => Ok(Paint::Control(SIGNAL)),
            "water" => Ok(Paint::Control(WATER)),
            "open" => Ok(Paint::Open),
            "clear" => Ok(Paint::Clear),
            _ => Err(word.error(format!(
                "this is no colour. They are: {}; and wall, barrier, signal, water, open, clear",
                COLOUR_NAMES.join(" ")
            ))),
        }
    }

    /// The same, where only one of the sixteen colours will do.
    pub fn colour(&self, word: Span) -> Result<u8, Error> {
        match self.paint(word)? {
            Paint::Colour(colour) => Ok(colour),
            _ => Err(word.error("this must be a colour that can be seen")),
        }
    }
}

fn scaled_number(word: Span, scale: i32) -> Result<i32, Error> {
    let pixels = word.number(-MAX_WRITTEN_NUMBER, MAX_WRITTEN_NUMBER)?;
    Ok(pixels * SUBPIXELS * scale / FULL_SIZE)
}
