//! Which boxes there are. They follow from the rules and from symmetry alone.

use crate::board::{Board, Square, Symmetry};
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Its box among its side's, and what turns that box's label into it.
    matchbox: Option<(u16, Symmetry)>,
    /// For the side that has just moved, with best play: above 0 is a win, and higher is sooner.
    score: i8,
}

pub struct Wall {
    /// For each side, the positions on its boxes, move by move. Stored beads are in this order.
    pub labels: [Vec<Board>; 2],
    /// By [`Board::code`], for each position that play can reach.
    entries: Vec<Option<Entry>>,
}

impl Default for Wall {
    fn default() -> Self {
        let mut wall = Self {
            labels: Default::default(),
            entries: vec![None; Board::CODES],
        };
        let mut labels = vec![Board::default()];
        // The ninth move is forced, and needs no box.
        for marks in 0..8 {
            let mut next = Vec::new();
            for label in labels {
                let boxes = &mut wall.labels[marks % 2];
                for symmetry in Symmetry::all() {
                    let entry = Entry {
                        matchbox: Some((boxes.len() as u16, symmetry)),
                        score: 0,
                    };
                    wall.entries[label.turned(symmetry).code()].get_or_insert(entry);
                }
                boxes.push(label);
                for after in label.empty_squares().map(|square| label.after(square)) {
                    let mut views = Symmetry::all().map(|symmetry| after.turned(symmetry));
                    if !after.is_over() && !views.any(|view| next.contains(&view)) {
                        next.push(after);
                    }
                }
            }
            labels = next;
        }
        wall.solve(Board::default(), &mut vec![false; Board::CODES]);
        wall
    }
}

impl Wall {
    fn solve(&mut self, board: Board, is_solved: &mut [bool]) -> i8 {
        if !core::mem::replace(&mut is_solved[board.code()], true) {
            let score = if board.winner().is_some() {
                10 - board.marks() as i8
            } else {
                let replies = board
                    .empty_squares()
                    .map(|square| self.solve(board.after(square), is_solved));
                -replies.max().unwrap_or(0)
            };
            self.entries[board.code()].get_or_insert_default().score = score;
        }
        self.score(board)
    }

    /// How many positions play can reach.
    pub fn positions(&self) -> usize {
        self.entries.iter().flatten().count()
    }

    /// The box for a position, and the turn that makes its label match.
    pub fn box_for(&self, board: Board) -> Option<(usize, Symmetry)> {
        let (number, symmetry) = self.entries[board.code()]?.matchbox?;
        Some((number.into(), symmetry))
    }

    /// With best play, for the side that has just moved: above 0 is a win, and higher is sooner.
    pub fn score(&self, board: Board) -> i8 {
        self.entries[board.code()].map_or(0, |entry| entry.score)
    }
}

/// Of squares that the position's own symmetry makes equal, the lowest gives its colour to all.
pub fn colour_of(label: Board, square: Square) -> Square {
    let keeping = Symmetry::all().filter(|symmetry| label.turned(*symmetry) == label);
    keeping
        .map(|symmetry| symmetry.of(square))
        .min()
        .unwrap_or(square)
}
