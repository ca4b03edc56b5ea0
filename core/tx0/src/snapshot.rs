//! The stored form of a TX-0. `docs/formats.md` describes it field by field.
//!
//! The way here is marked `#[inline]`, so that a wasm module compiles it for size, as it does its
//! own code, and not for speed, as it does this crate. That takes 2 kB off every embed.

use crate::{
    order_code::OrderCode,
    phase::{Mode, Phase, Wait},
    state::Tx0,
    switches::TSS_ROWS,
    timing::{PRINT_TIME, READ_TIME},
};
use afterglow_devices::{
    computer::Clock,
    peripherals::{MAX_COUNT, StoredPeripherals},
    tape::LINES_A_WORD,
    word::{ONES, Word},
};
use afterglow_machine::{
    Media, Micros,
    format::{Error, FirstVersion, Format, number_in},
};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format {
    name: "TX-0 snapshot",
    magic: *b"AGt0",
};

/// The order of these fields, and of the lists below, is the file format.
#[derive(Serialize, Deserialize)]
struct Stored {
    year: u16,
    core: Vec<Word>,
    /// Whatever the operator can set: [`SETTABLE`], and then the toggle-switch storage.
    settable: Vec<Word>,
    mbr: Word,
    mar: Word,
    instruction: Word,
    lp1: bool,
    clock: u8,
    mode: u8,
    phase: StoredPhase,
    unawaited: Option<Micros>,
    now: Micros,
    cleared_at: Micros,
    instructions: u64,
    peripherals: StoredPeripherals,
}

impl FirstVersion for Stored {}

const MODES: [Mode; 4] = [
    Mode::Normal,
    Mode::ReadInOrder,
    Mode::ReadInWord,
    Mode::Test,
];

/// By their names on the console, which checks each word as it is restored.
const SETTABLE: [&str; 16] = [
    "pc",
    "ac",
    "lr",
    "xr",
    "pf",
    "tac",
    "tbr",
    "tss-cm",
    "tss-lr",
    "cm-select",
    "display",
    "type-in",
    "stop-0",
    "stop-1",
    "step",
    "repeat",
];

/// A field that does not apply to its kind is 0.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredPhase {
    kind: u8,
    lines_wanted: u8,
    time_left: Micros,
}

impl StoredPhase {
    const FETCH: u8 = 0;
    const START_DEVICE: u8 = 1;
    const EXECUTE: u8 = 2;
    const WAIT_FOR_TIME: u8 = 3;
    const WAIT_FOR_READER: u8 = 4;
    const WAIT_FOR_KEY: u8 = 5;
    const WAIT_FOREVER: u8 = 6;

    fn of(phase: Phase) -> Self {
        let bare = |kind| Self {
            kind,
            lines_wanted: 0,
            time_left: 0,
        };
        match phase {
            Phase::Fetch => bare(Self::FETCH),
            Phase::StartDevice => bare(Self::START_DEVICE),
            Phase::Execute => bare(Self::EXECUTE),
            Phase::InOutStop(Wait::Time(time_left)) => Self {
                time_left,
                ..bare(Self::WAIT_FOR_TIME)
            },
            Phase::InOutStop(Wait::Reader {
                lines,
                next_line_in,
            }) => Self {
                kind: Self::WAIT_FOR_READER,
                lines_wanted: lines,
                time_left: next_line_in,
            },
            Phase::InOutStop(Wait::Key) => bare(Self::WAIT_FOR_KEY),
            Phase::InOutStop(Wait::Forever) => bare(Self::WAIT_FOREVER),
        }
    }

    /// `None` for one that no TX-0 could have stored.
    fn restore(&self) -> Option<Phase> {
        let is_possible_read =
            (1..=LINES_A_WORD).contains(&self.lines_wanted) && self.time_left <= READ_TIME;
        let phase = match self.kind {
            Self::FETCH => Phase::Fetch,
            Self::START_DEVICE => Phase::StartDevice,
            Self::EXECUTE => Phase::Execute,
            Self::WAIT_FOR_TIME if self.time_left <= PRINT_TIME => {
                Phase::InOutStop(Wait::Time(self.time_left))
            }
            Self::WAIT_FOR_READER if is_possible_read => Phase::InOutStop(Wait::Reader {
                lines: self.lines_wanted,
                next_line_in: self.time_left,
            }),
            Self::WAIT_FOR_KEY => Phase::InOutStop(Wait::Key),
            Self::WAIT_FOREVER => Phase::InOutStop(Wait::Forever),
            _ => return None,
        };
        let has_no_stray_field = Self::of(phase) == *self;
        has_no_stray_field.then_some(phase)
    }
}

#[inline]
pub fn write(tx0: &Tx0) -> Vec<u8> {
    let named = SETTABLE.iter().filter_map(|name| tx0.indicate(name).ok());
    let mut settable: Vec<Word> = named.collect();
    settable.extend_from_slice(&tx0.storage.switches.tss);
    FORMAT.write(&Stored {
        year: tx0.code.year(),
        core: tx0.storage.core[..=tx0.code.last_address() as usize].into(),
        settable,
        mbr: tx0.cpu.mbr,
        mar: tx0.cpu.mar,
        instruction: tx0.cpu.instruction,
        lp1: tx0.cpu.lp1,
        clock: number_in(&Clock::ALL, tx0.clock),
        mode: number_in(&MODES, tx0.mode),
        phase: StoredPhase::of(tx0.phase),
        unawaited: tx0.unawaited,
        now: tx0.cpu.now,
        cleared_at: tx0.cleared_at,
        instructions: tx0.instructions,
        peripherals: tx0.devices.store(),
    })
}

#[inline]
pub fn read(bytes: &[u8], media: &Media) -> Result<Tx0, Error> {
    let stored: Stored = FORMAT.read(bytes)?;
    let mut tx0 = stored.machine().ok_or(FORMAT.damaged())?;
    tx0.devices = stored.peripherals.restore(media, &FORMAT)?;
    Ok(tx0)
}

impl Stored {
    fn is_possible(&self, code: OrderCode) -> bool {
        let are_words = |words: &[Word]| words.iter().all(|word| *word <= ONES);
        self.core.len() == code.last_address() as usize + 1
            && self.settable.len() == SETTABLE.len() + TSS_ROWS
            && are_words(&self.core)
            && are_words(&self.settable)
            && are_words(&[self.mbr, self.instruction])
            && self.mar <= code.last_address()
            && self.cleared_at <= self.now
            && self.now <= MAX_COUNT
            && self.instructions <= MAX_COUNT
            && self.unawaited.is_none_or(|done| done <= MAX_COUNT)
    }

    /// All but the peripherals; `None` for a state that no TX-0 could be in.
    fn machine(&self) -> Option<Tx0> {
        let mut codes = OrderCode::ALL.into_iter();
        let code = codes.find(|code| code.year() == self.year)?;
        if !self.is_possible(code) {
            return None;
        }
        let mut tx0 = Tx0::new(code);
        tx0.storage.core[..self.core.len()].copy_from_slice(&self.core);
        let (named, tss) = self.settable.split_at(SETTABLE.len());
        for (name, word) in SETTABLE.iter().zip(named) {
            tx0.deposit(name, *word).ok()?;
        }
        tx0.storage.switches.tss.copy_from_slice(tss);
        tx0.cpu.mbr = self.mbr;
        tx0.cpu.mar = self.mar;
        tx0.cpu.instruction = self.instruction;
        tx0.cpu.lp1 = self.lp1;
        tx0.cpu.now = self.now;
        tx0.clock = *Clock::ALL.get(usize::from(self.clock))?;
        tx0.mode = *MODES.get(usize::from(self.mode))?;
        tx0.phase = self.phase.restore()?;
        tx0.unawaited = self.unawaited;
        tx0.cleared_at = self.cleared_at;
        tx0.instructions = self.instructions;
        Some(tx0)
    }
}
