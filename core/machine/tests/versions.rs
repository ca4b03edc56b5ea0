//! The chain of versions, on a format that has three.

use afterglow_machine::format::{Error, FirstVersion, Format, Version};
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format {
    name: "lamp",
    magic: *b"TEST",
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Switched {
    is_on: bool,
}

impl FirstVersion for Switched {}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Dimmed {
    level: u8,
}

impl Version for Dimmed {
    type Previous = Switched;

    fn from_previous(previous: Switched) -> Self {
        Self {
            level: if previous.is_on { 100 } else { 0 },
        }
    }

    fn to_previous(&self) -> Option<Switched> {
        matches!(self.level, 0 | 100).then_some(Switched {
            is_on: self.level == 100,
        })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Tinted {
    tint: u8,
    level: u8,
}

impl Version for Tinted {
    type Previous = Dimmed;

    fn from_previous(previous: Dimmed) -> Self {
        Self {
            tint: 0,
            level: previous.level,
        }
    }

    fn to_previous(&self) -> Option<Dimmed> {
        (self.tint == 0).then_some(Dimmed { level: self.level })
    }
}

#[test]
fn the_oldest_version_that_can_hold_it_is_written_and_every_version_is_read() {
    for (lamp, bytes) in [
        (
            Tinted {
                tint: 0,
                level: 100,
            },
            &b"TEST\x01\x01"[..],
        ),
        (Tinted { tint: 0, level: 7 }, b"TEST\x02\x07"),
        (
            Tinted {
                tint: 5,
                level: 100,
            },
            b"TEST\x03\x05\x64",
        ),
    ] {
        assert_eq!(FORMAT.write(&lamp), bytes);
        assert_eq!(FORMAT.read(bytes), Ok(lamp));
    }
}

#[test]
fn a_later_version_is_newer_whatever_follows() {
    assert_eq!(
        FORMAT.read::<Switched>(b"TEST\x02\x07"),
        Err(Error::Newer("lamp"))
    );
    assert_eq!(
        FORMAT.read::<Dimmed>(b"TEST\x03\x05\x64"),
        Err(Error::Newer("lamp"))
    );
    assert_eq!(
        FORMAT.read::<Tinted>(b"TEST\x04"),
        Err(Error::Newer("lamp"))
    );
}

#[test]
fn each_version_is_damaged_unless_it_is_whole_by_its_own_layout() {
    for bytes in [
        &b"TEST"[..],
        b"TEST\x00\x01",
        b"TEST\x01\x07",
        b"TEST\x02\x05\x64",
        b"TEST\x03\x05",
    ] {
        assert_eq!(
            FORMAT.read::<Tinted>(bytes),
            Err(Error::Damaged("lamp")),
            "{bytes:?}"
        );
    }
}
