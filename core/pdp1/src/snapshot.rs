//! The stored form of a PDP-1. `docs/formats.md` describes it field by field.
//!
//! The way here is marked `#[inline]`, so that a wasm module compiles it for size, as it does its
//! own code, and not for speed, as it does this crate. That takes 2 kB off every embed.

use crate::{
    in_out_control::{DEVICES, InOutControl, Job, ReadMode},
    phase::Phase,
    processor::FULL_ADDRESS,
    state::Pdp1,
    timing::NEVER,
};
use afterglow_devices::{
    charset::LAST_CODE,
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
    name: "PDP-1 snapshot",
    magic: *b"AGp1",
};

/// The order of these fields, and of the lists below, is the file format.
#[derive(Serialize, Deserialize)]
struct Stored {
    core: Vec<Word>,
    /// Whatever the operator can set, in the order of [`SETTABLE`].
    settable: Vec<Word>,
    registers: StoredRegisters,
    /// The bits from [`MULDIV`] down.
    flip_flops: Word,
    /// When each device is due, or [`NOT_DUE`].
    due: [Micros; DEVICES],
    clock: u8,
    phase: u8,
    now: Micros,
    cleared_at: Micros,
    instructions: u64,
    peripherals: StoredPeripherals,
}

impl FirstVersion for Stored {}

/// Those that the operator cannot set.
#[derive(Serialize, Deserialize)]
struct StoredRegisters {
    ma: Word,
    mb: Word,
    instruction: Word,
    reader_buffer: Word,
    lines_wanted: Word,
    key_buffer: Word,
}

/// By their names on the console, which checks each word as it is restored.
/// The power comes first, because switching it off clears the registers.
const SETTABLE: [&str; 15] = [
    "power",
    "pc",
    "ac",
    "io",
    "ov",
    "pf",
    "ext",
    "sbm",
    "ss",
    "tw",
    "address",
    "pad",
    "extend",
    "single-step",
    "single-inst",
];

const PHASES: [Phase; 7] = [
    Phase::Fetch,
    Phase::FetchForXct,
    Phase::Defer,
    Phase::Execute,
    Phase::InOutHalt,
    Phase::ReadInOrder,
    Phase::ReadInWord,
];

const MULDIV: Word = 0o4000;
const BREAK_REQUESTED: Word = 0o2000;
const BREAK_IN_PROGRESS: Word = 0o1000;
const PULSED: Word = 0o0400;
const READS_BINARY: Word = 0o0200;
const READER_FULL: Word = 0o0100;
const KEY_WAITING: Word = 0o0040;
const PEN_SAW_POINT: Word = 0o0020;
/// For each device, that it owes a completion pulse.
const WANTS_PULSE: [Word; DEVICES] = [0o10, 0o04, 0o02, 0o01];
const ALL_FLIP_FLOPS: Word = 0o7777;

const NOT_DUE: Micros = 0;

fn flip_flops_of(pdp1: &Pdp1) -> Word {
    let control = &pdp1.in_out;
    let bit_if = |is_set: bool, bit: Word| if is_set { bit } else { 0 };
    let mut flip_flops = bit_if(pdp1.cpu.muldiv, MULDIV)
        | bit_if(pdp1.sequence_break.is_requested, BREAK_REQUESTED)
        | bit_if(pdp1.sequence_break.is_in_progress, BREAK_IN_PROGRESS)
        | bit_if(control.pulsed, PULSED)
        | bit_if(control.read_mode == ReadMode::Binary, READS_BINARY)
        | bit_if(control.reader_full, READER_FULL)
        | bit_if(control.key_waiting, KEY_WAITING)
        | bit_if(control.pen_saw_point, PEN_SAW_POINT);
    for (job, bit) in control.jobs.iter().zip(WANTS_PULSE) {
        flip_flops |= bit_if(job.wants_pulse, bit);
    }
    flip_flops
}

#[inline]
pub fn write(pdp1: &Pdp1) -> Vec<u8> {
    let control = &pdp1.in_out;
    let settable = SETTABLE.iter().filter_map(|name| pdp1.indicate(name).ok());
    FORMAT.write(&Stored {
        core: pdp1.core.clone(),
        settable: settable.collect(),
        registers: StoredRegisters {
            ma: pdp1.cpu.ma,
            mb: pdp1.cpu.mb,
            instruction: pdp1.cpu.instruction,
            reader_buffer: control.reader_buffer,
            lines_wanted: control.lines_wanted.into(),
            key_buffer: control.key_buffer.into(),
        },
        flip_flops: flip_flops_of(pdp1),
        due: control.jobs.map(|job| match job.due {
            NEVER => NOT_DUE,
            due => due,
        }),
        clock: number_in(&Clock::ALL, pdp1.clock),
        phase: number_in(&PHASES, pdp1.phase),
        now: pdp1.cpu.now,
        cleared_at: pdp1.cleared_at,
        instructions: pdp1.instructions,
        peripherals: pdp1.devices.store(),
    })
}

#[inline]
pub fn read(bytes: &[u8], media: &Media) -> Result<Pdp1, Error> {
    let stored: Stored = FORMAT.read(bytes)?;
    let mut pdp1 = stored.machine().ok_or(FORMAT.damaged())?;
    pdp1.devices = stored.peripherals.restore(media, &FORMAT)?;
    Ok(pdp1)
}

impl StoredRegisters {
    fn are_possible(&self) -> bool {
        self.ma <= FULL_ADDRESS
            && self.mb <= ONES
            && self.instruction <= ONES
            && self.reader_buffer <= ONES
            && self.lines_wanted <= LINES_A_WORD.into()
            && self.key_buffer <= LAST_CODE.into()
    }
}

impl Stored {
    fn is_possible(&self) -> bool {
        let may_be_due = |due: &Micros| *due == NOT_DUE || (self.now..=MAX_COUNT).contains(due);
        self.settable.len() == SETTABLE.len()
            && self.core.iter().all(|word| *word <= ONES)
            && self.registers.are_possible()
            && self.flip_flops <= ALL_FLIP_FLOPS
            && self.due.iter().all(may_be_due)
            && self.cleared_at <= self.now
            && self.now <= MAX_COUNT
            && self.instructions <= MAX_COUNT
    }

    fn is_set(&self, flip_flop: Word) -> bool {
        self.flip_flops & flip_flop != 0
    }

    /// All but the peripherals; `None` for a state that no PDP-1 could be in.
    fn machine(&self) -> Option<Pdp1> {
        if !self.is_possible() {
            return None;
        }
        let mut pdp1 = Pdp1::default();
        pdp1.set_memory(self.core.len()).ok()?;
        pdp1.core.copy_from_slice(&self.core);
        for (name, word) in SETTABLE.iter().zip(&self.settable) {
            pdp1.deposit(name, *word).ok()?;
        }
        pdp1.cpu.ma = self.registers.ma;
        pdp1.cpu.mb = self.registers.mb;
        pdp1.cpu.instruction = self.registers.instruction;
        pdp1.cpu.muldiv = self.is_set(MULDIV);
        pdp1.cpu.now = self.now;
        pdp1.sequence_break.is_requested = self.is_set(BREAK_REQUESTED);
        pdp1.sequence_break.is_in_progress = self.is_set(BREAK_IN_PROGRESS);
        pdp1.in_out = self.in_out_control();
        pdp1.clock = *Clock::ALL.get(usize::from(self.clock))?;
        pdp1.phase = *PHASES.get(usize::from(self.phase))?;
        pdp1.cleared_at = self.cleared_at;
        pdp1.instructions = self.instructions;
        Some(pdp1)
    }

    fn in_out_control(&self) -> InOutControl {
        let job_of = |device: usize| Job {
            due: match self.due[device] {
                NOT_DUE => NEVER,
                due => due,
            },
            wants_pulse: self.is_set(WANTS_PULSE[device]),
        };
        let read_mode = if self.is_set(READS_BINARY) {
            ReadMode::Binary
        } else {
            ReadMode::Alphanumeric
        };
        InOutControl {
            jobs: core::array::from_fn(job_of),
            pulsed: self.is_set(PULSED),
            lines_wanted: self.registers.lines_wanted as u8,
            read_mode,
            reader_buffer: self.registers.reader_buffer,
            reader_full: self.is_set(READER_FULL),
            key_buffer: self.registers.key_buffer as u8,
            key_waiting: self.is_set(KEY_WAITING),
            pen_saw_point: self.is_set(PEN_SAW_POINT),
        }
    }
}
