//! The table of machines, which `console`, `asm` and `replay` all go by.

use crate::{console, moment::Moment, replay};
use afterglow_agi::console::AgiConsole;
use afterglow_computer::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::computer::Computer;
use afterglow_machine::Media;
use afterglow_menace::console::MenaceConsole;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use anyhow::Result;
use clap::{ValueEnum, builder::PossibleValue};
use std::path::Path;

/// A new machine is one more entry here.
static MODELS: &[Model] = &[
    Model::computer::<Tx0>(
        "tx0-1959",
        "The TX-0 with four instructions and 4,096 words",
    ),
    Model::computer::<Tx0>(
        "tx0-1962",
        "The TX-0 with its index register and 8,192 words",
    ),
    Model::computer::<Pdp1>(
        "pdp1",
        "The PDP-1, with 4,096 words until `set memory` gives it more",
    ),
    Model::new::<AgiConsole>(
        "agi",
        "Sierra's adventure interpreter, which has a console but no assembler",
    ),
    Model::new::<MenaceConsole>(
        "menace",
        "Michie's matchboxes, which also have only a console",
    ),
];

/// One model of one machine.
#[derive(Clone, Copy)]
pub struct Model {
    /// As the command line and recordings write it.
    pub name: &'static str,
    /// For `--help`.
    about: &'static str,
    /// Works its console, from a script or else from standard input.
    pub console: fn(model: &str, script: Option<&Path>) -> Result<()>,
    /// Plays a moment that was made on it, and checks its end state.
    pub replay: fn(&Moment, Media) -> Result<()>,
}

impl Model {
    const fn new<C: Console>(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            console: console::run::<C>,
            replay: replay::play::<C>,
        }
    }

    /// A computer also has a tape reader, for which text is punched.
    const fn computer<C: Computer>(name: &'static str, about: &'static str) -> Self {
        Self {
            console: console::run_computer::<C>,
            ..Self::new::<ComputerConsole<C>>(name, about)
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        MODELS.iter().find(|model| model.name == name).copied()
    }
}

impl ValueEnum for Model {
    fn value_variants<'a>() -> &'a [Self] {
        MODELS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).help(self.about))
    }
}
