//! The `afterglow` command, as a user runs it.

use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_afterglow"))
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    fn console(&self, model: &str, script: impl AsRef<[u8]>) -> Run {
        self.write("script", script);
        self.run(&["console", model, "script"])
    }
}

fn files_in(folder: &str) -> Vec<std::path::PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(folder);
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    files
}

/// Each script in `tests/scripts/MACHINE/` must print what follows its `#>` marks.
#[test]
fn scripts_print_what_they_say() {
    for machine in files_in("scripts") {
        let model = machine.file_name().unwrap().to_str().unwrap();
        for path in files_in(&format!("scripts/{model}")) {
            let script = fs::read_to_string(&path).unwrap();
            let expected = script.lines().filter_map(|line| Some(line.split_once("#> ")?.1));
            let run = Folder::new().console(model, &script);
            assert_eq!((run.status, run.errors.as_str()), (0, ""), "{}", path.display());
            let (found, expected): (Vec<_>, Vec<_>) =
                (run.out.lines().collect(), expected.collect());
            assert_eq!(found.join(" "), expected.join(" "), "{}", path.display());
        }
    }
}

/// If this fails, recordings that users have kept no longer open.
#[test]
fn kept_recordings_still_replay() {
    for path in
        files_in("recordings").iter().filter(|path| path.extension().unwrap() == "afterglow")
    {
        let run = Folder::new().run(&["replay", path.to_str().unwrap()]);
        assert!(run.status == 0 && run.out.starts_with("ok"), "{}", run.errors);
    }
}

#[test]
fn a_script_stops_at_its_first_error_and_names_the_line() {
    for (line, says) in [
        ("frobnicate", "no command `frobnicate`"),
        ("deposit 20", "deposit WHERE WORD"),
        ("deposit 20 8", "not an octal number"),
        ("deposit 10000 1", "memory ends at 7777"),
        ("deposit xr 1", "use tx0-1962"),
        ("examine io", "no `io`"),
        ("examine 30-20", "backwards"),
        ("press continue", "no key `continue`"),
        ("run -1", "not a time"),
        ("run 1e99", "not a time"),
        ("run to 20", "press restart"),
        ("pen 900 0", "off the scope"),
        ("type hello", "double quotes"),
        ("type \"?\"", "no key for `?`"),
        ("strike 100", "0 to 77"),
        ("set muldiv on", "no option"),
        ("mount nowhere.bin", "cannot read nowhere.bin"),
    ] {
        let run =
            Folder::new().console("tx0-1959", format!("echo one # two\n\n{line}\necho three"));
        assert_eq!((run.status, run.out.as_str()), (1, "one\n"), "{line}");
        assert!(
            run.errors.contains("line 3") && run.errors.contains(says),
            "{line}: {}",
            run.errors
        );
    }
    assert_eq!(Folder::new().run(&["console", "eniac"]).status, 2);
}

#[test]
fn waits_that_never_end_give_up() {
    let stuck = "deposit 0 763000\n";
    assert!(
        Folder::new()
            .console("tx0-1959", format!("{stuck}step"))
            .errors
            .contains("10 emulated seconds")
    );
    let run = Folder::new().console("tx0-1959", format!("{stuck}press restart\nrun points 1"));
    assert!(run.errors.contains("600 emulated seconds: the reader is waiting"));
}

#[test]
fn scripts_as_people_save_them_run_alike() {
    let clean = "deposit ac 5\nexamine ac\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.to_uppercase().replace(' ', "\t "),
    ];
    for script in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Folder::new().console("tx0-1959", script).out, "000005\n");
    }
}

const SUM: &str = "sum\n100|\ngo,\tcla\n\tadd (2\n\tadd (3\n\thlt\nconstants\n";

#[test]
fn an_assembled_tape_reads_in_and_runs() {
    for (model, top) in [("tx0-1959", "7777"), ("tx0-1962", "17777")] {
        for (ending, restart) in [
            ("start go", ""),
            ("start add go", "examine ac\npress restart\nrun 1"),
            ("noinput\nstart go", ""),
            (&format!("{top}|\t1\nstart go"), ""),
        ] {
            let folder = Folder::new();
            folder.write("sum.mac", format!("{SUM}{ending}"));
            assert_eq!(folder.run(&["asm", model, "sum.mac", "-o", "sum.bin"]).status, 0);
            let run = folder.console(
                model,
                format!("mount sum.bin\npress read-in\nrun 9\n{restart}\nexamine ac"),
            );
            let halted = if restart.is_empty() { "" } else { "400100\n" };
            assert_eq!(
                (run.out, run.errors),
                (format!("{halted}000005\n"), String::new()),
                "{model} {ending}"
            );
        }
    }
}

const PDP1_SUM: &str = "sum\n100/\ngo,\tlaw 2\n\tadd (3\n\thlt\nconstants\n";

#[test]
fn a_pdp1_tape_reads_in_the_same_cold_or_while_running() {
    // Each is busy with a device, or stuck, when Read In is pressed.
    let busy = ["724003", "730003", "720002", "730002", "730000", "100000", "720055"].map(|word| {
        format!("deposit 0 {word}\ndeposit 1 600000\npress start\ntype \"a\"\nrun 0.15")
    });
    for ending in ["start go", "noinput\nstart go", "7777/\t1\nstart go"] {
        let folder = Folder::new();
        folder.write("sum.mac", format!("{PDP1_SUM}{ending}"));
        assert_eq!(folder.run(&["asm", "pdp1", "sum.mac", "-o", "sum.rim"]).status, 0);
        for before in busy.iter().chain([&String::new()]) {
            let script =
                format!("{before}\nmount sum.rim\npress read-in\nrun 9\nexamine ac\nexamine pc");
            let run = folder.console("pdp1", script);
            assert_eq!(
                (run.out.as_str(), run.errors.as_str()),
                ("000005\n000103\n", ""),
                "{ending}, {before}"
            );
        }
    }
}

#[test]
fn the_pdp1_reader_takes_lines_and_words_and_waits_at_the_end_of_its_tape() {
    let folder = Folder::new();
    folder.write("data", [0o153, 0o201, 0o077, 0o302, 0o203, 0o205]);
    let program = "deposit 0 730001\ndeposit 1 730002\ndeposit 2 720001\ndeposit 3 720033\ndeposit 4 720030\ndeposit 5 730001";
    let script = "mount data\nstep\nexamine io\nstep\nexamine io\nstatus\nstep\nrun 1\nstep\nexamine io\nstep\nexamine io
        press continue\nrun 1\nexamine in-out-halt\nmount data\nrun 1\nexamine io";
    assert_eq!(
        folder.console("pdp1", format!("{program}\n{script}")).out.replace('\n', " "),
        "000153 010203 stopped 12510 2 320000 000205 000001 000153 "
    );
}

#[test]
fn a_spoilt_pdp1_tape_is_explained_and_halts_its_loader() {
    let folder = Folder::new();
    folder.write("sum.mac", format!("{PDP1_SUM}start go"));
    folder.run(&["asm", "pdp1", "sum.mac", "-o", "sum.rim"]);
    let mut tape = folder.read("sum.rim");
    folder.write("cut.rim", &tape[..210]);
    tape[205] ^= 1;
    folder.write("bad.rim", tape);
    let run = folder.console("pdp1", "mount bad.rim\npress read-in\nrun 9\nexamine pc");
    assert!(run.errors.contains("the block for address 100 has a bad checksum"), "{}", run.errors);
    assert_eq!(run.out, "007775\n");
    assert!(folder.console("pdp1", "mount cut.rim\npress read-in").errors.contains("cut off"));
    assert!(folder.console("pdp1", "mount sum.mac\npress read-in").errors.contains("this is text"));
}

#[test]
fn asm_prints_an_image_writes_a_listing_and_points_at_errors() {
    let folder = Folder::new();
    folder.write("sum.mac", SUM);
    let run = folder.run(&["asm", "tx0-1959", "sum.mac", "--image", "--listing", "sum.lst"]);
    assert_eq!(
        run.out,
        "0100 740000\n0101 200104\n0102 200105\n0103 630000\n0104 000002\n0105 000003\n"
    );
    assert!(String::from_utf8(folder.read("sum.lst")).unwrap().contains("0103 630000   \thlt"));

    folder.write("main.mac", "title\ninclude \"bad.mac\"");
    folder.write("bad.mac", "\n  add nowhere");
    let run = folder.run(&["asm", "tx0-1959", "main.mac", "-o", "bad.bin"]);
    assert!(run.status == 1 && run.errors.contains("bad.mac:2:7"), "{}", run.errors);
    assert!(!folder.0.path().join("bad.bin").exists());
}

#[test]
fn a_bad_tape_is_explained_and_behaves_as_on_the_real_machine() {
    let folder = Folder::new();
    let mut tape = afterglow_tapes::named("mouse-1.bin").unwrap().lines.to_vec();
    tape[280] ^= 1;
    folder.write("bad.bin", tape);
    let run = folder.console("tx0-1959", "mount bad.bin\npress read-in\nrun 9\nexamine pc");
    assert!(run.errors.contains("bad checksum"));
    assert_eq!(run.out, "007761\n");

    folder.write("huge.bin", vec![0; 2 << 20]);
    assert!(folder.console("tx0-1959", "mount huge.bin").errors.contains("over 1 MiB"));
}

#[test]
fn an_agi_game_is_built_looked_into_played_and_replayed() {
    let (folder, source) =
        (Folder::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/../../tapes/examples/lighthouse"));
    assert_eq!(folder.run(&["agi", "build", source, "-o", "game"]).status, 0);
    folder.write("game.zip", afterglow_tapes::named("lighthouse.zip").unwrap().lines);

    folder.run(&["agi", "picture", "game.zip", "1", "--visual", "v.bin", "--priority", "p.bin"]);
    let (visual, priority) = (folder.read("v.bin"), folder.read("p.bin"));
    assert_eq!((visual.len(), visual[50 * 160 + 120], priority[50 * 160 + 120]), (26_880, 4, 10));
    assert!(folder.run(&["agi", "picture", "game", "9"]).errors.contains("no picture 9"));
    assert!(folder.run(&["agi", "logic", "game", "1"]).out.contains("get(\"Iron key\");"));

    folder.write(
        "keys",
        "\u{feff}# A remark\r\n2 ENTER\r\n1 \"look gull\\n\"\r\n2.5\t\"sing\\n\"\r\n",
    );
    let run = folder.run(&[
        "agi",
        "run",
        "game",
        "--seconds",
        "4",
        "--keys",
        "keys",
        "--wav",
        "w.wav",
        "--screenshot",
        "s.png",
    ]);
    assert_eq!((run.out.as_str(), run.errors.as_str()), ("It looks back.\n", ""));
    let samples: Vec<i16> = hound::WavReader::new(&folder.read("w.wav")[..])
        .unwrap()
        .samples()
        .map(Result::unwrap)
        .collect();
    let first_sound = samples.iter().position(|sample| sample.abs() > 1000).unwrap();
    assert!(samples.len().abs_diff(4 * 44_100) < 2 && (110_000..113_000).contains(&first_sound));
    assert!(folder.read("s.png").starts_with(b"\x89PNG"));

    let script = "mount game\nstep\nwalk 30 152\ntype \"get key\\n\"\nstep\nkey enter\nwalk 118 114\ntype \"open door\\n\"\nstep\nexamine v3\nrecord r";
    assert_eq!(folder.console("agi", script).out, "3\n");
    assert!(folder.run(&["replay", "r"]).out.starts_with("ok: agi"));
}

#[test]
fn a_session_leaves_as_a_screenshot_and_a_recording() {
    let folder = Folder::new();
    folder.write("rosette.bin", afterglow_tapes::named("rosette.bin").unwrap().lines);
    let run = folder.console(
        "tx0-1962",
        "mount rosette.bin\npress read-in\nrun 5\nscreenshot s.png\nrecord r\nchecksum",
    );

    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("s.png"))).read_info().unwrap();
    let mut pixels = vec![0; 1024 * 1024 * 4];
    reader.next_frame(&mut pixels).unwrap();
    assert!((1000..100_000).contains(&pixels.chunks(4).filter(|pixel| pixel[1] > 100).count()));

    let mut recording = folder.read("r");
    assert!(recording.len() < 100, "our own tape is named, and not enclosed");
    assert!(folder.run(&["replay", "r"]).out.ends_with(&run.out));
    *recording.last_mut().unwrap() ^= 1;
    folder.write("r", recording);
    let run = folder.run(&["replay", "r"]);
    assert!(run.status == 1 && run.errors.contains("not the recorded"));
}

#[test]
fn route_solves_a_problem_as_windows_saves_it_and_names_a_wrong_field() {
    let folder = Folder::new();
    let problem = r#"{"start": 0, "items": [{"at": 1, "to": 0}], "cost": [[0, 5], [6, 0]]}"#;
    folder.write("good.json", format!("\u{feff}{problem}\r\n"));
    let steps = r#"[{"do":"get","item":0},{"do":"deliver","item":0}]"#;
    let expected = format!(r#"{{"cost":11,"optimal":true,"lower_bound":11,"steps":{steps}}}"#);
    assert_eq!(folder.run(&["route", "good.json"]).out.trim(), expected);

    folder.write("bad.json", problem.replace("items", "itmes"));
    let run = folder.run(&["route", "bad.json"]);
    assert!(run.status == 1 && run.errors.contains("unknown field `itmes`"), "{}", run.errors);
}

#[test]
fn menace_trains_machines_and_tells_which_died() {
    let train = |more: &[&str]| {
        let options = [
            "menace",
            "--rules",
            "michie",
            "--opponent",
            "Perfect",
            "--games",
            "200",
            "--runs",
            "20",
        ];
        Folder::new().run(&[&options, more].concat())
    };
    let report: serde_json::Value = serde_json::from_str(&train(&["--json"]).out).unwrap();
    let runs = report["runs"].as_array().unwrap();
    assert_eq!((&report["boxes"], runs.len()), (&304.into(), 20));
    for run in runs {
        assert_eq!(run["died"], run["results"].as_str().unwrap().len() < 200);
    }
    let died = runs.iter().filter(|run| run["died"] == true).count();
    assert!((1..20).contains(&died) && train(&[]).out.contains(&format!("{died} of 20 ran out")));
    assert_ne!(train(&["--json"]).out, train(&["--json", "--seed", "99"]).out);
}
