//! Input past the limits in `docs/limits.md`, with little memory and processor time to refuse it in.
#![cfg(target_os = "linux")]

use crate::folder::{AFTERGLOW, Folder, Run};
use afterglow_devices::computer::Input;
use afterglow_machine::{Checksum, Recording};
use std::process::Command;

/// 256 MiB of address space, and 20 seconds of the processor, however busy the machine is.
const CAPPED: &str = r#"ulimit -v 262144 && ulimit -t 20 && exec "$0" "$@""#;

fn assert_refused(folder: &Folder, command: &str, says: &str) {
    let run = folder.finish(
        Command::new("sh")
            .args(["-c", CAPPED, AFTERGLOW])
            .args(command.split(' ')),
    );
    let errors: String = run.errors.chars().take(400).collect();
    assert!(
        run.status == 1 && run.errors.contains(says),
        "{command}, {says}: {}, {errors}",
        run.status
    );
}

fn assert_each_refused(command: &str, path: &str, cases: &[(String, &str)]) {
    for (text, says) in cases {
        let folder = Folder::new();
        folder.write("game/logic/0.lgc", "");
        folder.write(path, text);
        assert_refused(&folder, command, says);
    }
}

fn numbered(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn a_huge_file_of_any_kind() {
    let folder = Folder::new();
    for name in ["huge", "game/logic/0.lgc", "game/VOL.0"] {
        folder.write(name, b"AGrc\x01");
        let file = std::fs::File::options()
            .write(true)
            .open(folder.0.path().join(name));
        file.unwrap().set_len(4 << 30).unwrap();
    }
    folder.write("script", "mount huge");
    for (command, says) in [
        ("console pdp1 huge", "1 MiB"),
        ("console pdp1 script", "1 MiB"),
        ("asm pdp1 huge -o tape", "4 MiB"),
        ("replay huge", "16 MiB"),
        ("route huge", "4 MiB"),
        ("agi logic huge 0", "16 MiB"),
        ("agi logic game 0", "2 MiB"),
        ("agi build game -o built", "1 MiB"),
        ("menace --games 1000000 --runs 101", "100,000,000"),
    ] {
        assert_refused(&folder, command, says);
    }
}

#[test]
fn a_recording_that_holds_too_much() {
    let recording = |enclosed: u32, inputs, input: Input, rest| {
        let enclosed_media = (0..enclosed)
            .map(|number| number.to_le_bytes().into())
            .collect();
        let model = "pdp1".into();
        let inputs = vec![(0, input); inputs];
        let checksum = Checksum([0; 8]);
        Recording {
            model,
            enclosed_media,
            snapshot: None,
            inputs,
            rest,
            checksum,
        }
        .to_bytes()
    };
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 17 << 20], 1);
    for (bytes, says) in [
        (recording(10_001, 0, Input::Clear, 0), "10,000 tapes"),
        (
            recording(0, 2_500_001, Input::Pen(None), 0),
            "2,500,000 inputs",
        ),
        (recording(0, 1001, Input::Clear, 0), "1,000 fresh starts"),
        (recording(0, 0, Input::Clear, u64::MAX), "1,000 hours"),
        ([b"AGmo\x01", &bomb[..]].concat(), "16 MiB"),
    ] {
        let folder = Folder::new();
        folder.write("recording", bytes);
        assert_refused(&folder, "replay recording", says);
    }
}

#[test]
fn commands_that_ask_too_much() {
    let typing = |count| format!("type \"{}\"", "a".repeat(count));
    let cases = [
        (typing(100_001), "100,000 keys"),
        ("run 1000001".into(), "up to 1000000"),
    ];
    assert_each_refused("console pdp1 script", "script", &cases);
    assert_each_refused(
        "console agi script",
        "script",
        &[(typing(10_001), "10,000 keys")],
    );
}

#[test]
fn assembly_source_that_grows_without_end() {
    let doubling = |level| format!("define m{}\nm{level}\nm{level}\nterminate\n", level + 1);
    let cases = [
        (format!("{}1", "(".repeat(1_000_000)), "64"),
        ("define self\nself\nterminate\nself".into(), "calls itself"),
        ("include \"source\"".into(), "64"),
        (
            format!("define m0\nterminate\n{}m40", numbered(40, doubling)),
            "16 MiB",
        ),
        ("100/\t1\n".repeat(100_001), "100,000"),
        ("1\nstart 4\ntitle\n".repeat(257), "256"),
        (
            format!(
                "define m {}z\nterminate",
                numbered(32, |n| format!("a{n},"))
            ),
            "32",
        ),
    ];
    let cases = cases.map(|(text, says)| (format!("title\n{text}\nstart 4\n"), says));
    assert_each_refused("asm pdp1 source -o tape", "source", &cases);
}

#[test]
fn agi_source_that_grows_without_end() {
    let build = "agi build game -o built";
    let logics = [
        ("if (f1) {".repeat(100_000), "200"),
        ("#include \"0.lgc\"".into(), "64"),
        (numbered(256, |n| format!("print(\"{n}\");\n")), "255"),
        ("v1 = 2;\n".repeat(100_000), "65,535"),
    ];
    assert_each_refused(build, "game/logic/0.lgc", &logics);
    let pictures = [
        ("define tree\ntree\nend\ntree".into(), "16"),
        (format!("polygon red{}", " 1,1".repeat(201)), "200"),
        (
            format!("{}rect red 0,0 159,167", "repeat 99 0,0 ".repeat(9)),
            "5,000,000",
        ),
    ];
    assert_each_refused(build, "game/pictures/0.pic", &pictures);
    let word = |n: usize| [n / 676, n / 26 % 26, n % 26].map(|at| char::from(b'a' + at as u8));
    let words = numbered(1501, |n| format!("{}\n", String::from_iter(word(n))));
    assert_each_refused(build, "game/words.txt", &[(words, "1,500")]);
}

#[test]
fn a_delivery_problem_that_is_too_big() {
    let problem = |items: usize, places: usize, cost: u64| {
        let items = vec![serde_json::json!({"at": 0, "to": 0}); items];
        serde_json::json!({"start": 0, "items": items, "cost": vec![vec![cost; places]; places]})
            .to_string()
    };
    let cases = [
        (problem(33, 1, 0), "limit is 32"),
        (problem(1, 251, 0), "limit is 250"),
        (problem(1, 1, 1 << 50), "out of range"),
        ("[".repeat(1_000_000), "not a delivery problem"),
    ];
    assert_each_refused("route problem", "problem", &cases);
}

fn assert_warns_once(run: &Run, says: &str) {
    assert_eq!(run.errors.matches("warning").count(), 1, "{}", run.errors);
    assert!(run.errors.contains(says), "{}", run.errors);
}

#[test]
fn output_that_has_been_cut_short_says_so() {
    let cases = [
        (
            "730007",
            "run points 10\npoints\nrun points 1000001\npoints",
            "line 7: only the last 1,000,000 points",
        ),
        (
            "730003",
            "run 1\ntyped\nrun 110000\ntyped",
            "line 7: only the last 1,000,000 characters",
        ),
        (
            "730005",
            "run 1\npunched short\nrun 17000\npunched long",
            "line 7: the tape ends at 1 MiB",
        ),
    ];
    for (order, commands, says) in cases {
        let looping = format!("deposit 0 {order}\ndeposit 1 600000\npress start\n");
        assert_warns_once(&Folder::new().console("pdp1", looping + commands), says);
    }
}

#[test]
fn a_games_texts_that_have_been_cut_short_say_so() {
    let folder = Folder::new();
    let counting = r#"addn(v50, 1); display(1, 1, "Count %v50"); return();"#;
    folder.write("game/logic/0.lgc", counting);
    folder.run(&["agi", "build", "game", "-o", "built"]);
    let run = folder.console("agi", "mount built\nrun 1\ntyped\nrun 300\ntyped");
    assert_warns_once(&run, "line 5: only the last 1,000 texts");
}
