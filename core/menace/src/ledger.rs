//! The ledger's entries. The ledger has one byte for each game that has been played.

use crate::rules::{Opponent, Outcome};

/// An entry is the [`Outcome`]'s number, plus this times the [`Opponent`]'s.
const OPPONENT_FACTOR: u8 = 4;

pub fn entry(outcome: Outcome, opponent: Opponent) -> u8 {
    outcome as u8 + OPPONENT_FACTOR * opponent as u8
}

/// The outcome in an entry, which must be [valid](is_valid).
pub fn outcome(entry: u8) -> Outcome {
    Outcome::ALL[usize::from(entry % OPPONENT_FACTOR)]
}

/// The opponent in an entry, which must be [valid](is_valid).
pub fn opponent(entry: u8) -> Opponent {
    Opponent::ALL[usize::from(entry / OPPONENT_FACTOR)]
}

/// Whether some game could have made an entry.
pub fn is_valid(entry: u8) -> bool {
    let outcome = usize::from(entry % OPPONENT_FACTOR);
    let opponent = usize::from(entry / OPPONENT_FACTOR);
    outcome < Outcome::ALL.len() && opponent < Opponent::ALL.len()
}
