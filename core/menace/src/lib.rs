//! MENACE, Donald Michie's Matchbox Educable Noughts And Crosses Engine. `docs/menace.md` is the manual.
//!
//! Only `stored` and [`Input`] are formats. Where another type has `Serialize`, it is for the page to see.
#![no_std]

extern crate alloc;

pub mod board;
mod chance;
pub mod odds;
mod play;
pub mod rules;
mod stored;
pub mod wall;

use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, SECOND, format};
use alloc::{rc::Rc, vec::Vec};
use board::{Board, OPENER, Square};
use chance::Chance;
use rand::SeedableRng;
use rules::{Beads, Opponent, Outcome, Rules};
use serde::{Deserialize, Serialize};
use wall::Wall;

pub use play::{Draw, Game, Stage};

pub const MAX_GAMES: u32 = 1_000_000;
/// Of one colour in one box.
pub const MAX_BEADS: u32 = 100_000_000;
/// The beat of a game with a person.
pub const EASY_PACE: Micros = 400_000;
const SLOWEST_PACE: Micros = 10 * SECOND;

/// Stored in recordings: add variants at the end, and change none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// New boxes, no results, and a seed for the shaking.
    Fresh(u64),
    /// Rewards change at once. Starting beads go into boxes that are new or refilled.
    Rules(#[serde(with = "stored::rules")] Rules),
    /// Drops the game in hand, and any that were to follow.
    Opponent(#[serde(with = "stored::opponent")] Opponent),
    /// The length of a beat, unless a person is playing.
    Pace(Micros),
    /// So many games are to begin, one after another.
    Play(u32),
    /// The person's move.
    Mark(Square),
    /// Every empty box gets its starting beads again.
    Refill,
    /// Sets the beads of one colour in one of the opener's boxes.
    Beads {
        matchbox: u16,
        colour: Square,
        count: u32,
    },
}

#[derive(Clone)]
pub struct Menace {
    now: Micros,
    chance: Chance,
    rules: Rules,
    opponent: Opponent,
    pace: Micros,
    games_left: u32,
    game: Game,
    /// The results are not those of one set of rules and one opponent, from new boxes.
    is_mixed: bool,
    /// For each side, box by box.
    beads: [Vec<Beads>; 2],
    /// A byte a game: its [`Outcome`], plus four times its [`Opponent`].
    ledger: Vec<u8>,

    wall: Rc<Wall>,
}

impl Menace {
    fn new(wall: Rc<Wall>, rules: Rules, opponent: Opponent, seed: u64) -> Self {
        let fill =
            |labels: &Vec<Board>| labels.iter().map(|at| rules.starting_beads(*at)).collect();
        Self {
            now: 0,
            chance: Chance::seed_from_u64(seed),
            rules,
            opponent,
            pace: EASY_PACE,
            games_left: 0,
            game: Game::default(),
            is_mixed: false,
            beads: wall.labels.each_ref().map(fill),
            ledger: Vec::new(),
            wall,
        }
    }

    /// Another machine, with this one's rules and opponent and with new boxes, after so many games.
    pub fn trial(&self, seed: u64, games: u32) -> Self {
        let mut trial = Self::new(self.wall.clone(), self.rules, self.opponent, seed);
        trial.games_left = games.min(MAX_GAMES);
        while !trial.is_resting() {
            trial.act();
        }
        trial
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn games_left(&self) -> u32 {
        self.games_left
    }

    pub fn is_mixed(&self) -> bool {
        self.is_mixed
    }

    pub fn beads(&self, side: usize) -> &[Beads] {
        &self.beads[side]
    }

    /// A byte a game: its [`Outcome`], plus four times its [`Opponent`].
    pub fn ledger(&self) -> &[u8] {
        &self.ledger
    }

    pub fn results(&self) -> impl ExactSizeIterator<Item = Outcome> + DoubleEndedIterator {
        self.ledger
            .iter()
            .map(|entry| Outcome::ALL[usize::from(entry & 3)])
    }

    /// The first box is empty, so it cannot begin a game.
    pub fn has_died(&self) -> bool {
        !self.rules.refills && self.beads[OPENER][0] == [0; 9]
    }

    fn is_possible(&self) -> bool {
        let fits = |(beads, label): (&Beads, &Board)| {
            let room = |square| {
                if label.mark_at(square).is_none() {
                    MAX_BEADS
                } else {
                    0
                }
            };
            beads
                .iter()
                .zip(0..)
                .all(|(count, square)| *count <= room(square))
        };
        let is_whole = |(beads, labels): (&Vec<_>, &Vec<_>)| {
            beads.len() == labels.len() && beads.iter().zip(labels).all(fits)
        };
        self.beads.iter().zip(&self.wall.labels).all(is_whole)
            && self.now < 1 << 60
            && (1..=SLOWEST_PACE).contains(&self.pace)
            && self.ledger.len() as u64 + u64::from(self.games_left) <= MAX_GAMES.into()
            && self.ledger.iter().all(|entry| *entry < 16 && entry & 3 < 3)
            && self.is_game_possible()
    }
}

fn refuse(why: &str) -> Result<(), Refusal> {
    Err(Refusal(why.into()))
}

impl Machine for Menace {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        (model == "menace").then(|| Self::new(Rc::default(), Rules::MICHIE, Opponent::Person, 0))
    }

    fn model(&self) -> &'static str {
        "menace"
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn apply(&mut self, input: &Input, _: &Media) -> Result<(), Refusal> {
        let has_played = !self.ledger.is_empty();
        match *input {
            Input::Fresh(seed) => {
                let fresh = Self::new(self.wall.clone(), self.rules, self.opponent, seed);
                *self = Self {
                    now: self.now,
                    pace: self.pace,
                    ..fresh
                };
            }
            Input::Rules(rules) if rules.beads.contains(&0) => {
                return refuse("a box needs beads to start with: give at least 1 of each colour");
            }
            Input::Rules(rules) => {
                self.is_mixed |= rules != self.rules;
                self.rules = rules;
            }
            Input::Opponent(opponent) => {
                self.is_mixed |= has_played && opponent != self.opponent;
                (self.opponent, self.games_left, self.game) = (opponent, 0, Game::default());
            }
            Input::Pace(pace @ 1..=SLOWEST_PACE) => {
                self.pace = pace;
                self.game.due = self
                    .game
                    .due
                    .min(self.now + self.beat() * self.game.stage.beats());
            }
            Input::Pace(_) => return refuse("a beat lasts from 0.000001 to 10 seconds"),
            Input::Play(games) => {
                let room = MAX_GAMES - self.ledger.len() as u32 - u32::from(self.game.is_on());
                if games > 0 && room == 0 {
                    return refuse(
                        "the ledger is full, at 1,000,000 games: export the boxes, and start new ones",
                    );
                }
                self.games_left = games.min(room);
                if self.opponent == Opponent::Person && !self.game.is_on() {
                    self.game.due = self.now;
                }
            }
            Input::Mark(_) if self.game.stage != Stage::Asking => {
                return refuse("it is not your turn: begin a game, and let MENACE move");
            }
            Input::Mark(square) if !self.game.board.empty_squares().any(|free| free == square) => {
                return refuse(
                    "that square is taken, or is none: choose an empty one, from 0 to 8",
                );
            }
            Input::Mark(square) => self.mark(square),
            Input::Refill => {
                let boxes = self
                    .beads
                    .iter_mut()
                    .flatten()
                    .zip(self.wall.labels.iter().flatten());
                for (beads, label) in boxes.filter(|(beads, _)| **beads == [0; 9]) {
                    (*beads, self.is_mixed) = (self.rules.starting_beads(*label), true);
                }
            }
            Input::Beads {
                matchbox,
                colour,
                count,
            } => {
                let label = self.wall.labels[OPENER].get(usize::from(matchbox));
                if count > MAX_BEADS
                    || !label.is_some_and(|at| at.empty_squares().any(|free| free == colour))
                {
                    return refuse(
                        "give a box from 1 to 304, an empty square of it, and at most 100,000,000 beads",
                    );
                }
                self.beads[OPENER][usize::from(matchbox)][usize::from(colour)] = count;
                self.is_mixed = true;
            }
        }
        Ok(())
    }

    fn is_fresh_start(input: &Input) -> bool {
        matches!(input, Input::Fresh(_) | Input::Refill)
    }

    fn medium_of(_: &Input) -> Option<MediumId> {
        None
    }

    /// What is due at an instant is done as time leaves it, so an input at that instant comes first.
    fn run(&mut self, until: Micros) {
        while !self.is_resting() && self.game.due.max(self.now) < until {
            self.now = self.game.due.max(self.now);
            self.act();
        }
        self.now = self.now.max(until);
    }

    fn effort(&self) -> Micros {
        self.ledger.len() as Micros * 1000 + self.now / 100
    }

    fn snapshot(&self) -> Vec<u8> {
        stored::write(self)
    }

    fn restore(snapshot: &[u8], _: &Media) -> Result<Self, format::Error> {
        stored::read(snapshot)
    }
}
