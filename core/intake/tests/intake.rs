//! Small programs that go wrong in each known way, and files of each kind.

use afterglow_asm::{NoIncludes, Source, assemble, dialect};
use afterglow_computer::ComputerConsole;
use afterglow_console::{Artifact, Console, Files};
use afterglow_devices::computer::Computer;
use afterglow_intake::{Advice, Cure, advise, punch_text, text_of, wrong_computer};
use afterglow_machine::{Media, Refusal, Session};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;

fn tape(model: &str, body: &str) -> Vec<u8> {
    let source = Source::new(
        "test.mac",
        &format!("title\n100/\ngo,\t{body}\nconstants\nstart go\n"),
    );
    assemble(dialect::named(model).unwrap(), source, &mut NoIncludes)
        .unwrap()
        .tape()
}

struct OneTape(Vec<u8>);

impl Files for OneTape {
    fn read(&mut self, _: &str) -> Result<Vec<u8>, Refusal> {
        Ok(self.0.clone())
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Err(Refusal("these tests save nothing".into()))
    }
}

/// Drops a program on a machine, and takes whatever cure is offered. Tells whether it then plots.
fn dropped<C: Computer + Clone>(model: &str, before: &str, body: &str) -> (Option<Advice>, bool) {
    let mut console =
        ComputerConsole::new(Session::<C>::power_on(model, Media::default()).unwrap());
    let mut files = OneTape(tape(model, body));
    let mut obey = |console: &mut ComputerConsole<C>, script: &str| {
        script
            .lines()
            .for_each(|line| drop(console.execute(line, &mut files).unwrap()))
    };
    let load = "mount it\npress read-in";
    obey(&mut console, &format!("{before}\n{load}"));
    let advice = advise(console.machine()).map(|diagnosis| diagnosis.advice);
    obey(&mut console, "run 5");
    match advice.as_ref().and_then(|advice| advice.cure.as_ref()) {
        Some(Cure::Refit { commands, .. }) => {
            obey(&mut console, &format!("{}\n{load}", commands.join("\n")))
        }
        Some(Cure::GoOn { commands, .. }) => obey(&mut console, &commands.join("\n")),
        _ => {}
    }
    obey(&mut console, "run 3");
    (advice, console.machine().peripherals().points() > 0)
}

const DIVIDES: &str = "cla\tlio (10\tdiv (2\thlt";
const USES_BANK_1: &str = "eem\tlaw 7\tdac i (10000\tlem\teem\tsas i (10000\thlt\tlem";

#[test]
fn a_pdp1_program_that_sticks_gets_the_cause_and_a_cure_that_works() {
    for (before, body, cause) in [
        (
            "",
            DIVIDES,
            "halts at once: it seems to need automatic multiply and divide",
        ),
        (
            "",
            "law 2\tmul (2\trcr 1s\trcl 9s\trcl 9s\tsas (4\tjmp .",
            "gets nowhere",
        ),
        (
            "set muldiv on",
            "cla\tlio (1\tmus (4\tsas (2\thlt",
            "the multiply and divide steps",
        ),
        ("", USES_BANK_1, "need more memory"),
        (
            "",
            &format!("{DIVIDES}\t{USES_BANK_1}"),
            "more memory, and automatic multiply",
        ),
        (
            "",
            "740000",
            "halts at 100 on 740000, an instruction of the later PDP-1D",
        ),
        ("", "cla\tiot i 27", "waits at 101 for device 27"),
        (
            "",
            "cli\tiot 37\tspi i\tjmp .-3",
            "waits at 101 for device 37",
        ),
        ("", "hlt", "halts at 100. It may have finished"),
    ] {
        let (advice, plots) = dropped::<Pdp1>("pdp1", before, &format!("{body}\tdpy\tjmp .-1"));
        let advice = advice.expect(body);
        assert!(advice.cause.contains(cause) && plots, "{body}: {advice:?}");
    }
}

#[test]
fn a_program_that_reads_on_or_runs_off_is_explained() {
    let (advice, _) = dropped::<Pdp1>("pdp1", "", "rpb\tjmp go");
    assert_eq!(advice.unwrap().cure, Some(Cure::AnotherTape));
    let (advice, _) = dropped::<Tx0>("tx0-1959", "", "r3c\thlt");
    assert_eq!(advice.unwrap().cure, Some(Cure::AnotherTape));
    let (advice, _) = dropped::<Pdp1>("pdp1", "", "jmp 3000");
    assert!(advice.unwrap().cause.contains("runs into 3000"));
    let (advice, plots) = dropped::<Tx0>("tx0-1962", "", "hlt\tdis\ttra .-1");
    assert!(advice.unwrap().cause.contains("halts at 100") && plots);
}

#[test]
fn a_program_that_plots_listens_or_has_typed_its_answer_needs_no_advice() {
    for body in [
        "dpy\tjmp go",
        "szf i 1\tjmp go\ttyi\ttyo\tjmp go",
        "lio (61\ttyo\thlt",
    ] {
        assert_eq!(dropped::<Pdp1>("pdp1", "", body).0, None, "{body}");
    }
    assert_eq!(dropped::<Tx0>("tx0-1962", "", "typ\ttra go").0, None);
}

#[test]
fn a_tape_for_another_machine_is_called_that() {
    let pdp1 = tape("pdp1", "hlt");
    let tx0 = tape("tx0-1959", "hlt");
    assert!(
        wrong_computer("tx0-1962", &pdp1)
            .unwrap()
            .contains("a tape for the PDP-1")
    );
    assert!(
        wrong_computer("pdp1", &tx0)
            .unwrap()
            .contains("a tape for the TX-0")
    );
    assert_eq!(wrong_computer("tx0-1962", &tx0), None);
    for lines in [
        &pdp1[..],
        &pdp1[..100],
        &[0; 50],
        b"some text\n",
        &[0xff; 50],
    ] {
        assert_eq!(wrong_computer("pdp1", lines), None);
    }
}

#[test]
fn text_is_punched_in_the_typewriters_code() {
    let punched = |model, file: &[u8]| punch_text(model, file).unwrap();
    // k, space, upper case, K, return, lower case and the stop code, each with an odd count of holes.
    let fio_dec = vec![0o242, 0o200, 0o274, 0o242, 0o277, 0o272, 0o13];
    for file in [
        &b"k K\n"[..],
        b"\xef\xbb\xbfk K\r\n\x0c",
        b"\xff\xfek\0 \0K\0\r\0\n\0",
    ] {
        assert_eq!(punched("pdp1", file).as_ref(), Some(&fio_dec));
    }
    // Hole 1 is a character's top bit: k is 36, e is 02, and the stop code 61.
    assert_eq!(punched("tx0-1959", b"ke"), Some(vec![0o336, 0o320, 0o343]));
    for image in [
        &tape("pdp1", "hlt")[..],
        &tape("tx0-1962", "hlt"),
        &fio_dec,
        b"\0k",
        b"",
    ] {
        assert_eq!(punched("pdp1", image), None);
    }
    assert!(
        punch_text("pdp1", b"a\r\nb$")
            .unwrap_err()
            .0
            .contains("`$` on its line 2")
    );
}

#[test]
fn notepads_encodings_give_the_same_text() {
    for bytes in [
        &b"a\xc3\xa9"[..],
        b"\xef\xbb\xbfa\xc3\xa9",
        b"\xff\xfea\0\xe9\0",
        b"\xfe\xff\0a\0\xe9",
    ] {
        assert_eq!(text_of(bytes), "aé");
    }
}
