//! Compiles a view, from cels that are drawn side by side in letters.
//!
//! A `loop` line begins a loop. Each line after it has one row of each of that loop's cels.

use crate::{
    bytes::{point_to_end, push_string, set_u16},
    folder::Resources,
    pixel_art::{Row, parse_row},
    source::{Error, Span},
};
use afterglow_agi::resource::{
    picture::{HEIGHT, WIDTH},
    view::{DESCRIPTION_AT, LOOP_COUNT_AT, LOOP_OFFSETS_AT, MIRRORED_CEL},
};
use alloc::{vec, vec::Vec};

/// The interpreter does not read a view's first two bytes.
const RESERVED_BYTES: [u8; 2] = [1, 1];
const MAX_LOOPS: usize = 255;
const MAX_CELS: usize = 255;
/// A cel has three bits for the loop that it was drawn for.
const LAST_MIRRORABLE_LOOP: usize = 7;
/// A run has four bits for its length.
const MAX_RUN: usize = 15;

/// `all_views` are those that it may be `like`.
pub(crate) fn compile(file: Span, all_views: &Resources) -> Result<Vec<u8>, Error> {
    let view = View::parse(file, all_views)?;
    view.to_bytes().ok_or_else(|| {
        let message = "a cel uses all 16 colours: spare one, to be its clear colour";
        file.start().error(message)
    })
}

type Cel = Vec<Row>;

enum Loop {
    Drawn(Vec<Cel>),
    /// The loop with that number, the other way round.
    MirrorOf(usize),
}

#[derive(Default)]
struct View {
    loops: Vec<Loop>,
    description: Vec<u8>,
}

struct ColourChange {
    old: Option<u8>,
    new: Option<u8>,
}

impl View {
    fn parse(file: Span, all_views: &Resources) -> Result<Self, Error> {
        let mut view = Self::default();
        // The first of the cels that the next line adds a row to. `more` moves it on.
        let mut first_cel = 0;
        for line in file.lines() {
            let words = line.words();
            match words[..] {
                [word, ..] if word.is("description") => {
                    let text = line.after(word.text().len()).text();
                    view.description = line.encoded(text.trim())?;
                }
                [word, number, ref changes @ ..] if word.is("like") && view.loops.is_empty() => {
                    view = Self::copy_of(number, all_views)?;
                    view.recolour(changes)?;
                }
                [word, _, how, number] if word.is("loop") && how.is("mirrors") => {
                    view.add_mirror(number)?;
                }
                [word] | [word, _] if word.is("loop") => {
                    view.loops.push(Loop::Drawn(Vec::new()));
                    first_cel = 0;
                }
                _ => {
                    let Some(Loop::Drawn(cels)) = view.loops.last_mut() else {
                        return Err(
                            line.error("write `loop NAME` before the rows of a loop's cels")
                        );
                    };
                    if line.text() == "more" {
                        first_cel = cels.len();
                    } else {
                        add_rows(cels, first_cel, line)?;
                    }
                }
            }
        }
        let is_empty = |each: &Loop| matches!(each, Loop::Drawn(cels) if cels.is_empty());
        if !(1..=MAX_LOOPS).contains(&view.loops.len()) || view.loops.iter().any(is_empty) {
            return Err(file
                .start()
                .error("a view needs 1 to 255 loops, each with a cel"));
        }
        Ok(view)
    }

    fn copy_of(number: Span, all_views: &Resources) -> Result<Self, Error> {
        if let Ok(number) = number.text().parse()
            && let Some(original) = all_views.get(&number)
        {
            // The original is given no views to be like, so copies cannot go round in a circle.
            return Self::parse(*original, &Resources::new());
        }
        Err(number.error("give the number of a view that is drawn, and not itself a copy"))
    }

    fn recolour(&mut self, words: &[Span]) -> Result<(), Error> {
        let mut changes = Vec::new();
        for word in words {
            changes.push(parse_change(*word)?);
        }
        for each in &mut self.loops {
            let Loop::Drawn(cels) = each else {
                continue;
            };
            for pixel in cels.iter_mut().flatten().flatten() {
                if let Some(change) = changes.iter().find(|change| change.old == *pixel) {
                    *pixel = change.new;
                }
            }
        }
        Ok(())
    }

    fn add_mirror(&mut self, number: Span) -> Result<(), Error> {
        let original = number.number(0, LAST_MIRRORABLE_LOOP)?;
        let Some(Loop::Drawn(_)) = self.loops.get(original) else {
            let message = "give the number of a loop that is drawn above this, counting from 0";
            return Err(number.error(message));
        };
        self.loops.push(Loop::MirrorOf(original));
        Ok(())
    }

    fn is_mirrored(&self, number: usize) -> bool {
        let is_its_mirror = |each: &Loop| matches!(each, Loop::MirrorOf(of) if *of == number);
        self.loops.iter().any(is_its_mirror)
    }

    /// `None` if a cel leaves no colour to be its clear one.
    fn to_bytes(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::from(RESERVED_BYTES);
        bytes.resize(LOOP_OFFSETS_AT + 2 * self.loops.len(), 0);
        bytes[LOOP_COUNT_AT] = self.loops.len() as u8;
        let mut loop_starts = Vec::new();
        for (number, each) in self.loops.iter().enumerate() {
            match each {
                // A mirror shares its original's bytes.
                Loop::MirrorOf(original) => loop_starts.push(loop_starts[*original]),
                Loop::Drawn(cels) => {
                    let drawn_for = self.is_mirrored(number).then_some(number as u8);
                    loop_starts.push(bytes.len());
                    bytes.extend(pack_loop(cels, drawn_for)?);
                }
            }
            set_u16(
                &mut bytes,
                LOOP_OFFSETS_AT + 2 * number,
                loop_starts[number],
            );
        }
        if !self.description.is_empty() {
            point_to_end(&mut bytes, DESCRIPTION_AT);
            push_string(&mut bytes, &self.description);
        }
        Some(bytes)
    }
}

fn parse_change(word: Span) -> Result<ColourChange, Error> {
    let mut colours = Row::new();
    for side in word.split(|character| character == '=') {
        colours.extend(parse_row(side)?);
    }
    match colours[..] {
        [old, new] => Ok(ColourChange { old, new }),
        _ => Err(word.error("write a change of colour as OLD=NEW, such as r=b")),
    }
}

/// Adds a row to each cel from `first_cel` on. If there are none yet, it makes them.
fn add_rows(cels: &mut Vec<Cel>, first_cel: usize, line: Span) -> Result<(), Error> {
    let words = line.words();
    if cels.len() == first_cel {
        cels.resize(first_cel + words.len(), Cel::new());
    }
    if cels.len() != first_cel + words.len() || cels.len() > MAX_CELS {
        let message =
            "this row has a different number of cels from the one above, or more than 255";
        return Err(line.error(message));
    }
    for (cel, word) in cels[first_cel..].iter_mut().zip(words) {
        let row = parse_row(word)?;
        let is_ragged = cel.first().is_some_and(|first| first.len() != row.len());
        if is_ragged || row.len() > WIDTH || cel.len() == HEIGHT {
            let message = "a cel's rows must be of one width, and it must fit in 160 by 168";
            return Err(word.error(message));
        }
        cel.push(row);
    }
    Ok(())
}

/// `drawn_for` is the loop's own number, if another loop mirrors it.
fn pack_loop(cels: &[Cel], drawn_for: Option<u8>) -> Option<Vec<u8>> {
    let mut bytes = vec![0; 1 + 2 * cels.len()];
    bytes[0] = cels.len() as u8;
    for (index, cel) in cels.iter().enumerate() {
        point_to_end(&mut bytes, 1 + 2 * index);
        bytes.extend(pack_cel(cel, drawn_for)?);
    }
    Some(bytes)
}

fn pack_cel(cel: &Cel, drawn_for: Option<u8>) -> Option<Vec<u8>> {
    let is_used = |colour: u8| cel.iter().any(|row| row.contains(&Some(colour)));
    let clear_colour = (0..16).find(|colour| !is_used(*colour))?;
    let mirroring = drawn_for.map_or(0, |number| MIRRORED_CEL | (number << 4));
    let width = cel[0].len() as u8;
    let height = cel.len() as u8;
    let mut bytes = vec![width, height, mirroring | clear_colour];
    for row in cel {
        let mut row = row.as_slice();
        // A row's clear end is left out. But the original mirrors a row in place, and needs it for
        // that.
        while drawn_for.is_none()
            && let [rest @ .., None] = row
        {
            row = rest;
        }
        for alike in row.chunk_by(PartialEq::eq) {
            let colour = alike[0].unwrap_or(clear_colour);
            for run in alike.chunks(MAX_RUN) {
                bytes.push((colour << 4) | run.len() as u8);
            }
        }
        bytes.push(0);
    }
    Some(bytes)
}
