//! Files that a visitor brings: text, and tapes that may need advice.

use afterglow_devices::computer::Computer;
use afterglow_intake::{Advice, Cure, Diagnosis};
use afterglow_machine::Session;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A file's text, in whichever encoding it was saved.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(file: &[u8]) -> String {
    afterglow_intake::text_of(file)
}

/// If a file is text, a tape of it in the machine's own code.
#[wasm_bindgen(js_name = punchText)]
pub fn punch_text(model: &str, file: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
    Ok(afterglow_intake::punch_text(model, file)?)
}

/// The cause and the cure, if a tape is for the other computer.
#[wasm_bindgen(js_name = wrongComputer)]
pub fn wrong_computer(model: &str, tape: &[u8]) -> Option<String> {
    afterglow_intake::wrong_computer(model, tape)
}

/// What can be done about a tape that sticks.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CureKind {
    /// Give the commands, and load the tape again.
    Refit,
    /// Give the commands to the machine as it stands.
    GoOn,
    /// Let the visitor mount another tape.
    AnotherTape,
    /// Nothing that a button could do.
    None,
}

/// Why a tape will stick, and the button to offer once it has.
#[derive(Serialize, Tsify)]
pub struct Offer {
    cause: String,
    /// The machine's state once the trouble is plain to see.
    state: &'static str,
    /// The machine's elapsed time by then.
    elapsed: u64,
    cure: CureKind,
    /// The words on the button.
    label: &'static str,
    commands: Vec<String>,
}

/// Read In has just been pressed on the session's machine.
pub fn advise<C: Computer + Clone>(session: Session<C>) -> Option<Offer> {
    let Diagnosis { advice, status } = afterglow_intake::advise(session.machine())?;
    let Advice { cause, cure } = advice;
    let offer = |cure, label, commands| Offer {
        cause,
        state: status.state.name(),
        elapsed: status.elapsed,
        cure,
        label,
        commands,
    };
    Some(match cure {
        Some(Cure::Refit { label, commands }) => offer(CureKind::Refit, label, commands),
        Some(Cure::GoOn { label, commands }) => offer(CureKind::GoOn, label, commands),
        Some(Cure::AnotherTape) => offer(CureKind::AnotherTape, "Mount another tape", Vec::new()),
        None => offer(CureKind::None, "", Vec::new()),
    })
}
