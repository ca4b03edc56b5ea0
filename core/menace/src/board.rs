//! Noughts and crosses: squares, positions, and the ways to turn and mirror them.
//!
//! The squares' numbers and colours are those of Michie's Table 1:
//!
//! ```text
//! 1 white   2 lilac   3 silver
//! 8 black   0 gold    4 green
//! 7 amber   6 red     5 pink
//! ```

use serde::Serialize;

/// 0 is the centre, and 1 to 8 go clockwise round the rim from the top left.
pub type Square = u8;

/// How many squares there are, and so how many colours of bead.
pub const SQUARES: usize = 9;
const CENTRE: Square = 0;
const RIM_SQUARES: u8 = 8;

/// The colour of each square's beads.
pub const COLOURS: [&str; SQUARES] = [
    "gold", "white", "lilac", "silver", "green", "pink", "red", "amber", "black",
];
/// The squares, row by row.
pub const ROWS: [[Square; 3]; 3] = [[1, 2, 3], [8, 0, 4], [7, 6, 5]];
/// The ways to get three in a row.
const LINES: [[Square; 3]; 8] = [
    [1, 2, 3],
    [3, 4, 5],
    [5, 6, 7],
    [7, 8, 1],
    [1, 0, 5],
    [2, 0, 6],
    [3, 0, 7],
    [4, 0, 8],
];

/// The side that moves first, and plays noughts. Michie's machine is always the opener.
pub const OPENER: usize = 0;
/// The side that plays crosses.
pub const SECOND_PLAYER: usize = 1;

/// Every square, in the order of their numbers.
pub(crate) fn squares() -> core::ops::Range<Square> {
    0..SQUARES as Square
}

/// One of the eight ways to turn and mirror the board.
///
/// 0 to 3 turn it clockwise by so many quarters. 4 to 7 do the same after mirroring left and right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Where a square goes to.
    pub fn apply(self, square: Square) -> Square {
        if square == CENTRE {
            return CENTRE;
        }
        let is_mirrored = self.0 >= 4;
        let quarters = self.0 % 4;
        // Count clockwise from the top left, so that the top right is 2. A mirror exchanges those.
        let mut on_rim = square - 1;
        if is_mirrored {
            on_rim = RIM_SQUARES + 2 - on_rim;
        }
        (on_rim + 2 * quarters) % RIM_SQUARES + 1
    }

    /// The one that puts every square back. A mirrored one is its own.
    pub fn undone(self) -> Self {
        match self.0 {
            quarters @ 1..4 => Self(4 - quarters),
            _ => self,
        }
    }
}

/// A position. For each side, it has a bit for each square that the side has marked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Board(pub [u16; 2]);

impl Board {
    /// How many values [`Self::code`] has.
    pub(crate) const CODES: usize = 3usize.pow(SQUARES as u32);

    fn has_marked(self, side: usize, square: Square) -> bool {
        self.0[side] & (1 << square) != 0
    }

    /// A bit for each square that either side has marked.
    fn marked_squares(self) -> u16 {
        self.0[OPENER] | self.0[SECOND_PLAYER]
    }

    /// The side that has marked a square, if either has.
    pub fn mark_at(self, square: Square) -> Option<usize> {
        [OPENER, SECOND_PLAYER]
            .into_iter()
            .find(|side| self.has_marked(*side, square))
    }

    /// How many squares are marked.
    pub fn marks(self) -> usize {
        self.marked_squares().count_ones() as usize
    }

    /// [`OPENER`] or [`SECOND_PLAYER`].
    pub fn side_to_move(self) -> usize {
        self.marks() % 2
    }

    fn side_that_moved(self) -> usize {
        1 - self.side_to_move()
    }

    /// Whether a number is that of a square, and the square has no mark.
    pub(crate) fn is_empty_at(self, square: Square) -> bool {
        squares().contains(&square) && self.marked_squares() & (1 << square) == 0
    }

    /// The squares that have no mark, lowest first.
    pub fn empty_squares(self) -> impl Iterator<Item = Square> {
        squares().filter(move |square| self.is_empty_at(*square))
    }

    /// The position after the side to move has marked a square.
    pub fn after(mut self, square: Square) -> Self {
        self.0[self.side_to_move()] |= 1 << square;
        self
    }

    /// The three in a row that the side which has just moved has, if any.
    pub fn winning_line(self) -> Option<[Square; 3]> {
        let marked = self.0[self.side_that_moved()];
        LINES.into_iter().find(|[first, second, third]| {
            let line = (1 << first) | (1 << second) | (1 << third);
            marked & line == line
        })
    }

    /// The side that has three in a row, if either has.
    pub fn winner(self) -> Option<usize> {
        self.winning_line().map(|_| self.side_that_moved())
    }

    pub(crate) fn is_full(self) -> bool {
        self.marks() == SQUARES
    }

    /// Whether the game is won or drawn.
    pub fn is_over(self) -> bool {
        self.is_full() || self.winner().is_some()
    }

    /// Whether every mark is on a square, and no square has two. A stored position may be damaged.
    pub(crate) fn is_well_formed(self) -> bool {
        let marked_twice = self.0[OPENER] & self.0[SECOND_PLAYER];
        marked_twice == 0 && self.marked_squares() < (1 << SQUARES)
    }

    /// The position, turned or mirrored.
    pub fn turned(self, symmetry: Symmetry) -> Self {
        let mut turned = Self::default();
        for square in squares() {
            if let Some(side) = self.mark_at(square) {
                turned.0[side] |= 1 << symmetry.apply(square);
            }
        }
        turned
    }

    /// The lowest of the squares that this position's own symmetry makes equal to one.
    /// On an empty board, that is 1 for any corner.
    pub fn lowest_equal_square(self, square: Square) -> Square {
        Symmetry::all()
            .filter(|symmetry| self.turned(*symmetry) == self)
            .map(|symmetry| symmetry.apply(square))
            .min()
            .unwrap_or(square)
    }

    /// The position as an index: a number in base 3, with a digit for each square.
    pub(crate) fn code(self) -> usize {
        let mut code = 0;
        for square in squares() {
            let nought = usize::from(self.has_marked(OPENER, square));
            let cross = usize::from(self.has_marked(SECOND_PLAYER, square));
            code = 3 * code + nought + 2 * cross;
        }
        code
    }
}
