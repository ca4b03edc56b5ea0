//! Compiles a logic, from the customary C-like syntax.
//!
//! `tokens` reads the file, with its includes and definitions. A `Compiler` then goes through the
//! tokens once, and writes code as it goes: see `statements` first. Jumps get their distances as
//! soon as those are known.

mod arguments;
mod assignments;
mod compiler;
mod conditions;
mod context;
mod statements;
mod tokens;

use crate::source::{Error, Span};
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use compiler::Compiler;
use tokens::Tokens;

pub(crate) use context::Context;

pub(crate) struct CompiledLogic {
    /// The resource.
    pub bytes: Vec<u8>,
    /// The numbers of the names that it knows.
    pub symbols: BTreeMap<String, u8>,
    /// Those names that stand for a place, each with its `v5` or the like.
    pub places: BTreeMap<String, String>,
}

pub(crate) fn compile<'a>(
    file: Span<'a>,
    context: &'a Context<'a>,
) -> Result<CompiledLogic, Error> {
    let tokens = Tokens::read(file, context.folder)?;
    let symbols = tokens.symbols();
    let places = tokens.places();
    let mut compiler = Compiler::new(file, tokens, context);
    compiler.all_statements()?;
    Ok(CompiledLogic {
        bytes: compiler.into_resource(),
        symbols,
        places,
    })
}
