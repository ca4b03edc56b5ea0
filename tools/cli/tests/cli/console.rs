//! Scripts and recordings.

use crate::folder::{Folder, files_in};
use std::fs;

/// Each script in `tests/scripts/MACHINE/` must print what follows its `#>` marks.
#[test]
fn scripts_print_what_they_say() {
    for machine in files_in("scripts") {
        let model = machine.file_name().unwrap().to_str().unwrap();
        for path in files_in(&format!("scripts/{model}")) {
            let script = fs::read_to_string(&path).unwrap();
            let expected = script
                .lines()
                .filter_map(|line| Some(line.split_once("#> ")?.1));
            let run = Folder::new().console(model, &script);
            assert_eq!(
                (run.status, run.errors.as_str()),
                (0, ""),
                "{}",
                path.display()
            );
            let (found, expected): (Vec<_>, Vec<_>) =
                (run.out.lines().collect(), expected.collect());
            assert_eq!(found.join(" "), expected.join(" "), "{}", path.display());
        }
    }
}

/// If this fails, recordings that users have kept no longer open.
#[test]
fn kept_recordings_still_replay() {
    for path in files_in("recordings")
        .iter()
        .filter(|path| path.extension().unwrap() == "afterglow")
    {
        let run = Folder::new().run(&["replay", path.to_str().unwrap()]);
        assert!(
            run.status == 0 && run.out.starts_with("ok"),
            "{}",
            run.errors
        );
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
    assert!(
        run.errors
            .contains("600 emulated seconds: the reader is waiting")
    );
}

#[test]
fn scripts_as_people_save_them_run_alike() {
    let clean = "deposit ac 5\nexamine ac\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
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

#[test]
fn a_session_leaves_as_a_screenshot_and_a_recording() {
    let folder = Folder::new();
    folder.write(
        "rosette.bin",
        afterglow_tapes::named("rosette.bin").unwrap().lines,
    );
    let run = folder.console(
        "tx0-1962",
        "mount rosette.bin\npress read-in\nrun 5\nscreenshot s.png\nrecord r\nchecksum",
    );

    let mut reader = png::Decoder::new(std::io::Cursor::new(folder.read("s.png")))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; 1024 * 1024 * 4];
    reader.next_frame(&mut pixels).unwrap();
    assert!((1000..100_000).contains(&pixels.chunks(4).filter(|pixel| pixel[1] > 100).count()));

    let mut recording = folder.read("r");
    assert!(
        recording.len() < 100,
        "our own tape is named, and not enclosed"
    );
    assert!(folder.run(&["replay", "r"]).out.ends_with(&run.out));
    *recording.last_mut().unwrap() ^= 1;
    folder.write("r", recording);
    let run = folder.run(&["replay", "r"]);
    assert!(run.status == 1 && run.errors.contains("not the recorded"));
}

#[test]
fn one_of_our_tapes_brings_its_symbols() {
    let lander = afterglow_tapes::named("lander.rim").unwrap();
    let folder = Folder::new();
    folder.write("lander.rim", lander.lines);
    let script = "mount lander.rim\npress read-in\nrun to hover\nexamine pc";
    let hover = lander.symbol("hover").unwrap();
    assert_eq!(folder.console("pdp1", script).out, format!("{hover:06o}\n"));
}
