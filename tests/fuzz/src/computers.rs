//! Tapes, memory and assembly source, for each computer.

use crate::{Target, choose, files_in, with_choice};
use afterglow_asm::{NoIncludes, Source, assemble, dialect};
use afterglow_devices::{
    computer::{Computer, Input},
    word::ONES,
};
use afterglow_machine::{Media, Medium, Micros, SECOND};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;

fn model_of(tape: &str) -> usize {
    let source = afterglow_tapes::SOURCES
        .iter()
        .find(|source| source.tape == tape);
    let is_its = |model| source.is_some_and(|source| source.model == model);
    dialect::ALL
        .iter()
        .position(|dialect| is_its(dialect.model))
        .unwrap_or(0)
}

fn paper_tapes() -> Vec<Vec<u8>> {
    let tapes = afterglow_tapes::ALL
        .iter()
        .filter(|tape| !tape.name.ends_with(".zip"));
    tapes
        .map(|tape| with_choice(model_of(tape.name), tape.lines))
        .collect()
}

/// Whatever it did, its snapshot must open again and be the same.
fn run_and_restore<C: Computer>(mut computer: C, media: &Media, time: Micros) {
    computer.run(time);
    let restored = C::restore(&computer.snapshot(), media).unwrap();
    assert_eq!(restored.checksum(), computer.checksum());
}

fn read_in<C: Computer>(model: &str, lines: &[u8]) -> bool {
    let mut computer = C::power_on(model).unwrap();
    let mut media = Media::default();
    let is_program = computer.check_tape(lines).is_ok();
    for input in [
        Input::Mount(media.bring(Medium::new(lines))),
        Input::Press("read-in".into()),
    ] {
        computer.apply(&input, &media).unwrap();
    }
    run_and_restore(
        computer,
        &media,
        (lines.len() as Micros * C::LINE_TIME).min(3 * SECOND),
    );
    is_program
}

pub const TAPE: Target = Target {
    name: "tape",
    samples: paper_tapes,
    feed: |input| match choose(&dialect::ALL, input) {
        (dialect, lines) if dialect.model == "pdp1" => read_in::<Pdp1>("pdp1", lines),
        (dialect, lines) => read_in::<Tx0>(dialect.model, lines),
    },
};

/// Three bytes to a word. The machine is started again after each halt.
fn run_memory<C: Computer>(model: &str, bytes: &[u8]) -> bool {
    let mut computer = C::power_on(model).unwrap();
    let media = Media::default();
    let muldiv = Input::Set {
        option: "muldiv".into(),
        value: bytes.len() as u32 % 2,
    };
    let _ = computer.apply(&muldiv, &media);
    for (address, &[high, middle, low]) in (0..4096).zip(bytes.as_chunks().0.iter().cycle()) {
        let word = u32::from_be_bytes([0, high, middle, low]) & ONES;
        computer
            .apply(&Input::Store { address, word }, &media)
            .unwrap();
    }
    for _ in 0..40 {
        computer
            .apply(&Input::Press(C::RESUME_KEY.into()), &media)
            .unwrap();
        computer.run(computer.now() + 2_000);
    }
    let ran = computer.status().instructions > 0;
    run_and_restore(computer, &media, 0);
    ran
}

pub const MEMORY: Target = Target {
    name: "memory",
    samples: paper_tapes,
    feed: |input| match choose(&dialect::ALL, input) {
        (dialect, bytes) if dialect.model == "pdp1" => run_memory::<Pdp1>("pdp1", bytes),
        (dialect, bytes) => run_memory::<Tx0>(dialect.model, bytes),
    },
};

pub const ASSEMBLER: Target = Target {
    name: "assembler",
    samples: || {
        let sources = ["tapes/examples", "tapes/lesson"]
            .into_iter()
            .flat_map(files_in);
        let sources = sources.filter(|(name, _)| name.ends_with(".mac"));
        sources
            .flat_map(|(_, text)| [0, 1, 2].map(|model| with_choice(model, &text)))
            .collect()
    },
    feed: |input| {
        let (dialect, text) = choose(&dialect::ALL, input);
        let source = Source::new("fuzz.mac", &String::from_utf8_lossy(text));
        match assemble(dialect, source, &mut NoIncludes) {
            Ok(program) => {
                let _ = (
                    program.tape(),
                    program.listing(),
                    program.warnings.to_string(),
                );
                for word in program.image().into_values().take(50) {
                    dialect.disassemble(word, |_| None);
                }
                true
            }
            Err(diagnostics) => diagnostics.to_string().is_empty(),
        }
    },
};
