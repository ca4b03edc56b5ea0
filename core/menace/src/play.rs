//! One game, beat by beat, as the operator works it.

use crate::{
    EASY_PACE, MAX_BEADS, MAX_GAMES, Menace,
    board::{Board, OPENER, Square},
    rules::{Opponent, Outcome},
};
use afterglow_machine::Micros;
use alloc::vec::Vec;
use serde::Serialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// No game has begun.
    #[default]
    Ready,
    /// A box is out, and has given the last of the draws.
    Shaking,
    /// A square has been marked.
    Marked,
    /// It is the person's turn.
    Asking,
    /// The boxes have had their rewards.
    Over,
}

impl Stage {
    pub fn beats(self) -> Micros {
        match self {
            Self::Shaking | Self::Over => 6,
            _ => 1,
        }
    }
}

/// A box that has been opened.
#[derive(Debug, Clone, Copy)]
pub struct Draw {
    /// As it stood on the board.
    pub position: Board,
    /// With none, the box was empty and its side has resigned.
    pub colour: Option<Square>,
}

#[derive(Debug, Clone, Default)]
pub struct Game {
    pub board: Board,
    pub stage: Stage,
    /// When this stage ends.
    pub due: Micros,
    pub draws: Vec<Draw>,
}

impl Game {
    pub fn is_on(&self) -> bool {
        !matches!(self.stage, Stage::Ready | Stage::Over)
    }
}

impl Menace {
    pub fn beat(&self) -> Micros {
        if self.opponent == Opponent::Person {
            EASY_PACE
        } else {
            self.pace
        }
    }

    /// Nothing more will happen without an input.
    pub fn is_resting(&self) -> bool {
        self.game.stage == Stage::Asking
            || !self.game.is_on() && (self.games_left == 0 || self.has_died())
    }

    fn enter(&mut self, stage: Stage) {
        (self.game.stage, self.game.due) = (stage, self.now + stage.beats() * self.beat());
    }

    /// An index, with chances in proportion to the weights, unless all are 0.
    fn pick(&mut self, weights: [u32; 9]) -> Option<Square> {
        let mut rest = self.chance.below(weights.iter().sum());
        let is_hit = |weight| rest.checked_sub(weight).map(|less| rest = less).is_none();
        weights
            .into_iter()
            .position(is_hit)
            .map(|square| square as Square)
    }

    pub(crate) fn mark(&mut self, square: Square) {
        self.game.board = self.game.board.after(square);
        self.enter(Stage::Marked);
    }

    /// Ends the present stage.
    pub(crate) fn act(&mut self) {
        let board = self.game.board;
        let defeat = Outcome::Loss.for_side(board.side_to_move());
        match self.game.stage {
            Stage::Ready | Stage::Over => {
                self.games_left -= 1;
                self.game.board = Board::default();
                self.game.draws.clear();
                self.take_turn();
            }
            Stage::Shaking => {
                let colour = self.game.draws.last().and_then(|draw| draw.colour);
                match colour.zip(self.wall.box_for(board)) {
                    Some((colour, (_, symmetry))) => self.mark(symmetry.of(colour)),
                    None => self.reward(defeat),
                }
            }
            _ if board.winner().is_some() => self.reward(defeat),
            _ if board.marks() == 9 => self.reward(Outcome::Draw),
            _ => self.take_turn(),
        }
    }

    fn take_turn(&mut self) {
        let board = self.game.board;
        let side = board.side_to_move();
        let player = if side == OPENER {
            Opponent::Menace
        } else {
            self.opponent
        };
        match (player, self.wall.box_for(board)) {
            (Opponent::Person, _) => self.enter(Stage::Asking),
            (Opponent::Menace, Some((number, _))) => {
                if self.rules.refills && self.beads[side][number] == [0; 9] {
                    self.beads[side][number] =
                        self.rules.starting_beads(self.wall.labels[side][number]);
                }
                let colour = self.pick(self.beads[side][number]);
                self.game.draws.push(Draw {
                    position: board,
                    colour,
                });
                self.enter(Stage::Shaking);
            }
            _ => {
                let mut scores = [i8::MIN; 9];
                for square in board.empty_squares() {
                    let is_blind = player != Opponent::Perfect;
                    scores[usize::from(square)] = if is_blind {
                        0
                    } else {
                        self.wall.score(board.after(square))
                    };
                }
                let best = scores.into_iter().max();
                let square = self.pick(scores.map(|score| (Some(score) == best).into()));
                self.mark(square.unwrap_or(0));
            }
        }
    }

    fn reward(&mut self, outcome: Outcome) {
        for Draw { position, colour } in &self.game.draws {
            let Some((colour, (number, _))) = colour.zip(self.wall.box_for(*position)) else {
                continue;
            };
            let side = position.side_to_move();
            let (count, outcome) = (
                &mut self.beads[side][number][usize::from(colour)],
                outcome.for_side(side),
            );
            let reward = self.rules.rewards[outcome as usize].into();
            *count = match outcome {
                Outcome::Loss => count.saturating_sub(reward),
                _ => MAX_BEADS.min(*count + reward),
            };
        }
        self.ledger.push(outcome as u8 + 4 * self.opponent as u8);
        self.enter(Stage::Over);
    }

    pub(crate) fn is_game_possible(&self) -> bool {
        let Game {
            board,
            stage,
            due,
            draws,
        } = &self.game;
        let is_board =
            |Board([noughts, crosses]): Board| noughts & crosses == 0 && (noughts | crosses) < 512;
        let is_draw = |Draw { position, colour }: &Draw| {
            let found = is_board(*position)
                .then(|| self.wall.box_for(*position))
                .flatten();
            found.is_some_and(|(number, _)| {
                let label = self.wall.labels[position.side_to_move()][number];
                colour.is_none_or(|colour| label.empty_squares().any(|free| free == colour))
            })
        };
        let is_in_step = match stage {
            Stage::Shaking => draws.last().is_some_and(|draw| draw.position == *board),
            Stage::Over => !self.ledger.is_empty(),
            _ => true,
        };
        let games = self.ledger.len() as u32 + self.games_left + u32::from(self.game.is_on());
        is_board(*board)
            && *due < 1 << 61
            && draws.len() <= 8
            && draws.iter().all(is_draw)
            && is_in_step
            && games <= MAX_GAMES
    }
}
