//! The machine that plays the game, and everything that one frame brings up to date.

use super::{
    controls::{self, Pad},
    screen::Screen,
    slots::Slots,
    sound::Sound,
    xray::Xray,
};
use crate::{
    Page, Settings,
    dom::{self, Shown},
    files::{NoFiles, PageFiles},
    host::work_for_a_moment,
    refusal,
    stage::Stage,
};
use afterglow_agi::{
    Agi, Input,
    interpreter::{Category, State},
};
use afterglow_console::{
    Outcome,
    agi::{AgiConsole, Wait},
};
use afterglow_machine::{Machine, Media, Medium, Micros, Recording, Refusal, SECOND, Session};
use web_sys::{AudioNode, Element, Event};

/// A game sets up its menus and keys in its first cycles, and a save does not hold them.
const SETTING_UP: Micros = SECOND / 2;

pub struct Tandy {
    pub console: AgiConsole,
    speed: Micros,
    pub screen: Screen,
    pub sound: Sound,
    pub xray: Xray,
    pub files: PageFiles,
    root: Element,
    pad: Pad,
    pub slots: Slots,
    /// An embedder's command. It runs flat out, and frames pass no time meanwhile.
    command_wait: Option<Wait>,
    /// How much longer the machine stands still, for text to be read.
    reading_ms: f64,
    status: Shown<(Option<String>, bool, bool, bool)>,
    seconds_shown: Shown<Micros>,
}

/// The visitor's own, as the BIOS would have had it.
fn time_of_day() -> Micros {
    let date = js_sys::Date::new_0();
    Micros::from(
        ((date.get_hours() * 60 + date.get_minutes()) * 60 + date.get_seconds()) * 1000
            + date.get_milliseconds(),
    ) * 1000
}

impl Tandy {
    fn replace(&mut self, session: Session<Agi>) {
        self.console = AgiConsole::new(session);
        self.command_wait = None;
        self.reading_ms = 0.0;
        self.slots = Slots::default();
        self.console.session.machine_mut().output.display_changed = true;
        self.sound.hush();
    }

    /// Another machine, set like this one, with a game in it.
    fn spare_with(&self, game: Medium) -> Result<AgiConsole, Refusal> {
        let media = self.console.session.media.published();
        let mut console = AgiConsole::new(Session::power_on("agi", media).map_err(refusal)?);
        console.input(Input::Clock(time_of_day()))?;
        console.input(Input::Floppy(self.console.machine().has_floppy()))?;
        console.insert(game)?;
        console.session.open();
        Ok(console)
    }

    /// Nothing is touched unless the game is good.
    pub fn start(&mut self, game: Medium) -> Result<(), Refusal> {
        let console = self.spare_with(game)?;
        if let Some(Refusal(missing)) = console.machine().game().missing_volume() {
            self.files
                .page
                .notify(&(missing + ". The game will run until it needs that file"));
        }
        self.replace(console.session);
        Ok(())
    }

    pub fn resume(&mut self, game: Medium, save: &[u8]) -> Result<(), Refusal> {
        let mut spare = self.spare_with(game)?;
        while spare.machine().now() < SETTING_UP {
            spare.run_slice(SETTING_UP);
        }
        // No input restores a save, so the session begins at the state that it leads to.
        spare.session.machine_mut().resume_from(save)?;
        let snapshot = spare.machine().snapshot();
        self.replace(Session::restore(snapshot, spare.session.media).map_err(refusal)?);
        Ok(())
    }

    /// Lets time pass with the visitor's saves in their slots.
    fn pass<T>(&mut self, run: impl FnOnce(&mut AgiConsole) -> T) -> T {
        let page = &self.files.page;
        self.slots.fill(&mut self.console.session, page);
        let was_replaying = self.console.session.is_replaying();
        let result = run(&mut self.console);
        self.slots
            .collect(self.console.session.machine_mut(), was_replaying, page);
        result
    }

    fn show(&mut self, seconds: f64) {
        self.files
            .page
            .report_verdict(self.console.session.take_verdict());
        let agi = self.console.session.machine_mut();
        let changed = std::mem::take(&mut agi.output.display_changed);
        let overlay = self.xray.show(agi, seconds);
        self.screen.show(agi, changed, overlay);
        self.show_status();
        if !self.console.unannounced.is_empty() {
            let texts = Vec::from(std::mem::take(&mut self.console.unannounced));
            dom::one(&self.root, "data-announce")
                .set_text_content(Some(&texts[texts.len().saturating_sub(25)..].join("\n")));
        }
    }

    fn show_status(&mut self) {
        let agi = self.console.machine();
        let fault = match agi.state() {
            State::Faulted(message) => Some(message.to_string()),
            _ => None,
        };
        let status = (
            fault,
            agi.state() == State::Ended,
            agi.drive_light(),
            agi.has_floppy(),
        );
        if self.status.changes_to(status.clone()) {
            dom::one(&self.root, "data-fault").set_text_content(status.0.as_deref());
            for (attribute, on) in [
                ("data-faulted", status.0.is_some()),
                ("data-ended", status.1),
                ("data-spinning", status.2),
            ] {
                dom::flag(&self.root, attribute, on);
            }
            dom::set_state(
                &dom::one(&self.root, "data-floppy"),
                "aria-pressed",
                status.3,
            );
        }
        if self.seconds_shown.changes_to(agi.now() / (SECOND / 5)) {
            for ((element, _), category) in
                dom::with(&self.root, "data-time").iter().zip(Category::ALL)
            {
                let tenths = agi.time_spent(category) / (SECOND / 10);
                element.set_text_content(Some(&format!(
                    "{}:{:02}.{}",
                    tenths / 600,
                    tenths / 10 % 60,
                    tenths % 10
                )));
            }
        }
    }
}

impl Stage for Tandy {
    type Machine = Agi;

    const EVENTS: &[&str] = controls::EVENTS;

    fn new(
        root: Element,
        settings: Settings,
        files: Vec<Vec<u8>>,
        page: Page,
    ) -> Result<Self, Refusal> {
        let games: Vec<_> = files.iter().map(|game| Medium::new(game)).collect();
        let mut console =
            AgiConsole::new(Session::power_on("agi", Media::new(games.clone())).map_err(refusal)?);
        let mut files = PageFiles {
            tapes: settings.tapes().into_iter().zip(games).collect(),
            page,
        };
        console.input(Input::Clock(time_of_day()))?;
        settings
            .boot()
            .lines()
            .try_for_each(|line| console.execute(line, &mut files).map(drop))?;
        console.session.open();
        Ok(Self {
            console,
            speed: settings.speed().max(1).into(),
            screen: Screen::new(&root),
            sound: Sound::new(&root),
            xray: Xray::new(&root),
            files,
            root,
            pad: Pad::default(),
            slots: Slots::default(),
            command_wait: None,
            reading_ms: 0.0,
            status: Shown::NOTHING,
            seconds_shown: Shown::NOTHING,
        })
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        if !Recording::recognises(bytes) {
            return self.start(Medium::new(bytes));
        }
        let session =
            Session::replay(bytes, self.console.session.media.published()).map_err(refusal)?;
        self.replace(session);
        Ok(())
    }

    fn begin_command(&mut self, line: &str) -> Result<Option<String>, Refusal> {
        match self.console.begin(line, &mut NoFiles)? {
            Outcome::Done(printed) => return Ok(Some(printed)),
            Outcome::Waiting(wait) => self.command_wait = Some(wait),
        }
        Ok(None)
    }

    fn work_on_command(&mut self) -> Result<bool, Refusal> {
        let Some(mut wait) = self.command_wait.take() else {
            return Ok(true);
        };
        self.sound.hush();
        let ended = work_for_a_moment(|| {
            self.pass(|console| console.pursue(&mut wait, console.machine().now() + SECOND / 4))
        })?;
        self.command_wait = (!ended).then_some(wait);
        Ok(ended)
    }

    fn session(&mut self) -> &mut Session<Agi> {
        &mut self.console.session
    }

    fn page(&self) -> &Page {
        &self.files.page
    }

    fn land(&mut self) {
        (self.console.walker, self.command_wait) = Default::default();
        self.slots.are_due = true;
        self.sound.hush();
    }

    fn slice(&mut self, until: Micros) {
        self.console.run_slice(until);
        self.slots
            .collect(self.console.session.machine_mut(), true, &self.files.page);
    }

    fn speaker(&self) -> Option<AudioNode> {
        self.sound.audio.as_ref().map(|audio| audio.outlet.clone())
    }

    fn set_speed(&mut self, times: Micros) {
        self.speed = times;
    }

    fn handle(&mut self, event: &Event) {
        if let Err(Refusal(message)) = controls::handle(self, event) {
            self.files.page.notify(&message);
        }
    }

    fn show_still(&mut self) {
        self.show(0.0);
    }

    fn frame(&mut self, elapsed_ms: f64) {
        if self.reading_ms > 0.0 {
            self.reading_ms -= elapsed_ms * self.speed as f64;
        } else if self.command_wait.is_none() {
            self.pad
                .follow(self.files.page.buttons(), &mut self.console);
            let began = self.console.machine().now();
            let until = began + (elapsed_ms * 1000.0) as Micros * self.speed;
            let output = &mut self.console.session.machine_mut().output;
            // A command or a seek runs flat out, and nobody was reading.
            (output.listening, output.reading_time) = (true, 0);
            // A game that asks for more than the page can give runs slow, and does not freeze it.
            let _ = work_for_a_moment(|| {
                self.pass(|console| console.run_slice(until));
                let agi = self.console.machine();
                Ok::<_, ()>(agi.now() >= until || agi.output.reading_time > 0)
            });
            let agi = self.console.session.machine_mut();
            agi.output.listening = false;
            self.reading_ms = agi.output.reading_time as f64 / 1000.0;
            self.sound.play(
                &std::mem::take(&mut agi.output.signals),
                began..agi.now(),
                elapsed_ms / 1000.0,
                agi.is_playing(),
            );
        }
        self.show(elapsed_ms / 1000.0);
    }
}
