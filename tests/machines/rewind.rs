//! For every machine, a leap to any instant and a replay from there equal running straight through.

use afterglow_agi::{Agi, keys};
use afterglow_devices::computer::Input;
use afterglow_machine::{Checksum, Machine, Micros, SECOND, Session, TimeSpan, Verdict};
use afterglow_menace::{Menace, rules::Opponent};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

/// A time in a visit, and the state that the machine had then.
#[derive(Clone, Copy)]
struct Instant {
    at: Micros,
    checksum: Checksum,
}

/// Runs a session as a host that offers rewind does.
fn run_until<M: Machine>(session: &mut Session<M>, until: Micros) {
    while session.machine().now() < until {
        session.run(until.min(session.machine().now() + SECOND));
        session.checkpoint_if_due();
    }
}

/// Gives forty of the operator's inputs, and notes an instant after each.
fn visit<M: Machine>(
    session: &mut Session<M>,
    random: &mut Pcg32,
    operator: &impl Fn(&mut Pcg32) -> M::Input,
) -> Vec<Instant> {
    let mut instants = Vec::new();
    for _ in 0..40 {
        // A random input may be refused, which changes nothing.
        let _ = session.input(operator(random));
        let until = session.machine().now() + random.random_range(1..2 * SECOND);
        run_until(session, until);
        let at = session.machine().now();
        let checksum = session.machine().checksum();
        instants.push(Instant { at, checksum });
        run_until(session, at + 1000);
    }
    instants
}

fn check_rewind<M: Machine>(
    model: &str,
    opening: &[M::Input],
    operator: impl Fn(&mut Pcg32) -> M::Input,
) {
    for seed in 0..3 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut session = Session::<M>::power_on(model, afterglow_tapes::published()).unwrap();
        for input in opening {
            session.input(input.clone()).unwrap();
        }
        let mut instants: Vec<Instant> = Vec::new();
        // The second visit branches off from somewhere in the first.
        for _ in 0..2 {
            instants.retain(|instant| instant.at < session.machine().now());
            instants.extend(visit(&mut session, &mut random, &operator));
            instants.shuffle(&mut random);
            for &Instant { at, checksum } in instants.iter().take(20) {
                session.leap(at, random.random_range(0..SECOND)).unwrap();
                run_until(&mut session, at);
                let found = session.machine().checksum();
                assert_eq!(found, checksum, "seed {seed}, at {at}");
            }
            session.take_over();
        }
        check_recordings(&session, &mut random);
    }
}

/// The whole visit, its end, and its last instant alone must each replay to the present state.
fn check_recordings<M: Machine>(session: &Session<M>, random: &mut Pcg32) {
    let TimeSpan { start, end } = session.span();
    let expected = Verdict::Matched(session.machine().checksum());
    for recording in [
        session.recording(),
        session.recording_since(random.random_range(start..end)),
        session.recording_of_present(),
    ] {
        let media = afterglow_tapes::published();
        let mut replay = Session::<M>::replay(&recording.to_bytes(), media).unwrap();
        run_until(&mut replay, end);
        assert_eq!(replay.take_verdict().as_ref(), Some(&expected));
    }
}

fn read_in(tape: &str) -> [Input; 2] {
    [
        Input::Mount(afterglow_tapes::named(tape).unwrap().medium().id()),
        Input::Press("read-in".into()),
    ]
}

#[test]
fn tx0() {
    check_rewind::<Tx0>("tx0-1962", &read_in("rosette.bin"), |random| {
        Input::Deposit {
            name: "tac".into(),
            word: random.random_range(0..1 << 18),
        }
    });
}

#[test]
fn pdp1() {
    check_rewind::<Pdp1>("pdp1", &read_in("lander.rim"), |random| Input::Deposit {
        name: "pad".into(),
        word: random.random_range(0..8) << 15,
    });
}

#[test]
fn agi() {
    let game = afterglow_tapes::named("rhymes.zip").unwrap().medium().id();
    let opening = [
        afterglow_agi::Input::Insert(game),
        afterglow_agi::Input::Floppy(true),
    ];
    check_rewind::<Agi>("agi", &opening, |random| {
        let choice = keys::DIRECTIONS.get(random.random_range(0..11));
        let key = choice.copied().unwrap_or(keys::ENTER);
        afterglow_agi::Input::Keys(vec![key])
    });
}

fn menace_operator(random: &mut Pcg32) -> afterglow_menace::Input {
    use afterglow_menace::Input;
    match random.random_range(0..9) {
        0 => Input::Opponent(Opponent::ALL[random.random_range(0..4)]),
        1 => Input::Pace(random.random_range(5..100)),
        2 => Input::Refill,
        3..6 => Input::Play(random.random_range(0..3000)),
        _ => Input::Mark(random.random_range(0..9)),
    }
}

#[test]
fn menace() {
    check_rewind::<Menace>(
        "menace",
        &[afterglow_menace::Input::Opponent(Opponent::Random)],
        menace_operator,
    );
}

#[test]
fn a_long_history_is_thinned_and_still_reaches_its_start() {
    let mut session = Session::<Pdp1>::power_on("pdp1", Default::default()).unwrap();
    session
        .input(Input::Set {
            option: "memory".into(),
            value: 65536,
        })
        .unwrap();
    run_until(&mut session, SECOND);
    let early = session.machine().checksum();
    run_until(&mut session, 3600 * SECOND);
    assert!((10_000_000..32_000_000).contains(&session.history_bytes()));
    session.leap(SECOND, 0).unwrap();
    run_until(&mut session, SECOND);
    assert_eq!(session.machine().checksum(), early);
}
