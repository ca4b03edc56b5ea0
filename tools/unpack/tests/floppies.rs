//! Our example game, the lighthouse, put on floppy disks and found again.

use afterglow_agi::game::find::{self, Files};
use afterglow_machine::MediumId;
use afterglow_unpack::{from_file, from_files};
use std::io::{Cursor, Write};

const DISK_BYTES: usize = 360 << 10;

/// The game's files, and the id that it must have however it is found.
fn lighthouse() -> (Files, MediumId) {
    let tape = afterglow_tapes::named("lighthouse.zip").unwrap();
    let files = find::unzip(tape.lines, |_, _| true).unwrap();
    (files, tape.medium().id())
}

/// A 360K disk, as DOS formats one.
fn disk(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut image = Cursor::new(vec![0; DISK_BYTES]);
    let format = fatfs::FormatVolumeOptions::new()
        .bytes_per_cluster(1024)
        .max_root_dir_entries(112)
        .media(0xfd);
    fatfs::format_volume(&mut image, format).unwrap();
    let disk = fatfs::FileSystem::new(&mut image, fatfs::FsOptions::new()).unwrap();
    for (name, bytes) in files {
        disk.root_dir()
            .create_file(name)
            .unwrap()
            .write_all(bytes)
            .unwrap();
    }
    drop(disk);
    image.into_inner()
}

fn zip(files: &Files) -> Vec<u8> {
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

#[test]
fn one_disk_or_several_zipped_or_not_give_the_same_game_as_its_folder() {
    let (files, id) = lighthouse();
    assert_eq!(from_file(&disk(&files)).unwrap().id(), id);

    let (first, second) = files.split_at(3);
    let stale = (first[0].0.clone(), b"another copy".to_vec());
    let second = disk(&[second, &[stale]].concat());
    let disks = vec![
        ("Game/DISK2.IMG".into(), second),
        ("Game/disk1.img".into(), disk(first)),
    ];
    assert_eq!(from_file(&zip(&disks)).unwrap().id(), id);
    assert_eq!(from_files(disks).unwrap().id(), id);
}

#[test]
fn a_boot_sector_that_says_nothing_does_not_matter() {
    let (files, id) = lighthouse();
    let mut image = disk(&files);
    image[..512].fill(0xf6);
    assert_eq!(from_file(&image).unwrap().id(), id);
}

#[test]
fn a_games_own_files_come_before_an_image_beside_them() {
    let (mut files, id) = lighthouse();
    files.push(("blank.img".into(), vec![0; DISK_BYTES]));
    assert_eq!(from_files(files).unwrap().id(), id);
}

#[test]
fn a_disk_that_is_missing_or_not_of_dos_is_named() {
    let (mut files, _) = lighthouse();
    files.retain(|(name, _)| name != "WORDS.TOK");
    let refusal = from_file(&disk(&files)).unwrap_err();
    assert!(refusal.0.contains("WORDS.TOK is missing"), "{refusal}");

    let refusal = from_file(&vec![0; DISK_BYTES]).unwrap_err();
    assert!(refusal.0.contains("not a DOS disk"), "{refusal}");
}

#[test]
fn no_damage_to_a_disks_tables_panics_or_hangs() {
    let good = disk(&lighthouse().0);
    let mut refused = 0;
    // The boot sector's parameters, the start of the table, and the first entries of the folder.
    for at in (11..24).chain(512..540).chain(2560..2900) {
        for value in [0, 1, 0x10, 0xff] {
            let mut image = good.clone();
            image[at] = value;
            refused += usize::from(from_file(&image).is_err());
        }
    }
    assert!(refused > 100, "{refused}");
}
