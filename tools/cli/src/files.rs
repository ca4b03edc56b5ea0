//! Reading and writing the user's files.

use afterglow_agi::{game::find, resource::palette::Palette};
use afterglow_console::{Artifact, Files};
use afterglow_devices::tape::MAX_LINES;
use afterglow_machine::{Medium, Refusal};
use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

const SCREENSHOT_SIZE: usize = 1024;

/// Reads one byte past `limit` at most, which is enough for the caller to refuse the file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read(path, limit)?;
    ensure!(
        bytes.len() <= limit,
        "{} is over the limit of {} MiB. Is it the right file?",
        path.display(),
        limit >> 20
    );
    Ok(afterglow_intake::text_of(&bytes))
}

/// Each file below a folder, with its path from there.
pub fn files_in(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for (count, entry) in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .enumerate()
    {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        ensure!(
            count < find::MAX_FILES,
            "{} holds over 20,000 files: choose one game's own folder",
            folder.display()
        );
        if entry.file_type().is_file() {
            files.push((
                entry
                    .path()
                    .strip_prefix(folder)?
                    .to_string_lossy()
                    .replace('\\', "/"),
                entry.into_path(),
            ));
        }
    }
    Ok(files)
}

/// An AGI game, from a folder, a zip or a floppy image.
pub fn read_game(path: &Path) -> Result<Medium> {
    let found = if path.is_dir() {
        let (mut files, mut total) = (Vec::new(), 0);
        for (name, path) in files_in(path)? {
            let bytes = if afterglow_unpack::is_wanted(&name, fs::metadata(&path)?.len()) {
                read(&path, find::MAX_FILE_BYTES)?
            } else {
                Vec::new()
            };
            total += bytes.len();
            ensure!(total <= find::MAX_GAME_BYTES, find::too_big());
            files.push((name, bytes));
        }
        afterglow_unpack::from_files(files)
    } else {
        afterglow_unpack::from_file(&read(path, find::MAX_GAME_BYTES)?)
    };
    found.with_context(|| path.display().to_string())
}

fn png_of(width: usize, colour: png::ColorType, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(
        &mut bytes,
        width as u32,
        (pixels.len() / width / colour.samples()) as u32,
    );
    encoder.set_color(colour);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}

/// From AGI's colours, 320 to a row.
pub fn write_colours(
    path: &Path,
    colours: impl Iterator<Item = u8>,
    palette: &Palette,
) -> Result<()> {
    let pixels: Vec<u8> = colours
        .flat_map(|colour| palette[usize::from(colour)])
        .collect();
    write(path, png_of(320, png::ColorType::Rgb, &pixels)?)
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
        match artifact {
            Artifact::Tape(bytes) | Artifact::Recording(bytes) => write(name.as_ref(), bytes),
            Artifact::Screenshot(phosphor, now) => {
                phosphor.resize(SCREENSHOT_SIZE);
                let pixels = phosphor.develop(now).rows().collect::<Vec<_>>().concat();
                png_of(SCREENSHOT_SIZE, png::ColorType::Rgba, &pixels)
                    .and_then(|png| write(name.as_ref(), png))
            }
            Artifact::Display(colours, palette) => {
                write_colours(name.as_ref(), colours.iter().copied(), palette)
            }
        }
        .map_err(refusal)
    }
}

fn refusal(error: anyhow::Error) -> Refusal {
    Refusal(format!("{error:#}"))
}
