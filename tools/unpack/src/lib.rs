//! Finds an AGI game in whatever its owner has: a folder, a zip, or images of its floppy disks.
//!
//! For one file, a host calls [`from_file`]. For a folder, it reads the files that [`is_wanted`] picks
//! out, and calls [`from_files`]. Either gives the game as a [`Medium`], ready for the interpreter.
//!
//! `afterglow_agi::game::find` does all but the disks. They are here because their library needs `std`.
#![warn(missing_docs)]

mod floppy;
mod geometry;

use afterglow_agi::game::find::{self, Files};
use afterglow_machine::{Medium, Refusal};

/// Whether a host should read this file of a folder. [`from_files`] needs only the others' names.
pub fn is_wanted(path: &str, size: u64) -> bool {
    find::is_wanted(path) || floppy::is_image(path, size)
}

/// The game in one file: a zip, a floppy image, or the bytes of a [`Medium`] that was found before.
pub fn from_file(bytes: &[u8]) -> Result<Medium, Refusal> {
    if find::is_zip(bytes) {
        return from_files(find::unzip(bytes, is_wanted)?);
    }
    if floppy::has_size_of_image(bytes.len() as u64) && !find::is_packed(bytes) {
        return from_disk_files(floppy::files_on("this disk image", bytes.into())?);
    }
    find::from_archive(bytes)
}

/// The game among a folder's files. A game's own files come before any images that lie beside them.
pub fn from_files(files: Files) -> Result<Medium, Refusal> {
    let (images, others): (Files, Files) = files
        .into_iter()
        .partition(|(path, bytes)| floppy::is_image(path, bytes.len() as u64));
    let found = find::from_files(others);
    if found.is_ok() || images.is_empty() {
        return found;
    }
    from_disk_files(files_on_all(images)?)
}

/// The files of a set of disks, as if they had all been copied into one folder.
fn files_on_all(mut images: Files) -> Result<Files, Refusal> {
    images.sort_by_key(|(path, _)| path.to_ascii_uppercase());
    let mut files = Files::new();
    for (path, image) in images {
        for (name, bytes) in floppy::files_on(&format!("the disk image {path}"), image)? {
            // Each disk of a game repeats some files. Installing it took the first disk's.
            let is_repeat = files.iter().any(|(known, _)| *known == name);
            if !is_repeat {
                files.push((name, bytes));
            }
        }
    }
    Ok(files)
}

/// The game among files that came from disks, where the likeliest fault is a missing disk.
fn from_disk_files(files: Files) -> Result<Medium, Refusal> {
    find::from_files(files).map_err(|Refusal(why)| {
        Refusal(format!(
            "{why}. If the game has more disks, open them all together"
        ))
    })
}
