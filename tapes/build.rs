//! Builds the museum's programs, and writes the table that `src/lib.rs` includes.

use afterglow_agi_compiler::{Built, Sources, build, is_source};
use afterglow_asm::{Dialect, Includer, Source, assemble, dialect};
use afterglow_speedrun::{Game, survey::Survey};
use std::{env, error::Error, fmt::Write, fs, io::Write as _, path::Path};

/// The tape's file name, its main source, and its machine.
const PROGRAMS: [(&str, &str, &Dialect); 7] = [
    ("mouse.bin", "mouse/mouse.mac", &dialect::TX0_1959),
    ("lander.rim", "lander/lander.mac", &dialect::PDP1),
    ("lesson.rim", "lesson/lesson.mac", &dialect::PDP1),
    ("rosette.bin", "examples/rosette.mac", &dialect::TX0_1962),
    (
        "kaleidoscope.rim",
        "examples/kaleidoscope.mac",
        &dialect::PDP1,
    ),
    ("sketchpad.rim", "examples/sketchpad.mac", &dialect::PDP1),
    ("round.rim", "examples/round.mac", &dialect::PDP1),
];

/// Each AGI game's zip, and the folder of its sources.
const GAMES: [(&str, &str); 2] = [
    ("lighthouse.zip", "examples/lighthouse"),
    ("rhymes.zip", "rhymes"),
];

/// It keeps each file that it has read, by its path below the program's own folder.
#[derive(Default)]
struct Folder(Vec<(String, String)>);

impl Includer for Folder {
    fn include(&mut self, from: &str, name: &str) -> Result<Source, String> {
        let path = Path::new(from).with_file_name(name);
        println!("cargo::rerun-if-changed={}", path.display());
        let text = fs::read_to_string(&path).map_err(|error| error.to_string())?;
        let below: Vec<_> = path
            .iter()
            .skip(1)
            .map(|part| part.to_string_lossy())
            .collect();
        self.0.push((below.join("/"), text.clone()));
        Ok(Source::new(&path.to_string_lossy(), &text))
    }
}

fn compile(folder: &str) -> Result<Built, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut sources = Sources::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        let name = path
            .strip_prefix(folder)?
            .to_string_lossy()
            .replace('\\', "/");
        if path.is_file() && is_source(&name) {
            sources.insert(name, fs::read_to_string(path)?);
        }
    }
    Ok(build(&sources).unwrap_or_else(|error| panic!("in {folder}:\n{error}")))
}

fn zip(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut zip = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut zip);
    for (name, bytes) in files {
        let (mut entry, config) = archive
            .new_file(name.as_str())
            .compression_method(rawzip::CompressionMethod::DEFLATE)
            .start()?;
        // This writer only measures what goes in, and the packed bytes are then written beside it.
        let mut measure = config.wrap(std::io::sink());
        measure.write_all(bytes)?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 10))?;
        entry.finish(measure.finish()?.1)?;
    }
    archive.finish()?;
    Ok(zip)
}

fn survey(game: &Built) -> Result<Vec<u8>, Box<dyn Error>> {
    let symbols: Vec<_> = game
        .symbols
        .iter()
        .map(|(name, value)| (name.as_str(), (*value).into()))
        .collect();
    let medium = afterglow_agi::game::find::from_files(game.files.clone())?;
    Ok(Survey::of(&Game {
        medium,
        symbols: &symbols,
    })?
    .to_bytes())
}

/// The table of what `released/` holds, the oldest release first.
fn released() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=released");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new("released").min_depth(2) {
        let path = entry?.into_path();
        let parts: Vec<_> = path
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        let [_, release, name] = &parts[..] else {
            continue;
        };
        if name == "SHA256SUMS" || name.starts_with('.') {
            continue;
        }
        let numbers: Result<Vec<u32>, _> = release.split('.').map(str::parse).collect();
        let numbers = numbers.map_err(|_| format!("name released/{release} like 0.2.0"))?;
        files.push((numbers, release.clone(), name.clone()));
    }
    files.sort();
    let mut table = String::from("&[");
    for (_, release, name) in files {
        let path = format!("/released/{release}/{name}");
        let bytes = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
        writeln!(
            table,
            "Released {{ release: {release:?}, name: {name:?}, bytes: {bytes} }},"
        )?;
    }
    Ok(table + "]")
}

fn main() -> Result<(), Box<dyn Error>> {
    let [mut table, mut sources] = ["&["; 2].map(String::from);
    for (name, path, dialect) in PROGRAMS {
        let mut folder = Folder::default();
        let program = match assemble(dialect, folder.include("", path)?, &mut folder) {
            Ok(program) if program.warnings.list.is_empty() => program,
            Ok(program) => panic!("\n{}", program.warnings),
            Err(errors) => panic!("\n{errors}"),
        };
        writeln!(
            sources,
            "Source {{ tape: {name:?}, model: {:?}, files: &{:?} }},",
            dialect.model, folder.0
        )?;
        let symbols: Vec<_> = program.symbols.iter().collect();
        writeln!(
            table,
            "Tape {{ name: {name:?}, lines: &{:?}, symbols: &{symbols:?} }},",
            program.tape()
        )?;
        // Each later part also goes on a tape of its own, to be mounted out of turn.
        for (number, part) in program.parts.iter().enumerate().skip(1) {
            let name = name.replace('.', &format!("-{number}."));
            writeln!(
                table,
                "Tape {{ name: {name:?}, lines: &{:?}, symbols: &[] }},",
                program.tape_of(part)
            )?;
        }
    }
    for (name, folder) in GAMES {
        let game = compile(folder)?;
        let symbols: Vec<_> = game.symbols.iter().collect();
        let path = Path::new(&env::var("OUT_DIR")?).join(name);
        fs::write(&path, zip(&game.files)?)?;
        if name == "rhymes.zip" {
            fs::write(path.with_extension("survey"), survey(&game)?)?;
        }
        writeln!(
            table,
            "Tape {{ name: {name:?}, lines: include_bytes!({path:?}), symbols: &{symbols:?} }},"
        )?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("released.rs"),
        released()?,
    )?;
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("sources.rs"),
        sources + "]",
    )?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("tapes.rs"),
        table + "]",
    )?)
}
