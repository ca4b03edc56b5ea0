//! The verbs that every machine has. Any other line goes to the machine's own console.

use crate::{Artifact, Console, Files, Line, Outcome, syntax::shortened};
use afterglow_machine::{Machine, Micros, Refusal};
use alloc::{format, string::String};

const COMMON_FORMS: [&str; 4] = ["status", "checksum", "record FILE", "echo TEXT"];

pub fn begin<C: Console>(
    console: &mut C,
    line: &Line,
    files: &mut dyn Files,
) -> Result<Outcome<C::Wait>, Refusal> {
    let text = match line.verb() {
        "" => return Ok(Outcome::silent()),
        "status" if line.rest().is_empty() => {
            let status = console.status();
            let state = status.state.name();
            format!("{state} {} {}", status.elapsed, status.count)
        }
        "checksum" if line.rest().is_empty() => format!("{}", console.machine().checksum()),
        "record" if !line.rest().is_empty() => {
            let recording = console.session().recording().to_bytes();
            files.write(line.file(), Artifact::Recording(&recording))?;
            return Ok(Outcome::silent());
        }
        "echo" => line.rest().into(),
        "help" => return Ok(Outcome::Done(help(C::FORMS))),
        _ => return console.begin_verb(line, files),
    };
    Ok(Outcome::printing(text))
}

pub fn execute<C: Console>(
    console: &mut C,
    line: &str,
    files: &mut dyn Files,
) -> Result<String, Refusal> {
    match console.begin(line, files)? {
        Outcome::Done(printed) => Ok(printed),
        Outcome::Waiting(mut wait) => {
            while !console.pursue(&mut wait, Micros::MAX)? {}
            Ok(String::new())
        }
    }
}

fn help(own_forms: &[&str]) -> String {
    let unlisted = COMMON_FORMS.iter().filter(|form| !own_forms.contains(form));
    let mut text = String::new();
    for form in own_forms.iter().chain(unlisted) {
        text.push_str(form);
        text.push('\n');
    }
    text
}

pub fn misuse(line: &Line, own_forms: &[&str]) -> Refusal {
    let mut forms = own_forms.iter().chain(&COMMON_FORMS);
    match forms.find(|form| form.split(' ').next() == Some(line.verb())) {
        Some(form) => Refusal(format!("write it as: {form}")),
        None => Refusal(format!(
            "there is no command `{}`: `help` lists them",
            shortened(line.verb())
        )),
    }
}
