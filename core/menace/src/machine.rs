//! MENACE as a [`Machine`]: how it takes each input, and how time passes.

use crate::{
    board::{OPENER, Square},
    game::{Game, Stage},
    input::Input,
    rules::{NO_BEADS, Opponent, Rules},
    state::{MAX_BEADS, MAX_GAMES, Menace, PACES},
    stored,
};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format};
use alloc::{rc::Rc, vec::Vec};

const MODEL: &str = "menace";
/// Replaying one game counts as much work as replaying this much of a computer's time.
const EFFORT_OF_A_GAME: Micros = 1000;
/// The machine's own time counts for this many times less than a computer's, as it mostly waits.
const TIME_FOR_EACH_EFFORT: Micros = 100;

impl Machine for Menace {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        if model != MODEL {
            return None;
        }
        Some(Self::new(Rc::default(), Rules::MICHIE, Opponent::Person, 0))
    }

    fn model(&self) -> &'static str {
        MODEL
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn apply(&mut self, input: &Input, _: &Media) -> Result<(), Refusal> {
        match *input {
            Input::Fresh(seed) => self.start_afresh(seed),
            Input::Rules(rules) => self.set_rules(rules)?,
            Input::Opponent(opponent) => self.set_opponent(opponent),
            Input::Pace(pace) => self.set_pace(pace)?,
            Input::Play(games) => self.set_games_left(games)?,
            Input::Mark(square) => self.mark_for_person(square)?,
            Input::Refill => self.refill_empty_boxes(),
            Input::Beads {
                matchbox,
                colour,
                count,
            } => self.set_beads(matchbox.into(), colour, count)?,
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
        while !self.is_resting() {
            let due = self.game.due.max(self.now);
            if due >= until {
                break;
            }
            self.now = due;
            self.end_stage();
        }
        self.now = self.now.max(until);
    }

    fn effort(&self) -> Micros {
        let games = self.ledger.len() as Micros;
        games * EFFORT_OF_A_GAME + self.now / TIME_FOR_EACH_EFFORT
    }

    fn snapshot(&self) -> Vec<u8> {
        stored::write(self)
    }

    fn restore(snapshot: &[u8], _: &Media) -> Result<Self, format::Error> {
        stored::read(snapshot)
    }
}

impl Menace {
    fn start_afresh(&mut self, seed: u64) {
        let fresh = Self::new(self.wall.clone(), self.rules, self.opponent, seed);
        *self = Self {
            now: self.now,
            pace: self.pace,
            ..fresh
        };
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        if rules.beads.contains(&0) {
            return refuse("a box needs beads to start with: give at least 1 of each colour");
        }
        if rules != self.rules {
            self.is_mixed = true;
        }
        self.rules = rules;
        Ok(())
    }

    fn set_opponent(&mut self, opponent: Opponent) {
        let has_played = !self.ledger.is_empty();
        if has_played && opponent != self.opponent {
            self.is_mixed = true;
        }
        self.opponent = opponent;
        self.games_left = 0;
        self.game = Game::default();
    }

    fn set_pace(&mut self, pace: Micros) -> Result<(), Refusal> {
        if !PACES.contains(&pace) {
            return refuse("a beat lasts from 0.000001 to 10 seconds");
        }
        self.pace = pace;
        // A stage that began at a slower pace is cut short.
        let latest_end = self.now + self.game.stage.beats() * self.beat();
        self.game.due = self.game.due.min(latest_end);
        Ok(())
    }

    fn set_games_left(&mut self, games: u32) -> Result<(), Refusal> {
        let games_begun = self.ledger.len() as u32 + u32::from(self.game.is_on());
        let room = MAX_GAMES - games_begun;
        if games > 0 && room == 0 {
            return refuse(
                "the ledger is full, at 1,000,000 games: export the boxes, and start new ones",
            );
        }
        self.games_left = games.min(room);
        // A person who asks for another game does not wait for the last one's rewards to be shown.
        if self.opponent == Opponent::Person && !self.game.is_on() {
            self.game.due = self.now;
        }
        Ok(())
    }

    fn mark_for_person(&mut self, square: Square) -> Result<(), Refusal> {
        if self.game.stage != Stage::Asking {
            return refuse("it is not your turn: begin a game, and let MENACE move");
        }
        if !self.game.board.is_empty_at(square) {
            return refuse("that square is taken, or is none: choose an empty one, from 0 to 8");
        }
        self.mark(square);
        Ok(())
    }

    fn refill_empty_boxes(&mut self) {
        for (boxes, labels) in self.beads.iter_mut().zip(&self.wall.labels) {
            for (beads, label) in boxes.iter_mut().zip(labels) {
                if *beads == NO_BEADS {
                    *beads = self.rules.starting_beads(*label);
                    self.is_mixed = true;
                }
            }
        }
    }

    fn set_beads(&mut self, matchbox: usize, colour: Square, count: u32) -> Result<(), Refusal> {
        let label = self.wall.labels[OPENER].get(matchbox);
        let is_its_colour = label.is_some_and(|label| label.is_empty_at(colour));
        if !is_its_colour || count > MAX_BEADS {
            return refuse(
                "give a box from 1 to 304, an empty square of it, and at most 100,000,000 beads",
            );
        }
        self.beads[OPENER][matchbox][usize::from(colour)] = count;
        self.is_mixed = true;
        Ok(())
    }
}

fn refuse(why: &str) -> Result<(), Refusal> {
    Err(Refusal(why.into()))
}
