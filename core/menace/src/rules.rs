//! What a builder of matchboxes has to choose: the beads, the rewards and the opponent.

use crate::board::{Board, OPENER, SQUARES};
use serde::Serialize;

/// How many beads a box has of each colour. A colour is the number of a square on the box's label.
pub type Beads = [u32; SQUARES];

pub(crate) const NO_BEADS: Beads = [0; SQUARES];

/// How the boxes are filled, and how they learn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// How many beads of each colour a box starts with, for a side's first to fourth moves.
    pub beads: [u8; 4],
    /// How many beads are added for a win, added for a draw, and taken for a defeat.
    pub rewards: [u8; 3],
    /// Whether squares that symmetry makes equal share a colour.
    pub merges: bool,
    /// Whether an empty box gets its starting beads again. If not, its side resigns.
    pub refills: bool,
}

impl Rules {
    /// The original machine's.
    pub const MICHIE: Self = Self {
        // Michie, Table 2.
        beads: [4, 3, 2, 1],
        // Michie, "The matchbox machine": the rewards of its first tournament.
        rewards: [3, 1, 1],
        // The same section: the first box holds only white, lilac and gold.
        merges: true,
        // Michie has no rule for an empty box. Resigning is Scroggs'.
        refills: false,
    };

    /// Scroggs starts with more beads, so the first box is less often emptied.
    const SCROGGS: Self = Self {
        beads: [8, 4, 2, 1],
        ..Self::MICHIE
    };

    /// Ours, for a machine that must go on playing with nobody to look after it.
    const REFILL: Self = Self {
        refills: true,
        ..Self::MICHIE
    };

    /// The sets of rules that commands can name.
    pub const NAMED: [(&str, Self); 3] = [
        ("michie", Self::MICHIE),
        ("scroggs", Self::SCROGGS),
        ("refill", Self::REFILL),
    ];

    /// One of [`Self::NAMED`].
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, rules)| *rules)
    }

    /// What a new box holds, given the position on its label.
    ///
    /// Of squares that share a colour, the lowest gives it. That is our choice, and agrees with Michie's
    /// first box.
    pub fn starting_beads(&self, label: Board) -> Beads {
        let moves_made = label.marks() / 2;
        let mut beads = NO_BEADS;
        for square in label.empty_squares() {
            if !self.merges || label.lowest_equal_square(square) == square {
                beads[usize::from(square)] = self.beads[moves_made].into();
            }
        }
        beads
    }

    /// How many beads are added or taken after a game.
    pub(crate) fn reward(&self, outcome: Outcome) -> u32 {
        self.rewards[outcome as usize].into()
    }
}

/// Who plays second. Michie played the boxes himself. The other three are as in Scroggs.
///
/// The ledger stores these by number, so keep their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Somebody who moves by [`Input::Mark`](crate::Input::Mark).
    Person,
    /// Marks any empty square.
    Random,
    /// Marks any of the best squares, preferring a quicker win.
    Perfect,
    /// A second set of boxes, which also learns.
    Menace,
}

impl Opponent {
    /// Every opponent, in order.
    pub const ALL: [Self; 4] = [Self::Person, Self::Random, Self::Perfect, Self::Menace];

    /// What commands call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Random => "random",
            Self::Perfect => "perfect",
            Self::Menace => "menace",
        }
    }

    /// The opponent with that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|opponent| opponent.name() == name)
    }
}

/// How a game ended for the opener.
///
/// The ledger stores these by number, and [`Rules::rewards`] follows them, so keep their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The opener got three in a row, or the second player resigned.
    Win,
    /// The board filled up.
    Draw,
    /// The second player got three in a row, or the opener resigned.
    Loss,
}

impl Outcome {
    /// Every outcome, in order.
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    /// How a list of results is printed.
    pub fn letter(self) -> char {
        match self {
            Self::Win => 'w',
            Self::Draw => 'd',
            Self::Loss => 'l',
        }
    }

    /// The outcome of a game that one side has lost.
    pub(crate) fn defeat_of(side: usize) -> Self {
        Self::Loss.for_side(side)
    }

    /// The same game, as one side sees it.
    pub(crate) fn for_side(self, side: usize) -> Self {
        match self {
            _ if side == OPENER => self,
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}
