//! Whatever a visitor drops on a computer: is it text, whose tape is it, and why does it stick?

use crate::{Target, choose, sessions::OurTapes, with_choice};
use afterglow_asm::{NoIncludes, Source, assemble, dialect};
use afterglow_computer::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::computer::{Computer, Input};
use afterglow_intake::{Cure, advise, punch_text, wrong_computer};
use afterglow_machine::{Media, Medium, Session};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;

/// Each sticks in a way of its own.
const PROGRAMS: [(&str, &str); 7] = [
    ("pdp1", "cla\tlio (10\tdiv (2\thlt\thlt"),
    ("pdp1", "eem\tlaw 7\tdac i (10000\tsas i (10000\thlt\thlt"),
    ("pdp1", "740000"),
    ("pdp1", "cla\tiot i 27\thlt"),
    ("pdp1", "rpb\tjmp go"),
    ("tx0-1959", "r3c\thlt"),
    ("tx0-1962", "hlt"),
];
const TEXT: &str = "\u{feff}A title\r\n100/\tgo, hlt\n\x0cstart go\n";

fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for (choice, dialect) in dialect::ALL.iter().enumerate() {
        samples.push(with_choice(choice, TEXT.as_bytes()));
        for (_, body) in PROGRAMS.iter().filter(|(model, _)| *model == dialect.model) {
            let text = format!("title\n100/\ngo,\t{body}\nconstants\nstart go\n");
            let program = assemble(dialect, Source::new("fuzz.mac", &text), &mut NoIncludes);
            samples.push(with_choice(choice, &program.unwrap().tape()));
        }
    }
    samples
}

/// Tells whether there was advice. Any cure that it offers must be one that the machine takes.
fn diagnose<C: Computer + Clone>(model: &str, lines: &[u8]) -> bool {
    let mut session = Session::<C>::power_on(model, Media::default()).unwrap();
    let tape = session.media.bring(Medium::new(lines));
    session.input(Input::Mount(tape)).unwrap();
    session.input(Input::Press("read-in".into())).unwrap();
    let Some(diagnosis) = advise(session.machine()) else {
        return false;
    };
    if let Some(Cure::Refit { commands, .. } | Cure::GoOn { commands, .. }) = diagnosis.advice.cure
    {
        let mut console = ComputerConsole::new(session);
        for line in commands {
            console.begin(&line, &mut OurTapes).unwrap();
        }
    }
    true
}

pub const INTAKE: Target = Target {
    name: "intake",
    samples,
    feed: |input| {
        let (dialect, file) = choose(&dialect::ALL, input);
        let model = dialect.model;
        match punch_text(model, file) {
            Ok(None) => {}
            punched => return punched.is_ok(),
        }
        if wrong_computer(model, file).is_some() {
            // Or the visitor would be sent from one to the other for ever.
            let other = if model == "pdp1" { "tx0-1962" } else { "pdp1" };
            assert_eq!(wrong_computer(other, file), None);
        }
        match model {
            "pdp1" => diagnose::<Pdp1>(model, file),
            _ => diagnose::<Tx0>(model, file),
        }
    },
};
