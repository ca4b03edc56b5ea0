//! Reads the files on an image of a DOS floppy disk. The image may be damaged in any way.

use crate::geometry::{Geometry, SECTOR_BYTES};
use afterglow_agi::game::find::{self, Files};
use afterglow_machine::Refusal;
use fatfs::{Dir, FileSystem, FsOptions};
use std::{
    io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write},
    ops::Range,
};

/// What an image's file name may end in.
const EXTENSIONS: [&str; 7] = ["IMG", "IMA", "DSK", "360", "720", "VFD", "FLP"];
/// The second and third bytes of the file allocation table, which follows the boot sector.
const FAT_MARK_FIELD: Range<usize> = SECTOR_BYTES + 1..SECTOR_BYTES + 3;
/// What those are on every DOS disk.
const FAT_MARK: [u8; 2] = [0xff, 0xff];
/// Folders that lie deeper than this are not looked into.
const MAX_FOLDER_DEPTH: usize = 4;
/// A damaged disk's chains of clusters can go round for ever. A good one needs a tenth of this.
const MAX_READS: u32 = 500_000;

/// Whether a file has as many bytes as some kind of floppy.
pub fn has_size_of_image(size: u64) -> bool {
    Geometry::of_size(size).is_some()
}

/// Whether a file is a floppy image, to judge by its name and size.
pub fn is_image(path: &str, size: u64) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default();
    let has_name_of_image = EXTENSIONS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(extension));
    has_name_of_image && has_size_of_image(size)
}

/// Every file on a disk. Those that are no part of a game are listed with no bytes.
///
/// `name` is what a refusal calls the image.
pub fn files_on(name: &str, image: Vec<u8>) -> Result<Files, Refusal> {
    read_image(image).map_err(|_| {
        Refusal(format!(
            "{name} is not a DOS disk, or is damaged: only a DOS copy of a game runs here, and not one that boots by itself or is for another computer"
        ))
    })
}

fn read_image(mut image: Vec<u8>) -> io::Result<Files> {
    let size = image.len() as u64;
    let geometry = Geometry::of_size(size).ok_or(ErrorKind::InvalidData)?;
    if image[FAT_MARK_FIELD] != FAT_MARK {
        return Err(ErrorKind::InvalidData.into());
    }
    geometry.repair_boot_sector(&mut image);

    let drive = Drive {
        image: Cursor::new(image),
        reads: 0,
    };
    let disk = FileSystem::new(drive, FsOptions::new())?;
    let mut collector = Collector {
        files: Files::new(),
        bytes_left: size,
    };
    collector.add_folder(&disk.root_dir(), "")?;
    Ok(collector.files)
}

/// The files that have been read from a disk so far.
struct Collector {
    files: Files,
    /// A damaged disk may claim to hold more than it could, and is not believed.
    bytes_left: u64,
}

impl Collector {
    /// `path` is empty for the top folder, and otherwise ends in a slash.
    fn add_folder(&mut self, folder: &Dir<Drive>, path: &str) -> io::Result<()> {
        let depth = path.matches('/').count();
        for entry in folder.iter() {
            let entry = entry?;
            let name = format!("{path}{}", entry.short_file_name().to_ascii_uppercase());
            // `.` and `..` are the folder itself and its parent.
            if name.ends_with('.') {
                continue;
            }
            if entry.is_dir() {
                if depth < MAX_FOLDER_DEPTH {
                    self.add_folder(&entry.to_dir(), &format!("{name}/"))?;
                }
                continue;
            }
            let mut bytes = Vec::new();
            if find::is_wanted(&name) {
                if entry.len() > self.bytes_left {
                    return Err(ErrorKind::InvalidData.into());
                }
                self.bytes_left -= entry.len();
                bytes.resize(entry.len() as usize, 0);
                entry.to_file().read_exact(&mut bytes)?;
            }
            self.files.push((name, bytes));
        }
        Ok(())
    }
}

/// An image as the library wants it. It gives up after [`MAX_READS`], and ignores writes.
struct Drive {
    image: Cursor<Vec<u8>>,
    reads: u32,
}

impl Read for Drive {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reads += 1;
        if self.reads > MAX_READS {
            return Err(ErrorKind::InvalidData.into());
        }
        self.image.read(buffer)
    }
}

impl Seek for Drive {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.image.seek(to)
    }
}

impl Write for Drive {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
