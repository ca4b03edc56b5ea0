//! What visitors bring.

use crate::rig::*;
use afterglow_agi::{
    Game,
    game::{find, unpack},
    resource::cipher,
};
use std::io::Write;

fn game() -> GameFiles {
    files(&[("logic/0.lgc", r#"print("Hello there"); load.view(0);"#)])
}

fn zip(files: &GameFiles) -> Vec<u8> {
    let mut zip = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut zip);
    for (name, bytes) in files {
        let (mut entry, config) = archive.new_file(name.as_str()).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let descriptor = writer.finish().unwrap().1;
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    zip
}

fn within(folder: &str, files: GameFiles) -> GameFiles {
    files
        .into_iter()
        .map(|(name, bytes)| (format!("{folder}{name}"), bytes))
        .collect()
}

fn named(names: &[&str]) -> GameFiles {
    names
        .iter()
        .map(|name| (name.to_string(), vec![0, 5, 22, 7]))
        .collect()
}

#[test]
fn letter_case_folders_and_stray_files_change_nothing() {
    let plain = find::from_files(game()).unwrap().id();
    let lower: GameFiles = game()
        .into_iter()
        .map(|(name, bytes)| (name.to_lowercase(), bytes))
        .collect();
    let strays = named(&[
        "readme.txt",
        "My Game/VOL.0.OLD",
        "My Game/._LOGDIR",
        "__MACOSX/My Game/._VOL.0",
        "My Game/SG.1",
    ]);
    for files in [
        lower.clone(),
        [within("My Game/", lower), strays].concat(),
        [game(), within("backup/", named(&["LOGDIR"]))].concat(),
    ] {
        assert_eq!(find::from_archive(&zip(&files)).unwrap().id(), plain);
    }
}

#[test]
fn what_is_not_a_whole_game_is_named() {
    let without = |missing: &str| -> GameFiles {
        game()
            .into_iter()
            .filter(|(name, _)| name != missing)
            .collect()
    };
    let good = zip(&game());
    let mut spoilt = good.clone();
    spoilt[36] ^= 1;
    for (bytes, says) in [
        (zip(&without("VOL.0")), "VOL.0 is missing"),
        (zip(&without("WORDS.TOK")), "WORDS.TOK is missing"),
        (zip(&without("LOGDIR")), "LOGDIR is missing"),
        (
            zip(&[without("VOL.0"), named(&["VOL.0"])].concat()),
            "logic 0 is damaged",
        ),
        (
            zip(&[game(), named(&["vol.0"])].concat()),
            "different letter case",
        ),
        (
            zip(&[within("a/", game()), within("b/", game())].concat()),
            "`a/` and `b/`",
        ),
        (
            zip(&named(&["kq5/resource.map", "kq5/RESOURCE.001"])),
            "SCI game",
        ),
        (zip(&named(&["disk1.img"])), "disk image"),
        (vec![0; 360 << 10], "disk image"),
        (zip(&named(&["notes.txt"])), "no AGI game"),
        (b"hello".into(), "not a zip"),
        (good[..good.len() / 2].into(), "cut off"),
        (spoilt, "damaged"),
    ] {
        let error = find::from_archive(&bytes).unwrap_err().0;
        assert!(error.contains(says), "{says}: {error}");
    }
}

#[test]
fn a_zip_bomb_is_refused_whether_or_not_it_admits_its_size() {
    let zeros = miniz_oxide::deflate::compress_to_vec(&vec![0; 8 << 20], 1);
    for (claimed, says) in [(8u32 << 20, "over the limit"), (1000, "damaged")] {
        let mut bomb = zip(&vec![("VOL.0".into(), zeros.clone())]);
        let record = bomb
            .windows(4)
            .rposition(|bytes| bytes == b"PK\x01\x02")
            .unwrap();
        bomb[record + 10] = 8;
        bomb[record + 24..record + 28].copy_from_slice(&claimed.to_le_bytes());
        assert!(find::from_archive(&bomb).unwrap_err().0.contains(says));
    }
}

#[test]
fn a_missing_volume_is_warned_of_and_stops_the_game_only_when_it_is_needed() {
    let mut files = game();
    files
        .iter_mut()
        .find(|(name, _)| name == "VIEWDIR")
        .unwrap()
        .1[0] |= 0x30;
    let mut rig = Rig::of(find::from_files(files).unwrap());
    assert!(
        rig.agi()
            .game()
            .missing_volume()
            .unwrap()
            .0
            .contains("VOL.3 is missing")
    );
    assert_eq!(rig.run("step; typed"), r#""Hello there""#);
    assert!(
        rig.try_run("key enter; step")
            .unwrap_err()
            .contains("logic 0, offset 2: VOL.3 is missing")
    );
}

#[test]
fn a_volume_that_nothing_leads_to_is_not_missed() {
    for (room, is_missed) in [(1, false), (2, true)] {
        let main = format!("if (equaln(v0, 0)) {{ new.room({room}); }}");
        let sources = [
            ("logic/0.lgc", &*main),
            ("logic/1.lgc", ""),
            ("logic/2.lgc", "call(3);"),
        ];
        let mut files = files(&[&sources[..], &[("logic/3.lgc", "")]].concat());
        files
            .iter_mut()
            .find(|(name, _)| name == "LOGDIR")
            .unwrap()
            .1[9] |= 0x30;
        let game = Game::open(&find::from_files(files).unwrap()).unwrap();
        assert_eq!(game.missing_volume().is_some(), is_missed);
    }
}

#[test]
fn an_agds_game_is_named() {
    let data = (
        "agidata.ovl".into(),
        b"Version 2.440\0Alex Simkin\0".to_vec(),
    );
    assert!(
        find::from_files([game(), vec![data]].concat())
            .unwrap_err()
            .0
            .contains("AGDS")
    );
}

#[test]
fn a_chosen_interpreter_is_as_one_that_the_game_had_stated() {
    let unsaid = find::from_files(game()).unwrap();
    let data = ("AGIDATA.OVL".into(), b"Version 2.089\0".to_vec());
    let said = find::from_files([game(), vec![data]].concat()).unwrap();
    assert_eq!(
        find::with_version(&unsaid, "2.089").unwrap().id(),
        said.id()
    );
    assert!(
        find::with_version(&unsaid, "3.002.149")
            .unwrap_err()
            .0
            .contains("2.917, 2.089")
    );
}

/// Literals alone, which is enough to make a reader widen its codes and start afresh.
fn lzw(bytes: &[u8]) -> Vec<u8> {
    let mut bits = Vec::new();
    let mut width = 9;
    for chunk in bytes.chunks(1500) {
        bits.extend((0..width).map(|bit| 256 >> bit & 1));
        width = 9;
        for (count, byte) in chunk.iter().enumerate() {
            bits.extend((0..width).map(|bit| u32::from(*byte) >> bit & 1));
            width = 9 + u32::from(258 + count >= 512) + u32::from(258 + count >= 1024);
        }
    }
    bits.chunks(8)
        .map(|bits| {
            bits.iter()
                .rev()
                .fold(0, |byte, bit| byte << 1 | *bit as u8)
        })
        .collect()
}

#[test]
fn version_3_unpacks_and_its_volumes_may_have_gaps() {
    assert_eq!(
        unpack::lzw(&[0, 0x83, 8, 0x11, 0x48, 0x70, 0xa0, 0x90, 0x80], 10).unwrap(),
        b"ABABABABAB"
    );
    let long: Vec<u8> = (0..4000).map(|count| (count * 7) as u8).collect();
    assert_eq!(unpack::lzw(&lzw(&long), 4000).unwrap(), long);

    let logic = |code: &[u8], text: &[u8]| {
        [
            &[code.len() as u8, 0],
            code,
            &[1, text.len() as u8 + 4, 0, 4, 0],
            text,
        ]
        .concat()
    };
    let volume = |number: u8, length: usize, stored: &[u8]| {
        [
            &[0x12, 0x34, number, length as u8, 0, stored.len() as u8, 0],
            stored,
        ]
        .concat()
    };
    let mut secret = *b"Stored as it is\0";
    cipher(&mut secret);
    let first = logic(&[101, 1, 22, 1, 0], &secret);
    let second = logic(&[101, 1, 0], b"Packed\0");
    let mut files: GameFiles = game()
        .into_iter()
        .filter(|(name, _)| !name.contains("DIR") && !name.contains("VOL"))
        .collect();
    files.extend([
        (
            "ltdir".into(),
            vec![8, 0, 14, 0, 17, 0, 17, 0, 0, 0, 0, 0xa0, 0, 0, 0x20, 0, 0],
        ),
        ("ltvol.0".into(), volume(0, first.len(), &first)),
        (
            "ltvol.2".into(),
            volume(0x82, 8, &[0xf0, 0x6f, 0x2a, 0xf8, 1, 2, 0xff]),
        ),
        ("ltvol.10".into(), volume(10, second.len(), &lzw(&second))),
    ]);
    let medium = find::from_files(files).unwrap();
    assert_eq!(
        Game::open(&medium).unwrap().picture(0).unwrap(),
        &[0xf0, 6, 0xf2, 10, 0xf8, 1, 2, 0xff]
    );
    assert_eq!(
        Rig::of(medium).run("step; key enter; step; typed"),
        r#""Stored as it is\nPacked""#
    );
}
