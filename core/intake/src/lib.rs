//! What a file that someone brings is, and what a tape needs.
//!
//! | Question | Ask |
//! |---|---|
//! | Is it text, and if so, what tape would a typewriter make of it? | [`punch_text`] |
//! | Is it a tape for the other computer? | [`wrong_computer()`] |
//! | Why does its program halt at once, or wait for ever? | [`advise`] |
//!
//! No exhibit's own wasm module links this crate. It is part of the workbench's, which a page
//! fetches once it has a file.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod advice;
mod diagnosis;
mod missing_option;
mod missing_part;
mod text;
mod trial;
mod wrong_computer;

pub use advice::{Advice, Cure};
pub use diagnosis::{Diagnosis, advise};
pub use text::{punch_text, text_of};
pub use wrong_computer::wrong_computer;
