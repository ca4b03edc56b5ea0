//! From source to a tape, and into a machine.

use crate::folder::Folder;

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
            assert_eq!(
                folder
                    .run(&["asm", model, "sum.mac", "-o", "sum.bin"])
                    .status,
                0
            );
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
    let busy = [
        "724003", "730003", "720002", "730002", "730000", "100000", "720055",
    ]
    .map(|word| format!("deposit 0 {word}\ndeposit 1 600000\npress start\ntype \"a\"\nrun 0.15"));
    for ending in ["start go", "noinput\nstart go", "7777/\t1\nstart go"] {
        let folder = Folder::new();
        folder.write("sum.mac", format!("{PDP1_SUM}{ending}"));
        assert_eq!(
            folder
                .run(&["asm", "pdp1", "sum.mac", "-o", "sum.rim"])
                .status,
            0
        );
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
        folder
            .console("pdp1", format!("{program}\n{script}"))
            .out
            .replace('\n', " "),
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
    assert!(
        run.errors
            .contains("the block for address 100 has a bad checksum"),
        "{}",
        run.errors
    );
    assert_eq!(run.out, "007775\n");
    assert!(
        folder
            .console("pdp1", "mount cut.rim\npress read-in")
            .errors
            .contains("cut off")
    );
    assert!(
        folder
            .console("pdp1", "mount sum.mac\npress read-in")
            .errors
            .contains("this is text")
    );
}

#[test]
fn a_text_file_is_read_in_the_machines_own_code() {
    let folder = Folder::new();
    folder.write("note.txt", "k");
    let rpa = "deposit 0 730001\nmount note.txt\nstep\nexamine io";
    assert_eq!(folder.console("pdp1", rpa).out, "000242\n");
    // What `r1c` reads is two places from where `prt` types it.
    folder.write(
        "echo.mac",
        "echo\n100|\ngo,\tr1c\tcyr\tcyr\tprt\thlt\nstart add go",
    );
    folder.run(&["asm", "tx0-1959", "echo.mac", "-o", "echo.bin"]);
    let echo = "mount echo.bin\npress read-in\nrun 9\nmount note.txt\npress restart\nrun 1\ntyped";
    assert_eq!(folder.console("tx0-1959", echo).out, "\"k\"\n");
}

#[test]
fn a_tape_for_the_other_computer_is_called_that() {
    let folder = Folder::new();
    for (name, model, meant) in [
        ("lander.rim", "tx0-1962", "PDP-1"),
        ("mouse.bin", "pdp1", "TX-0"),
    ] {
        folder.write(name, afterglow_tapes::named(name).unwrap().lines);
        let run = folder.console(model, format!("mount {name}\npress read-in"));
        assert!(
            run.errors.contains(&format!("a tape for the {meant}")),
            "{}",
            run.errors
        );
    }
}

#[test]
fn asm_prints_an_image_writes_a_listing_and_points_at_errors() {
    let folder = Folder::new();
    folder.write("sum.mac", SUM);
    let run = folder.run(&[
        "asm",
        "tx0-1959",
        "sum.mac",
        "--image",
        "--listing",
        "sum.lst",
    ]);
    assert_eq!(
        run.out,
        "0100 740000\n0101 200104\n0102 200105\n0103 630000\n0104 000002\n0105 000003\n"
    );
    assert!(
        String::from_utf8(folder.read("sum.lst"))
            .unwrap()
            .contains("0103 630000   \thlt")
    );

    folder.write("main.mac", "title\ninclude \"bad.mac\"");
    folder.write("bad.mac", "\n  add nowhere");
    let run = folder.run(&["asm", "tx0-1959", "main.mac", "-o", "bad.bin"]);
    assert!(
        run.status == 1 && run.errors.contains("bad.mac:2:7"),
        "{}",
        run.errors
    );
    assert!(!folder.0.path().join("bad.bin").exists());
}

#[test]
fn a_bad_tape_is_explained_and_behaves_as_on_the_real_machine() {
    let folder = Folder::new();
    let mut tape = afterglow_tapes::named("mouse-1.bin")
        .unwrap()
        .lines
        .to_vec();
    tape[280] ^= 1;
    folder.write("bad.bin", tape);
    let run = folder.console(
        "tx0-1959",
        "mount bad.bin\npress read-in\nrun 9\nexamine pc",
    );
    assert!(run.errors.contains("bad checksum"));
    assert_eq!(run.out, "007761\n");

    folder.write("huge.bin", vec![0; 2 << 20]);
    assert!(
        folder
            .console("tx0-1959", "mount huge.bin")
            .errors
            .contains("over 1 MiB")
    );
}
