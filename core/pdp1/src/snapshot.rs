//! The stored form of a PDP-1. `docs/formats.md` describes it field by field.

use crate::{
    ADDRESS, BANK, Pdp1,
    control::Phase,
    in_out::{Control, Job, NEVER},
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
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format {
    name: "PDP-1 snapshot",
    magic: *b"AGp1",
};

/// The order of these fields, and of the lists below, is the file format.
#[derive(Serialize, Deserialize)]
struct Stored {
    core: Vec<Word>,
    /// Whatever the operator can set, in the order of [`settable`].
    settable: Vec<Word>,
    /// MA, MB, the instruction, the reader's buffer, the lines that it wants, and the last key.
    registers: [Word; 6],
    /// One bit each, the first the highest: see [`write`].
    flip_flops: Word,
    /// When the reader, typewriter, punch and scope are due; 0 for never.
    due: [Micros; 4],
    clock: u8,
    phase: u8,
    now: Micros,
    cleared_at: Micros,
    instructions: u64,
    peripherals: StoredPeripherals,
}

impl FirstVersion for Stored {}

const PHASES: [Phase; 7] = [
    Phase::Fetch,
    Phase::FetchForXct,
    Phase::Defer,
    Phase::Execute,
    Phase::InOutHalt,
    Phase::ReadInOrder,
    Phase::ReadInWord,
];
const FLIP_FLOPS: usize = 12;
const REGISTER_LIMITS: [Word; 6] = [BANK | ADDRESS, ONES, ONES, ONES, 3, 0o77];

fn settable() -> impl Iterator<Item = &'static str> {
    "power pc ac io ov pf ext sbm ss tw address pad extend single-step single-inst".split(' ')
}

pub fn write(pdp1: &Pdp1) -> Vec<u8> {
    let control = &pdp1.in_out;
    let flip_flops = [
        pdp1.cpu.muldiv,
        pdp1.break_wanted,
        pdp1.in_break,
        control.pulsed,
        control.reads_binary,
        control.reader_full,
        control.key_waiting,
        control.pen_saw_point,
    ];
    let flip_flops = flip_flops
        .into_iter()
        .chain(control.jobs.map(|job| job.wants_pulse));
    FORMAT.write(&Stored {
        core: pdp1.core.clone(),
        settable: settable()
            .filter_map(|name| pdp1.indicate(name).ok())
            .collect(),
        registers: [
            pdp1.cpu.ma,
            pdp1.cpu.mb,
            pdp1.cpu.instruction,
            control.reader_buffer,
            control.lines_wanted.into(),
            control.key_buffer.into(),
        ],
        flip_flops: flip_flops.fold(0, |word, bit| word << 1 | Word::from(bit)),
        due: control
            .jobs
            .map(|job| if job.due == NEVER { 0 } else { job.due }),
        clock: number_in(&Clock::ALL, pdp1.clock),
        phase: number_in(&PHASES, pdp1.phase),
        now: pdp1.cpu.now,
        cleared_at: pdp1.cleared_at,
        instructions: pdp1.instructions,
        peripherals: pdp1.devices.store(),
    })
}

pub fn read(bytes: &[u8], media: &Media) -> Result<Pdp1, Error> {
    let stored: Stored = FORMAT.read(bytes)?;
    let mut pdp1 = machine_of(&stored).ok_or(FORMAT.damaged())?;
    pdp1.devices = stored.peripherals.restore(media, &FORMAT)?;
    Ok(pdp1)
}

/// `None` for a state that no PDP-1 could be in.
fn machine_of(stored: &Stored) -> Option<Pdp1> {
    let Stored {
        now,
        cleared_at,
        instructions,
        ..
    } = *stored;
    let possible = stored.settable.len() == settable().count()
        && stored.core.iter().all(|word| *word <= ONES)
        && stored
            .registers
            .iter()
            .zip(REGISTER_LIMITS)
            .all(|(word, limit)| *word <= limit)
        && stored.flip_flops >> FLIP_FLOPS == 0
        && cleared_at <= now
        && stored
            .due
            .iter()
            .all(|due| *due == 0 || (now..=MAX_COUNT).contains(due))
        && now.max(instructions) <= MAX_COUNT;
    if !possible {
        return None;
    }
    let mut pdp1 = Pdp1 {
        cleared_at,
        instructions,
        ..Pdp1::default()
    };
    pdp1.cpu.now = now;
    pdp1.set_option("memory", stored.core.len() as u32).ok()?;
    pdp1.core.copy_from_slice(&stored.core);
    for (name, word) in settable().zip(&stored.settable) {
        pdp1.deposit(name, *word).ok()?;
    }
    let bit = |index: usize| stored.flip_flops >> (FLIP_FLOPS - 1 - index) & 1 != 0;
    let [ma, mb, instruction, reader_buffer, lines_wanted, key_buffer] = stored.registers;
    (pdp1.cpu.ma, pdp1.cpu.mb, pdp1.cpu.instruction) = (ma, mb, instruction);
    (pdp1.cpu.muldiv, pdp1.break_wanted, pdp1.in_break) = (bit(0), bit(1), bit(2));
    pdp1.in_out = Control {
        pulsed: bit(3),
        reads_binary: bit(4),
        reader_full: bit(5),
        key_waiting: bit(6),
        pen_saw_point: bit(7),
        jobs: core::array::from_fn(|device| Job {
            due: if stored.due[device] == 0 {
                NEVER
            } else {
                stored.due[device]
            },
            wants_pulse: bit(8 + device),
        }),
        reader_buffer,
        lines_wanted: lines_wanted as u8,
        key_buffer: key_buffer as u8,
    };
    pdp1.clock = *Clock::ALL.get(usize::from(stored.clock))?;
    pdp1.phase = *PHASES.get(usize::from(stored.phase))?;
    Some(pdp1)
}
