//! Scenery: statements that have been given a name, between `define` and `end`, to be painted
//! anywhere.

use crate::{
    folder::Folder,
    source::{Error, Span},
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// One definition, such as that of a tree.
#[derive(Clone)]
pub(super) struct Piece<'a> {
    /// Its `define` line.
    pub heading: Span<'a>,
    /// The heading's words after the name, such as `leaves=green`.
    pub default_colours: Vec<Span<'a>>,
    pub body: Vec<Span<'a>>,
}

#[derive(Clone, Default)]
pub(crate) struct Scenery<'a> {
    /// By name, in lower case.
    pieces: BTreeMap<String, Piece<'a>>,
}

impl<'a> Scenery<'a> {
    /// What every picture may use.
    pub fn shared_in(folder: &Folder<'a>) -> Result<Self, Error> {
        let mut scenery = Self::default();
        for file in folder.scenery_files() {
            if let Some(stray) = scenery.take_definitions(file)?.first() {
                return Err(stray.error("a file of scenery holds only `define` … `end`"));
            }
        }
        Ok(scenery)
    }

    pub(super) fn piece(&self, name: Span) -> Option<&Piece<'a>> {
        self.pieces.get(&name.lower_case())
    }

    /// Adds a file's definitions, and gives its other lines.
    pub(super) fn take_definitions(&mut self, file: Span<'a>) -> Result<Vec<Span<'a>>, Error> {
        let mut other_lines = Vec::new();
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            match line.words()[..] {
                [word, name, ref default_colours @ ..] if word.is("define") => {
                    let piece = Piece {
                        heading: line,
                        default_colours: default_colours.to_vec(),
                        body: take_body(line, &mut lines)?,
                    };
                    self.add(name, piece)?;
                }
                _ => other_lines.push(line),
            }
        }
        Ok(other_lines)
    }

    fn add(&mut self, name: Span, piece: Piece<'a>) -> Result<(), Error> {
        if let Some(other) = self.pieces.insert(name.lower_case(), piece) {
            let path = other.heading.path;
            let message = format!("{path} already has scenery of this name: choose another");
            return Err(name.error(message));
        }
        Ok(())
    }
}

fn take_body<'a>(
    heading: Span,
    lines: &mut impl Iterator<Item = Span<'a>>,
) -> Result<Vec<Span<'a>>, Error> {
    let mut body = Vec::new();
    for line in lines {
        if line.is("end") {
            return Ok(body);
        }
        body.push(line);
    }
    Err(heading.error("this never ends: add a line that says `end`"))
}
