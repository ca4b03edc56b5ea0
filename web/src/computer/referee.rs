//! Whether a game is being played as it came, so that its score may count.

use afterglow_devices::computer::Input;
use afterglow_machine::Micros;
use wasm_bindgen::prelude::*;

/// What a player may touch. Anything else could change the program or its state.
fn is_play(input: &Input) -> bool {
    match input {
        Input::Deposit { name, .. } => matches!(name.as_str(), "pad" | "ss" | "tw" | "address"),
        Input::Press(key) => matches!(key.as_str(), "stop" | "continue"),
        Input::Pen(_) | Input::Strike(_) => true,
        _ => false,
    }
}

/// Stored with kept visits: change no number.
#[wasm_bindgen]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Standing {
    /// Nobody has said, so the inputs must show it.
    Unknown = 0,
    /// The program may not be as it came, so no game counts.
    #[default]
    Altered = 1,
    /// The game under way does not count, but the next one will.
    Rewound = 2,
    Fair = 3,
}

#[derive(Default)]
pub struct Referee {
    standing: Standing,
    /// How many inputs the exhibit's own opening takes.
    opening: usize,
    /// How many of this session's inputs are that opening's.
    trusted: usize,
    /// How many inputs have been judged or vouched for.
    passed: usize,
}

impl Referee {
    /// Trusts the exhibit's own opening.
    pub fn after(opening: usize) -> Self {
        Self {
            standing: Standing::Fair,
            opening,
            trusted: opening,
            passed: opening,
        }
    }

    pub fn judge(&mut self, log: &[(Micros, Input)]) -> Standing {
        self.passed = self.passed.min(log.len());
        let unjudged = log.get(self.passed.max(self.trusted)..).unwrap_or_default();
        if !unjudged.iter().all(|(_, input)| is_play(input)) {
            self.distrust();
        }
        self.passed = log.len();
        self.standing
    }

    /// As for a recording, which may hold anything.
    pub fn distrust(&mut self) {
        self.standing = Standing::Altered;
    }

    pub fn rewind(&mut self) {
        if self.standing == Standing::Fair {
            self.standing = Standing::Rewound;
        }
    }

    pub fn begin_game(&mut self) {
        if self.standing == Standing::Rewound {
            self.standing = Standing::Fair;
        }
    }

    /// Takes somebody's word for the inputs so far. They are whole if they go back to power-on.
    pub fn vouch(&mut self, standing: Standing, inputs: usize, are_whole: bool) {
        self.trusted = if are_whole { self.opening } else { 0 };
        (self.standing, self.passed) = match standing {
            Standing::Unknown if are_whole => (Standing::Fair, 0),
            Standing::Unknown => (Standing::Altered, inputs),
            known => (known, inputs),
        };
    }
}
