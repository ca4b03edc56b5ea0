//! MACRO, the assembler of the TX-0 and the PDP-1. `docs/assembler.md` is the manual.
//!
//! Give [`assemble`] a machine's [`Dialect`] and a [`Source`]. It returns a [`Program`], which can
//! punch its tape, or else [`Diagnostics`], which display as a compiler's report.
//!
//! ```
//! use afterglow_asm::{NoIncludes, Source, assemble, dialect};
//!
//! let source = Source::new("stop.mac", "A title\n100/\ngo,\thlt\nstart go\n");
//! let program = assemble(&dialect::PDP1, source, &mut NoIncludes).unwrap();
//! assert_eq!(program.symbols["go"], 0o100);
//! assert_eq!(program.image()[&0o100], 0o760400);
//! ```
//!
//! There is no syntax tree: both passes interpret the text directly. The first learns where
//! everything goes, and the second makes the words and reports the faults. A macro's arguments are
//! values, so a call is no more than another reading of the body with some names bound.
//!
//! | To follow | Read |
//! |---|---|
//! | The passes, and what they keep | `passes`, `assembler` |
//! | A statement | `statement`, then `verbs`, `pseudo_instructions` or `macro_statements` |
//! | A value | `expression`, `characters` |
//! | Spaces that may have been tabs | `spacing`, `gap`, `layout` |
//! | What comes out | `program`, `listing`, [`dialect`] |
//!
//! The language is that of the macro1 cross-assembler, for which the surviving sources are kept.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod assembler;
mod characters;
mod cursor;
mod diagnostic;
pub mod dialect;
mod disassembler;
mod expression;
mod gap;
mod layout;
mod listing;
mod macro_statements;
mod macros;
mod part;
mod passes;
mod pools;
mod program;
mod pseudo_instructions;
mod source;
mod spacing;
mod statement;
mod symbols;
mod verbs;

pub use diagnostic::{Diagnostic, Diagnostics, Place, Severity};
pub use dialect::Dialect;
pub use part::Part;
pub use program::{Program, WordOrigin, assemble};
pub use source::{Includer, MAX_SOURCE_BYTES, NoIncludes, Source};
