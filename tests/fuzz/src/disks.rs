//! Images of floppy disks.

use crate::{Target, agi::BUILT, choose, with_choice};
use afterglow_agi::Game;
use afterglow_unpack::{from_file, from_files};
use fatfs::{FileSystem, FormatVolumeOptions, FsOptions};
use std::{
    io::{Cursor, Write},
    sync::LazyLock,
};

/// The boot sector, both tables, the top folder and the first clusters.
const HEAD_BYTES: usize = 8 << 10;

/// The lighthouse on a 360K disk, in a folder and not.
static DISKS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| [disk(None), disk(Some("GAME"))]);

fn disk(folder: Option<&str>) -> Vec<u8> {
    let mut image = Cursor::new(vec![0; 360 << 10]);
    let format = FormatVolumeOptions::new()
        .bytes_per_cluster(1024)
        .max_root_dir_entries(112)
        .media(0xfd);
    fatfs::format_volume(&mut image, format).unwrap();
    let disk = FileSystem::new(&mut image, FsOptions::new()).unwrap();
    let place = match folder {
        Some(name) => disk.root_dir().create_dir(name).unwrap(),
        None => disk.root_dir(),
    };
    for (name, bytes) in BUILT.iter() {
        place.create_file(name).unwrap().write_all(bytes).unwrap();
    }
    drop(place);
    drop(disk);
    image.into_inner()
}

/// The input is written over the start of a good disk, since an image of another size is not looked into.
pub const DISK: Target = Target {
    name: "disk",
    samples: || {
        let head = |(choice, image): (usize, &Vec<u8>)| with_choice(choice, &image[..HEAD_BYTES]);
        DISKS.iter().enumerate().map(head).collect()
    },
    feed: |input| {
        let (good, head) = choose(DISKS.as_slice(), input);
        let mut image = good.clone();
        let length = head.len().min(image.len());
        image[..length].copy_from_slice(&head[..length]);

        let alone = from_file(&image);
        let in_folder = from_files(vec![("disk1.img".into(), image)]);
        // One that begins as a packed game does is taken for that, and is refused when it is opened.
        let Some(game) = alone.ok().filter(|game| Game::open(game).is_ok()) else {
            return false;
        };
        // However it is brought, and when it is brought again as it was kept, it is the same game.
        if let Ok(other) = in_folder {
            assert_eq!(other.id(), game.id());
        }
        assert_eq!(from_file(game.bytes()).unwrap().id(), game.id());
        true
    },
};
