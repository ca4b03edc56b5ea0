//! `afterglow agi`.

use crate::{console, files};
use afterglow_agi::{
    Game, Input, decompiler::decompile, game::find, interpreter::State, mixer::Mixer,
    resource::picture,
};
use afterglow_agi_compiler::{MAX_SOURCE_BYTES, Sources, build, is_source};
use afterglow_console::{
    agi::{AgiConsole, keys_of},
    syntax,
};
use afterglow_machine::{Machine, Micros, Refusal, SECOND, Session};
use anyhow::{Context, Result, bail, ensure};
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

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
    let open = |path: &Path| anyhow::Ok(Game::open(&files::read_game(path)?)?);
    match command {
        Command::Picture {
            game,
            number,
            visual,
            priority,
        } => {
            let mut screen = picture::blank();
            let game = open(&game)?;
            let plotted =
                picture::Painter::new(game.picture(number)?, &mut screen, game.profile()).finish();
            if visual.is_none() && priority.is_none() {
                eprintln!(
                    "{plotted} pixels plotted. Add --visual FILE or --priority FILE to see them."
                );
            }
            for (path, shift) in [(visual, 0), (priority, 4)] {
                let colours = screen.iter().map(|pixel| pixel >> shift & 15);
                match path {
                    None => {}
                    Some(path)
                        if path
                            .extension()
                            .is_some_and(|ending| ending.eq_ignore_ascii_case("bin")) =>
                    {
                        files::write(&path, colours.collect::<Vec<_>>())?
                    }
                    Some(path) => {
                        let doubled = colours.flat_map(|colour| [colour; 2]);
                        files::write_colours(
                            &path,
                            doubled,
                            &afterglow_agi::resource::palette::standard(),
                        )?
                    }
                }
            }
            Ok(())
        }
        Command::Logic { game, number } => {
            Ok(io::stdout().write_all(decompile(&open(&game)?, number)?.as_bytes())?)
        }
        Command::Build { source, output } => compile(&source, &output),
        Command::Run(run) => play(&run),
    }
}

fn compile(source: &Path, output: &Path) -> Result<()> {
    let mut sources = Sources::new();
    for (name, path) in files::files_in(source)?
        .into_iter()
        .filter(|(name, _)| is_source(name))
    {
        sources.insert(name, files::read_text(&path, MAX_SOURCE_BYTES)?);
        ensure!(
            sources.values().map(String::len).sum::<usize>() <= 16 << 20,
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

/// In the order of their times.
fn read_keys(path: &Path) -> Result<Vec<(Micros, Input)>> {
    let mut inputs = Vec::new();
    console::obey("keys", Some(path), |line| {
        match syntax::verb_and_rest(line) {
            (time, _) if time.is_empty() => {}
            (_, "") => {
                return Err(Refusal(
                    "write a time in seconds and then keys, as in: 2.5 enter, or 3 \"look\\n\""
                        .into(),
                ));
            }
            (time, keys) => inputs.push((syntax::seconds(&time)?, Input::Keys(keys_of(keys)?))),
        }
        Ok(Default::default())
    })?;
    inputs.sort_by_key(|(time, _)| *time);
    Ok(inputs)
}

fn play(run: &Run) -> Result<()> {
    let mut console = AgiConsole::new(Session::power_on("agi", Default::default())?);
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
    let mut inputs = run
        .keys
        .as_deref()
        .map_or(Ok(Vec::new()), read_keys)?
        .into_iter()
        .peekable();
    let mut wav = None;
    if let Some(path) = &run.wav {
        ensure!(
            run.seconds <= LONGEST_WAV,
            "a WAV is 10 hours at most: run for less"
        );
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let writer = hound::WavWriter::create(path, format)
            .with_context(|| format!("cannot write {}", path.display()))?;
        wav = Some((writer, Mixer::new(SAMPLE_RATE as f32)));
    }
    console.session.machine_mut().output.listening = wav.is_some();

    let mut out = io::stdout().lock();
    while let began = console.machine().now()
        && began < run.seconds
        && matches!(console.machine().state(), State::Running | State::Waiting)
    {
        while let Some((_, input)) = inputs.next_if(|(time, _)| *time <= began) {
            console.input(input)?;
        }
        console.run_slice(
            inputs
                .peek()
                .map_or(Micros::MAX, |(time, _)| *time)
                .min(run.seconds)
                .min(began + SECOND),
        );
        console
            .unannounced
            .drain(..)
            .try_for_each(|text| writeln!(out, "{text}"))?;
        if let Some((writer, mixer)) = &mut wav {
            let (signals, now) = (
                std::mem::take(&mut console.session.machine_mut().output.signals),
                console.machine().now(),
            );
            for sample in mixer.mix(&signals, began..now, (now - began) as f64 / SECOND as f64) {
                writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
            }
        }
    }
    wav.map(|(writer, _)| writer.finalize()).transpose()?;
    if let Some(path) = &run.screenshot {
        let agi = console.machine();
        files::write_colours(path, agi.display().iter().copied(), &agi.palette())?;
    }
    match console.machine().state() {
        State::Faulted(message) => bail!("the game stopped at {message}"),
        State::Ended => eprintln!(
            "The game quit after {:.2} seconds.",
            console.machine().now() as f64 / SECOND as f64
        ),
        _ => {}
    }
    Ok(())
}
