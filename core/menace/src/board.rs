//! A position of noughts and crosses.

use serde::Serialize;

/// Michie's numbers: 0 is the centre, and 1 to 8 go clockwise round the rim from the top left.
pub type Square = u8;

pub const COLOURS: [&str; 9] = [
    "gold", "white", "lilac", "silver", "green", "pink", "red", "amber", "black",
];
/// The squares, row by row.
pub const ROWS: [[Square; 3]; 3] = [[1, 2, 3], [8, 0, 4], [7, 6, 5]];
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

/// The opener plays noughts.
pub const OPENER: usize = 0;
pub const SECOND_PLAYER: usize = 1;

/// Mirrors left and right if it is 4 or more, then turns so many quarters clockwise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Symmetry(u8);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn of(self, square: Square) -> Square {
        let Some(on_rim) = square.checked_sub(1) else {
            return 0;
        };
        let mirrored = if self.0 < 4 { on_rim } else { 10 - on_rim };
        (mirrored + 2 * self.0) % 8 + 1
    }
}

/// For each side, a bit for each square that it has marked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Board(pub [u16; 2]);

impl Board {
    /// How many values [`Self::code`] has.
    pub const CODES: usize = 19_683;

    pub fn mark_at(self, square: Square) -> Option<usize> {
        self.0.iter().position(|marks| marks >> square & 1 == 1)
    }

    pub fn marks(self) -> usize {
        (self.0[0] | self.0[1]).count_ones() as usize
    }

    pub fn side_to_move(self) -> usize {
        self.marks() % 2
    }

    pub fn empty_squares(self) -> impl Iterator<Item = Square> {
        (0..9).filter(move |square| (self.0[0] | self.0[1]) >> square & 1 == 0)
    }

    pub fn after(mut self, square: Square) -> Self {
        self.0[self.side_to_move()] |= 1 << square;
        self
    }

    pub fn winning_line(self) -> Option<[Square; 3]> {
        let marks = self.0[1 - self.side_to_move()];
        LINES
            .into_iter()
            .find(|[a, b, c]| marks >> a & marks >> b & marks >> c & 1 == 1)
    }

    pub fn winner(self) -> Option<usize> {
        self.winning_line().map(|_| 1 - self.side_to_move())
    }

    pub fn is_over(self) -> bool {
        self.marks() == 9 || self.winner().is_some()
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let turn = |marks: u16| {
            (0..9)
                .map(|from| (marks >> from & 1) << symmetry.of(from))
                .sum()
        };
        Self(self.0.map(turn))
    }

    /// The position as a number in base 3.
    pub fn code(self) -> usize {
        let [noughts, crosses] = self.0.map(usize::from);
        (0..9).fold(0, |code, at| {
            code * 3 + (noughts >> at & 1) + 2 * (crosses >> at & 1)
        })
    }
}
