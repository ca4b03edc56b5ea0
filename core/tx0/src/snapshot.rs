//! The stored form of a TX-0. `docs/formats.md` describes it field by field.

use crate::{
    OrderCode, Tx0,
    control::{Mode, Phase},
    in_out::{PRINT_TIME, READ_TIME, Wait},
    processor::Processor,
};
use afterglow_devices::{
    computer::Clock,
    peripherals::{MAX_COUNT, StoredPeripherals},
    word::{ONES, Word},
};
use afterglow_machine::{
    Media, Micros,
    format::{Error, FirstVersion, Format, number_in},
};
use alloc::{format, string::String, vec::Vec};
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
    /// Whatever the operator can set, in the order of [`settable`].
    settable: Vec<Word>,
    mbr: Word,
    mar: Word,
    instruction: Word,
    lp1: bool,
    clock: u8,
    mode: u8,
    /// The kind of phase, the tape lines still wanted, and the time still to wait.
    phase: (u8, u8, Micros),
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

fn settable() -> impl Iterator<Item = String> {
    let names =
        "pc ac lr xr pf tac tbr tss-cm tss-lr cm-select display type-in stop-0 stop-1 step repeat";
    names
        .split(' ')
        .map(String::from)
        .chain((0..16u32).map(|row| format!("tss{row:o}")))
}

pub fn write(tx0: &Tx0) -> Vec<u8> {
    FORMAT.write(&Stored {
        year: tx0.code.year(),
        core: tx0.storage.core[..=tx0.code.last_address() as usize].into(),
        settable: settable()
            .filter_map(|name| tx0.indicate(&name).ok())
            .collect(),
        mbr: tx0.cpu.mbr,
        mar: tx0.cpu.mar,
        instruction: tx0.cpu.instruction,
        lp1: tx0.cpu.lp1,
        clock: number_in(&Clock::ALL, tx0.clock),
        mode: number_in(&MODES, tx0.mode),
        phase: match tx0.phase {
            Phase::Fetch => (0, 0, 0),
            Phase::StartDevice => (1, 0, 0),
            Phase::Execute => (2, 0, 0),
            Phase::InOutStop(Wait::Time(left)) => (3, 0, left),
            Phase::InOutStop(Wait::Reader {
                lines,
                next_line_in,
            }) => (4, lines, next_line_in),
            Phase::InOutStop(Wait::Key) => (5, 0, 0),
            Phase::InOutStop(Wait::Forever) => (6, 0, 0),
        },
        unawaited: tx0.unawaited,
        now: tx0.cpu.now,
        cleared_at: tx0.cleared_at,
        instructions: tx0.instructions,
        peripherals: tx0.io.store(),
    })
}

pub fn read(bytes: &[u8], media: &Media) -> Result<Tx0, Error> {
    let stored: Stored = FORMAT.read(bytes)?;
    let mut tx0 = machine_of(&stored).ok_or(FORMAT.damaged())?;
    tx0.io = stored.peripherals.restore(media, &FORMAT)?;
    Ok(tx0)
}

/// `None` for a state that no TX-0 could be in.
fn machine_of(stored: &Stored) -> Option<Tx0> {
    let code = [OrderCode::Of1959, OrderCode::Of1962]
        .into_iter()
        .find(|code| code.year() == stored.year)?;
    let possible = stored.core.len() == code.last_address() as usize + 1
        && stored.settable.len() == settable().count()
        && stored
            .core
            .iter()
            .chain([&stored.mbr, &stored.instruction])
            .all(|word| *word <= ONES)
        && stored.mar <= code.last_address()
        && stored.cleared_at <= stored.now
        && stored.now.max(stored.instructions) <= MAX_COUNT
        && stored.unawaited.is_none_or(|done| done <= MAX_COUNT);
    if !possible {
        return None;
    }
    let mut tx0 = Tx0::new(code);
    tx0.storage.core[..stored.core.len()].copy_from_slice(&stored.core);
    for (name, word) in settable().zip(&stored.settable) {
        tx0.deposit(&name, *word).ok()?;
    }
    let phase = match stored.phase {
        (0, 0, 0) => Phase::Fetch,
        (1, 0, 0) => Phase::StartDevice,
        (2, 0, 0) => Phase::Execute,
        (3, 0, left @ ..=PRINT_TIME) => Phase::InOutStop(Wait::Time(left)),
        (4, lines @ 1..=3, next_line_in @ ..=READ_TIME) => Phase::InOutStop(Wait::Reader {
            lines,
            next_line_in,
        }),
        (5, 0, 0) => Phase::InOutStop(Wait::Key),
        (6, 0, 0) => Phase::InOutStop(Wait::Forever),
        _ => return None,
    };
    let Stored {
        mbr,
        mar,
        instruction,
        lp1,
        unawaited,
        now,
        cleared_at,
        instructions,
        ..
    } = *stored;
    let (clock, mode) = (
        *Clock::ALL.get(usize::from(stored.clock))?,
        *MODES.get(usize::from(stored.mode))?,
    );
    let cpu = Processor {
        mbr,
        mar,
        instruction,
        lp1,
        now,
        ..tx0.cpu
    };
    Some(Tx0 {
        cpu,
        clock,
        mode,
        phase,
        unawaited,
        cleared_at,
        instructions,
        ..tx0
    })
}
