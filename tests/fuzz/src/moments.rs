//! Moments, which come in links from anybody.

use crate::{Target, choose, files_in, with_choice};
use afterglow_moment::Moment;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};

/// The letters and the version.
const HEADER_BYTES: usize = 5;

/// With a version, the input is what the zlib stream holds: damage to the stream itself seldom gets
/// past its checksum. With none, it is the whole file.
const VERSIONS: [Option<u8>; 3] = [None, Some(1), Some(2)];

pub const MOMENT: Target = Target {
    name: "moment",
    samples,
    feed,
};

fn samples() -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for (_, bytes) in files_in("tests/releases") {
        if let Ok(mut moment) = Moment::from_bytes(&bytes) {
            files.push(bytes);
            // Short, so that damage often falls in the heading.
            moment.recording.truncate(20);
            moment.state = Some(moment.recording.clone());
            files.push(moment.to_bytes());
        }
    }
    let mut samples = Vec::new();
    for file in files {
        let version = file[HEADER_BYTES - 1];
        let body = decompress_to_vec_zlib(&file[HEADER_BYTES..]).unwrap();
        samples.push(with_choice(0, &file));
        samples.push(with_choice(version.into(), &body));
    }
    samples
}

fn feed(input: &[u8]) -> bool {
    let file = match choose(&VERSIONS, input) {
        (None, file) => file.to_vec(),
        (Some(version), body) => {
            [&b"AGmo"[..], &[*version], &compress_to_vec_zlib(body, 0)].concat()
        }
    };
    let Ok(moment) = Moment::from_bytes(&file) else {
        return false;
    };
    let again = Moment::from_bytes(&moment.to_bytes()).unwrap();
    assert_eq!(again.exhibit, moment.exhibit);
    assert_eq!(again.at, moment.at);
    assert_eq!(again.notes.json(), moment.notes.json());
    assert_eq!(again.recording, moment.recording);
    assert_eq!(again.state, moment.state);
    true
}
