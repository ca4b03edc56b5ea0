//! One box, before and after a game.

use afterglow_menace::{
    Menace,
    board::{Board, OPENER, SQUARES, Square, Symmetry},
    chronicle::{self, Chronicle},
    rules::{Beads, Outcome},
};
use serde::Serialize;
use tsify::Tsify;

/// The opener's mark, and the second player's.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Nought,
    Cross,
}

/// By square.
fn marks_on(board: Board) -> Vec<Option<Mark>> {
    let mark_of = |side| {
        if side == OPENER {
            Mark::Nought
        } else {
            Mark::Cross
        }
    };
    let squares = 0..SQUARES as Square;
    squares
        .map(|square| board.mark_at(square).map(mark_of))
        .collect()
}

/// One of the opener's boxes, in the last game that opened it. Squares are as it is to be shown.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    /// Its index.
    number: u32,
    /// By square: the position that it is for.
    label: Vec<Option<Mark>>,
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
    #[tsify(type = "import('#menace').Outcome")]
    outcome: Outcome,
    /// By square.
    board: Vec<Option<Mark>>,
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
            label: marks_on(label.turned(self.turn)),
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
            outcome: lesson.outcome,
            board: marks_on(board),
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
fn turn_of(menace: &Menace, position: Board) -> Symmetry {
    let matchbox = menace.wall().matchbox_for(position);
    matchbox.map(|each| each.symmetry).unwrap_or_default()
}

impl Lesson {
    /// A `pinned` box stays its label's way up. The one that was last used lies as the board did.
    pub fn of(chronicle: &Chronicle, pinned: Option<usize>) -> Option<Self> {
        let menace = chronicle.menace();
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
            _ => shown(number, Board::default()).holding(beads, None, None),
        })
    }
}
