//! What is read from the machine once a frame.

use afterglow_devices::{
    computer::Computer,
    word::{self, Word},
};
use afterglow_machine::Micros;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Where a program keeps its walker. These are addresses, unless they say otherwise.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The time before which the program was elsewhere in memory.
    since: f64,
    /// The program comes here once a frame, between one move and the next.
    pub frame: u32,
    column: u32,
    row: u32,
    /// A word that says how he is getting on.
    state: u32,
    /// These all hold as a run begins.
    sets_out: Vec<Test>,
    /// A table with a word for each place, row by row. It is all 0 while he knows nothing.
    marks: u32,
    /// How many places a row of that has.
    side: u8,
    /// The word that marks a blind alley there.
    blind: u32,
}

/// It holds while an address has a word.
#[derive(Deserialize, Tsify)]
pub struct Test {
    address: u32,
    word: u32,
}

/// In half boxes from the top left: a box is at odd numbers, and an opening between two boxes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    column: i32,
    row: i32,
}

impl Place {
    /// The opening between this box and another, if they are next to each other.
    pub fn opening_to(self, other: Self) -> Option<Self> {
        let distance = self.column.abs_diff(other.column) + self.row.abs_diff(other.row);
        let is_in_line = self.column == other.column || self.row == other.row;
        (distance == 2 && is_in_line).then(|| Self {
            column: self.column.midpoint(other.column),
            row: self.row.midpoint(other.row),
        })
    }
}

/// The walker, in one frame.
#[derive(Clone, Copy, PartialEq)]
pub struct Sighting {
    pub place: Place,
    pub state: Word,
    pub is_setting_out: bool,
    pub knows_nothing: bool,
    /// The opening that he came to this place by is marked blind.
    pub came_out_blind: bool,
}

/// Each sighting that differed from the one before, earliest first.
#[derive(Default)]
pub struct Sightings {
    times: Vec<Micros>,
    sightings: Vec<Sighting>,
}

impl Sightings {
    pub fn all(&self) -> &[Sighting] {
        &self.sightings
    }

    pub fn forget_after(&mut self, time: Micros) {
        let kept = self.times.partition_point(|at| *at <= time);
        self.times.truncate(kept);
        self.sightings.truncate(kept);
    }

    pub fn look_at(&mut self, machine: &impl Computer, plan: &Plan) {
        if (machine.now() as f64) < plan.since {
            return;
        }
        let fetch = |address: u32| machine.fetch(address).unwrap_or(0);
        let mark = |index: u32| fetch(plan.marks.saturating_add(index));
        let side = u32::from(plan.side);
        let is_blind = |Place { column, row }| {
            let index = u32::try_from(row * side as i32 + column);
            index.is_ok_and(|index| mark(index) == plan.blind)
        };

        let place = Place {
            column: word::signed(word::BITS, fetch(plan.column)),
            row: word::signed(word::BITS, fetch(plan.row)),
        };
        let last = self.sightings.last();
        let opening = last.and_then(|last| last.place.opening_to(place));
        let mut tests = plan.sets_out.iter();
        let sighting = Sighting {
            place,
            state: fetch(plan.state),
            is_setting_out: tests.all(|test| fetch(test.address) == test.word),
            knows_nothing: (0..side * side).all(|index| mark(index) == 0),
            came_out_blind: opening.is_some_and(is_blind),
        };
        if last != Some(&sighting) {
            self.times.push(machine.now());
            self.sightings.push(sighting);
        }
    }
}
