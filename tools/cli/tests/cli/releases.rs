//! `afterglow replay`, on what earlier releases stored and on what later ones may.

use crate::folder::{Folder, Run, files_in};
use afterglow_agi::{Agi, Input};
use afterglow_machine::{Checksum, Machine, Recording, SECOND, Session};
use serde_json::Value;
use std::fs;

fn replay(bytes: &[u8]) -> Run {
    let folder = Folder::new();
    folder.write("file", bytes);
    folder.run(&["replay", "file"])
}

fn assert_refused(bytes: &[u8], says: &str) -> String {
    let run = replay(bytes);
    assert!(
        run.status == 1 && run.errors.contains(says),
        "{says}: {}",
        run.errors
    );
    run.errors
}

fn moment(version: u8, json: &str, rest: &[u8]) -> Vec<u8> {
    let body = [json.as_bytes(), b"\n", rest].concat();
    [
        &b"AGmo"[..],
        &[version],
        &miniz_oxide::deflate::compress_to_vec_zlib(&body, 1),
    ]
    .concat()
}

fn moment_with_state(history: &Recording<Input>, state: &Recording<Input>) -> Vec<u8> {
    let state = state.to_bytes();
    let json = format!(r#"{{"exhibit":"agi","stateBytes":{}}}"#, state.len());
    moment(2, &json, &[history.to_bytes(), state].concat())
}

fn visit() -> Session<Agi> {
    let game = afterglow_tapes::named("lighthouse.zip").unwrap().medium();
    let mut session = Session::<Agi>::power_on("agi", afterglow_tapes::published()).unwrap();
    session.input(Input::Insert(game.id())).unwrap();
    while session.machine().now() < SECOND {
        session.run(SECOND);
    }
    session
}

#[test]
fn every_file_of_every_release_replays_to_its_checksum() {
    for release in files_in("releases")
        .into_iter()
        .filter(|path| path.is_dir())
    {
        let expected = fs::read(release.join("expected.json")).unwrap();
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        let listed = ["recordings", "namedSaves"].map(|kind| expected[kind].as_array().unwrap());
        let stand_in = release.join("stand-in.rim");
        let mut replayed = 0;
        for path in fs::read_dir(&release)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path.file_name().unwrap().to_str().unwrap();
            if !name.ends_with(".afterglow") {
                continue;
            }
            let mut arguments = vec!["replay", path.to_str().unwrap()];
            if name.starts_with("shelf") {
                arguments.extend(["--tape", stand_in.to_str().unwrap()]);
            }
            let run = Folder::new().run(&arguments);
            assert_eq!(run.status, 0, "{}: {}", path.display(), run.errors);
            // Exported boxes have only the checksum that is inside them.
            if let Some(entry) = listed
                .into_iter()
                .flatten()
                .find(|entry| entry["file"] == name)
            {
                let checksum = entry["checksum"].as_str().unwrap();
                assert!(
                    run.out.contains(checksum),
                    "{}: {}",
                    path.display(),
                    run.out
                );
                replayed += 1;
            }
        }
        assert_eq!(replayed, listed.into_iter().flatten().count());
    }
}

#[test]
fn a_moment_with_a_state_plays_its_history() {
    let visit = visit();
    let run = replay(&moment_with_state(
        &visit.recording(),
        &visit.recording_of_present(),
    ));
    let checksum = visit.machine().checksum();
    assert_eq!(
        run.out,
        format!("ok: agi, 1.000 emulated seconds, checksum {checksum}\n")
    );
    assert_eq!(run.status, 0);
}

#[test]
fn a_moment_whose_history_goes_astray_still_opens_at_its_state() {
    let visit = visit();
    let opens = format!(
        "still opens at its kept state, checksum {}",
        visit.machine().checksum()
    );
    let astray = Recording {
        checksum: Checksum([0; 8]),
        ..visit.recording()
    };
    let refused = Recording {
        inputs: vec![(0, Input::Reboot)],
        ..visit.recording()
    };
    for (history, says) in [
        (&astray, "not the recorded 0000"),
        (&refused, "no game yet"),
    ] {
        let errors = assert_refused(
            &moment_with_state(history, &visit.recording_of_present()),
            says,
        );
        assert!(errors.contains(&opens), "{errors}");
    }
    let errors = assert_refused(&moment(1, "{}", &astray.to_bytes()), "not the recorded");
    assert!(!errors.contains("still opens"));
}

#[test]
fn a_moment_that_miscounts_its_state_is_damaged() {
    let recording = visit().recording().to_bytes();
    for json in [
        "",
        "[]",
        "{}",
        r#"{"stateBytes":-1}"#,
        r#"{"stateBytes":99999999999}"#,
    ] {
        assert_refused(&moment(2, json, &recording), "damaged");
    }
    assert_refused(&moment(2, r#"{"stateBytes":3}"#, &recording), "kept state");
    assert_refused(&moment(0, "{}", &recording), "damaged");
}

#[test]
fn whatever_is_newer_is_called_newer_however_deep_it_lies() {
    let mut visit = visit();
    visit
        .input(Input::Keys(vec![
            afterglow_agi::keys::named("f5").unwrap(),
            13,
            13,
            13,
        ]))
        .unwrap();
    while visit.machine().now() < 3 * SECOND {
        visit.run(3 * SECOND);
    }
    let newer = |bytes: &[u8], magic: &[u8]| {
        let mut bytes = bytes.to_vec();
        let at = bytes
            .windows(4)
            .position(|letters| letters == magic)
            .unwrap();
        bytes[at + 4] = u8::MAX;
        bytes
    };
    let still = visit.recording_of_present().to_bytes();
    let newer_state = Recording::from_bytes(&newer(&still, b"AGag")).unwrap();
    let mut with_save = visit.recording();
    with_save
        .inputs
        .push((0, Input::Save(1, visit.machine().saved(0).unwrap().into())));
    for (bytes, what) in [
        (moment(3, "{}", &still), "moment"),
        (moment(1, "{}", &newer(&still, b"AGrc")), "recording"),
        (newer(&still, b"AGag"), "AGI snapshot"),
        (
            moment_with_state(&visit.recording(), &newer_state),
            "AGI snapshot",
        ),
        (newer(&still, b"AGsv"), "saved game"),
        (newer(&with_save.to_bytes(), b"AGsv"), "saved game"),
    ] {
        let errors = assert_refused(
            &bytes,
            &format!("this {what} was made by a newer Afterglow"),
        );
        assert!(!errors.contains("damaged"), "{errors}");
    }
}
