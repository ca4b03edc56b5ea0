//! Everything that can be done to the machine. `machine.rs` carries it out.

use crate::{
    board::Square,
    rules::{Opponent, Rules},
    stored,
};
use afterglow_machine::Micros;
use serde::{Deserialize, Serialize};

/// One thing done to the machine. Recordings store these: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Starts again with new boxes, no results, and this seed for the shaking.
    Fresh(u64),
    /// Changes the rules. Rewards change at once, and starting beads go into new or refilled boxes.
    Rules(#[serde(with = "stored::rules")] Rules),
    /// Changes the opponent. It drops the game in hand, and any that were to follow.
    Opponent(#[serde(with = "stored::opponent")] Opponent),
    /// Sets the length of a beat, for games against any opponent but a person.
    Pace(Micros),
    /// Lets so many games begin, one after another.
    Play(u32),
    /// Makes the person's move.
    Mark(Square),
    /// Gives every empty box its starting beads again.
    Refill,
    /// Sets the beads of one colour in one of the opener's boxes.
    Beads {
        /// The box's number, from 0.
        matchbox: u16,
        /// An empty square on its label.
        colour: Square,
        /// How many beads of that colour it is to hold.
        count: u32,
    },
}
