//! A word as an instruction: its fields, its source, and what it does in plain words.

mod glossary;
mod pdp1;
mod tx0;

use crate::{program::Program, twin::Code, wording};
use afterglow_devices::word::{ONES, Word};
use serde::Serialize;
use tsify::Tsify;

/// What a field's bits are for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// They choose the instruction.
    Operation,
    /// They change how it works.
    Modifier,
    /// They say what it works on.
    Operand,
}

/// Bits that belong together. A word's fields follow one another from bit 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Field {
    /// Short enough to stand over its bits.
    pub name: &'static str,
    /// How many it has.
    pub bits: u8,
    pub role: Role,
}

impl Field {
    const fn new(name: &'static str, bits: u8, role: Role) -> Self {
        Self { name, bits, role }
    }
}

/// What one order code makes of a word.
struct Decoded {
    fields: Vec<Field>,
    /// What it comes to.
    gist: String,
    /// How the bits come to that, if the gist does not say.
    detail: Option<String>,
}

/// One word, read in each way.
#[derive(Serialize, Tsify)]
pub struct Meaning {
    /// In ones' complement, in decimal.
    pub number: String,
    /// As an assembler's source would have it, such as `add energy`.
    pub source: String,
    pub fields: Vec<Field>,
    /// What it does, in a sentence or two.
    pub gist: String,
    /// How the bits come to that, if the gist does not say.
    pub detail: Option<String>,
}

impl Meaning {
    /// Addresses go by the program's names for them.
    pub fn of(code: Code, word: Word, program: Option<&Program>) -> Self {
        let word = word & ONES;
        let Decoded {
            fields,
            gist,
            detail,
        } = match code {
            Code::Pdp1 { has_muldiv } => pdp1::decode(word, has_muldiv, program),
            Code::Tx0Of1959 | Code::Tx0Of1962 => tx0::decode(code, word, program),
        };
        Self {
            number: wording::signed(word),
            source: source(code, word, program),
            fields,
            gist,
            detail,
        }
    }
}

/// A word as an assembler's source would have it.
pub fn source(code: Code, word: Word, program: Option<&Program>) -> String {
    if let Code::Pdp1 { .. } = code
        && let Some(text) = pdp1::in_out_source(word)
    {
        return text;
    }
    let text = code
        .dialect()
        .disassemble(word, |address| program?.name_of(address));
    // The option gives two codes new names.
    match (code, text.split_once(' ')) {
        (Code::Pdp1 { has_muldiv: true }, Some(("mus", rest))) => format!("mul {rest}"),
        (Code::Pdp1 { has_muldiv: true }, Some(("dis", rest))) => format!("div {rest}"),
        _ => text,
    }
}

/// What the micro-orders of an operate instruction do, in the order that they do it.
#[cfg(test)]
pub fn spelled_out(code: Code, word: Word) -> String {
    match code {
        Code::Pdp1 { has_muldiv } => pdp1::decode(word, has_muldiv, None).gist,
        _ => in_turn(&tx0::micro_orders(code, word)),
    }
}

/// “Clears AC, then complements AC.”
fn in_turn(steps: &[impl AsRef<str>]) -> String {
    let steps: Vec<&str> = steps.iter().map(AsRef::as_ref).collect();
    match steps.as_slice() {
        [] => "Does nothing.".into(),
        [only] => wording::sentence(only),
        [earlier @ .., last] => wording::sentence(&format!("{}, then {last}", earlier.join(", "))),
    }
}
