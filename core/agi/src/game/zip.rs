//! Reads a zip into memory, within the limits that hold for any files that a visitor brings.

use afterglow_machine::Refusal;
use alloc::{string::String, vec::Vec};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive};

/// The limit for one file. A directory cannot point further than 1 MiB into a volume.
pub const MAX_FILE_BYTES: usize = 2 << 20;
/// The limit for a zip, and for all the files that are read from a zip or a folder.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// The limit for the count of files, of any kind, in a zip or a folder.
pub const MAX_FILES: usize = 20_000;

/// The sizes of floppy disks, in KiB.
const DISK_SIZES: [usize; 8] = [160, 180, 320, 360, 720, 880, 1200, 1440];
const CRC_POLYNOMIAL: u32 = 0xedb8_8320;

/// Each file's path and contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// The refusal for files that are over one of the three limits.
pub fn too_big() -> Refusal {
    Refusal(
        "this is over the limit of 16 MiB, 2 MiB a file or 20,000 files, \
         which no AGI game comes near: choose one game's own folder"
            .into(),
    )
}

/// Whether these bytes begin as a zip does.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// The files in a zip. `is_wanted` is asked with each one's path and size, and a file that is not
/// wanted is given as empty.
pub fn unzip(bytes: &[u8], is_wanted: fn(&str, u64) -> bool) -> Result<Files, Refusal> {
    if bytes.len() > MAX_GAME_BYTES {
        return Err(too_big());
    }
    let zip = ZipArchive::from_slice(bytes).map_err(|_| not_a_zip(bytes))?;
    let mut files = Vec::new();
    let mut total_size = 0;
    let mut entries = zip.entries();
    while let Some(entry) = entries.next_entry().map_err(|_| damaged_zip())? {
        let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        let stated_size = entry.uncompressed_size_hint();
        let size = if is_wanted(&path, stated_size) {
            stated_size
        } else {
            0
        };
        if size > MAX_FILE_BYTES as u64 {
            return Err(too_big());
        }
        let size = size as usize;
        total_size += size;
        if total_size > MAX_GAME_BYTES || files.len() == MAX_FILES {
            return Err(too_big());
        }
        let mut contents = Vec::new();
        if size > 0 {
            let stored = zip
                .get_entry(entry.wayfinder())
                .map_err(|_| damaged_zip())?;
            contents = decompress(stored.data(), entry.compression_method(), size)?;
            if crc32(&contents) != entry.crc32() {
                return Err(damaged_zip());
            }
        }
        files.push((path, contents));
    }
    Ok(files)
}

fn decompress(data: &[u8], method: CompressionMethod, size: usize) -> Result<Vec<u8>, Refusal> {
    match method {
        CompressionMethod::STORE => Ok(data.get(..size).unwrap_or(data).to_vec()),
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(data, size).map_err(|_| damaged_zip())
        }
        _ => Err(Refusal(
            "this zip is packed in an old or unusual way: unpack it, and choose the folder".into(),
        )),
    }
}

/// Bit by bit, because the libraries' tables would be a tenth of the browser's module.
fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for byte in bytes {
        crc ^= u32::from(*byte);
        for _ in 0..8 {
            let feedback = if crc & 1 != 0 { CRC_POLYNOMIAL } else { 0 };
            crc = (crc >> 1) ^ feedback;
        }
    }
    !crc
}

/// Says what a file that does not open as a zip seems to be.
fn not_a_zip(bytes: &[u8]) -> Refusal {
    if is_zip(bytes) {
        return damaged_zip();
    }
    if DISK_SIZES.iter().any(|size| size * 1024 == bytes.len()) {
        return unreadable_disk_image();
    }
    Refusal(
        "this is not a zip or a floppy image: \
         choose the game's whole folder, a zip of it, or its disks"
            .into(),
    )
}

fn damaged_zip() -> Refusal {
    Refusal(
        "this zip is cut off, damaged or locked with a password: \
         download it again, or unpack it and choose the folder"
            .into(),
    )
}

pub(super) fn unreadable_disk_image() -> Refusal {
    Refusal(
        "this disk image is not a plain one of a PC's floppy: \
         copy the files from every disk of the game into one folder, and choose that"
            .into(),
    )
}
