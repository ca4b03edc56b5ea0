//! What the interpreter does in each frame, and at the host's other calls.

use crate::{
    display::Displays, gamepad::Gamepad, names, pointer, slots::Slots, sound::Loudspeaker,
    xray::XrayState,
};
use afterglow_agi::{
    Input,
    console::{AgiConsole, Names, Place},
    tap::Sign,
};
use afterglow_console::Console;
use afterglow_machine::{Machine, Medium, MediumId, Micros, Recording, Refusal, SECOND, Session};
use afterglow_web_host::{Context, Driver, Reading, Runner, Sound};
use std::mem;

/// A game sets up its menus and keys in its first cycles, and a save does not hold them.
const SETTING_UP: Micros = SECOND / 2;

pub type AgiRunner = Runner<AgiDriver>;

pub struct AgiDriver {
    pub displays: Displays,
    pub xray: XrayState,
    pub loudspeaker: Loudspeaker,
    pub slots: Slots,
    /// The manifest's pairs of objects, which mean nothing in a visitor's game.
    pub signs: Vec<Sign>,
    /// The exhibit's own games.
    pub games: Vec<MediumId>,
    /// How many times the session has leapt, or been replaced.
    pub landings: u32,
    /// What the first of those games calls its places, until the console is given them.
    places: Option<Vec<(String, Place)>>,
    gamepad: Gamepad,
    /// How much longer the machine stands still, for text to be read.
    reading_ms: f64,
}

impl AgiDriver {
    pub fn new(context: &Context, places: Vec<(String, Place)>) -> Self {
        Self {
            displays: Displays::default(),
            xray: XrayState::default(),
            loudspeaker: Loudspeaker::new(context.settings.muted),
            slots: Slots::default(),
            signs: pointer::signs(context),
            games: context.media().map(Medium::id).collect(),
            landings: 0,
            places: Some(places),
            gamepad: Gamepad::default(),
            reading_ms: 0.0,
        }
    }
}

impl Driver for AgiDriver {
    type Console = AgiConsole;

    const WORK_SLICE: Micros = SECOND / 4;

    fn prepare(runner: &mut AgiRunner) -> Result<(), Refusal> {
        if let Some(places) = runner.driver.places.take() {
            let game = runner.driver.games.first().copied();
            runner.console.names = Names { game, places };
        }
        runner.console.input(Input::Clock(time_of_day()))
    }

    fn frame(runner: &mut AgiRunner, elapsed_ms: f64) {
        if runner.driver.reading_ms > 0.0 {
            runner.driver.reading_ms -= elapsed_ms * runner.context.speed as f64;
            return;
        }
        if runner.has_command() {
            return;
        }
        let buttons = runner.context.buttons;
        runner.driver.gamepad.follow(buttons, &mut runner.console);

        let began = runner.now();
        let output = &mut runner.console.session.machine_mut().output;
        output.listening = true;
        // Whatever came up in a command or a seek, nobody was reading it.
        output.reading_time = 0;
        runner.play(elapsed_ms, |console| {
            console.machine().output.reading_time > 0
        });

        let agi = runner.console.session.machine_mut();
        agi.output.listening = false;
        runner.driver.reading_ms = agi.output.reading_time as f64 / 1000.0;
        let seconds = elapsed_ms / 1000.0;
        runner.driver.loudspeaker.play(agi, began, seconds);
    }

    fn show(runner: &mut AgiRunner, frame_seconds: Option<f64>) {
        let agi = runner.console.session.machine_mut();
        let driver = &mut runner.driver;
        if mem::take(&mut agi.output.display_changed) {
            driver.displays.mark_stale();
        }
        let overlay = driver.xray.overlay(agi, frame_seconds.unwrap_or(0.0));
        driver.displays.paint(agi, overlay, frame_seconds.is_some());
    }

    fn load(runner: &mut AgiRunner, bytes: &[u8]) -> Result<(), Refusal> {
        if Recording::recognises(bytes) {
            return runner.replay(bytes);
        }
        let spare = spare_console(runner, Medium::new(bytes))?;
        if let Some(Refusal(missing)) = spare.machine().game().missing_volume() {
            let message = missing + ". The game will run until it needs that file";
            runner.context.notify(message);
        }
        runner.replace(spare.session);
        Ok(())
    }

    fn before_time(runner: &mut AgiRunner) {
        let session = &mut runner.console.session;
        runner.driver.slots.fill(session, &mut runner.context);
    }

    fn after_time(runner: &mut AgiRunner, is_news: bool) {
        let agi = runner.console.session.machine_mut();
        runner.driver.slots.collect(agi, is_news);
        // Time that passes flat out is not heard, and may have ended the note that was sounding.
        if !agi.output.listening {
            runner.driver.loudspeaker.hush();
        }
    }

    fn landed(runner: &mut AgiRunner) {
        runner.driver.landings += 1;
        runner.driver.slots.mark_due();
        runner.driver.loudspeaker.hush();
    }

    fn replaced(runner: &mut AgiRunner) {
        runner.driver.reading_ms = 0.0;
        runner.driver.slots.forget_saves();
        runner.driver.displays.mark_stale();
    }

    fn reading(runner: &AgiRunner, name: &str) -> Option<Reading> {
        names::reading(&runner.console, name)
    }

    fn sound(&mut self) -> Option<&mut dyn Sound> {
        Some(&mut self.loudspeaker)
    }
}

/// Whether the game is one of the exhibit's own.
pub fn has_own_game(runner: &AgiRunner) -> bool {
    let game = runner.console.machine().medium();
    game.is_some_and(|game| runner.driver.games.contains(&game))
}

/// Starts a game at one of its saves. Nothing is touched unless both are good.
pub fn resume_save(runner: &mut AgiRunner, game: Medium, save: &[u8]) -> Result<(), Refusal> {
    let mut spare = spare_console(runner, game)?;
    while spare.machine().now() < SETTING_UP {
        spare.run_slice(SETTING_UP);
    }
    // No input restores a save, so the session begins at the state that it leads to.
    spare.session.machine_mut().resume_from(save)?;
    let snapshot = spare.machine().snapshot();
    let session = Session::restore(snapshot, spare.session.media);
    runner.replace(session.map_err(|error| Refusal(error.to_string()))?);
    Ok(())
}

/// Another machine, set like this one, with a game in it.
fn spare_console(runner: &AgiRunner, game: Medium) -> Result<AgiConsole, Refusal> {
    let agi = runner.console.machine();
    let mut spare = AgiConsole::new(runner.fresh_session(agi.model())?);
    spare.input(Input::Clock(time_of_day()))?;
    spare.input(Input::Floppy(agi.has_floppy()))?;
    spare.insert(game)?;
    spare.session.begin_visit();
    Ok(spare)
}

/// The visitor's own, as the BIOS would have had it.
fn time_of_day() -> Micros {
    let date = js_sys::Date::new_0();
    let minutes = date.get_hours() * 60 + date.get_minutes();
    let seconds = minutes * 60 + date.get_seconds();
    Micros::from(seconds) * SECOND + Micros::from(date.get_milliseconds()) * 1000
}
