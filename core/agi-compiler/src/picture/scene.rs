//! The statements of a picture.

use super::{
    Scenery,
    canvas::{Canvas, Paint},
    shapes::{self, PIXEL, Point, pixel_of},
};
use crate::{
    source::{Error, Span},
    view,
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

const COLOURS: &str = "black blue green cyan red magenta brown grey darkgrey lightblue lightgreen lightcyan lightred pink yellow white";
const CONTROLS: [&str; 4] = ["wall", "barrier", "signal", "water"];
const GROUND: u8 = 4;
const MAX_DEPTH: usize = 16;
/// A statement costs 100, and each pixel 1.
const MAX_EFFORT: usize = 5_000_000;

/// Where a piece of scenery is being painted, and how.
#[derive(Clone)]
struct Frame {
    origin: Point,
    /// In percent. The first is negative in a piece that is flipped.
    scale: (i32, i32),
    depth: u8,
    colours: BTreeMap<String, Paint>,
    nesting: usize,
}

impl Frame {
    fn offset(&self, word: Span) -> Result<Point, Error> {
        let [x, y] = word.split(|character| character == ',').collect::<Vec<_>>()[..] else {
            return Err(word.error("write a point as X,Y, with no space"));
        };
        Ok((
            x.number(-999, 999)? * PIXEL * self.scale.0 / 100,
            y.number(-999, 999)? * PIXEL * self.scale.1 / 100,
        ))
    }

    fn moved(&self, (across, down): Point) -> Point {
        (
            (self.origin.0 + across).clamp(-99_999, 99_999),
            (self.origin.1 + down).clamp(-99_999, 99_999),
        )
    }

    fn point(&self, word: Span) -> Result<Point, Error> {
        self.offset(word).map(|offset| self.moved(offset))
    }

    fn paint(&self, word: Span) -> Result<Paint, Error> {
        let name = word.text().to_ascii_lowercase();
        let colour = COLOURS
            .split(' ')
            .position(|known| known == name)
            .map(|colour| Paint::Colour(colour as u8));
        let control = CONTROLS
            .iter()
            .position(|known| *known == name)
            .map(|colour| Paint::Control(colour as u8));
        let special = word
            .is("open")
            .then_some(Paint::Open)
            .or(word.is("clear").then_some(Paint::Clear));
        let paint = self
            .colours
            .get(&name)
            .copied()
            .or(colour)
            .or(control)
            .or(special);
        paint.ok_or_else(|| word.error(format!("this is no colour. They are: {COLOURS}; and wall, barrier, signal, water, open, clear")))
    }

    fn colour(&self, word: Span) -> Result<u8, Error> {
        match self.paint(word)? {
            Paint::Colour(colour) => Ok(colour),
            _ => Err(word.error("this must be a colour that can be seen")),
        }
    }
}

struct Scene<'a> {
    scenery: &'a Scenery<'a>,
    canvas: Canvas,
    effort: usize,
}

pub fn paint<'a>(lines: &[Span<'a>], scenery: &'a Scenery<'a>) -> Result<Canvas, Error> {
    let mut scene = Scene {
        scenery,
        canvas: Canvas::new(),
        effort: 0,
    };
    scene.lines(
        lines,
        Frame {
            origin: (0, 0),
            scale: (100, 100),
            depth: GROUND,
            colours: BTreeMap::new(),
            nesting: 0,
        },
    )?;
    Ok(scene.canvas)
}

/// Takes `NAME VALUE` out of a statement, and gives the value.
fn take_option<'a>(words: &mut Vec<Span<'a>>, name: &str) -> Option<Span<'a>> {
    let at = words.iter().position(|word| word.is(name))?;
    let word = words.remove(at);
    Some(if at < words.len() {
        words.remove(at)
    } else {
        word.end()
    })
}

impl<'a> Scene<'a> {
    fn lines(&mut self, lines: &[Span<'a>], mut frame: Frame) -> Result<(), Error> {
        lines
            .iter()
            .try_for_each(|line| self.statement(*line, &line.words(), &mut frame))
    }

    fn statement(
        &mut self,
        line: Span<'a>,
        words: &[Span<'a>],
        frame: &mut Frame,
    ) -> Result<(), Error> {
        self.effort += 100;
        if self.effort > MAX_EFFORT || frame.nesting > MAX_DEPTH {
            return Err(line.error("this picture is over the limit of 16 levels of scenery, or 5,000,000 pixels of painting"));
        }
        let [verb, rest @ ..] = words else {
            return Err(line.end().error("write what is to be repeated here"));
        };
        match (verb.text().to_ascii_lowercase().as_str(), rest) {
            ("depth", [word]) if word.is("ground") => frame.depth = GROUND,
            ("depth", [word]) if word.is("front") => frame.depth = 15,
            ("depth", [word, row]) if word.is("at") => {
                let row = frame.moved((0, row.number(-999, 999)? * PIXEL * frame.scale.1 / 100));
                frame.depth = (pixel_of(row).1 / 12 + 1).clamp(4, 15) as u8;
            }
            ("depth", _) => {
                return Err(line.error("write `depth ground`, `depth front` or `depth at ROW`"));
            }
            ("repeat", [count, step, statement @ ..]) => {
                let (step, mut inner) = (
                    frame.offset(*step)?,
                    Frame {
                        nesting: frame.nesting + 1,
                        ..frame.clone()
                    },
                );
                for _ in 0..count.number(1, 200)? {
                    self.statement(line, statement, &mut inner)?;
                    inner.origin = inner.moved(step);
                }
            }
            ("stamp", [corner, rows @ ..]) => {
                let ((left, top), way) = (
                    pixel_of(frame.point(*corner)?),
                    frame.scale.0.signum() as i16,
                );
                for (y, row) in (top..top + 168).zip(rows) {
                    for (x, colour) in (0..160)
                        .zip(view::pixels(*row)?)
                        .filter_map(|(x, colour)| Some((x, colour?)))
                    {
                        self.canvas.paint(
                            &[(left + way * x, y)],
                            Paint::Colour(colour),
                            frame.depth,
                            None,
                        );
                        self.effort += 1;
                    }
                }
            }
            (
                "rect" | "ellipse" | "polygon" | "blob" | "line" | "curve" | "dots" | "spray",
                [paint, rest @ ..],
            ) => {
                self.shape(*verb, *paint, rest.into(), frame)?;
            }
            _ => self.piece(*verb, rest.into(), frame)?,
        }
        Ok(())
    }

    fn shape(
        &mut self,
        verb: Span,
        paint: Span,
        mut words: Vec<Span>,
        frame: &Frame,
    ) -> Result<(), Error> {
        let edge = take_option(&mut words, "edge")
            .map(|word| frame.paint(word))
            .transpose()?;
        let only_on = take_option(&mut words, "on")
            .map(|word| frame.colour(word))
            .transpose()?;
        let points = || {
            words
                .iter()
                .map(|word| frame.point(*word))
                .collect::<Result<Vec<_>, _>>()
        };
        let pixels = match (verb.text().to_ascii_lowercase().as_str(), &words[..]) {
            ("rect", [one, other]) => shapes::rectangle(frame.point(*one)?, frame.point(*other)?),
            ("ellipse", [centre, radii]) => shapes::ellipse(frame.point(*centre)?, frame.offset(*radii)?),
            (_, points) if points.len() > 200 => return Err(verb.error("a shape has 200 points at most: split it")),
            ("polygon", [_, _, _, ..]) => shapes::polygon(&points()?),
            ("blob", [_, _, _, ..]) => shapes::polygon(&shapes::smoothed(&points()?, true)),
            ("line", [_, _, ..]) => shapes::path(&points()?),
            ("curve", [_, _, ..]) => shapes::path(&shapes::smoothed(&points()?, false)),
            ("dots", _) => points()?.into_iter().map(pixel_of).collect(),
            ("spray", [size, count, one, other]) => {
                let ((left, top), (right, bottom)) = (frame.point(*one)?, frame.point(*other)?);
                // The golden ratio's kin scatter points evenly, with no pattern and no seed.
                for number in 1..=count.number(1, 200)? {
                    let along = |from: i32, to: i32, step: i32| from + (to - from) * ((number * step + (left + 3 * top).abs()) % 1000) / 1000;
                    let centre = pixel_of((along(left, right, 755), along(top, bottom, 571)));
                    self.canvas.dab(centre, frame.colour(paint)?, size.number(0, 7)?, (number * 38 % 238) as u8, only_on);
                    self.effort += 1000;
                }
                return Ok(());
            }
            ("spray", _) => return Err(verb.error("write it as: spray COLOUR SIZE COUNT X,Y X,Y")),
            _ => return Err(verb.error("this has too few points, or too many: a rect takes two corners, and an ellipse its centre and radii")),
        };
        self.effort += pixels.len();
        let paint = frame.paint(paint)?;
        self.canvas.paint(&pixels, paint, frame.depth, only_on);
        if let Some(edge) = edge {
            let under = match paint {
                Paint::Colour(colour) => only_on.and(Some(colour)),
                _ => only_on,
            };
            self.canvas
                .paint(&shapes::edge(&pixels), edge, frame.depth, under);
        }
        Ok(())
    }

    fn piece(
        &mut self,
        name: Span<'a>,
        mut words: Vec<Span<'a>>,
        frame: &Frame,
    ) -> Result<(), Error> {
        let piece = self.scenery.0.get(&name.text().to_ascii_lowercase());
        let piece = piece.ok_or_else(|| {
            name.error(
                "this is neither a statement with its colour, nor scenery that has been defined",
            )
        })?;
        let percent =
            take_option(&mut words, "scale").map_or(Ok(100), |word| word.number(10, 400))?;
        let way = if words.iter().any(|word| word.is("flip")) {
            -1
        } else {
            1
        };
        let scaled = |scale: i32| (scale * percent / 100).clamp(-1000, 1000);
        let mut inner = Frame {
            scale: (way * scaled(frame.scale.0), scaled(frame.scale.1)),
            colours: BTreeMap::new(),
            nesting: frame.nesting + 1,
            ..*frame
        };
        let (settings, places): (Vec<Span>, Vec<Span>) = words
            .iter()
            .filter(|word| !word.is("flip"))
            .partition(|word| word.text().contains('='));
        let defaults = piece.heading.words().split_off(2);
        for (index, setting) in defaults.iter().chain(&settings).enumerate() {
            let [part, colour] = setting
                .split(|character| character == '=')
                .collect::<Vec<_>>()[..]
            else {
                return Err(setting.error("write it as PART=COLOUR"));
            };
            if inner
                .colours
                .insert(part.text().to_ascii_lowercase(), frame.paint(colour)?)
                .is_none()
                && index >= defaults.len()
            {
                return Err(part.error(format!(
                    "this scenery has no such part: see `{}`",
                    piece.heading.text()
                )));
            }
        }
        if places.is_empty() {
            return self.lines(&piece.body, inner);
        }
        places.iter().try_for_each(|place| {
            self.lines(
                &piece.body,
                Frame {
                    origin: frame.point(*place)?,
                    ..inner.clone()
                },
            )
        })
    }
}
