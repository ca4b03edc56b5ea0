//! What a builder of matchboxes has to choose.

use crate::{board::Board, wall::colour_of};
use serde::Serialize;

/// How many beads a box has, by the square that their colour stands for.
pub type Beads = [u32; 9];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// Of each colour, for a side's first to fourth moves.
    pub beads: [u8; 4],
    /// Added for a win, added for a draw, and taken for a defeat.
    pub rewards: [u8; 3],
    /// Squares that symmetry makes equal share a colour.
    pub merges: bool,
    /// An empty box gets its starting beads again, where it would have resigned.
    pub refills: bool,
}

impl Rules {
    pub const MICHIE: Self = Self {
        beads: [4, 3, 2, 1],
        rewards: [3, 1, 1],
        merges: true,
        refills: false,
    };

    pub const NAMED: [(&str, Self); 3] = [
        ("michie", Self::MICHIE),
        (
            "scroggs",
            Self {
                beads: [8, 4, 2, 1],
                ..Self::MICHIE
            },
        ),
        (
            "refill",
            Self {
                refills: true,
                ..Self::MICHIE
            },
        ),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, rules)| *rules)
    }

    pub fn starting_beads(&self, label: Board) -> Beads {
        let mut beads = [0; 9];
        for square in label.empty_squares() {
            if !self.merges || colour_of(label, square) == square {
                beads[usize::from(square)] = self.beads[label.marks() / 2].into();
            }
        }
        beads
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Person,
    Random,
    /// Any of the best squares, preferring a quicker win.
    Perfect,
    /// A second set of boxes, which also learns.
    Menace,
}

impl Opponent {
    pub const ALL: [Self; 4] = [Self::Person, Self::Random, Self::Perfect, Self::Menace];

    pub fn name(self) -> &'static str {
        ["person", "random", "perfect", "menace"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|opponent| opponent.name() == name)
    }
}

/// For the opener.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    pub fn letter(self) -> char {
        ['w', 'd', 'l'][self as usize]
    }

    /// The same game, as one side sees it.
    pub fn for_side(self, side: usize) -> Self {
        Self::ALL[if side == 0 {
            self as usize
        } else {
            2 - self as usize
        }]
    }
}
