//! What the page may see of how MENACE has learnt: its losses over time, and one game's lesson.

use crate::sights::{Board, Opponent, Outcome};
use afterglow_menace::{
    Menace, RECENT_GAMES,
    board::{self, OPENER, SQUARES, Square, Symmetry},
    chronicle::{self, Chronicle},
    rules::{self, Beads},
};
use serde::Serialize;
use tsify::Tsify;

/// Up to so many games, each is shown by itself.
const MOST_SINGLE_GAMES: usize = 40;
/// Fewer games than this in a batch would show only luck.
const SMALLEST_BATCH: usize = 10;
const MOST_BATCHES: usize = 12;

/// The chances of losing one game, from 0 to 1. Either may be missing for boxes that came from a file.
#[derive(Serialize, Tsify)]
pub struct Chances {
    /// How many games came before it.
    games: u32,
    /// With the beads that it then had.
    #[tsify(optional)]
    trained: Option<f64>,
    /// With new boxes.
    #[tsify(optional)]
    untrained: Option<f64>,
}

/// Its defeats, as they fell and as they were likely to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Curve {
    games: u32,
    /// The last is for the next game.
    chances: Vec<Chances>,
    /// How many games make a batch.
    batch: u32,
    /// How many it lost in each whole batch.
    batches: Vec<u32>,
    recent_games: u32,
    recent_losses: u32,
    /// Whom it played last; or will play first.
    opponent: Opponent,
    has_died: bool,
}

/// 1 at first. Then 10, 20, 50, 100 and so on: the least that leaves few enough batches.
fn batch_for(games: usize) -> usize {
    if games <= MOST_SINGLE_GAMES {
        return 1;
    }
    let mut tens = SMALLEST_BATCH;
    loop {
        let mut sizes = [tens, 2 * tens, 5 * tens].into_iter();
        if let Some(size) = sizes.find(|size| games / size <= MOST_BATCHES) {
            return size;
        }
        tens *= 10;
    }
}

fn losses(results: impl Iterator<Item = rules::Outcome>) -> u32 {
    results.filter(|each| *each == rules::Outcome::Loss).count() as u32
}

impl Curve {
    pub fn of(menace: &Menace, chronicle: &mut Chronicle) -> Self {
        let games = menace.ledger().len();
        let batch = batch_for(games);
        let mut results = menace.results();
        let batches = (0..games / batch).map(|_| losses(results.by_ref().take(batch)));
        let chances = chronicle.curve().into_iter().map(|point| Chances {
            games: point.games,
            trained: point.trained,
            untrained: point.untrained,
        });
        Self {
            games: games as u32,
            chances: chances.collect(),
            batch: batch as u32,
            batches: batches.collect(),
            recent_games: games.min(RECENT_GAMES) as u32,
            recent_losses: losses(menace.results().rev().take(RECENT_GAMES)),
            opponent: menace.last_opponent().into(),
            has_died: menace.has_died(),
        }
    }
}

/// One of the opener's boxes, in the last game that opened it. Squares are as it is to be shown.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    /// Its index.
    number: u32,
    /// The position that it is for.
    label: Board,
    /// By square: the colour of the beads that stand for it.
    colours: Vec<u8>,
    /// By square: the equal one whose beads serve for both, or else itself.
    equals: Vec<u8>,
    /// By square. With no game to show, it is what the box holds now.
    before: Vec<u32>,
    /// That game's number, from 1.
    #[tsify(optional)]
    game: Option<u32>,
    /// The square of the bead that was drawn, unless the box was empty.
    #[tsify(optional)]
    drawn: Option<u8>,
    /// Missing while the game goes on.
    #[tsify(optional)]
    ending: Option<Ending>,
}

/// How a game ended, and what that left in a box.
#[derive(Serialize, Tsify)]
pub struct Ending {
    outcome: Outcome,
    board: Board,
    /// The three squares that won. With none, it was drawn or one side resigned.
    #[tsify(optional)]
    line: Option<Vec<u8>>,
    /// By square.
    after: Vec<u32>,
}

/// A box, turned from its label's way up to the way that it is shown.
struct Shown<'a> {
    menace: &'a Menace,
    number: usize,
    turn: Symmetry,
}

impl Shown<'_> {
    fn by_square<T: Copy + Default>(&self, by_colour: [T; SQUARES]) -> Vec<T> {
        let mut by_square = vec![T::default(); SQUARES];
        for (colour, value) in (0..).zip(by_colour) {
            by_square[usize::from(self.turn.apply(colour))] = value;
        }
        by_square
    }

    fn holding(&self, beads: Beads, game: Option<u32>, drawn: Option<Square>) -> Lesson {
        let label = self.menace.wall().labels[OPENER][self.number];
        let equals = std::array::from_fn(|colour| {
            let has_own = beads[colour] > 0 || !self.menace.rules().merges;
            let own = colour as Square;
            let equal = label.lowest_equal_square(own);
            self.turn.apply(if has_own { own } else { equal })
        });
        Lesson {
            equals: self.by_square(equals),
            number: self.number as u32,
            label: label.turned(self.turn).into(),
            colours: self.by_square(std::array::from_fn(|colour| colour as u8)),
            before: self.by_square(beads),
            game,
            drawn: drawn.map(|colour| self.turn.apply(colour)),
            ending: None,
        }
    }

    fn taught(&self, lesson: &chronicle::Lesson) -> Lesson {
        let played = turn_of(self.menace, lesson.draw.position);
        let board = lesson.board.turned(played.undone()).turned(self.turn);
        let ending = Ending {
            outcome: lesson.outcome.into(),
            board: board.into(),
            line: board.winning_line().map(Vec::from),
            after: self.by_square(lesson.after),
        };
        Lesson {
            ending: Some(ending),
            ..self.holding(lesson.before, Some(lesson.game), lesson.draw.colour)
        }
    }
}

/// From the label of a position's box to that position.
fn turn_of(menace: &Menace, position: board::Board) -> Symmetry {
    let matchbox = menace.wall().matchbox_for(position);
    matchbox.map(|each| each.symmetry).unwrap_or_default()
}

impl Lesson {
    /// A `pinned` box stays its label's way up. The one that was last used lies as the board did.
    pub fn of(menace: &Menace, chronicle: &Chronicle, pinned: Option<usize>) -> Option<Self> {
        let shown = |number, position| Shown {
            menace,
            number,
            turn: match pinned {
                Some(_) => Symmetry::default(),
                None => turn_of(menace, position),
            },
        };

        // While others are to follow, a game's own lesson would be gone before it could be read.
        if menace.game().is_on() && menace.games_left() == 0 {
            let opened = menace.opened_by_opener();
            let wanted = opened.filter(|each| pinned.is_none_or(|number| number == each.number));
            if let Some(opened) = wanted.last() {
                let game = menace.ledger().len() as u32 + 1;
                let shown = shown(opened.number, opened.draw.position);
                return Some(shown.holding(opened.beads, Some(game), opened.draw.colour));
            }
        }

        let number = pinned.or(chronicle.last_box()).unwrap_or(0);
        let beads = *menace.beads(OPENER).get(number)?;
        // Beads that have since been put in by hand are no game's doing.
        Some(match chronicle.lesson(number) {
            Some(lesson) if lesson.after == beads => {
                shown(number, lesson.draw.position).taught(&lesson)
            }
            _ => shown(number, board::Board::default()).holding(beads, None, None),
        })
    }
}
