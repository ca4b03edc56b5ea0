//! Reads and writes the user's files, for all the commands.
//!
//! Every read has a limit, so the wrong file cannot fill the memory. Errors name the file.

use afterglow_agi::{game::find, resource::palette::Palette};
use afterglow_console::{Artifact, Files, Picture};
use afterglow_devices::tape::MAX_LINES;
use afterglow_machine::{Medium, Refusal};
use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// The width of AGI's display, in pixels.
const AGI_DISPLAY_WIDTH: usize = 320;
const MEBIBYTE: usize = 1 << 20;

/// Reads one byte past `limit` at most, which is enough for the caller to refuse the file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Writes a file, in place of any that has its name.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Reads UTF-8, or UTF-16 with a byte order mark. It refuses a file of more than `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read(path, limit)?;
    ensure!(
        bytes.len() <= limit,
        "{} is over the limit of {} MiB. Is it the right file?",
        path.display(),
        limit / MEBIBYTE
    );
    Ok(afterglow_intake::text_of(&bytes))
}

/// A file somewhere below a folder.
pub struct FolderEntry {
    /// Its path from that folder, with forward slashes.
    pub name: String,
    /// The path that opens it.
    pub path: PathBuf,
}

/// Each file below a folder, in the order of their names.
pub fn files_in(folder: &Path) -> Result<Vec<FolderEntry>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for (count, entry) in entries.into_iter().enumerate() {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        ensure!(
            count < find::MAX_FILES,
            "{} holds over 20,000 files: choose one game's own folder",
            folder.display()
        );
        if entry.file_type().is_file() {
            let below_folder = entry.path().strip_prefix(folder)?;
            let name = below_folder.to_string_lossy().replace('\\', "/");
            let path = entry.into_path();
            files.push(FolderEntry { name, path });
        }
    }
    Ok(files)
}

/// An AGI game, from a folder, a zip or a floppy image.
pub fn read_game(path: &Path) -> Result<Medium> {
    let found = if path.is_dir() {
        afterglow_unpack::from_files(read_game_folder(path)?)
    } else {
        afterglow_unpack::from_file(&read(path, find::MAX_GAME_BYTES)?)
    };
    found.with_context(|| path.display().to_string())
}

/// Every file below a folder. Those that can be no part of a game are listed with no bytes.
fn read_game_folder(folder: &Path) -> Result<find::Files> {
    let mut files = find::Files::new();
    let mut total_bytes = 0;
    for FolderEntry { name, path } in files_in(folder)? {
        let size = fs::metadata(&path)?.len();
        let mut bytes = Vec::new();
        if afterglow_unpack::is_wanted(&name, size) {
            bytes = read(&path, find::MAX_FILE_BYTES)?;
        }
        total_bytes += bytes.len();
        ensure!(total_bytes <= find::MAX_GAME_BYTES, find::too_big());
        files.push((name, bytes));
    }
    Ok(files)
}

fn write_picture(path: &Path, picture: &Picture) -> Result<()> {
    let channels = if picture.has_alpha {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    };
    write_png(path, picture.width, channels, &picture.bytes)
}

/// `pixels` holds the picture row by row, with a byte for each channel.
fn write_png(path: &Path, width: usize, channels: png::ColorType, pixels: &[u8]) -> Result<()> {
    let height = pixels.len() / channels.samples() / width;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(channels);
    encoder.write_header()?.write_image_data(pixels)?;
    write(path, bytes)
}

/// Writes a PNG as wide as AGI's display, from the number in the palette of each pixel's colour.
pub fn write_colours(
    path: &Path,
    colours: impl Iterator<Item = u8>,
    palette: &Palette,
) -> Result<()> {
    let pixels: Vec<u8> = colours
        .flat_map(|colour| palette[usize::from(colour)])
        .collect();
    write_png(path, AGI_DISPLAY_WIDTH, png::ColorType::Rgb, &pixels)
}

/// The files that console commands name, relative to the working directory.
pub struct Disk;

impl Files for Disk {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        read(name.as_ref(), MAX_LINES).map_err(refusal)
    }

    fn read_game(&mut self, name: &str) -> Result<Medium, Refusal> {
        read_game(name.as_ref()).map_err(refusal)
    }

    fn write(&mut self, name: &str, artifact: Artifact) -> Result<(), Refusal> {
        let path = Path::new(name);
        let written = match artifact {
            Artifact::Tape(bytes) | Artifact::Recording(bytes) => write(path, bytes),
            Artifact::Screenshot(take_picture) => write_picture(path, &take_picture()),
        };
        written.map_err(refusal)
    }
}

/// An error and its causes, in the form that the console takes.
fn refusal(error: anyhow::Error) -> Refusal {
    Refusal(format!("{error:#}"))
}
