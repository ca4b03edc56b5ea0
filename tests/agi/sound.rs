use crate::rig::*;
use afterglow_agi::{
    Agi,
    interpreter::{Signal, TimedSignal},
    mixer::Mixer,
};
use afterglow_machine::Machine;

fn signals(first: &str, commands: &str) -> Vec<TimedSignal> {
    let mut rig = Rig::new(first, "");
    rig.0.session.machine_mut().output.listening = true;
    rig.run(commands);
    assert!(rig.agi().now() > 0);
    rig.agi().output.signals.clone()
}

#[test]
fn the_end_flag_is_set_with_nobody_listening_and_when_a_sound_is_cut_short() {
    assert_eq!(
        Rig::new("set(f50); sound(0, f50);", "").run("run 1; examine f50; run 0.05; examine f50"),
        "0 1"
    );
    for cut in [
        "sound(0, f51);",
        "stop.sound();",
        "new.room(1);",
        "reset(f9);",
    ] {
        assert_eq!(
            Rig::new(&format!("sound(0, f50); {cut}"), "").run("run 0.05; examine f50"),
            "1",
            "{cut}"
        );
    }
    assert_eq!(
        Rig::new("reset(f9); sound(0, f50); if (f50) { v30 = 1; }", "").run("step; examine v30"),
        "1"
    );
}

#[test]
fn a_note_follows_the_envelope_sixty_times_a_second() {
    let attenuations = |first| -> Vec<(u64, u8)> {
        let writes = signals(first, "run 0.51").into_iter();
        writes
            .filter_map(|TimedSignal { time, signal }| {
                if let Signal::Chip(byte @ 0x90..0xa0) = signal {
                    Some((time, byte & 15))
                } else {
                    None
                }
            })
            .collect()
    };
    let loud = attenuations("sound(0, f50);");
    let runs: Vec<_> = loud
        .chunk_by(|a, b| a.1 == b.1)
        .map(|run| (run[0].1, run.len()))
        .collect();
    assert_eq!(
        (runs, loud[29].0),
        (
            vec![(2, 6), (3, 4), (4, 8), (5, 7), (6, 4), (7, 1)],
            500_000
        )
    );
    assert_eq!(attenuations("v23 = 9; sound(0, f50);")[0].1, 9);
}

#[test]
fn the_mix_has_each_voice_at_its_pitch_and_the_speaker_only_the_first() {
    let signals = signals("sound(0, f50);", "run 0.5");
    let strengths = |is_first_muted, is_pc_speaker| {
        let mut mixer = Mixer::new(44_100.0);
        mixer.muted[0] = is_first_muted;
        mixer.is_pc_speaker = is_pc_speaker;
        let samples = mixer.mix(&signals, 0..500_000, 0.5);
        [440.4, 330.0].map(|hertz: f32| {
            let part = |wave: fn(f32) -> f32| {
                (0..)
                    .zip(&samples)
                    .map(|(at, sample)| {
                        sample * wave(at as f32 * hertz * std::f32::consts::TAU / 44_100.0)
                    })
                    .sum::<f32>()
            };
            part(f32::sin).hypot(part(f32::cos)) > 300.0
        })
    };
    assert_eq!(
        [
            strengths(false, false),
            strengths(true, false),
            strengths(false, true)
        ],
        [[true, true], [false, true], [true, false]]
    );
}

/// The first voice's attenuation as a tune begins, after those commands.
fn attenuation_after(rig: &mut Rig, commands: &str) -> u8 {
    rig.run(commands);
    rig.run("deposit f60 1; step");
    rig.0.session.machine_mut().output.listening = true;
    rig.0.session.machine_mut().output.signals.clear();
    rig.run("run 0.02");
    let first = rig
        .agi()
        .output
        .signals
        .iter()
        .find_map(|timed| match timed.signal {
            Signal::Chip(byte @ 0x90..0xa0) => Some(byte & 15),
            _ => None,
        });
    first.unwrap()
}

fn with_volume_keys(first: &str) -> Rig {
    Rig::new(
        &format!("{first} set.key(45, 0, c1); set.key(43, 0, c2);"),
        "if (controller(c1)) { v23--; } if (controller(c2) && v23 < 15) { v23++; }
         if (f60) { reset(f60); sound(0, f50); }",
    )
}

#[test]
fn a_game_that_begins_with_v23_at_15_means_loudest_and_its_keys_work() {
    let mut rig = with_volume_keys("v23 = 15;");
    assert_eq!(attenuation_after(&mut rig, "step"), 2);
    assert_eq!(attenuation_after(&mut rig, "key - - -; step 3"), 5);
    assert_eq!(attenuation_after(&mut rig, "key +; step"), 4);
    assert_eq!(attenuation_after(&mut rig, "deposit v23 0"), 15);

    let restored = Agi::restore(&rig.agi().snapshot(), &rig.0.session.media).unwrap();
    *rig.0.session.machine_mut() = restored;
    assert_eq!(attenuation_after(&mut rig, "step"), 15, "it stays down");
    assert_eq!(attenuation_after(&mut rig, "deposit v23 15"), 2);
}

#[test]
fn only_the_first_cycle_decides_which_way_v23_counts() {
    let mut rig = with_volume_keys("");
    assert_eq!(attenuation_after(&mut rig, "step; deposit v23 15"), 15);
    let mut rig = with_volume_keys(r#"print("Welcome"); v23 = 100;"#);
    assert_eq!(attenuation_after(&mut rig, "step; key enter; step"), 2);
}

#[test]
fn a_game_that_takes_v23_for_a_free_variable_is_always_heard() {
    for (uses, at_zero) in [
        ("if (v23 == 15) { v30++; }", 2),
        ("if (v23 < 15) { v30++; }", 15),
    ] {
        let mut rig = with_volume_keys(&format!("v23 = 0; {uses} v23 = 15;"));
        assert_eq!(attenuation_after(&mut rig, "step"), 2);
        assert_eq!(attenuation_after(&mut rig, "deposit v23 0"), at_zero);
    }
}
