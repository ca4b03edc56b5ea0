//! The game that is being played, and how far the operator has got with it.
//!
//! A game goes through [`Stage`]s, each of which lasts some *beats*, so that a visitor can watch it.
//! The stages and their lengths are ours.

use crate::{
    board::{Board, Square},
    rules::Beads,
};
use afterglow_machine::Micros;
use alloc::vec::Vec;
use serde::Serialize;

/// What the operator is doing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// No game has begun.
    #[default]
    Ready,
    /// A box is out and being shaken. Its bead is the last of the game's [`draws`](Game::draws).
    Shaking,
    /// A square has just been marked.
    Marked,
    /// It is the person's turn.
    Asking,
    /// The game has ended, and the boxes have had their rewards.
    Over,
}

impl Stage {
    /// How many beats it lasts.
    pub fn beats(self) -> Micros {
        match self {
            Self::Shaking | Self::Over => 6,
            Self::Ready | Self::Marked | Self::Asking => 1,
        }
    }
}

/// The drawing of a bead from a box.
#[derive(Debug, Clone, Copy)]
pub struct Draw {
    /// The position as it stood on the board. The box's label may be a turned or mirrored copy.
    pub position: Board,
    /// The bead's colour. With none, the box was empty and its side resigns.
    pub colour: Option<Square>,
}

/// A box that lies ajar until the game ends.
#[derive(Debug, Clone, Copy)]
pub struct OpenBox {
    /// Its index among its side's boxes.
    pub number: usize,
    /// What came out of it.
    pub draw: Draw,
    /// What it holds, counting the bead that was drawn.
    pub beads: Beads,
}

/// The game in hand, or the last one.
#[derive(Debug, Clone, Default)]
pub struct Game {
    /// The marks so far.
    pub board: Board,
    /// What the operator is doing.
    pub stage: Stage,
    /// The time at which this stage ends.
    pub due: Micros,
    /// The beads that either side has drawn in this game, in order.
    pub draws: Vec<Draw>,
}

impl Game {
    /// Whether it has begun and not yet ended.
    pub fn is_on(&self) -> bool {
        !matches!(self.stage, Stage::Ready | Stage::Over)
    }

    /// Whether it ends with the present stage.
    pub(crate) fn is_ending(&self) -> bool {
        match self.stage {
            Stage::Marked => self.board.is_over(),
            Stage::Shaking => self.draws.last().is_none_or(|draw| draw.colour.is_none()),
            Stage::Ready | Stage::Asking | Stage::Over => false,
        }
    }
}
