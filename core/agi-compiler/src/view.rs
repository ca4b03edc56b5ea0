//! Views, from cels drawn side by side in letters.

use crate::{
    pack::{push_word, set_word},
    source::{Error, Span},
};
use alloc::{collections::BTreeMap, format, vec, vec::Vec};

/// For colours 0 to 15.
const LETTERS: &str = "kbgcrmnldBGCRMyw";

/// A row of pixels, in which a dot is clear.
pub fn pixels(row: Span) -> Result<Vec<Option<u8>>, Error> {
    let pixel = |(at, letter): (usize, char)| match LETTERS.find(letter) {
        None if letter != '.' => Err(row
            .part(at..at + letter.len_utf8())
            .error(format!("this is no colour: use a dot, or one of {LETTERS}"))),
        colour => Ok(colour.map(|colour| colour as u8)),
    };
    row.text().char_indices().map(pixel).collect()
}

type Cel = Vec<Vec<Option<u8>>>;

#[derive(Clone)]
enum Loop {
    Cels(Vec<Cel>),
    Mirror(usize),
}

#[derive(Default)]
struct View {
    loops: Vec<Loop>,
    description: Vec<u8>,
}

/// `others` is `None` in a view that is itself being copied.
fn parse(file: Span, others: Option<&BTreeMap<u8, Span>>) -> Result<View, Error> {
    let mut view = View::default();
    // The loop's first cel that the rows now being read belong to.
    let mut first_cel = 0;
    for line in file.lines() {
        match (&line.words()[..], view.loops.last_mut()) {
            ([word, ..], _) if word.is("description") => {
                view.description = line.encoded(line.text()[word.text().len()..].trim())?
            }
            ([word, number, changes @ ..], None) if word.is("like") => {
                let original = others.and_then(|others| others.get(&number.number(0, 255).ok()?));
                view = parse(
                    *original.ok_or_else(|| {
                        number
                            .error("give the number of a view that is drawn, and not itself a copy")
                    })?,
                    None,
                )?;
                recolour(&mut view, changes)?;
            }
            ([word, _, how, number], _) if word.is("loop") && how.is("mirrors") => {
                let index = number.number(0, 7)?;
                if !matches!(view.loops.get(index), Some(Loop::Cels(_))) {
                    return Err(number.error(
                        "give the number of a loop that is drawn above this, counting from 0",
                    ));
                }
                view.loops.push(Loop::Mirror(index));
            }
            ([word] | [word, _], _) if word.is("loop") => {
                view.loops.push(Loop::Cels(Vec::new()));
                first_cel = 0;
            }
            ([word], Some(Loop::Cels(cels))) if word.text() == "more" => first_cel = cels.len(),
            (rows, Some(Loop::Cels(cels))) => {
                if cels.len() == first_cel {
                    cels.resize(first_cel + rows.len(), Vec::new());
                }
                if cels.len() != first_cel + rows.len() || cels.len() > 255 {
                    return Err(line.error("this row has a different number of cels from the one above, or more than 255"));
                }
                for (cel, row) in cels[first_cel..].iter_mut().zip(rows) {
                    let pixels = pixels(*row)?;
                    if cel.first().is_some_and(|first| first.len() != pixels.len())
                        || pixels.len() > 160
                        || cel.len() == 168
                    {
                        return Err(row.error(
                            "a cel's rows must be of one width, and it must fit in 160 by 168",
                        ));
                    }
                    cel.push(pixels);
                }
            }
            _ => return Err(line.error("write `loop NAME` before the rows of a loop's cels")),
        }
    }
    let is_empty = |drawn: &Loop| matches!(drawn, Loop::Cels(cels) if cels.is_empty());
    if !(1..=255).contains(&view.loops.len()) || view.loops.iter().any(is_empty) {
        return Err(file
            .start()
            .error("a view needs 1 to 255 loops, each with a cel"));
    }
    Ok(view)
}

fn recolour(view: &mut View, changes: &[Span]) -> Result<(), Error> {
    let mut pairs = Vec::new();
    for change in changes {
        let sides = change
            .split(|character| character == '=')
            .map(pixels)
            .collect::<Result<Vec<_>, _>>()?
            .concat();
        pairs.push(
            <[_; 2]>::try_from(sides)
                .map_err(|_| change.error("write a change of colour as OLD=NEW, such as r=b"))?,
        );
    }
    for drawn in &mut view.loops {
        let Loop::Cels(cels) = drawn else { continue };
        for pixel in cels.iter_mut().flatten().flatten() {
            *pixel = pairs
                .iter()
                .find(|[old, _]| old == pixel)
                .map_or(*pixel, |[_, new]| *new);
        }
    }
    Ok(())
}

pub fn compile(file: Span, others: &BTreeMap<u8, Span>) -> Result<Vec<u8>, Error> {
    let view = parse(file, Some(others))?;
    let mut bytes = vec![1, 1, view.loops.len() as u8, 0, 0];
    bytes.resize(5 + 2 * view.loops.len(), 0);
    let mut starts = Vec::new();
    for (number, drawn) in view.loops.iter().enumerate() {
        let start = match drawn {
            Loop::Mirror(original) => starts[*original],
            Loop::Cels(cels) => {
                let is_mirrored = view
                    .loops
                    .iter()
                    .any(|other| matches!(other, Loop::Mirror(original) if *original == number));
                let start = bytes.len();
                bytes.push(cels.len() as u8);
                cels.iter().for_each(|_| push_word(&mut bytes, 0));
                for (index, cel) in cels.iter().enumerate() {
                    let offset = bytes.len() - start;
                    set_word(&mut bytes, start + 1 + 2 * index, offset);
                    let mirroring = if is_mirrored {
                        0x80 | (number as u8) << 4
                    } else {
                        0
                    };
                    bytes.extend(pack(cel, mirroring).ok_or_else(|| {
                        file.start()
                            .error("a cel uses all 16 colours: spare one, to be its clear colour")
                    })?);
                }
                start
            }
        };
        starts.push(start);
        set_word(&mut bytes, 5 + 2 * number, start);
    }
    if !view.description.is_empty() {
        let at = bytes.len();
        set_word(&mut bytes, 3, at);
        bytes.extend(view.description.iter().chain(&[0]));
    }
    Ok(bytes)
}

fn pack(cel: &Cel, mirroring: u8) -> Option<Vec<u8>> {
    let clear =
        (0..16).find(|colour| !cel.iter().flatten().any(|pixel| *pixel == Some(*colour)))?;
    let mut bytes = vec![cel[0].len() as u8, cel.len() as u8, mirroring | clear];
    for row in cel {
        // The original mirrors a row in place, so there its clear end must be written too.
        let end = if mirroring != 0 {
            row.len()
        } else {
            row.iter()
                .rposition(Option::is_some)
                .map_or(0, |last| last + 1)
        };
        let runs = row[..end]
            .chunk_by(PartialEq::eq)
            .flat_map(|run| run.chunks(15));
        bytes.extend(
            runs.map(|run| run[0].unwrap_or(clear) << 4 | run.len() as u8)
                .chain([0]),
        );
    }
    Some(bytes)
}
