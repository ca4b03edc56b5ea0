//! Pictures, from shapes that are painted over one another.
//!
//! AGI can fill only what is still blank, so the scene is first painted here, pixel by pixel, and
//! then `strokes` finds outlines and fills that give exactly those pixels.

mod canvas;
mod scene;
mod shapes;
mod strokes;

use crate::{
    Files,
    source::{Error, Span},
};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// A piece of scenery: its `define` line, and its body.
#[derive(Clone)]
struct Piece<'a> {
    heading: Span<'a>,
    body: Vec<Span<'a>>,
}

#[derive(Clone, Default)]
pub struct Scenery<'a>(BTreeMap<String, Piece<'a>>);

impl<'a> Scenery<'a> {
    /// What every picture may use.
    pub fn gather(files: &Files<'a>) -> Result<Self, Error> {
        let mut scenery = Self::default();
        for (_, file) in files
            .iter()
            .filter(|(path, _)| path.starts_with("pictures/scenery/") && path.ends_with(".pic"))
        {
            if let Some(stray) = scenery.take_from(*file)?.first() {
                return Err(stray.error("a file of scenery holds only `define` … `end`"));
            }
        }
        Ok(scenery)
    }

    /// Takes a file's definitions, and gives its other lines.
    fn take_from(&mut self, file: Span<'a>) -> Result<Vec<Span<'a>>, Error> {
        let (mut lines, mut others) = (file.lines(), Vec::new());
        while let Some(line) = lines.next() {
            let [word, name, ..] = line.words()[..] else {
                others.push(line);
                continue;
            };
            if !word.is("define") {
                others.push(line);
                continue;
            }
            let mut body = Vec::new();
            loop {
                match lines.next() {
                    None => return Err(line.error("this never ends: add a line that says `end`")),
                    Some(line) if line.is("end") => break,
                    Some(line) => body.push(line),
                }
            }
            if let Some(other) = self.0.insert(
                name.text().to_ascii_lowercase(),
                Piece {
                    heading: line,
                    body,
                },
            ) {
                return Err(name.error(alloc::format!(
                    "{} already has scenery of this name: choose another",
                    other.heading.path
                )));
            }
        }
        Ok(others)
    }
}

pub fn compile<'a>(file: Span<'a>, shared: &Scenery<'a>) -> Result<Vec<u8>, Error> {
    let mut scenery = shared.clone();
    let lines = scenery.take_from(file)?;
    Ok(scene::paint(&lines, &scenery)?.into_strokes())
}
