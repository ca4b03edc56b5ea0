//! The toy machine, driven through the common runner.

use afterglow_console::{Artifact, Console, Files};
use afterglow_machine::{Media, Refusal, Session, Verdict};
use afterglow_toy::CounterConsole;

/// Keeps the last recording that was saved.
#[derive(Default)]
struct OneFile(Vec<u8>);

impl Files for OneFile {
    fn read(&mut self, _: &str) -> Result<Vec<u8>, Refusal> {
        Ok(self.0.clone())
    }

    fn write(&mut self, _: &str, artifact: Artifact) -> Result<(), Refusal> {
        if let Artifact::Recording(bytes) = artifact {
            self.0 = bytes.into();
        }
        Ok(())
    }
}

/// What a script prints on a fresh machine, with each refusal in its line's place.
fn run(script: &str, file: &mut OneFile) -> String {
    let mut console = CounterConsole::new(Session::power_on("toy", Media::default()).unwrap());
    let reply = |line| match console.execute(line, file) {
        Ok(printed) => printed,
        Err(refusal) => format!("{refusal}\n"),
    };
    script.lines().map(reply).collect()
}

#[test]
fn it_has_the_common_verbs_beside_its_own() {
    let script = "Echo Hello # a comment\n\nadd 5\nrun 2.5\nstatus\nhelp";
    assert_eq!(
        run(script, &mut OneFile::default()),
        "Hello\nrunning 2500000 7\nadd N\nrun SECONDS\nstatus\nchecksum\nrecord FILE\necho TEXT\n"
    );
}

#[test]
fn a_wrong_line_is_told_how_to_be_written() {
    assert_eq!(
        run("add\nrecord\nfly", &mut OneFile::default()),
        "write it as: add N\nwrite it as: record FILE\nthere is no command `fly`: `help` lists them\n"
    );
}

#[test]
fn its_recording_replays_to_its_checksum() {
    let mut file = OneFile::default();
    let checksum = run("run 1\nadd 5\nrun 1\nrecord visit\nchecksum", &mut file);

    let mut console = CounterConsole::new(Session::replay(&file.0, Media::default()).unwrap());
    console.execute("run 2", &mut file).unwrap();
    assert_eq!(console.machine().count(), 7);
    let Some(Verdict::Matched(found)) = console.session_mut().take_verdict() else {
        panic!("the replay did not match");
    };
    assert_eq!(format!("{found}\n"), checksum);
}
