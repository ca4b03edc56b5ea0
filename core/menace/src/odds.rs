//! What can be worked out exactly from the beads, without playing.

use crate::{
    Menace,
    board::{Board, OPENER, SECOND_PLAYER, Square},
    rules::Outcome,
};
use alloc::{vec, vec::Vec};

/// The chances of the opener's win, of a draw and of its defeat.
pub type Odds = [f64; 3];

const LOSS: usize = Outcome::Loss as usize;

/// How the second player chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Random,
    Boxes,
    /// Knows the opener's beads, and plays for the greatest chance of beating it.
    Punishing,
}

struct Reckoner<'a> {
    menace: &'a Menace,
    reply: Reply,
    known: Vec<Option<Odds>>,
}

fn certain(outcome: Outcome) -> Odds {
    core::array::from_fn(|index| if index == outcome as usize { 1.0 } else { 0.0 })
}

impl Reckoner<'_> {
    /// Each square that may be played, with its chance.
    fn moves(&self, board: Board) -> Vec<(Square, f64)> {
        let (Menace { wall, rules, .. }, side) = (self.menace, board.side_to_move());
        let matchbox = wall
            .box_for(board)
            .filter(|_| side == OPENER || self.reply == Reply::Boxes);
        let weights: Vec<(Square, u32)> = match matchbox {
            None => board.empty_squares().map(|square| (square, 1)).collect(),
            Some((number, symmetry)) => {
                let mut beads = self.menace.beads[side][number];
                if rules.refills && beads == [0; 9] {
                    beads = rules.starting_beads(wall.labels[side][number]);
                }
                (0..)
                    .zip(beads)
                    .map(|(colour, count)| (symmetry.of(colour), count))
                    .collect()
            }
        };
        let total = f64::from(weights.iter().map(|(_, weight)| weight).sum::<u32>());
        let possible = weights.into_iter().filter(|(_, weight)| *weight > 0);
        possible
            .map(|(square, weight)| (square, f64::from(weight) / total))
            .collect()
    }

    fn odds(&mut self, board: Board) -> Odds {
        if let Some(odds) = self.known[board.code()] {
            return odds;
        }
        let moves = self.moves(board);
        let odds = if board.marks() == 9 && board.winner().is_none() {
            certain(Outcome::Draw)
        } else if board.is_over() || moves.is_empty() {
            certain(Outcome::Loss.for_side(board.side_to_move()))
        } else if self.reply == Reply::Punishing && board.side_to_move() == SECOND_PLAYER {
            self.likeliest_to_lose(board)
                .map_or([0.0; 3], |square| self.odds(board.after(square)))
        } else {
            moves.into_iter().fold([0.0; 3], |sum, (square, chance)| {
                let odds = self.odds(board.after(square));
                core::array::from_fn(|index| sum[index] + chance * odds[index])
            })
        };
        self.known[board.code()] = Some(odds);
        odds
    }

    /// The move that has the largest part in the opener's defeats from here.
    fn likeliest_to_lose(&mut self, board: Board) -> Option<Square> {
        let moves = self.moves(board);
        let part = |(square, chance): (Square, f64)| {
            (square, chance * self.odds(board.after(square))[LOSS])
        };
        moves
            .into_iter()
            .map(part)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(square, _)| square)
    }
}

impl Menace {
    fn reckoner(&self, reply: Reply) -> Reckoner<'_> {
        Reckoner {
            menace: self,
            reply,
            known: vec![None; Board::CODES],
        }
    }

    /// For the next game.
    pub fn odds(&self, reply: Reply) -> Odds {
        self.reckoner(reply).odds(Board::default())
    }

    /// The chance that the most punishing opponent wins the next game, and the likeliest way that it
    /// does. That line stops short if it ends in a resignation, and is empty if nothing can win.
    pub fn risk(&self) -> (f64, Vec<Square>) {
        let (mut reckoner, mut board, mut line) = (
            self.reckoner(Reply::Punishing),
            Board::default(),
            Vec::new(),
        );
        let chance = reckoner.odds(board)[LOSS];
        while chance > 0.0 && !board.is_over() {
            let Some(square) = reckoner.likeliest_to_lose(board) else {
                break;
            };
            line.push(square);
            board = board.after(square);
        }
        (chance, line)
    }
}
