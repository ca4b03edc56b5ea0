//! What a file that someone brings is, and what a tape needs.
//!
//! No exhibit's own module links this: a page fetches it, in the workbench's, once it has a file.
#![no_std]

extern crate alloc;

mod advice;
mod text;
mod trial;

use afterglow_devices::{computer::Computer, tape};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use alloc::{format, string::String};

pub use advice::{Advice, Cure, advise};
pub use text::{punch_text, text_of};

/// A scrap shorter than this can pass for a program by chance.
const FEWEST_WORDS: usize = 3;
const TX0_MODELS: [&str; 2] = ["tx0-1959", "tx0-1962"];

fn loads_on<C: Computer>(model: &str, lines: &[u8]) -> bool {
    C::power_on(model).is_some_and(|machine| machine.check_tape(lines).is_ok())
}

fn is_pdp1_program(lines: &[u8]) -> bool {
    tape::pdp1::words_of(lines).count() >= FEWEST_WORDS && loads_on::<Pdp1>("pdp1", lines)
}

fn is_tx0_program(model: &str, lines: &[u8]) -> bool {
    let mut words = tape::tx0::words_of(lines);
    // Half of all words would do as a start word, but a program begins by storing something.
    let stores = words.next().is_some_and(|order| order >> 16 == 0);
    stores && words.count() + 1 >= FEWEST_WORDS && loads_on::<Tx0>(model, lines)
}

/// The cause and the cure, if a tape is for the other computer.
pub fn wrong_computer(model: &str, lines: &[u8]) -> Option<String> {
    let is_for_tx0 = TX0_MODELS.iter().any(|model| is_tx0_program(model, lines));
    let (meant, here) = match (model == "pdp1", is_pdp1_program(lines), is_for_tx0) {
        (true, false, true) => ("TX-0", "PDP-1"),
        (false, true, false) => ("PDP-1", "TX-0"),
        _ => return None,
    };
    Some(format!(
        "this is a tape for the {meant}, and not for the {here}. Load it on the {meant}"
    ))
}
