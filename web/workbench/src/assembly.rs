//! Source to words, and words to source.

use afterglow_asm::{Diagnostics, Dialect, Program, Severity, dialect};
use afterglow_web_source::Source;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An error or a warning. Lines and columns count from 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Complaint {
    file: String,
    line: usize,
    column: usize,
    is_error: bool,
    message: String,
    /// What to do about it.
    help: String,
}

/// A word, and where it goes in memory.
#[derive(Serialize, Tsify)]
pub struct PlacedWord {
    address: u32,
    word: u32,
}

/// The line that made the word at an address.
#[derive(Serialize, Tsify)]
pub struct SourceLine {
    address: u32,
    file: String,
    line: usize,
}

/// A label, or a name that was given a value with `=`.
#[derive(Serialize, Deserialize, Tsify)]
pub struct SymbolValue {
    name: String,
    value: u32,
}

/// What the assembler made of a source. If there are errors, it has only its complaints.
#[derive(Serialize, Tsify, Default)]
pub struct Assembly {
    complaints: Vec<Complaint>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    tape: Uint8Array,
    /// Of the tape's first part, since later ones may lie over each other.
    words: Vec<PlacedWord>,
    lines: Vec<SourceLine>,
    symbols: Vec<SymbolValue>,
}

impl Assembly {
    fn of(program: &Program) -> Self {
        let words = program.parts[0]
            .words
            .iter()
            .map(|(&address, &word)| PlacedWord { address, word });
        let lines = program.lines().map(|origin| SourceLine {
            address: origin.address,
            file: origin.file.to_string(),
            line: origin.line,
        });
        let symbols = program.symbols.iter().map(|(name, &value)| SymbolValue {
            name: name.clone(),
            value,
        });
        Self {
            complaints: complaints(&program.warnings),
            tape: Uint8Array::from(program.tape().as_slice()),
            words: words.collect(),
            lines: lines.collect(),
            symbols: symbols.collect(),
        }
    }
}

fn complaints(diagnostics: &Diagnostics) -> Vec<Complaint> {
    let complaints = diagnostics.list.iter().map(|diagnostic| {
        let place = diagnostics.place(diagnostic);
        Complaint {
            file: place.file.to_string(),
            line: place.line,
            column: place.column,
            is_error: diagnostic.severity != Severity::Warning,
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
        }
    });
    complaints.collect()
}

fn dialect_of(model: &str) -> Result<&'static Dialect, JsError> {
    dialect::named(model).ok_or_else(|| JsError::new("there is no assembler for that machine"))
}

/// Assembles a source. Mistakes in its text are not thrown, but are among the complaints.
#[wasm_bindgen]
pub fn assemble(source: Ts<Source>) -> Result<Ts<Assembly>, JsError> {
    let mut source = source.to_rust()?;
    let dialect = dialect_of(&source.model)?;
    let main = source.main_file().map_err(|why| JsError::new(&why))?;
    let assembly = match afterglow_asm::assemble(dialect, main, &mut source) {
        Ok(program) => Assembly::of(&program),
        Err(errors) => Assembly {
            complaints: complaints(&errors),
            ..Assembly::default()
        },
    };
    Ok(assembly.into_ts()?)
}

/// Each word as an instruction. An address that has a label is given by that.
#[wasm_bindgen]
pub fn disassemble(
    model: &str,
    words: &[u32],
    labels: Vec<Ts<SymbolValue>>,
) -> Result<Vec<String>, JsError> {
    let dialect = dialect_of(model)?;
    let mut names = BTreeMap::new();
    for label in labels {
        let SymbolValue { name, value } = label.to_rust()?;
        names.insert(value, name);
    }
    let name_of = |address| names.get(&address).cloned();
    let texts = words.iter().map(|&word| dialect.disassemble(word, name_of));
    Ok(texts.collect())
}
