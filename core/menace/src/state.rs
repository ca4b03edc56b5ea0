//! The machine's state, and what a host can read from it.

use crate::{
    board::{OPENER, SECOND_PLAYER},
    game::{Game, OpenBox, Stage},
    ledger,
    random::Random,
    rules::{Beads, NO_BEADS, Opponent, Outcome, Rules},
    wall::{FIRST_BOX, Wall},
};
use afterglow_machine::{Micros, SECOND};
use alloc::{rc::Rc, vec::Vec};
use core::ops::RangeInclusive;
use rand::SeedableRng;

/// The most games that one machine can play.
pub const MAX_GAMES: u32 = 1_000_000;
/// The most beads of one colour in one box.
pub const MAX_BEADS: u32 = 100_000_000;
/// The length of a beat in a game with a person, and in others until it is set.
pub const EASY_PACE: Micros = 400_000;
/// The lengths to which a beat may be set.
pub const PACES: RangeInclusive<Micros> = 1..=10 * SECOND;

/// The matchboxes, their opponent, and the operator who works them.
#[derive(Clone)]
pub struct Menace {
    pub(crate) now: Micros,
    pub(crate) random: Random,
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    /// The length of a beat, unless a person is playing.
    pub(crate) pace: Micros,
    pub(crate) games_left: u32,
    pub(crate) game: Game,
    pub(crate) is_mixed: bool,
    /// For each side, box by box.
    pub(crate) beads: [Vec<Beads>; 2],
    pub(crate) ledger: Vec<u8>,
    /// It never changes, so copies of the machine share it.
    pub(crate) wall: Rc<Wall>,
}

impl Menace {
    /// A machine with new boxes, at time 0.
    pub(crate) fn new(wall: Rc<Wall>, rules: Rules, opponent: Opponent, seed: u64) -> Self {
        let new_boxes = |side: usize| {
            let labels = wall.labels[side].iter();
            labels.map(|label| rules.starting_beads(*label)).collect()
        };
        Self {
            now: 0,
            random: Random::seed_from_u64(seed),
            rules,
            opponent,
            pace: EASY_PACE,
            games_left: 0,
            game: Game::default(),
            is_mixed: false,
            beads: [OPENER, SECOND_PLAYER].map(new_boxes),
            ledger: Vec::new(),
            wall,
        }
    }

    /// Which boxes there are.
    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who plays second.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// Who played second in the last game that has ended; or, with none, who is to.
    pub fn last_opponent(&self) -> Opponent {
        let last = self.ledger.last().copied();
        last.map_or(self.opponent, ledger::opponent)
    }

    /// The boxes that the opener has used in this game, in order.
    pub fn opened_by_opener(&self) -> impl Iterator<Item = OpenBox> {
        let draws = self.game.draws.iter().copied();
        let own = draws.filter(|draw| draw.position.side_to_move() == OPENER);
        own.filter_map(|draw| {
            let number = self.wall.matchbox_for(draw.position)?.number;
            Some(OpenBox {
                number,
                draw,
                beads: self.beads[OPENER][number],
            })
        })
    }

    /// The game in hand, or the last one.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many more games are to begin.
    pub fn games_left(&self) -> u32 {
        self.games_left
    }

    /// Whether the rules, the opponent or the beads have been changed since the boxes were new.
    /// If so, its results cannot be compared with those of a [`Self::trial`].
    pub fn is_mixed(&self) -> bool {
        self.is_mixed
    }

    /// What each of a side's boxes holds, in the order of [`Wall::labels`].
    pub fn beads(&self, side: usize) -> &[Beads] {
        &self.beads[side]
    }

    /// A byte for each game so far: the number of its [`Outcome`], plus four times its [`Opponent`]'s.
    pub fn ledger(&self) -> &[u8] {
        &self.ledger
    }

    /// How each game so far has ended.
    pub fn results(&self) -> impl ExactSizeIterator<Item = Outcome> + DoubleEndedIterator {
        self.ledger.iter().copied().map(ledger::outcome)
    }

    /// The length of a beat, unless a person is playing.
    pub fn pace(&self) -> Micros {
        self.pace
    }

    /// The length of a beat.
    pub fn beat(&self) -> Micros {
        if self.opponent == Opponent::Person {
            EASY_PACE
        } else {
            self.pace
        }
    }

    /// Whether the first box is empty. The machine then begins no more games, as in Scroggs.
    pub fn has_died(&self) -> bool {
        !self.rules.refills && self.beads[OPENER][FIRST_BOX] == NO_BEADS
    }

    /// Whether nothing more will happen without an input.
    pub fn is_resting(&self) -> bool {
        if self.game.is_on() {
            self.game.stage == Stage::Asking
        } else {
            self.games_left == 0 || self.has_died()
        }
    }

    /// What a box will hold when it is next opened, which is when the rules may refill it.
    pub(crate) fn beads_when_opened(&self, side: usize, number: usize) -> Beads {
        let beads = self.beads[side][number];
        if self.rules.refills && beads == NO_BEADS {
            return self.rules.starting_beads(self.wall.labels[side][number]);
        }
        beads
    }
}
