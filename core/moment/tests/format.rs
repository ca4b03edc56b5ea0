//! The layout that `docs/formats.md` gives, built by hand.

use afterglow_moment::{Error, Moment, Notes};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};

fn packed(version: u8, body: &[u8]) -> Vec<u8> {
    [&b"AGmo"[..], &[version], &compress_to_vec_zlib(body, 1)].concat()
}

#[test]
fn it_is_written_as_the_oldest_version_that_holds_it() {
    let mut moment = Moment {
        exhibit: "tx0".into(),
        at: 5,
        notes: Notes::from_json("{\"seed\":\n7}").unwrap(),
        recording: b"past".into(),
        state: None,
    };
    let first = moment.to_bytes();
    assert_eq!(&first[..5], b"AGmo\x01");
    assert_eq!(
        decompress_to_vec_zlib(&first[5..]).unwrap(),
        b"{\"exhibit\":\"tx0\",\"at\":5,\"notes\":{\"seed\": 7}}\npast"
    );

    moment.state = Some(b"now".into());
    let second = moment.to_bytes();
    assert_eq!(&second[..5], b"AGmo\x02");
    let read = Moment::from_bytes(&second).unwrap();
    assert_eq!(read.recording, moment.recording);
    assert_eq!(read.state, moment.state);
}

#[test]
fn notes_pass_through_untouched() {
    // Half of a surrogate pair is what a browser writes for text that was cut within an emoji.
    let notes = r#"{"z":1e400,"a":"\ud83d"}"#;
    let body = format!("{{\"notes\":{notes},\"later\":true}}\n");
    let moment = Moment::from_bytes(&packed(1, body.as_bytes())).unwrap();
    assert_eq!(moment.notes.json(), notes);
}

#[test]
fn notes_that_are_no_object_are_empty() {
    for body in ["{}\n", "{\"notes\":null}\n", "{\"notes\":[1]}\n"] {
        let moment = Moment::from_bytes(&packed(1, body.as_bytes())).unwrap();
        assert_eq!(moment.notes.json(), "{}");
    }
}

#[test]
fn a_bad_one_names_its_fault() {
    let good = packed(1, b"{}\npast");
    for (bytes, fault) in [
        (good[..good.len() - 1].to_vec(), Error::Damaged),
        (packed(0, b"{}\n"), Error::Damaged),
        (packed(1, b"{}"), Error::Damaged),
        (packed(2, b"{\"stateBytes\":5}\npast"), Error::Damaged),
        (packed(3, b"{}\n"), Error::Newer),
        (packed(1, &vec![0; 17 << 20]), Error::TooBig),
    ] {
        assert_eq!(Moment::from_bytes(&bytes).err(), Some(fault));
    }
}
