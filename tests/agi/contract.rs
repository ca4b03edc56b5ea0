//! The machine contract, under a random player; and no panic, whatever the game.

use crate::rig::*;
use afterglow_agi::{Agi, Game, decompiler::decompile, game::find, opcodes::Action};
use afterglow_machine::{Machine, Session, Verdict};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

fn play_at_random(rig: &mut Rig, random: &mut Pcg32, moves: usize) {
    let commands = [
        "key enter",
        "key enter",
        "key esc",
        "key left",
        "key pageup",
        "key down",
        "key tab",
        "key f5 enter",
        "key f7",
        "key f9",
        "key x",
        r#"type "sing\n""#,
        r#"type "look key\n""#,
        "set floppy on",
        "set floppy off",
        "walk 120 115",
        "clock 1:02:03",
    ];
    for _ in 0..moves {
        let _ = rig.try_run(&format!(
            "{}; run 0.{:06}",
            commands.choose(random).unwrap(),
            random.random_range(0..400_000)
        ));
    }
}

fn random_visit(seed: u64) -> Rig {
    let mut rig = Rig::of(afterglow_tapes::named("lighthouse.zip").unwrap().medium());
    play_at_random(&mut rig, &mut Pcg32::seed_from_u64(seed), 60);
    rig
}

#[test]
fn a_replay_ends_the_same_however_time_is_cut_and_even_through_snapshots() {
    for seed in 0..20 {
        let visit = random_visit(seed);
        let recording = visit.0.session.recording().to_bytes();
        let media = &visit.0.session.media;
        let mut random = Pcg32::seed_from_u64(seed);
        for (longest, restores) in [(3_000, false), (10_000_000, false), (300_000, true)] {
            let mut replay = Session::<Agi>::replay(&recording, media.clone()).unwrap();
            let verdict = loop {
                if let Some(verdict) = replay.take_verdict() {
                    break verdict;
                }
                replay.run(replay.machine().now() + random.random_range(1..longest));
                if restores && random.random_bool(0.2) {
                    *replay.machine_mut() =
                        Agi::restore(&replay.machine().snapshot(), media).unwrap();
                }
            };
            assert_eq!(
                verdict,
                Verdict::Matched(visit.agi().checksum()),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_runs_without_panic() {
    let mut random = Pcg32::seed_from_u64(0);
    let mut refused = 0;
    for seed in 0..10 {
        let visit = random_visit(seed);
        let good = visit.agi().snapshot();
        for _ in 0..150 {
            let mut snapshot = good.clone();
            let near = random.random_range(0..1400);
            snapshot[if near % 2 == 0 {
                near
            } else {
                good.len() - 1 - near % 90
            }] = random.random();
            match Session::<Agi>::restore(snapshot, visit.0.session.media.clone()) {
                Ok(mut session) => {
                    session
                        .input(afterglow_agi::Input::Keys(vec![0x4800, 13, 27, 13]))
                        .unwrap();
                    (0..4).for_each(|_| session.run(session.machine().now() + 100_000));
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!((100..1400).contains(&refused), "{refused} were refused");
}

#[test]
fn random_logic_and_damaged_resources_never_panic() {
    let mut cycles = 0;
    for seed in 0..300 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut logic = String::from("set.view(o0, 0); set.view(o1, 0); v0 = 0; v1 = 1;");
        for _ in 0..25 {
            let action = Action::ALL[1..].choose(&mut random).unwrap();
            let wild = action.arguments().len() > 1 && !action.name().contains("view");
            let argument = |kind: char| match (
                kind.to_ascii_lowercase(),
                random.random_range(0..2),
                random.random::<u8>(),
            ) {
                ('n', _, any) if wild => format!("{any}"),
                ('n', ..) => "0".into(),
                ('m', ..) => r#""Some %v1 words\nand more of them, enough to wrap%s0""#.into(),
                (kind, small, _) => format!("{kind}{small}"),
            };
            logic += &format!(
                "{}({});",
                action.name(),
                action
                    .arguments()
                    .chars()
                    .map(argument)
                    .collect::<Vec<_>>()
                    .join(",")
            );
        }
        let mut files = files(&[("logic/0.lgc", &logic)]);
        for _ in 0..seed % 3 * 4 {
            let (_, bytes) = &mut files[random.random_range(4..7)];
            let at = random.random_range(0..bytes.len());
            bytes[at] = random.random();
        }
        let Ok(medium) = find::from_files(files) else {
            continue;
        };
        let _ = decompile(&Game::open(&medium).unwrap(), 0);
        let mut rig = Rig::of(medium);
        play_at_random(&mut rig, &mut random, 8);
        cycles += rig.agi().cycles();
    }
    assert!(cycles > 500, "only {cycles} cycles ran");
}
