//! The machine contract, on random programs under a random operator.

use afterglow_devices::{
    computer::{Breakpoint, Computer, Input, State},
    scope::Point,
    word::ONES,
};
use afterglow_machine::{Media, Medium, Micros, Session, Verdict, format::Error};
use afterglow_pdp1::{
    Pdp1,
    order_code::{INDIRECT, PDP1D_CODES, SKP, code_of},
};
use afterglow_tx0::Tx0;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

/// A random program fills so many words.
const PROGRAM_WORDS: u32 = 0o400;
/// Keeps an instruction's operation, and brings its address within the program.
const WITHIN_PROGRAM: u32 = 0o760000 | (PROGRAM_WORDS - 1);
/// A sixtieth of a second.
const FRAME: Micros = 16_667;

/// What a random operator needs to know of a computer.
trait Subject: Computer + Clone {
    const MODELS: &[&str];
    const KEYS: &[&str];
    const SWITCHES: &[&str];
    const TEST_WORD: &str;

    /// Turns random bits into an instruction that is likely to keep the program going.
    fn instruction(bits: u32) -> u32;

    /// Two instructions that the sprint takes as one when they are at this address, or nearly so.
    fn pair(address: u32, random: &mut Pcg32) -> [u32; 2];

    /// Runs one instruction cycle by cycle, with no sprint, or waits for no longer than `until`.
    fn run_slowly(&mut self, until: Micros);
}

impl Subject for Tx0 {
    const MODELS: &[&str] = &["tx0-1959", "tx0-1962"];
    const KEYS: &[&str] = &["stop", "read-in", "test"];
    const SWITCHES: &[&str] = &[
        "stop-0",
        "stop-1",
        "step",
        "repeat",
        "display",
        "type-in",
        "cm-select",
    ];
    const TEST_WORD: &str = "tbr";

    fn instruction(bits: u32) -> u32 {
        let is_operate = bits >= 0o600000;
        if is_operate {
            bits
        } else {
            bits & WITHIN_PROGRAM
        }
    }

    fn pair(address: u32, random: &mut Pcg32) -> [u32; 2] {
        let trn = 0o400000 + address + [2, 2, 2, 3].choose(random).unwrap();
        let com = *[0o600040, 0o600040, 0o600041].choose(random).unwrap();
        [trn, com]
    }

    fn run_slowly(&mut self, until: Micros) {
        self.run_watched(until, &mut |_, _| {});
    }
}

impl Subject for Pdp1 {
    const MODELS: &[&str] = &["pdp1"];
    const KEYS: &[&str] = &[
        "stop",
        "read-in",
        "start",
        "start-break",
        "examine",
        "deposit",
    ];
    const SWITCHES: &[&str] = &["single-step", "single-inst", "extend", "ext", "sbm"];
    const TEST_WORD: &str = "tw";

    fn instruction(bits: u32) -> u32 {
        let code = code_of(bits);
        if code == 0 || PDP1D_CODES.contains(&code) {
            // It would halt, so make it an `iot` for one of the first eight devices.
            0o720000 | (bits & 0o14007)
        } else if code >= SKP {
            bits
        } else {
            bits & (WITHIN_PROGRAM | INDIRECT)
        }
    }

    fn pair(_: u32, random: &mut Pcg32) -> [u32; 2] {
        let skip = 0o640000 | (random.random::<u32>() & random.random::<u32>() & 0o17777);
        let orders = [0o1200, 0o1200, 0o7300].choose(random).unwrap();
        let operate = 0o760000 | (random.random::<u32>() & orders);
        [skip, operate]
    }

    fn run_slowly(&mut self, until: Micros) {
        self.run_watched(until, &mut |_, _| {});
    }
}

fn random_input<C: Subject>(random: &mut Pcg32, session: &mut Session<C>) -> Input {
    match random.random_range(0..12) {
        0 => Input::Press(C::KEYS.choose(random).unwrap().to_string()),
        1 => Input::Deposit {
            name: C::SWITCHES.choose(random).unwrap().to_string(),
            word: random.random_bool(0.3).into(),
        },
        2 => Input::Deposit {
            name: C::TEST_WORD.into(),
            word: random.random_range(0..=ONES),
        },
        3 => Input::Pen(Some(Point {
            x: random.random_range(-9..9),
            y: random.random_range(-9..9),
        })),
        4 => Input::Strike(vec![random.random_range(0..64); 2]),
        5 => {
            let lines: Vec<u8> = (0..40).map(|_| random.random()).collect();
            Input::Mount(session.media.bring(Medium::new(&lines)))
        }
        6..=8 => Input::Deposit {
            name: "pc".into(),
            word: random.random_range(0..PROGRAM_WORDS),
        },
        _ => Input::Press(C::RESUME_KEY.into()),
    }
}

fn random_program<C: Subject>(random: &mut Pcg32) -> Session<C> {
    let model = C::MODELS.choose(random).unwrap();
    let mut session = Session::<C>::power_on(model, Media::default()).unwrap();
    for address in 0..PROGRAM_WORDS {
        let word = C::instruction(random.random_range(0..=ONES));
        session.input(Input::Store { address, word }).unwrap();
    }
    session
}

/// Chance alone would seldom put them together.
fn scatter_pairs<C: Subject>(random: &mut Pcg32, session: &mut Session<C>) {
    for _ in 0..PROGRAM_WORDS / 4 {
        let first = random.random_range(0..PROGRAM_WORDS);
        for (address, word) in (first..).zip(C::pair(first, random)) {
            session.input(Input::Store { address, word }).unwrap();
        }
    }
}

/// A random program, and sixty random inputs with some time after each.
fn random_visit<C: Subject>(seed: u64) -> Session<C> {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut session = random_program::<C>(&mut random);
    for _ in 0..60 {
        let input = random_input(&mut random, &mut session);
        session.input(input).unwrap();
        session.run(session.machine().now() + random.random_range(0..60_000));
    }
    session
}

/// Plays a replay to its end, in stretches as long as `slice` says.
fn verdict<C: Subject>(mut replay: Session<C>, mut slice: impl FnMut() -> Micros) -> Verdict {
    loop {
        if let Some(verdict) = replay.take_verdict() {
            return verdict;
        }
        replay.run(replay.machine().now() + slice());
    }
}

fn a_replay_ends_the_same_however_time_is_cut<C: Subject>() {
    for seed in 0..100 {
        let visit = random_visit::<C>(seed);
        let recording = visit.recording().to_bytes();
        let mut random = Pcg32::seed_from_u64(seed);
        for longest in [50, 7_000, 10_000_000] {
            let replay = Session::<C>::replay(&recording, Media::default()).unwrap();
            let verdict = verdict(replay, || random.random_range(1..longest));
            assert_eq!(
                verdict,
                Verdict::Matched(visit.machine().checksum()),
                "seed {seed}"
            );
        }
    }
}

/// One that the machine is likely to meet soon, or has just met.
fn random_breakpoint<C: Subject>(random: &mut Pcg32, machine: &C) -> Breakpoint {
    let mut later = machine.clone();
    later.set_breakpoint(Breakpoint::None);
    later.run(machine.now() + random.random_range(0..600));
    let status = later.status();
    match random.random_range(0..4) {
        0 => Breakpoint::None,
        1 => Breakpoint::Instructions(status.instructions),
        2 => Breakpoint::Points(later.peripherals().points() + random.random_range(0..2)),
        _ => Breakpoint::Address(status.next_address.unwrap_or(0)),
    }
}

fn is_at<C: Subject>(breakpoint: Breakpoint, machine: &C) -> bool {
    let status = machine.status();
    let pc = machine.examine("pc").unwrap();
    breakpoint.is_met(status.instructions, pc, machine.peripherals())
}

/// Runs a machine, and a copy of it cycle by cycle. Tells whether the breakpoint stopped them.
fn race<C: Subject>(fast: &mut C, breakpoint: Breakpoint, until: Micros, case: &str) -> bool {
    let output = &mut fast.peripherals_mut().output;
    output.flashes.clear();
    output.pen_saw_flash = false;
    let mut slow = fast.clone();
    fast.set_breakpoint(breakpoint);
    fast.run(until);

    let mut has_met = false;
    while slow.now() < fast.now() {
        assert!(!has_met, "{case}: it ran past {breakpoint:?}");
        let before = slow.status().instructions;
        slow.run_slowly(until.min(fast.now()));
        has_met = slow.status().instructions > before && is_at(breakpoint, &slow);
    }
    assert!(fast.snapshot() == slow.snapshot(), "{case}: they differ");
    let output = &fast.peripherals().output;
    assert_eq!(output.flashes, slow.peripherals().output.flashes, "{case}");

    let has_cause =
        is_at(breakpoint, fast) || output.pen_saw_flash || fast.status().state == State::Halted;
    assert!(fast.now() >= until || has_cause, "{case}: it stopped early");
    has_met
}

fn the_sprint_stops_where_the_slow_loop_does_and_in_the_same_state<C: Subject>() {
    let mut stops = 0;
    for seed in 0..200 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut session = random_program::<C>(&mut random);
        if seed % 2 == 1 {
            scatter_pairs(&mut random, &mut session);
        }
        for round in 0..60 {
            let input = random_input(&mut random, &mut session);
            session.input(input).unwrap();
            let machine = session.machine_mut();
            let breakpoint = random_breakpoint(&mut random, machine);
            let until = machine.now() + random.random_range(0..6_000);
            let case = format!("seed {seed}, round {round}");
            stops += u32::from(race(machine, breakpoint, until, &case));
        }
    }
    assert!(stops > 300, "only {stops} runs met their breakpoints");
}

fn a_restored_snapshot_goes_on_as_the_original_does<C: Subject>() {
    for seed in 0..200 {
        let mut original = random_visit::<C>(seed);
        let mut restored =
            Session::<C>::restore(original.machine().snapshot(), original.media.clone()).unwrap();
        for session in [&mut original, &mut restored] {
            session.input(Input::Press(C::RESUME_KEY.into())).unwrap();
            session.run(session.machine().now() + 300_000);
        }
        let checksum = original.machine().checksum();
        assert_eq!(restored.machine().checksum(), checksum, "seed {seed}");
        let replay =
            Session::<C>::replay(&restored.recording().to_bytes(), Media::default()).unwrap();
        assert_eq!(
            verdict(replay, || FRAME),
            Verdict::Matched(checksum),
            "seed {seed}"
        );
    }
}

fn a_cut_off_or_newer_recording_is_refused<C: Subject>() {
    let mut recording = random_visit::<C>(1).recording().to_bytes();
    let open = |bytes: &[u8]| Session::<C>::replay(bytes, Media::default()).err();
    for length in 4..recording.len() {
        assert_eq!(
            open(&recording[..length]),
            Some(Error::Damaged("recording"))
        );
    }
    assert_eq!(open(b"PK\x03\x04"), Some(Error::WrongKind("recording")));
    recording[4] += 1;
    assert_eq!(open(&recording), Some(Error::Newer("recording")));
}

fn a_damaged_snapshot_is_refused_or_runs_without_panic<C: Subject>() {
    let visit = random_visit::<C>(2);
    let mut random = Pcg32::seed_from_u64(0);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut snapshot = visit.machine().snapshot();
        let place = snapshot.len() - random.random_range(1..130);
        snapshot[place] = random.random();
        match C::restore(&snapshot, &visit.media) {
            Ok(mut machine) => machine.run(machine.now() + 5_000),
            Err(_) => refused += 1,
        }
    }
    assert!((500..2900).contains(&refused), "{refused} were refused");
}

macro_rules! on_each_computer {
    ($($check:ident),*) => {$(
        mod $check {
            #[test]
            fn tx0() {
                super::$check::<super::Tx0>();
            }

            #[test]
            fn pdp1() {
                super::$check::<super::Pdp1>();
            }
        }
    )*};
}

on_each_computer!(
    a_replay_ends_the_same_however_time_is_cut,
    the_sprint_stops_where_the_slow_loop_does_and_in_the_same_state,
    a_restored_snapshot_goes_on_as_the_original_does,
    a_cut_off_or_newer_recording_is_refused,
    a_damaged_snapshot_is_refused_or_runs_without_panic
);
