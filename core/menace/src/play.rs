//! Plays a game stage by stage, as the operator does in Michie's section "The matchbox machine".

use crate::{
    board::{Board, OPENER, SQUARES, Square},
    game::{Draw, Stage},
    ledger,
    rules::{Opponent, Outcome},
    state::{MAX_BEADS, MAX_GAMES, Menace},
    wall::{Matchbox, best_of},
};

impl Menace {
    /// Another machine, with this one's rules and opponent and with new boxes, after so many games.
    pub fn trial(&self, seed: u64, games: u32) -> Self {
        let mut trial = Self::new(self.wall.clone(), self.rules, self.opponent, seed);
        trial.games_left = games.min(MAX_GAMES);
        while !trial.is_resting() {
            trial.end_stage();
        }
        trial
    }

    /// Ends the present stage and begins the next. The machine must not be resting.
    pub(crate) fn end_stage(&mut self) {
        match self.game.stage {
            Stage::Ready | Stage::Over => self.begin_game(),
            Stage::Shaking => self.play_drawn_bead(),
            Stage::Marked | Stage::Asking => self.judge_board(),
        }
    }

    /// Marks a square for the side to move.
    pub(crate) fn mark(&mut self, square: Square) {
        self.game.board = self.game.board.after(square);
        self.begin_stage(Stage::Marked);
    }

    fn begin_stage(&mut self, stage: Stage) {
        self.game.stage = stage;
        self.game.due = self.now + stage.beats() * self.beat();
    }

    fn begin_game(&mut self) {
        self.games_left -= 1;
        self.game.board = Board::default();
        self.game.draws.clear();
        self.begin_turn();
    }

    /// After a move: ends the game if it is won or drawn, and else gives the other side its turn.
    fn judge_board(&mut self) {
        let board = self.game.board;
        if board.winner().is_some() {
            self.end_game(Outcome::defeat_of(board.side_to_move()));
        } else if board.is_full() {
            self.end_game(Outcome::Draw);
        } else {
            self.begin_turn();
        }
    }

    fn begin_turn(&mut self) {
        let board = self.game.board;
        let player = match board.side_to_move() {
            OPENER => Opponent::Menace,
            _ => self.opponent,
        };
        match player {
            Opponent::Person => self.begin_stage(Stage::Asking),
            Opponent::Random => self.mark_any_square(),
            Opponent::Perfect => self.mark_best(self.wall.scores(board)),
            Opponent::Menace => match self.wall.matchbox_for(board) {
                Some(matchbox) => self.draw_bead(matchbox),
                // The ninth move is forced, and has no box.
                None => self.mark_any_square(),
            },
        }
    }

    fn mark_any_square(&mut self) {
        let mut scores = [None; SQUARES];
        for square in self.game.board.empty_squares() {
            scores[usize::from(square)] = Some(0);
        }
        self.mark_best(scores);
    }

    /// Marks one of the squares that have the highest score, each as likely as another.
    fn mark_best(&mut self, scores: [Option<i8>; SQUARES]) {
        let square = self.random.pick(best_of(scores));
        self.mark(square.unwrap_or(0));
    }

    /// Shakes a box. Every bead in it is as likely as another to come to the front.
    fn draw_bead(&mut self, matchbox: Matchbox) {
        let position = self.game.board;
        let side = position.side_to_move();
        let beads = self.beads_when_opened(side, matchbox.number);
        self.beads[side][matchbox.number] = beads;
        let colour = self.random.pick(beads);
        self.game.draws.push(Draw { position, colour });
        self.begin_stage(Stage::Shaking);
    }

    /// Marks the square of the bead that was drawn. If the box was empty, its side resigns, as in Scroggs.
    fn play_drawn_bead(&mut self) {
        let board = self.game.board;
        if let Some(draw) = self.game.draws.last()
            && let Some(colour) = draw.colour
            && let Some(matchbox) = self.wall.matchbox_for(board)
        {
            self.mark(matchbox.symmetry.apply(colour));
        } else {
            self.end_game(Outcome::defeat_of(board.side_to_move()));
        }
    }

    fn end_game(&mut self, outcome: Outcome) {
        self.reward_boxes(outcome);
        self.ledger.push(ledger::entry(outcome, self.opponent));
        self.begin_stage(Stage::Over);
    }

    /// Michie's reinforcement: each open box gains or loses beads of the colour that it gave.
    fn reward_boxes(&mut self, outcome: Outcome) {
        for draw in &self.game.draws {
            let Some(colour) = draw.colour else {
                continue;
            };
            let Some(matchbox) = self.wall.matchbox_for(draw.position) else {
                continue;
            };
            let side = draw.position.side_to_move();
            let own_outcome = outcome.for_side(side);
            let reward = self.rules.reward(own_outcome);
            let count = &mut self.beads[side][matchbox.number][usize::from(colour)];
            *count = match own_outcome {
                Outcome::Win | Outcome::Draw => MAX_BEADS.min(*count + reward),
                Outcome::Loss => count.saturating_sub(reward),
            };
        }
    }
}
