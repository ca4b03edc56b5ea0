//! `afterglow agi`: draws a game's pictures, prints its logics, builds it, or plays it unseen.

use crate::{
    console::{Reply, for_each_line},
    files,
};
use afterglow_agi::{
    Agi, Game, Input,
    console::{AgiConsole, keys_of},
    decompiler::decompile,
    game::find,
    interpreter::State,
    mixer::Mixer,
    resource::{palette, picture},
};
use afterglow_agi_compiler::{MAX_SOURCE_BYTES, Sources, build, is_source};
use afterglow_console::{Console, Line, syntax};
use afterglow_machine::{Machine, Media, Micros, Refusal, SECOND, Session};
use anyhow::{Context, Result, bail, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, BufWriter, Write},
    mem,
    path::{Path, PathBuf},
};

const MAX_BYTES_OF_ALL_SOURCES: usize = 16 << 20;
const SAMPLE_RATE: u32 = 44_100;
/// A WAV file holds 4 GiB at most.
const LONGEST_WAV: Micros = 36_000 * SECOND;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw one picture of a game
    Picture {
        /// A folder, a zip or a floppy image
        game: PathBuf,
        number: u8,
        /// A PNG; or 26,880 raw bytes, if it ends in .bin
        #[arg(long, value_name = "FILE")]
        visual: Option<PathBuf>,
        /// The same, of the priority screen
        #[arg(long, value_name = "FILE")]
        priority: Option<PathBuf>,
    },
    /// Play a game without a window, and print its texts
    Run(Run),
    /// Compile a game from a folder of sources
    Build {
        source: PathBuf,
        #[arg(short = 'o', long = "output", value_name = "DIR")]
        output: PathBuf,
    },
    /// Print one logic of a game as source
    Logic { game: PathBuf, number: u8 },
}

#[derive(clap::Args)]
pub struct Run {
    /// A folder, a zip or a floppy image
    game: PathBuf,
    /// Such as 2.440, for a game that does not say
    #[arg(long, value_name = "VERSION")]
    interpreter: Option<String>,
    /// Of emulated time
    #[arg(long, value_name = "N", value_parser = syntax::seconds)]
    seconds: Micros,
    /// The random generator's first state. At 0 it reads the clock, which starts at midnight
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u16,
    /// Lines of a time in seconds, and then the names of keys or text in double quotes
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Load from a floppy disk, at its speed
    #[arg(long)]
    floppy: bool,
    /// The display at the end
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// The sound of the whole run
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Picture {
            game,
            number,
            visual,
            priority,
        } => draw(&game, number, visual.as_deref(), priority.as_deref()),
        Command::Logic { game, number } => {
            let source = decompile(&open(&game)?, number)?;
            Ok(io::stdout().write_all(source.as_bytes())?)
        }
        Command::Build { source, output } => compile(&source, &output),
        Command::Run(run) => play(&run),
    }
}

fn open(game: &Path) -> Result<Game> {
    Ok(Game::open(&files::read_game(game)?)?)
}

fn draw(game: &Path, number: u8, visual: Option<&Path>, priority: Option<&Path>) -> Result<()> {
    let game = open(game)?;
    let mut screen = picture::blank();
    let plotted =
        picture::Painter::new(game.picture(number)?, &mut screen, game.profile()).finish();
    if visual.is_none() && priority.is_none() {
        eprintln!("{plotted} pixels plotted. Add --visual FILE or --priority FILE to see them.");
    }
    // A pixel's low half is its colour, and its high half its priority.
    if let Some(path) = visual {
        write_screen(path, screen.iter().map(|pixel| pixel & 0x0f))?;
    }
    if let Some(path) = priority {
        write_screen(path, screen.iter().map(|pixel| pixel >> 4))?;
    }
    Ok(())
}

/// As raw bytes, or as a PNG in which each pixel is two wide.
fn write_screen(path: &Path, colours: impl Iterator<Item = u8>) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    if ending.eq_ignore_ascii_case("bin") {
        return files::write(path, colours.collect::<Vec<_>>());
    }
    let doubled = colours.flat_map(|colour| [colour; 2]);
    files::write_colours(path, doubled, &palette::standard())
}

fn compile(source: &Path, output: &Path) -> Result<()> {
    let mut sources = Sources::new();
    for files::FolderEntry { name, path } in files::files_in(source)? {
        if !is_source(&name) {
            continue;
        }
        sources.insert(name, files::read_text(&path, MAX_SOURCE_BYTES)?);
        ensure!(
            sources.values().map(String::len).sum::<usize>() <= MAX_BYTES_OF_ALL_SOURCES,
            "the sources are over the limit of 16 MiB"
        );
    }
    let built = match build(&sources) {
        Ok(built) => built,
        Err(mut error) => {
            error.path = source.join(&error.path).display().to_string();
            eprintln!("{error}");
            bail!("could not build {}", source.display());
        }
    };
    fs::create_dir_all(output).with_context(|| format!("cannot make {}", output.display()))?;
    built
        .files
        .iter()
        .try_for_each(|(name, bytes)| files::write(&output.join(name), bytes))
}

/// A line of the `--keys` file.
struct Typing {
    at: Micros,
    keys: Input,
}

/// In the order of their times.
fn read_keys(path: &Path) -> Result<VecDeque<Typing>> {
    let mut typings = Vec::new();
    for_each_line("keys", Some(path), |text| {
        // The time stands where a command has its verb.
        let line = Line::parse(text);
        if line.verb().is_empty() {
            return Ok(Reply::default());
        }
        if line.rest().is_empty() {
            return Err(Refusal(
                "write a time in seconds and then keys, as in: 2.5 enter, or 3 \"look\\n\"".into(),
            ));
        }
        typings.push(Typing {
            at: syntax::seconds(line.verb())?,
            keys: Input::Keys(keys_of(line.rest())?),
        });
        Ok(Reply::default())
    })?;
    typings.sort_by_key(|typing| typing.at);
    Ok(typings.into())
}

/// Writes what a game sounds to a WAV file.
struct SoundRecorder {
    writer: WavWriter<BufWriter<File>>,
    mixer: Mixer,
}

impl SoundRecorder {
    fn create(path: &Path, length: Micros) -> Result<Self> {
        ensure!(
            length <= LONGEST_WAV,
            "a WAV is 10 hours at most: run for less"
        );
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, format)
            .with_context(|| format!("cannot write {}", path.display()))?;
        let mixer = Mixer::new(SAMPLE_RATE as f32);
        Ok(Self { writer, mixer })
    }

    /// Takes what the game has sounded since a time.
    fn record(&mut self, agi: &mut Agi, began: Micros) -> Result<()> {
        let signals = mem::take(&mut agi.output.signals);
        let seconds = in_seconds(agi.now() - began);
        for sample in self.mixer.mix(&signals, began..agi.now(), seconds) {
            let level = (sample * f32::from(i16::MAX)) as i16;
            self.writer.write_sample(level)?;
        }
        Ok(())
    }
}

fn in_seconds(time: Micros) -> f64 {
    time as f64 / SECOND as f64
}

fn start_game(run: &Run) -> Result<AgiConsole> {
    let mut console = AgiConsole::new(Session::power_on("agi", Media::default())?);
    let mut game = files::read_game(&run.game)?;
    if let Some(version) = &run.interpreter {
        game = find::with_version(&game, version)?;
    }
    console.insert(game)?;
    console.input(Input::Seed(run.seed))?;
    console.input(Input::Floppy(run.floppy))?;
    if let Some(missing) = console.machine().game().missing_volume() {
        eprintln!("warning: {missing}");
    }
    Ok(console)
}

fn play(run: &Run) -> Result<()> {
    let mut console = start_game(run)?;
    let mut typings = match &run.keys {
        Some(path) => read_keys(path)?,
        None => VecDeque::new(),
    };
    let mut recorder = match &run.wav {
        Some(path) => Some(SoundRecorder::create(path, run.seconds)?),
        None => None,
    };
    console.session.machine_mut().output.listening = recorder.is_some();

    let mut out = io::stdout().lock();
    while console.machine().now() < run.seconds
        && matches!(console.machine().state(), State::Running | State::Waiting)
    {
        let began = console.machine().now();
        while typings.front().is_some_and(|typing| typing.at <= began)
            && let Some(typing) = typings.pop_front()
        {
            console.input(typing.keys)?;
        }
        let next_keys = typings.front().map_or(Micros::MAX, |typing| typing.at);
        console.run_slice(next_keys.min(run.seconds).min(began + SECOND));
        for text in console.unannounced.drain(..) {
            writeln!(out, "{text}")?;
        }
        if let Some(recorder) = &mut recorder {
            recorder.record(console.session.machine_mut(), began)?;
        }
    }

    if let Some(recorder) = recorder {
        recorder.writer.finalize()?;
    }
    let agi = console.machine();
    if let Some(path) = &run.screenshot {
        files::write_colours(path, agi.display().iter().copied(), &agi.palette())?;
    }
    match agi.state() {
        State::Faulted(message) => bail!("the game stopped at {message}"),
        State::Ended => eprintln!("The game quit after {:.2} seconds.", in_seconds(agi.now())),
        State::Running | State::Waiting => {}
    }
    Ok(())
}
