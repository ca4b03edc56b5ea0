//! Recordings and the command language, on every machine.

use crate::{Target, choose, files_in, with_choice};
use afterglow_agi::{Agi, console::AgiConsole, game::find};
use afterglow_computer::ComputerConsole;
use afterglow_console::{Artifact, Console, Files, Outcome};
use afterglow_machine::{Machine, Media, Medium, Micros, Recording, Refusal, SECOND, Session};
use afterglow_menace::{Menace, console::MenaceConsole};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use std::sync::LazyLock;

pub static MEDIA: LazyLock<Media> = LazyLock::new(afterglow_tapes::published);

/// Plays the start of a recording, rewinds, and records it again.
fn replay<M: Machine>(recording: &[u8]) -> Option<Session<M>> {
    let mut session = Session::<M>::replay(recording, MEDIA.clone()).ok()?;
    let began = session.machine().now();
    for _ in 0..20 {
        session.run(session.machine().now() + SECOND / 100);
        session.checkpoint_if_due();
    }
    session.recording_since(began).to_bytes();
    session.leap(began, 0).unwrap();
    session.run(began + SECOND / 100);
    Some(session)
}

/// The recording itself, and one that begins with a snapshot from its middle.
fn with_still<M: Machine>(recording: &[u8]) -> Vec<Vec<u8>> {
    let Ok(mut session) = Session::<M>::replay(recording, MEDIA.clone()) else {
        return Vec::new();
    };
    let middle = session.span().end / 2;
    while session.machine().now() < middle {
        session.run(middle);
    }
    vec![recording.into(), session.recording_of_present().to_bytes()]
}

pub const RECORDING: Target = Target {
    name: "recording",
    samples: || {
        let kinds = [
            with_still::<Tx0>,
            with_still::<Pdp1>,
            with_still::<Agi>,
            with_still::<Menace>,
        ];
        let files = files_in("tests/recordings");
        files
            .iter()
            .flat_map(|(_, bytes)| kinds.iter().flat_map(|kind| kind(bytes)))
            .collect()
    },
    feed: |bytes| {
        let name = Recording::model_of(bytes).unwrap_or_default();
        let model = MODELS.iter().find(|model| model.name == name);
        model.is_some_and(|model| (model.replay)(bytes))
    },
};

pub struct OurTapes;

impl Files for OurTapes {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        let tape = afterglow_tapes::named(name.rsplit('/').next().unwrap_or(name));
        tape.map(|tape| tape.lines.into())
            .ok_or(Refusal("no such tape".into()))
    }

    fn read_game(&mut self, name: &str) -> Result<Medium, Refusal> {
        find::from_archive(&self.read(name)?)
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Tells whether every line was understood. A command that lets time pass gets only a little.
fn operate<C: Console>(model: &Model, script: &[u8]) -> bool {
    let mut console = C::new(Session::power_on(model.name, MEDIA.clone()).unwrap());
    let mut obey = |line: &str| {
        if let Outcome::Waiting(mut wait) = console.begin(line, &mut OurTapes)? {
            console.pursue(&mut wait, console.machine().now() + model.time_allowed)?;
        }
        Ok::<_, Refusal>(())
    };
    let script = String::from_utf8_lossy(script);
    let lines = script.lines().take(60);
    lines.filter(|line| obey(line).is_err()).count() == 0
}

struct Model {
    name: &'static str,
    /// For each command that lets time pass.
    time_allowed: Micros,
    operate: fn(&Model, &[u8]) -> bool,
    replay: fn(&[u8]) -> bool,
}

impl Model {
    const fn new<C: Console>(name: &'static str, time_allowed: Micros) -> Self {
        Self {
            name,
            time_allowed,
            operate: operate::<C>,
            replay: |recording| replay::<C::Machine>(recording).is_some(),
        }
    }
}

const MODELS: [Model; 5] = [
    Model::new::<ComputerConsole<Tx0>>("tx0-1959", SECOND / 50),
    Model::new::<ComputerConsole<Tx0>>("tx0-1962", SECOND / 50),
    Model::new::<ComputerConsole<Pdp1>>("pdp1", SECOND / 50),
    Model::new::<AgiConsole>("agi", SECOND / 5),
    Model::new::<MenaceConsole>("menace", 60 * SECOND),
];

pub const COMMANDS: Target = Target {
    name: "commands",
    samples: || {
        let model_of = |path: &str| MODELS.iter().position(|model| path.starts_with(model.name));
        let scripts = files_in("tests/scripts").into_iter();
        let agi = "mount lighthouse.zip\nrun 1\nkey enter f5\ntype \"look\\n\"\nwalk 9 120\nstep 2
            examine o0\ndeposit v5 7\nclock 1:02:03.04\nset floppy on\nlogic 1\nrun to 1\ntimes";
        let scripts = scripts.map(|(path, text)| with_choice(model_of(&path).unwrap(), &text));
        scripts.chain([with_choice(3, agi.as_bytes())]).collect()
    },
    feed: |input| {
        let (model, script) = choose(&MODELS, input);
        (model.operate)(model, script)
    },
};
