//! The wall of matchboxes: which boxes there are, and which one a position calls for.
//!
//! There is a box for each unfinished position that offers a choice, and turned or mirrored positions
//! share one (Michie, "The matchbox machine"). That makes 304 for the opener, as Scroggs has. Michie's
//! paper says 287, and does not show the count. The order of the boxes is ours.
//!
//! The wall also knows how good each position is, for the perfect opponent.

use crate::board::{Board, SQUARES, Symmetry};
use alloc::{vec, vec::Vec};

/// The number of the opener's box for the empty board.
pub(crate) const FIRST_BOX: usize = 0;
/// How many moves of a game need a box. The ninth is forced.
pub(crate) const MOVES_WITH_BOXES: usize = SQUARES - 1;
/// A win scores this, less the marks on the board. So a quicker one scores more, and none scores 0.
const WIN_SCORE: i8 = SQUARES as i8 + 1;

/// The box that a position calls for.
#[derive(Debug, Clone, Copy)]
pub struct Matchbox {
    /// Its index among the boxes of the side to move.
    pub number: usize,
    /// What turns its label into the position, and so a bead's colour into the square to mark.
    pub symmetry: Symmetry,
}

/// What is known of one position.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// [`Matchbox::number`], if the position has a box.
    number: Option<u16>,
    /// [`Matchbox::symmetry`].
    symmetry: Symmetry,
    /// [`Wall::score`].
    score: i8,
}

/// The boxes' labels, without their beads. It is the same for every machine.
pub struct Wall {
    /// For each side, the position on each of its boxes, move by move. Stored beads are in this order.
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
        for _ in 0..MOVES_WITH_BOXES {
            for label in &labels {
                wall.add_box(*label);
            }
            labels = next_labels(&labels);
        }
        wall.solve(Board::default(), &mut vec![false; Board::CODES]);
        wall
    }
}

/// The unfinished positions one move on, less any that is an earlier one turned or mirrored.
fn next_labels(labels: &[Board]) -> Vec<Board> {
    let mut next = Vec::new();
    for label in labels {
        for square in label.empty_squares() {
            let board = label.after(square);
            let is_known = Symmetry::all().any(|symmetry| next.contains(&board.turned(symmetry)));
            if !board.is_over() && !is_known {
                next.push(board);
            }
        }
    }
    next
}

impl Wall {
    /// Adds a box, which serves every turned and mirrored copy of its label.
    fn add_box(&mut self, label: Board) {
        let labels = &mut self.labels[label.side_to_move()];
        let number = labels.len() as u16;
        labels.push(label);
        for symmetry in Symmetry::all() {
            // Where two symmetries give the same position, the first stands.
            self.entries[label.turned(symmetry).code()].get_or_insert(Entry {
                number: Some(number),
                symmetry,
                score: 0,
            });
        }
    }

    /// Scores a position and all that can follow it, by minimax. Returns the position's own score.
    fn solve(&mut self, board: Board, is_solved: &mut [bool]) -> i8 {
        let code = board.code();
        if is_solved[code] {
            return self.score(board);
        }
        let score = if board.winner().is_some() {
            WIN_SCORE - board.marks() as i8
        } else {
            let best_reply = board
                .empty_squares()
                .map(|square| self.solve(board.after(square), is_solved))
                .max();
            // With no reply, the board is full and the game is drawn.
            -best_reply.unwrap_or(0)
        };
        self.entries[code].get_or_insert_default().score = score;
        is_solved[code] = true;
        score
    }

    /// How many positions play can reach.
    pub fn positions(&self) -> usize {
        self.entries.iter().flatten().count()
    }

    /// The box for a position. There is none if the game is over, or if only one square is left.
    pub fn matchbox_for(&self, board: Board) -> Option<Matchbox> {
        let entry = self.entries[board.code()]?;
        Some(Matchbox {
            number: entry.number?.into(),
            symmetry: entry.symmetry,
        })
    }

    /// How good a position is for the side that has just moved, if both now play their best.
    /// Above 0 is a win, and higher is sooner. 0 is a draw, and below 0 is a defeat.
    pub fn score(&self, board: Board) -> i8 {
        self.entries[board.code()].map_or(0, |entry| entry.score)
    }

    /// For each empty square, how good a move it is with best play.
    pub(crate) fn scores(&self, board: Board) -> [Option<i8>; SQUARES] {
        let mut scores = [None; SQUARES];
        for square in board.empty_squares() {
            scores[usize::from(square)] = Some(self.score(board.after(square)));
        }
        scores
    }
}

/// A weight of 1 for each square that has the highest score, and of 0 for the rest.
pub(crate) fn best_of(scores: [Option<i8>; SQUARES]) -> [u32; SQUARES] {
    let best = scores.into_iter().max().flatten();
    scores.map(|score| u32::from(score == best))
}
