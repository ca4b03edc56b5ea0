//! Whether a game is being played as it came, so that its score may count.

use afterglow_machine::Micros;
use std::mem;
use wasm_bindgen::prelude::*;

/// Whether a game would score. It is stored with kept visits: change no number.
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
    /// The game counts.
    Fair = 3,
}

/// How a program's game stands, read from the places that its manifest names.
pub struct GameState {
    /// A game has ended.
    pub is_over: bool,
    /// No game has begun.
    pub is_waiting: bool,
    /// Nothing, if its place cannot be read.
    pub score: Option<i32>,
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
    /// The game was over when it was last watched.
    was_over: bool,
}

impl Referee {
    /// The session's inputs so far are the exhibit's own opening.
    pub fn trust_opening(&mut self, inputs: usize) {
        self.standing = Standing::Fair;
        self.opening = inputs;
        self.trusted = inputs;
        self.passed = inputs;
    }

    /// Looks at the inputs that are new since the last call.
    pub fn judge<Input>(
        &mut self,
        log: &[(Micros, Input)],
        is_play: fn(&Input) -> bool,
    ) -> Standing {
        let unjudged = log.get(self.passed.max(self.trusted)..).unwrap_or_default();
        if !unjudged.iter().all(|(_, input)| is_play(input)) {
            self.distrust();
        }
        self.passed = log.len();
        self.standing
    }

    /// Gives the final score, if a fair game has ended since the last call.
    pub fn watch(&mut self, game: &GameState, is_replaying: bool) -> Option<i32> {
        let was_over = mem::replace(&mut self.was_over, game.is_over);
        let has_scored = game.is_over && !was_over && self.standing == Standing::Fair;
        let is_between_games = game.is_over || game.is_waiting;
        if is_between_games && !is_replaying && self.standing == Standing::Rewound {
            self.standing = Standing::Fair;
        }
        game.score.filter(|_| has_scored)
    }

    /// As for a recording, which may hold anything.
    pub fn distrust(&mut self) {
        self.standing = Standing::Altered;
    }

    /// The session has leapt to another time.
    pub fn rewind(&mut self) {
        if self.standing == Standing::Fair {
            self.standing = Standing::Rewound;
        }
    }

    /// Takes somebody's word for the inputs so far. They are whole if they go back to power-on.
    pub fn vouch(&mut self, standing: Standing, inputs: usize, are_whole: bool) {
        self.trusted = if are_whole { self.opening } else { 0 };
        self.passed = inputs;
        match standing {
            Standing::Unknown if are_whole => {
                // The next judgement goes through them all.
                self.passed = 0;
                self.standing = Standing::Fair;
            }
            Standing::Unknown => self.standing = Standing::Altered,
            known => self.standing = known,
        }
    }
}
