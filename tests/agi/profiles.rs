//! One small game under each version of the interpreter that peterkelly/agi-re describes.

use crate::rig::*;
use afterglow_agi::{
    game::find,
    interpreter::{Signal, State},
    resource::picture::BLANK,
};

const VERSIONS: [&str; 10] = [
    "2.089",
    "2.230",
    "2.272",
    "2.411",
    "2.440",
    "2.917",
    "2.936",
    "3.002.086",
    "3.002.102",
    "3.002.149",
];
const OTHER: &str =
    "animate.obj(o1); set.view(o1, 0); position(o1, 30, 120); draw(o1); stop.cycling(o1);";

/// One directory, and a second length in each resource's header.
fn repack_for_version_3(files: &mut GameFiles) {
    let old = file_named(files, "VOL.0").clone();
    let mut starts = Vec::new();
    let mut entries = Vec::<u8>::new();
    let mut volume = Vec::new();
    for name in ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"] {
        starts.extend((8 + entries.len() as u16).to_le_bytes());
        for &[high, middle, low] in file_named(files, name).as_chunks().0 {
            let resource = &old[u32::from_be_bytes([0, high, middle, low]) as usize..];
            let length = usize::from(u16::from_le_bytes([resource[3], resource[4]]));
            entries.extend(&(volume.len() as u32).to_be_bytes()[1..]);
            volume.extend([&resource[..5], &resource[3..5 + length]].concat());
        }
    }
    files.retain(|(name, _)| name == "WORDS.TOK" || name == "OBJECT");
    files.extend([
        ("XDIR".into(), [starts, entries].concat()),
        ("XVOL.0".into(), volume),
    ]);
}

/// Compares what is seen under each version. Each expected value holds from its version onward.
#[track_caller]
fn check<T: PartialEq + std::fmt::Debug>(
    files: &GameFiles,
    see: impl Fn(&mut Rig) -> T,
    expected: &[(&str, T)],
) {
    for version in VERSIONS {
        let mut files = files.clone();
        if version.starts_with('3') {
            repack_for_version_3(&mut files);
        }
        files.push(("AGIDATA.OVL".into(), format!("Version {version} ").into()));
        let mut rig = Rig::of(find::from_files(files).unwrap());
        let (_, expected) = expected
            .iter()
            .rfind(|(since, _)| *since <= version)
            .unwrap();
        assert_eq!(see(&mut rig), *expected, "{version}");
    }
}

fn in_yard(first: &str) -> GameFiles {
    files_with(&format!("{ENTER_YARD} {first}"), "", &[])
}

/// As [`check`], for what commands print.
#[track_caller]
fn check_printed(files: &GameFiles, commands: &str, expected: &[(&str, &str)]) {
    let expected: Vec<_> = expected
        .iter()
        .map(|(since, text)| (*since, text.to_string()))
        .collect();
    check(files, |rig| rig.run(commands), &expected);
}

#[test]
fn print_at_always_takes_four_arguments() {
    let game = in_yard(r#"set(f15); print.at("ab cd", 3, 5, 4); v30 = 7;"#);
    let see = |rig: &mut Rig| (rig.run("step; examine v30"), rig.row(5)[5..7].to_string());
    check(&game, see, &[("2", ("7".into(), "cd".into()))]);
}

#[test]
fn quitting_and_restarting_ask_or_do_not() {
    let asks = |rig: &mut Rig| {
        rig.run("step");
        rig.agi().state() == State::Waiting
    };
    check(&in_yard("quit(0);"), asks, &[("2", false), ("2.272", true)]);
    let restarts = in_yard("if (!f6) { set(f16); restart.game(); }");
    check(
        &restarts,
        asks,
        &[("2", false), ("2.411", true), ("2.440", false)],
    );
}

#[test]
fn early_versions_keep_f15_wrap_distances_and_choose_no_item() {
    let game = in_yard("set(f15); show.pic();");
    check_printed(&game, "step; examine f15", &[("2", "1"), ("2.411", "0")]);
    let apart = "position(o0, 0, 37); position(o1, 156, 167); distance(o0, o1, v30);";
    let game = in_yard(&format!("{OTHER} {apart}"));
    check_printed(&game, "step; examine v30", &[("2", "30"), ("2.411", "254")]);
    let game = in_yard("v25 = 9; set(f13); status();");
    check_printed(
        &game,
        "step; key enter; step; examine v25",
        &[("2", "9"), ("2.411", "1")],
    );
}

#[test]
fn a_game_with_later_commands_is_not_held_to_an_early_version() {
    let game = in_yard(r#"if (said("look") || !f50) { close.window(); } set(f13); status();"#);
    check_printed(&game, "step; key enter; step; examine v25", &[("2", "1")]);
}

#[test]
fn the_parser_has_its_version_s_strings_and_wildcards() {
    let parsed = |string: &str, words: &str| {
        in_yard(&format!(
            r#"set.string({string}, "look key"); parse({string}); if (said({words})) {{ v30 = 1; }}"#
        ))
    };
    let commands = "step; examine v30";
    check_printed(
        &parsed("s5", r#""look", "rol""#),
        commands,
        &[("2", "0"), ("2.230", "1")],
    );
    check_printed(
        &parsed("s6", r#""look", "key""#),
        commands,
        &[("2", "0"), ("2.411", "1")],
    );
    check_printed(&parsed("s12", r#""look", "key""#), commands, &[("2", "0")]);
}

#[test]
fn early_versions_steer_late_and_keep_a_motion_that_is_stopped() {
    let game = in_yard(&format!("{OTHER} move.obj(o1, 30, 120, 1, f50);"));
    let commands = "step; examine f50; step; examine f50";
    check_printed(&game, commands, &[("2", "0 1"), ("2.411", "1 1")]);
    for command in ["stop.motion(o1);", "start.motion(o1);"] {
        let game = in_yard(&format!("{OTHER} move.obj(o1, 35, 120, 1, f50); {command}"));
        check_printed(&game, "step 9; examine f50", &[("2", "1"), ("2.272", "0")]);
    }
}

#[test]
fn only_one_version_counts_reaching_the_left_edge() {
    let game = in_yard("position(o0, 1, 120); v6 = 7;");
    check_printed(
        &game,
        "step 2; examine v2",
        &[("2", "0"), ("3.002.086", "4"), ("3.002.102", "0")],
    );
}

#[test]
fn each_version_chooses_loops_in_its_own_way() {
    let loop_of_ego = |rig: &mut Rig| {
        rig.run("step");
        rig.agi().ego().loop_number
    };
    let slow = in_yard("v30 = 5; step.time(o0, v30); v6 = 7;");
    check(&slow, loop_of_ego, &[("2", 1), ("2.411", 0)]);

    let view = "loop\nr\n".repeat(5);
    let five_loops = |first: &str| {
        let first = format!("{ENTER_YARD} set.view(o0, 1); v6 = 5; {first}");
        files_with(&first, "", &[("views/1.view", &view)])
    };
    check(
        &five_loops(""),
        loop_of_ego,
        &[("2", 0), ("2.936", 2), ("3.002.102", 0)],
    );
    check(
        &five_loops("set(f20);"),
        loop_of_ego,
        &[("2", 0), ("2.936", 2)],
    );
}

#[test]
fn objects_of_one_priority_overlap_in_their_version_s_order() {
    let colour = |rig: &mut Rig| {
        rig.run("step");
        rig.colour_at(50, 120)
    };
    // Ego is red and the nearer. The other is green.
    let both = format!("{OTHER} set.cel(o1, 1); position(o1, 50, 120); position(o0, 50, 121);");
    let stopped = in_yard(&format!("{both} stop.update(o0); stop.update(o1);"));
    check(&stopped, colour, &[("2", 2), ("2.230", 4)]);
    let fixed = in_yard(&format!("{both} set.priority(o1, 11);"));
    check(&fixed, colour, &[("2", 4), ("2.936", 2)]);
}

#[test]
fn one_version_mirrors_by_the_loop() {
    // Two loops share one cel, red and then green. The loop's first byte is its count of cels.
    let view = |header: u8| {
        let mut files = in_yard("set.view(o0, 1); set.loop(o0, 1); last.cel(o0, v30);");
        let bytes = [
            1, 1, 2, 0, 0, 9, 0, 9, 0, header, 3, 0, 2, 1, 0, 0x41, 0x21, 0,
        ];
        append_resource(&mut files, "VIEWDIR", &bytes);
        files.push(("AGIDATA.OVL".into(), b"Version 2.230 ".into()));
        let mut rig = Rig::of(find::from_files(files).unwrap());
        (rig.run("step; examine v30"), rig.colour_at(50, 120))
    };
    assert_eq!(
        [0x01, 0xc1, 0xd1].map(view),
        [4, 2, 4].map(|colour| ("0".to_string(), colour))
    );
}

#[test]
fn brushes_grew_from_version_to_version() {
    let painted = |strokes: &[u8]| {
        let mut files = files_with("v30 = 1; draw.pic(v30);", "", &[]);
        append_resource(&mut files, "PICDIR", strokes);
        files
    };
    let plotted = |rig: &mut Rig| {
        rig.run("step");
        (0..)
            .zip(rig.agi().picture())
            .filter(|(_, pixel)| **pixel != BLANK)
            .map(|(at, _)| at)
            .collect::<Vec<usize>>()
    };
    let round = painted(&[0xf0, 0, 0xf9, 1, 0xfa, 10, 1, 0xff]);
    let block = vec![9, 10, 169, 170, 329, 330];
    check(
        &round,
        plotted,
        &[
            ("2", vec![]),
            ("2.411", vec![170]),
            ("2.440", block),
            ("3", vec![169, 170]),
        ],
    );

    let at_right_edge = painted(&[0xf0, 0, 0xf9, 0x12, 0xfa, 159, 2, 0xff]);
    let wraps = |rig: &mut Rig| plotted(rig).contains(&160);
    check(
        &at_right_edge,
        wraps,
        &[("2", false), ("2.440", true), ("3", false)],
    );
}

#[test]
fn each_version_shapes_a_note_in_its_own_way() {
    // The first and the twentieth tick of a tone, and the first of the noise.
    let attenuations = |rig: &mut Rig| {
        rig.0.session.machine_mut().output.listening = true;
        rig.run("run 0.4");
        let of_voice = |register: u8, tick: usize| {
            let mut writes =
                rig.agi()
                    .output
                    .signals
                    .iter()
                    .filter_map(|timed| match timed.signal {
                        Signal::Chip(byte) if byte & 0xf0 == register => Some(byte & 15),
                        _ => None,
                    });
            writes.nth(tick).unwrap()
        };
        [of_voice(0x90, 0), of_voice(0x90, 19), of_voice(0xf0, 0)]
    };
    let mut game = files_with("v23 = 1; sound(1, f50);", "", &[]);
    let tone = [60, 0, 15, 0x8e, 0x94, 0xff, 0xff];
    let noise = [60, 0, 0, 0xe4, 0xf4, 0xff, 0xff];
    append_resource(
        &mut game,
        "SNDDIR",
        &[&[8, 0, 13, 0, 13, 0, 15, 0][..], &tone, &noise].concat(),
    );
    let expected = [
        ("2", [7; 3]),
        ("2.272", [8; 3]),
        ("2.411", [5; 3]),
        ("2.917", [5, 8, 7]),
    ];
    check(&game, attenuations, &expected);
}
