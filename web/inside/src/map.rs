//! A map of memory: how its words are laid out, what its regions are called, and how each is lit.

use crate::{
    activity::{Access, Activity, REMEMBERED},
    meaning,
    program::Program,
    twin::Twin,
    wording,
};
use serde::Serialize;
use std::ops::RangeInclusive;
use tsify::Tsify;

/// With more words than this, each cell of the map stands for several.
const MOST_CELLS: u32 = 8192;
/// Powers of two, so that each row begins at a round octal distance from the first.
const COLUMN_COUNTS: [u32; 6] = [4, 8, 16, 32, 64, 128];
/// In pixels: the height of a region's name, and the least cell that a word's digits fit in.
const NAME_HEIGHT: f64 = 15.0;
const WIDTH_FOR_DIGITS: f64 = 44.0;
const HEIGHT_FOR_DIGITS: f64 = 28.0;
/// A label within a file is a region only if it has at least one part in so many of the map.
const LEAST_SHARE: u32 = 64;
/// The readout names an address after a label that is up to so far before it.
const READOUT_REACH: u32 = 0o777;
/// The oldest mark that is remembered is this bright, out of 255.
const FAINTEST: f64 = 50.0;

/// A stretch of memory with a name at its side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct Region {
    /// The label at which it begins. Without one, it is only a mark on the scale.
    pub name: Option<String>,
    pub first: u32,
    pub last: u32,
}

/// The cells of a map, which run along each row and then down.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub first: u32,
    pub last: u32,
    pub words_in_cell: u32,
    pub columns: u32,
    pub rows: u32,
    /// In rising order, and far enough apart for their names.
    pub regions: Vec<Region>,
    /// Each word in octal, if the cells have room for that.
    pub digits: Vec<String>,
}

impl Plan {
    /// For a map of so many pixels.
    pub fn new(
        twin: &Twin,
        program: Option<&Program>,
        range: RangeInclusive<u32>,
        width: f64,
        height: f64,
    ) -> Self {
        let (first, last) = range.clone().into_inner();
        let words = last - first + 1;
        let words_in_cell = words.div_ceil(MOST_CELLS).next_power_of_two();
        let cells = words.div_ceil(words_in_cell);

        let size = |columns: u32| {
            (
                width / f64::from(columns),
                height / f64::from(cells.div_ceil(columns)),
            )
        };
        let has_room = |&columns: &u32| {
            size(columns).0 >= WIDTH_FOR_DIGITS && size(columns).1 >= HEIGHT_FOR_DIGITS
        };
        let shorter_side = |&columns: &u32| size(columns).0.min(size(columns).1);
        let with_digits = COLUMN_COUNTS.into_iter().take(2).rfind(has_room);
        let squarest = COLUMN_COUNTS
            .into_iter()
            .max_by(|a, b| shorter_side(a).total_cmp(&shorter_side(b)));
        let columns = with_digits.or(squarest).unwrap_or(1);

        let shown = range.filter(|_| with_digits.is_some());
        let mut plan = Self {
            first,
            last,
            words_in_cell,
            columns,
            rows: cells.div_ceil(columns),
            regions: Vec::new(),
            digits: shown
                .map(|address| format!("{:06o}", twin.word(address)))
                .collect(),
        };
        plan.name_regions(
            program,
            (NAME_HEIGHT / size(columns).1)
                .ceil()
                .min(f64::from(MOST_CELLS)) as u32,
        );
        plan
    }

    fn row_of(&self, address: u32) -> u32 {
        (address - self.first) / (self.words_in_cell * self.columns)
    }

    /// The program's chief labels come first, and round addresses fill the room that is left.
    fn name_regions(&mut self, program: Option<&Program>, rows_apart: u32) {
        let mut wanted = program.map_or(Vec::new(), |program| self.labelled(program));
        let rows_between_marks = (2 * rows_apart - 1).max(self.rows / 8).next_power_of_two();
        let step = rows_between_marks * self.columns * self.words_in_cell;
        for first in (self.first..=self.last).step_by(step as usize) {
            wanted.push(Region {
                name: None,
                first,
                last: first,
            });
        }

        let mut regions: Vec<Region> = Vec::new();
        for region in wanted {
            let row = self.row_of(region.first);
            let is_crowded = regions.iter().any(|other| {
                let is_inside =
                    region.name.is_none() && (other.first..=other.last).contains(&region.first);
                is_inside || self.row_of(other.first).abs_diff(row) < rows_apart
            });
            if !is_crowded && row + rows_apart <= self.rows {
                regions.push(region);
            }
        }
        regions.sort_by_key(|region| region.first);
        for index in 1..regions.len() {
            regions[index - 1].last = regions[index - 1].last.min(regions[index].first - 1);
        }
        self.regions = regions;
    }

    /// The label that opens each file, for all of that file; then the others. The longest come first.
    fn labelled(&self, program: &Program) -> Vec<Region> {
        let mut files: Vec<Region> = Vec::new();
        let mut others = Vec::new();
        let mut last_file = None;
        let mut labels = program.labels.range(self.first..=self.last).peekable();
        while let Some((&first, label)) = labels.next() {
            let end = labels.peek().map_or(program.end(), |&(&next, _)| next);
            // It stops at its last word, unless all that it has is room.
            let mut own_words = program
                .places
                .range(first..end)
                .filter(|(_, place)| place.file == label.place.file);
            let last = own_words
                .next_back()
                .map_or(end - 1, |(&address, _)| address)
                .min(self.last);
            let region = Region {
                name: Some(label.name.clone()),
                first,
                last,
            };
            match files.last_mut() {
                Some(file) if last_file == Some(label.place.file) => {
                    file.last = last;
                    others.push(region);
                }
                _ => files.push(region),
            }
            last_file = Some(label.place.file);
        }
        others.retain(|region| {
            region.last - region.first + 1 >= (self.last - self.first) / LEAST_SHARE
        });
        for regions in [&mut files, &mut others] {
            regions.sort_by_key(|region| std::cmp::Reverse(region.last - region.first));
        }
        [files, others].concat()
    }
}

/// Out of 255. It is full for `fresh` instructions, and then falls with the logarithm of the age.
/// So the last few instructions of a machine that is stepped stand out, and the rest still show.
fn brightness(age: u64, fresh: f64) -> u8 {
    let fresh = fresh.clamp(1.0, REMEMBERED as f64 / 2.0);
    let faded = (age as f64 / fresh).max(1.0).ln() / (REMEMBERED as f64 / fresh).ln();
    (FAINTEST + (255.0 - FAINTEST) * (1.0 - faded).powf(1.5)) as u8
}

/// Four bytes for each cell: whether it holds anything but zeros, and how brightly it is marked
/// as read, as written and as executed.
pub fn marks(
    twin: &Twin,
    activity: &Activity,
    range: RangeInclusive<u32>,
    words_in_cell: u32,
    fresh: f64,
) -> Vec<u8> {
    let last = *range.end();
    let mut bytes = Vec::new();
    for first in range.step_by(words_in_cell as usize) {
        let cell = || first..=last.min(first + (words_in_cell - 1));
        bytes.push(cell().any(|address| twin.word(address) != 0).into());
        for access in Access::ALL {
            let age = cell()
                .filter_map(|address| activity.age(address, access))
                .min();
            bytes.push(age.map_or(0, |age| brightness(age, fresh)));
        }
    }
    bytes
}

/// From the program's first word to its last; or, with no program, all that has lately been used.
/// The ends are round, so that they seldom move.
pub fn extent(twin: &Twin, activity: &Activity, program: Option<&Program>) -> RangeInclusive<u32> {
    const ROUNDING: u32 = 0o77;
    let last_address = twin.last_address();
    let is_used = |&address: &u32| {
        Access::ALL
            .iter()
            .any(|&access| activity.age(address, access).is_some())
    };
    let (first, last) = match program {
        Some(program) => (
            program.places.keys().next().copied(),
            program.end().checked_sub(1),
        ),
        None => (
            (0..=last_address).find(is_used),
            (0..=last_address).rfind(is_used),
        ),
    };
    first.unwrap_or(0) & !ROUNDING..=last_address.min(last.unwrap_or(last_address) | ROUNDING)
}

/// The address in a range that was last used; or else the first.
pub fn freshest(activity: &Activity, range: RangeInclusive<u32>) -> u32 {
    let first = *range.start();
    let age = |&address: &u32| {
        Access::ALL
            .into_iter()
            .filter_map(|access| activity.age(address, access))
            .min()
    };
    range
        .min_by_key(|address| age(address).unwrap_or(u64::MAX))
        .unwrap_or(first)
}

/// What is known of one word.
#[derive(Serialize, Tsify)]
pub struct Readout {
    /// Where it is, and what it holds.
    pub word: String,
    /// When it was last used.
    pub history: String,
}

impl Readout {
    pub fn of(twin: &Twin, activity: &Activity, program: Option<&Program>, address: u32) -> Self {
        let name = program.and_then(|program| program.name_within(address, READOUT_REACH));
        let name = name.map_or(String::new(), |name| format!(" ({name})"));
        let word = twin.word(address);
        let reading = match activity.age(address, Access::Executed) {
            Some(_) => meaning::source(twin.code(), word, program),
            None => wording::signed(word),
        };
        let told = Access::ALL.into_iter().filter_map(|access| {
            let verb = ["read", "written", "executed"][access as usize];
            Some(match activity.age(address, access)? {
                0 | 1 => format!("{verb} just now"),
                age => format!("{verb} {} instructions ago", wording::counted(age)),
            })
        });
        let history = match told.collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => "Not used lately.".into(),
            uses => wording::sentence(&uses),
        };
        Self {
            word: format!("{address:o}{name} holds {word:06o}: {reading}"),
            history,
        }
    }
}
