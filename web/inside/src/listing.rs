//! A stretch of listing: which lines to show, and what stands beside each.
//!
//! A word is shown by the line of source that made it. Where there is none, memory is disassembled.

use crate::{
    activity::Activity,
    diagram::held,
    meaning::Meaning,
    program::{Line, Place, Program},
    traffic::Register,
    twin::Twin,
};
use afterglow_machine::Micros;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};
use tsify::Tsify;

/// The listing moves only to lines that are busier than its own by half again, or it would never rest.
const RELUCTANCE: f64 = 1.5;

/// A line of one of the program's files; or, with no file, an address in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Spot {
    pub file: Option<usize>,
    pub row: usize,
}

impl Spot {
    fn with_row(self, row: usize) -> Self {
        Self { row, ..self }
    }
}

impl From<Place> for Spot {
    fn from(Place { file, line }: Place) -> Self {
        Self {
            file: Some(file),
            row: line,
        }
    }
}

/// One line.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// In octal, of the first word that it made. So is the word, as memory now has it.
    pub address: String,
    pub word: String,
    pub label: String,
    pub code: String,
    pub comment: String,
    /// Its share of the time that the remembered instructions took, from 0 to 1.
    pub share: f64,
    /// The machine is at one of its words.
    pub is_current: bool,
}

/// Some lines, and the instruction that the machine is at.
#[derive(Serialize, Tsify)]
pub struct Page {
    /// The name of the file, unless this is a disassembly.
    pub file: Option<String>,
    pub top: Spot,
    /// There are fewer than were asked for, if the file or the range ends.
    pub rows: Vec<Row>,
    /// The address of the machine's instruction, in octal.
    pub address: String,
    /// What that instruction is.
    pub instruction: Meaning,
}

/// What a listing keeps to.
pub enum Pin {
    /// It goes wherever the program does.
    Free,
    /// It begins at an address, and never moves.
    At(u32),
    Within(RangeInclusive<u32>),
}

pub struct Lister<'a> {
    pub twin: &'a Twin,
    pub activity: &'a Activity,
    pub program: Option<&'a Program>,
    pub lines: usize,
    pub pin: Pin,
}

impl Lister<'_> {
    /// It shows the machine's instruction if it `follows`, and else the busiest lines. It stays at
    /// `last_top` while that will do.
    pub fn page(&self, follows: bool, last_top: Option<Spot>) -> Page {
        let address = self.current_address();
        let current = self.spot_of(address);
        let mut times = BTreeMap::new();
        let mut total = 0;
        for (address, time) in self.activity.times() {
            total += time;
            if self.allows(address) {
                *times.entry(self.spot_of(address)).or_default() += time;
            }
        }

        let wanted = match self.pin {
            Pin::At(address) => Some(self.heading_of(address)),
            _ if follows && self.allows(address) => Some(self.keep_in_view(current, last_top)),
            Pin::Within(_) if follows => last_top,
            _ => self.busiest(&times, last_top),
        };
        let top = match (&self.pin, wanted) {
            (Pin::At(_), Some(top)) => top,
            (Pin::Within(range), None) => self.heading_of(*range.start()),
            (_, wanted) => self.clamp(wanted.unwrap_or(self.keep_in_view(current, last_top))),
        };

        let end = self.rows_of(top).end.min(top.row + self.lines);
        let rows = (top.row..end).map(|row| {
            let spot = top.with_row(row);
            Row {
                share: times
                    .get(&spot)
                    .map_or(0.0, |&time| time as f64 / total as f64),
                is_current: spot == current,
                ..self.row(spot)
            }
        });
        Page {
            file: top
                .file
                .and_then(|file| Some(self.program?.files.get(file)?.name.clone())),
            top,
            rows: rows.collect(),
            address: format!("{address:o}"),
            instruction: Meaning::of(self.twin.code(), self.twin.word(address), self.program),
        }
    }

    /// Of the instruction that is under way, or else of the next.
    fn current_address(&self) -> u32 {
        let under_way = || {
            self.activity
                .under_way()
                .unwrap_or(held(self.twin, Register::Pc))
        };
        self.twin.status().next_address.unwrap_or_else(under_way)
    }

    fn allows(&self, address: u32) -> bool {
        match &self.pin {
            Pin::Within(range) => range.contains(&address),
            Pin::Free | Pin::At(_) => true,
        }
    }

    fn spot_of(&self, address: u32) -> Spot {
        let place = self
            .program
            .and_then(|program| program.places.get(&address));
        let in_memory = Spot {
            file: None,
            row: address as usize,
        };
        place.map_or(in_memory, |&place| place.into())
    }

    /// As [`Self::spot_of`], but a label may stand on a line of its own.
    fn heading_of(&self, address: u32) -> Spot {
        let spot = self.spot_of(address);
        let label = self
            .program
            .and_then(|program| program.labels.get(&address));
        let heading = label.map(|label| Spot::from(label.place));
        heading
            .filter(|heading| heading.file == spot.file && *heading < spot)
            .unwrap_or(spot)
    }

    fn lines_of(&self, file: usize) -> &[Line] {
        let file = self.program.and_then(|program| program.files.get(file));
        file.map_or(&[], |file| &file.lines)
    }

    /// The rows that may be shown, in the same file as a spot.
    fn rows_of(&self, spot: Spot) -> std::ops::Range<usize> {
        let mut rows = match spot.file {
            Some(file) => 0..self.lines_of(file).len(),
            None => 0..self.twin.last_address() as usize + 1,
        };
        if let Pin::Within(range) = &self.pin {
            let first = self.heading_of(*range.start());
            let last = self.spot_of(*range.end());
            if first.file == spot.file {
                rows.start = first.row;
            }
            if last.file == spot.file && last.row >= rows.start {
                rows.end = last.row + 1;
            }
        }
        rows
    }

    fn clamp(&self, top: Spot) -> Spot {
        let rows = self.rows_of(top);
        top.with_row(
            top.row
                .min(rows.end.saturating_sub(self.lines))
                .max(rows.start),
        )
    }

    /// It turns the page only when the line has left it, and then shows a little of what leads there.
    fn keep_in_view(&self, spot: Spot, last_top: Option<Spot>) -> Spot {
        let shows = |top: &Spot| (*top..top.with_row(top.row + self.lines)).contains(&spot);
        let turned = spot.with_row(spot.row.saturating_sub(self.lines / 4));
        last_top.filter(shows).unwrap_or(turned)
    }

    /// The top of the lines that have taken the most time, if any have.
    fn busiest(&self, times: &BTreeMap<Spot, Micros>, last_top: Option<Spot>) -> Option<Spot> {
        let from = |top: Spot| times.range(top..top.with_row(top.row + self.lines));
        let time_from = |top: Spot| from(top).map(|(_, time)| time).sum::<Micros>();
        let best = times
            .keys()
            .rev()
            .copied()
            .max_by_key(|&top| time_from(top))?;
        let will_do = |&top: &Spot| time_from(top) as f64 * RELUCTANCE >= time_from(best) as f64;
        let (last_busy, _) = from(best).next_back()?;
        let spare_rows = best.row + self.lines - 1 - last_busy.row;
        let centred = best.with_row(best.row.saturating_sub(spare_rows.div_ceil(2)));
        Some(last_top.filter(will_do).unwrap_or(centred))
    }

    fn row(&self, spot: Spot) -> Row {
        let line = match spot.file {
            Some(file) => self
                .lines_of(file)
                .get(spot.row)
                .cloned()
                .unwrap_or_default(),
            None => self.disassembled(spot.row as u32),
        };
        let octal = |number: u32| format!("{number:o}");
        let word = |address| format!("{:06o}", self.twin.word(address));
        Row {
            address: line.address.map(octal).unwrap_or_default(),
            word: line.address.map(word).unwrap_or_default(),
            label: line.label,
            code: line.code,
            comment: line.comment,
            ..Row::default()
        }
    }

    fn disassembled(&self, address: u32) -> Line {
        let word = self.twin.word(address);
        let meaning = Meaning::of(self.twin.code(), word, self.program);
        let label = self
            .program
            .and_then(|program| program.labels.get(&address));
        Line {
            label: label.map(|label| label.name.clone()).unwrap_or_default(),
            code: meaning.source,
            // Empty memory needs no explaining.
            comment: if word == 0 {
                String::new()
            } else {
                meaning.gist
            },
            address: Some(address),
        }
    }
}
