//! What the tape check makes of our own tapes, whole and spoilt.

use afterglow_devices::{
    computer::TapeEnding,
    tape::{Fault, tx0::lines_of},
};
use afterglow_tx0::{
    OrderCode::{Of1959, Of1962},
    tape_check::check,
};

fn tape(name: &str) -> Vec<u8> {
    afterglow_tapes::named(name).unwrap().lines.into()
}

#[test]
fn good_tapes_pass_with_any_leader() {
    assert_eq!(check(&tape("rosette.bin"), Of1962), Ok(TapeEnding::Runs));
    assert_eq!(
        check(&[vec![0; 500], tape("mouse.bin")].concat(), Of1959),
        Ok(TapeEnding::Halts)
    );
    let seven_holes: Vec<u8> = tape("mouse.bin").iter().map(|line| line & 0o177).collect();
    assert_eq!(check(&seven_holes, Of1959), Ok(TapeEnding::Halts));
}

#[test]
fn a_tape_for_the_other_order_code_is_named() {
    assert_eq!(
        check(&tape("mouse.bin"), Of1962),
        Err(Fault::OtherCode(1959))
    );
    assert_eq!(
        check(&tape("rosette.bin"), Of1959),
        Err(Fault::OtherCode(1962))
    );
    let plain = [0o20, 0o740000, 0o21, 0o740040, 0o22, 0o600031, 0o400020]
        .map(lines_of)
        .concat();
    assert_eq!(check(&plain, Of1962), Err(Fault::OtherCode(1959)));
    assert_eq!(check(&plain, Of1959), Ok(TapeEnding::Runs));
}

#[test]
fn every_cut_and_every_wrong_hole_in_a_block_is_found() {
    let maze = tape("mouse-1.bin");
    let punched: Vec<usize> = (0..maze.len())
        .filter(|line| maze[*line] & 0o100 != 0)
        .collect();
    for line in &punched[3..] {
        assert_eq!(check(&maze[..*line], Of1959), Err(Fault::CutOff));
    }
    // The maze's 27 words and their checksum, which come just before the start word.
    for line in &punched[punched.len() - 3 * 29..punched.len() - 3] {
        for hole in 0..6 {
            let mut spoilt = maze.clone();
            spoilt[*line] ^= 1 << hole;
            assert_eq!(check(&spoilt, Of1959), Err(Fault::Checksum(0o400)));
        }
    }
}

#[test]
fn other_files_are_told_apart() {
    assert_eq!(check(&[], Of1959), Err(Fault::Blank));
    assert_eq!(check(&[0o200; 99], Of1959), Err(Fault::Blank));
    assert_eq!(
        check(include_bytes!("../mouse/mouse.mac"), Of1959),
        Err(Fault::Text)
    );
    assert_eq!(
        check(
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x04\0IDATx\xda\xed\xdd",
            Of1959
        ),
        Err(Fault::NotATape("TX-0"))
    );
}
