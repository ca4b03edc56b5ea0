//! Finds an AGI game in whatever its owner has: a folder, a zip, or images of its floppy disks.
//!
//! The core does all but the disks, whose library needs `std`.

mod floppy;

use afterglow_agi::game::find::{self, Files};
use afterglow_machine::{Medium, Refusal};

/// Whether a host should read this file of a folder. [`from_files`] needs only the others' names.
pub fn is_wanted(path: &str, size: u64) -> bool {
    find::is_wanted(path) || floppy::is_image(path, size)
}

/// A game from one file: a zip, a floppy image, or what this has made before.
pub fn from_file(bytes: &[u8]) -> Result<Medium, Refusal> {
    if find::is_zip(bytes) {
        from_files(find::unzip(bytes, is_wanted)?)
    } else if floppy::has_size_of_one(bytes.len() as u64) && !find::is_packed(bytes) {
        from_disks(floppy::files_on("this disk image", bytes.into())?)
    } else {
        find::from_archive(bytes)
    }
}

/// A game's own files come before any images that lie beside them.
pub fn from_files(files: Files) -> Result<Medium, Refusal> {
    let (mut images, loose): (Files, Files) = files
        .into_iter()
        .partition(|(path, bytes)| floppy::is_image(path, bytes.len() as u64));
    let found = find::from_files(loose);
    if found.is_ok() || images.is_empty() {
        return found;
    }
    images.sort_by_key(|(path, _)| path.to_ascii_uppercase());
    let mut together = Files::new();
    for (path, image) in images {
        for (name, bytes) in floppy::files_on(&format!("the disk image {path}"), image)? {
            // Each disk of a game repeats some files. Installing it took the first disk's.
            if together.iter().all(|(known, _)| *known != name) {
                together.push((name, bytes));
            }
        }
    }
    from_disks(together)
}

fn from_disks(files: Files) -> Result<Medium, Refusal> {
    find::from_files(files).map_err(|Refusal(why)| {
        Refusal(format!(
            "{why}. If the game has more disks, open them all together"
        ))
    })
}
