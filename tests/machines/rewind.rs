//! For every machine, a leap to any instant and a replay from there equal running straight through.

use afterglow_agi::{Agi, keys};
use afterglow_devices::computer::Input;
use afterglow_machine::{Checksum, Machine, Micros, SECOND, Session, Verdict};
use afterglow_menace::{Menace, rules::Opponent};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

fn pass<M: Machine>(session: &mut Session<M>, until: Micros) {
    while session.machine().now() < until {
        session.run(until.min(session.machine().now() + SECOND));
        session.note();
    }
}

/// Gives the checksum at instants just after each input.
fn visit<M: Machine>(
    session: &mut Session<M>,
    random: &mut Pcg32,
    operator: &impl Fn(&mut Pcg32) -> M::Input,
) -> Vec<(Micros, Checksum)> {
    let turn = |_| {
        let _ = session.input(operator(random));
        pass(
            session,
            session.machine().now() + random.random_range(1..2 * SECOND),
        );
        let instant = (session.machine().now(), session.machine().checksum());
        pass(session, instant.0 + 1000);
        instant
    };
    (0..40).map(turn).collect()
}

fn hold<M: Machine>(model: &str, opening: &[M::Input], operator: impl Fn(&mut Pcg32) -> M::Input) {
    for seed in 0..3 {
        let (mut random, media) = (Pcg32::seed_from_u64(seed), afterglow_tapes::published());
        let mut session = Session::<M>::power_on(model, media.clone()).unwrap();
        opening
            .iter()
            .for_each(|input| session.input(input.clone()).unwrap());
        let mut instants = Vec::new();
        // The second visit branches off from somewhere in the first.
        for _ in 0..2 {
            instants.retain(|(time, _)| *time < session.machine().now());
            instants.extend(visit(&mut session, &mut random, &operator));
            instants.shuffle(&mut random);
            for &(time, checksum) in instants.iter().take(20) {
                session.leap(time, random.random_range(0..SECOND)).unwrap();
                pass(&mut session, time);
                assert_eq!(
                    session.machine().checksum(),
                    checksum,
                    "seed {seed}, at {time}"
                );
            }
            session.take_over();
        }
        let (start, now) = session.span();
        for recording in [
            session.recording(),
            session.since(random.random_range(start..now)),
            session.still(),
        ] {
            let mut replay = Session::<M>::replay(&recording.to_bytes(), media.clone()).unwrap();
            pass(&mut replay, now);
            assert_eq!(
                replay.take_verdict(),
                Some(Verdict::Matched(session.machine().checksum()))
            );
        }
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
    hold::<Tx0>("tx0-1962", &read_in("rosette.bin"), |random| {
        Input::Deposit {
            name: "tac".into(),
            word: random.random_range(0..1 << 18),
        }
    });
}

#[test]
fn pdp1() {
    hold::<Pdp1>("pdp1", &read_in("lander.rim"), |random| Input::Deposit {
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
    hold::<Agi>("agi", &opening, |random| {
        afterglow_agi::Input::Keys(vec![
            *keys::DIRECTIONS
                .get(random.random_range(0..11))
                .unwrap_or(&keys::ENTER),
        ])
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
    hold::<Menace>(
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
    pass(&mut session, SECOND);
    let early = session.machine().checksum();
    pass(&mut session, 3600 * SECOND);
    assert!((10_000_000..32_000_000).contains(&session.history_bytes()));
    session.leap(SECOND, 0).unwrap();
    pass(&mut session, SECOND);
    assert_eq!(session.machine().checksum(), early);
}
