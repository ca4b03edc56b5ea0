//! The exact chances of the next game, worked out from the beads without playing.
//!
//! A position's odds are those of the positions that can follow it, each weighed by the chance of that
//! move. The exhibit's "Can it still be beaten?" is [`Menace::risk`]. None of this is Michie's.

use crate::{
    board::{Board, OPENER, SECOND_PLAYER, SQUARES, Square, Symmetry, squares},
    rules::{Opponent, Outcome},
    state::Menace,
    wall::best_of,
};
use alloc::{vec, vec::Vec};

/// The chances of each outcome for the opener. They add up to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Odds {
    /// The chance that it wins.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance that it loses or resigns.
    pub loss: f64,
}

impl Odds {
    fn certain(outcome: Outcome) -> Self {
        let mut odds = Self::default();
        match outcome {
            Outcome::Win => odds.win = 1.0,
            Outcome::Draw => odds.draw = 1.0,
            Outcome::Loss => odds.loss = 1.0,
        }
        odds
    }

    /// Adds the odds that follow from something which has a chance of happening.
    fn add(&mut self, chance: f64, following: Self) {
        self.win += chance * following.win;
        self.draw += chance * following.draw;
        self.loss += chance * following.loss;
    }
}

/// How the second player chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// It marks any empty square.
    Random,
    /// It marks any of the best squares, as [`Opponent::Perfect`] does.
    Perfect,
    /// It draws from its own boxes.
    Boxes,
    /// It knows the opener's beads, and plays for the greatest chance of beating it.
    Punishing,
}

/// How far the opener can still be beaten, by a [punishing](Reply::Punishing) opponent.
#[derive(Debug, Clone, PartialEq)]
pub struct Risk {
    /// The chance that it loses the next game.
    pub chance: f64,
    /// Both sides' moves in its likeliest defeat. They stop short if it resigns, and there are none if
    /// it cannot lose.
    pub line: Vec<Square>,
}

impl Menace {
    /// The odds of the next game.
    pub fn odds(&self, reply: Reply) -> Odds {
        Calculator::new(self, reply).odds(Board::default())
    }

    /// The chance that it loses the next game. A person's play is not known, and is taken for random.
    pub fn chance_of_losing(&self, opponent: Opponent) -> f64 {
        let reply = match opponent {
            Opponent::Person | Opponent::Random => Reply::Random,
            Opponent::Perfect => Reply::Perfect,
            Opponent::Menace => Reply::Boxes,
        };
        self.odds(reply).loss
    }

    /// A machine whose opener has new boxes, under the same rules and against the same second player.
    pub fn untrained(&self) -> Self {
        let mut untrained = Self::new(self.wall.clone(), self.rules, self.opponent, 0);
        untrained.beads[SECOND_PLAYER].clone_from(&self.beads[SECOND_PLAYER]);
        untrained
    }

    /// How the most punishing opponent would fare in the next game.
    pub fn risk(&self) -> Risk {
        let mut calculator = Calculator::new(self, Reply::Punishing);
        let mut board = Board::default();
        let chance = calculator.odds(board).loss;
        let mut line = Vec::new();
        while chance > 0.0 && !board.is_over() {
            let Some(square) = calculator.likeliest_to_lose(board) else {
                break;
            };
            line.push(square);
            board = board.after(square);
        }
        Risk { chance, line }
    }
}

/// A square that may be marked next.
struct Move {
    square: Square,
    chance: f64,
}

/// Works out odds against one kind of second player, and remembers them.
struct Calculator<'a> {
    menace: &'a Menace,
    reply: Reply,
    /// By [`Board::code`].
    known: Vec<Option<Odds>>,
}

impl<'a> Calculator<'a> {
    fn new(menace: &'a Menace, reply: Reply) -> Self {
        Self {
            menace,
            reply,
            known: vec![None; Board::CODES],
        }
    }

    fn odds(&mut self, board: Board) -> Odds {
        if let Some(odds) = self.known[board.code()] {
            return odds;
        }
        let odds = self.calculate(board);
        self.known[board.code()] = Some(odds);
        odds
    }

    fn calculate(&mut self, board: Board) -> Odds {
        let side = board.side_to_move();
        let defeat = Odds::certain(Outcome::defeat_of(side));
        if board.winner().is_some() {
            return defeat;
        }
        if board.is_full() {
            return Odds::certain(Outcome::Draw);
        }
        if side == SECOND_PLAYER && self.reply == Reply::Punishing {
            let square = self.likeliest_to_lose(board);
            return square.map_or(defeat, |square| self.odds(board.after(square)));
        }
        let moves = self.moves(board);
        // An empty box resigns.
        if moves.is_empty() {
            return defeat;
        }
        let mut odds = Odds::default();
        for Move { square, chance } in moves {
            odds.add(chance, self.odds(board.after(square)));
        }
        odds
    }

    /// The move that has the largest part in the opener's defeats from here. Of equals, it is the last.
    fn likeliest_to_lose(&mut self, board: Board) -> Option<Square> {
        let mut likeliest = None;
        let mut largest_part = 0.0;
        for Move { square, chance } in self.moves(board) {
            let part = chance * self.odds(board.after(square)).loss;
            if part >= largest_part {
                likeliest = Some(square);
                largest_part = part;
            }
        }
        likeliest
    }

    /// The moves that the side to move may make. Without a box, each is as likely as another.
    fn moves(&self, board: Board) -> Vec<Move> {
        let side = board.side_to_move();
        let has_boxes = side == OPENER || self.reply == Reply::Boxes;
        if has_boxes && let Some(matchbox) = self.menace.wall.matchbox_for(board) {
            let beads = self.menace.beads_when_opened(side, matchbox.number);
            return weighted_moves(beads, matchbox.symmetry);
        }
        if side == SECOND_PLAYER && self.reply == Reply::Perfect {
            let weights = best_of(self.menace.wall.scores(board));
            return weighted_moves(weights, Symmetry::default());
        }
        let weights = core::array::from_fn(|square| board.is_empty_at(square as Square).into());
        weighted_moves(weights, Symmetry::default())
    }
}

/// A move for each square whose weight is not 0, once that square is turned by a symmetry.
fn weighted_moves(weights: [u32; SQUARES], symmetry: Symmetry) -> Vec<Move> {
    let total: u32 = weights.iter().sum();
    let mut moves = Vec::new();
    for (square, weight) in squares().zip(weights) {
        if weight > 0 {
            moves.push(Move {
                square: symmetry.apply(square),
                chance: f64::from(weight) / f64::from(total),
            });
        }
    }
    moves
}
