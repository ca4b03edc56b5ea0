//! How a machine came by its beads: what each box's last game did to it, and its chances on the way.
//!
//! The machine keeps neither. A [`Chronicle`] finds them out by playing all its games again on a
//! [`Mirror`], so it is right whenever it is begun, and after any rewind. None of this is Michie's.

use crate::{
    Input, Menace,
    board::{Board, OPENER},
    game::Draw,
    ledger,
    rules::{Beads, Opponent, Outcome, Rules},
};
use afterglow_machine::{Media, Micros, Recording, format::Error};
use afterglow_mirror::Mirror;
use alloc::{vec, vec::Vec};

/// Chances are worked out so many times in each doubling of the games.
const POINTS_A_DOUBLING: u32 = 16;
/// One call of [`Chronicle::work`] does about as much work as so many stages of a game.
const WORK_A_CALL: u32 = 16_000;
/// Working out the odds of one game is about so much of that.
const WORK_OF_ODDS: u32 = 4000;

/// What one game did to one of the opener's boxes.
#[derive(Debug, Clone, Copy)]
pub struct Lesson {
    /// Which game it was, from 1.
    pub game: u32,
    /// The position that called for the box, and the bead that came out.
    pub draw: Draw,
    /// What it held until the game ended.
    pub before: Beads,
    /// What it held once it had had its reward.
    pub after: Beads,
    /// How the game ended.
    pub outcome: Outcome,
    /// The board at that end.
    pub board: Board,
}

/// The chances of losing one game, to the opponent that it was played against. A person's play cannot
/// be worked out, so random play stands in for it. Either is missing if the log does not go back so far.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chances {
    /// How many games came before it.
    pub games: u32,
    /// With the beads that the machine then had.
    pub trained: Option<f64>,
    /// With new boxes.
    pub untrained: Option<f64>,
}

/// How much a chronicle finds out. The curve is most of the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Only each box's last [`Lesson`].
    Lessons,
    /// The [`Chances`] too.
    LessonsAndCurve,
}

/// The history of the boxes that a recording ends with.
pub struct Chronicle {
    scope: Scope,
    mirror: Mirror<Menace>,
    /// How many games the mirror's boxes had played when it was last looked at.
    games: usize,
    /// By box.
    lessons: Vec<Option<Lesson>>,
    last_box: Option<usize>,
    curve: Vec<Chances>,
    /// The curve of the games that came before the log's beginning.
    inherited: Vec<Chances>,
    /// All that has been worked out, by the time of its game's end. A rewind need not do it again.
    known: Vec<(Micros, Chances)>,
    untrained: Untrained,
}

/// The chances of new boxes, each worked out once.
#[derive(Default)]
struct Untrained(Vec<(Rules, Opponent, f64)>);

impl Untrained {
    fn chance(&mut self, menace: &Menace, opponent: Opponent) -> f64 {
        // This one learns too, so it is never the same twice.
        if opponent == Opponent::Menace {
            return menace.untrained().chance_of_losing(opponent);
        }
        let mut known = self.0.iter();
        if let Some((.., chance)) = known.find(|each| (each.0, each.1) == (menace.rules, opponent))
        {
            return *chance;
        }
        let chance = menace.untrained().chance_of_losing(opponent);
        self.0.push((menace.rules, opponent, chance));
        chance
    }
}

/// Whether the curve has a point after so many games.
fn is_on_curve(games: u32) -> bool {
    let step = (games / POINTS_A_DOUBLING).checked_ilog2().unwrap_or(0);
    games.trailing_zeros() >= step
}

impl Chronicle {
    /// It is aimed at the recording's end, and has all its [work](Self::work) yet to do.
    pub fn new(recording: &Recording<Input>, scope: Scope) -> Result<Self, Error> {
        let mut mirror = Mirror::<Menace>::new(recording, Media::default())?;
        mirror.aim_at(recording)?;
        let menace = mirror.session.machine();
        let mut untrained = Untrained::default();
        let mut inherited = Vec::new();
        for (games, entry) in (0..).zip(&menace.ledger) {
            let opponent = ledger::opponent(*entry);
            if scope == Scope::LessonsAndCurve && is_on_curve(games) {
                let is_known = opponent != Opponent::Menace;
                inherited.push(Chances {
                    games,
                    trained: None,
                    untrained: is_known.then(|| untrained.chance(menace, opponent)),
                });
            }
        }
        Ok(Self {
            scope,
            games: menace.ledger.len(),
            lessons: vec![None; menace.beads[OPENER].len()],
            last_box: None,
            curve: inherited.clone(),
            inherited,
            known: Vec::new(),
            untrained,
            mirror,
        })
    }

    /// Aims it at the end of another recording. It keeps whatever still holds.
    pub fn aim_at(&mut self, recording: &Recording<Input>) -> Result<(), Error> {
        if !self.mirror.begins_as(recording) {
            *self = Self::new(recording, self.scope)?;
        } else if let Some(parting) = self.mirror.aim_at(recording)? {
            // The mirror takes no checkpoints, so it has gone back to the beginning.
            self.known.retain(|(at, _)| *at < parting);
            self.forget();
            if self.games > 0 {
                self.curve.clone_from(&self.inherited);
            }
        }
        Ok(())
    }

    /// Plays on for a moment, and tells whether it has arrived. Only then is what it says true.
    pub fn work(&mut self) -> Result<bool, Error> {
        // Boxes that are going to be cleared need no watching.
        let mut to_come = self.mirror.inputs_to_come().iter();
        let renewal = to_come.rfind(|timed| matches!(timed.input, Input::Fresh(_)));
        let renewed_at = renewal.map_or(0, |timed| timed.at);

        let mut work = 0;
        while work < WORK_A_CALL {
            let stop = self.mirror.next_stop()?;
            if self.menace().ledger.len() < self.games {
                self.forget();
            }
            let Some(stop) = stop else {
                return Ok(true);
            };
            let menace = self.menace();
            let due = menace.game.due.max(menace.now);
            if menace.is_resting() || stop <= due {
                self.mirror.session.run(stop);
            } else if menace.game.is_ending() && due >= renewed_at {
                work += self.note_chances(due);
                self.end_game(due);
            } else {
                self.mirror.session.run(due + 1);
            }
            self.games = self.menace().ledger.len();
            work += 1;
        }
        Ok(false)
    }

    /// What the last game that opened a box did to it, if the log goes back so far.
    pub fn lesson(&self, matchbox: usize) -> Option<Lesson> {
        *self.lessons.get(matchbox)?
    }

    /// The opener's last box in the last game that has ended.
    pub fn last_box(&self) -> Option<usize> {
        self.last_box
    }

    /// The chances at first in each game, then in fewer and fewer, and last those of a next game
    /// against the same opponent.
    pub fn curve(&mut self) -> Vec<Chances> {
        let present = self.chances_against(self.menace().last_opponent());
        [self.curve.as_slice(), &[present]].concat()
    }

    /// The boxes, as far as it has followed them.
    pub fn menace(&self) -> &Menace {
        self.mirror.session.machine()
    }

    fn forget(&mut self) {
        self.games = self.menace().ledger.len();
        self.lessons.fill(None);
        self.last_box = None;
        self.curve.clear();
    }

    fn chances_against(&mut self, opponent: Opponent) -> Chances {
        let menace = self.mirror.session.machine();
        Chances {
            games: menace.ledger.len() as u32,
            trained: Some(menace.chance_of_losing(opponent)),
            untrained: Some(self.untrained.chance(menace, opponent)),
        }
    }

    /// Puts the game that ends at `due` on the curve, if it has a place there. Gives the work done.
    fn note_chances(&mut self, due: Micros) -> u32 {
        let has_begun = self.curve.last().is_some_and(|last| last.trained.is_some());
        let has_place = !has_begun || is_on_curve(self.menace().ledger.len() as u32);
        if self.scope == Scope::Lessons || !has_place {
            return 0;
        }
        let place = self.known.partition_point(|(at, _)| *at < due);
        if let Some((_, chances)) = self.known.get(place).filter(|(at, _)| *at == due) {
            self.curve.push(*chances);
            return 0;
        }
        let chances = self.chances_against(self.menace().opponent);
        self.known.insert(place, (due, chances));
        self.curve.push(chances);
        WORK_OF_ODDS
    }

    /// Lets the game end, and notes what that does to each box that the opener used.
    fn end_game(&mut self, due: Micros) {
        let opened: Vec<_> = self.menace().opened_by_opener().collect();
        self.mirror.session.run(due + 1);

        let menace = self.mirror.session.machine();
        let Some(outcome) = menace.results().next_back() else {
            return;
        };
        for open in opened {
            self.last_box = Some(open.number);
            self.lessons[open.number] = Some(Lesson {
                game: menace.ledger.len() as u32,
                draw: open.draw,
                before: open.beads,
                after: menace.beads[OPENER][open.number],
                outcome,
                board: menace.game.board,
            });
        }
    }
}
