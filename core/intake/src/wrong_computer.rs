//! Tells a TX-0's tape from a PDP-1's.

use afterglow_devices::{computer::Computer, tape, word::Word};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use alloc::{format, string::String};

/// A scrap shorter than this can pass for a program by chance.
const FEWEST_WORDS: usize = 3;
/// Bits 0 and 1 of a TX-0 instruction, which are both 0 in `sto`.
const TX0_CLASS: Word = 0o600000;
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
    let stores = words.next().is_some_and(|order| order & TX0_CLASS == 0);
    stores && words.count() + 1 >= FEWEST_WORDS && loads_on::<Tx0>(model, lines)
}

/// The cause and the cure, if a tape is for the computer that `model` is not.
pub fn wrong_computer(model: &str, lines: &[u8]) -> Option<String> {
    let is_for_tx0 = TX0_MODELS.iter().any(|model| is_tx0_program(model, lines));
    let is_for_pdp1 = is_pdp1_program(lines);
    let is_on_pdp1 = model == "pdp1";
    // A tape that would do for both, or for neither, proves nothing.
    if is_for_pdp1 == is_for_tx0 || is_for_pdp1 == is_on_pdp1 {
        return None;
    }
    let meant = computer_name(is_for_pdp1);
    let here = computer_name(is_on_pdp1);
    Some(format!(
        "this is a tape for the {meant}, and not for the {here}. Load it on the {meant}"
    ))
}

fn computer_name(is_pdp1: bool) -> &'static str {
    if is_pdp1 { "PDP-1" } else { "TX-0" }
}
