//! Source to words, and words to source.

use crate::{Answer, answer};
use afterglow_asm::{Diagnostics, Dialect, Includer, Severity, Source, dialect};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

struct Files(BTreeMap<String, String>);

impl Includer for Files {
    fn include(&mut self, from: &str, name: &str) -> Result<Source, String> {
        let beside = [&from[..from.rfind('/').map_or(0, |end| end + 1)], name].concat();
        // Files that are opened together arrive without their folders.
        let mut paths = [&beside, name.rsplit('/').next().unwrap_or(name)].into_iter();
        let found = paths.find_map(|path| self.0.get_key_value(path));
        found
            .map(|(path, text)| Source::new(path, text))
            .ok_or("open it together with this file".into())
    }
}

#[derive(Serialize)]
struct Complaint<'a> {
    place: (&'a str, usize, usize),
    is_error: bool,
    message: &'a str,
    help: &'a str,
}

#[derive(Serialize, Default)]
struct Assembly<'a> {
    complaints: Vec<Complaint<'a>>,
    tape: Vec<u8>,
    /// Of the first part, since later ones may lie over each other.
    words: Vec<(u32, u32)>,
    lines: Vec<(u32, &'a str, usize)>,
    symbols: Vec<(&'a String, &'a u32)>,
}

fn complaints(diagnostics: &Diagnostics) -> Vec<Complaint<'_>> {
    let list = diagnostics.list.iter().map(|diagnostic| Complaint {
        place: diagnostics.place(diagnostic),
        is_error: diagnostic.severity != Severity::Warning,
        message: &diagnostic.message,
        help: &diagnostic.help,
    });
    list.collect()
}

fn dialect_of(model: &str) -> Result<&'static Dialect, JsError> {
    dialect::named(model).ok_or_else(|| JsError::new("there is no assembler for that machine"))
}

/// `files` has each file's text, by its path.
#[wasm_bindgen]
pub fn assemble(model: &str, main: &str, files: JsValue) -> Answer {
    let mut files = Files(from_value(files)?);
    let source = files.include("", main).map_err(|why| JsError::new(&why))?;
    match &afterglow_asm::assemble(dialect_of(model)?, source, &mut files) {
        Err(errors) => answer(Assembly {
            complaints: complaints(errors),
            ..Assembly::default()
        }),
        Ok(program) => answer(Assembly {
            complaints: complaints(&program.warnings),
            tape: program.tape(),
            words: program.parts[0].words.clone().into_iter().collect(),
            lines: program.lines().collect(),
            symbols: program.symbols.iter().collect(),
        }),
    }
}

/// `labels` holds pairs of an address and its name.
#[wasm_bindgen]
pub fn disassemble(model: &str, words: &[u32], labels: JsValue) -> Result<Vec<String>, JsError> {
    let (dialect, labels) = (
        dialect_of(model)?,
        BTreeMap::from_iter(from_value::<Vec<(u32, String)>>(labels)?),
    );
    Ok(words
        .iter()
        .map(|word| dialect.disassemble(*word, |address| labels.get(&address).cloned()))
        .collect())
}
