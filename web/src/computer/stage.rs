//! A computer's desk: everything that one frame brings up to date.

use super::{
    boxes::Boxes, events, panel::Panel, paper::Sheet, pen::Pen, readouts::Readouts,
    referee::Standing, runner::Runner, scope::Scope, sound::Sound, tape::TapeView,
};
use crate::{Page, Settings, dom, stage::Stage};
use afterglow_devices::computer::Input;
use afterglow_machine::{Medium, Micros, Refusal, Session};
use wasm_bindgen::JsValue;
use web_sys::{AudioNode, Element, Event};

/// Lamps are sampled this many times a frame, while they can be seen.
const LAMP_SAMPLES: Micros = 23;

pub struct Desk {
    pub runner: Runner,
    pub scope: Scope,
    pub pen: Pen,
    pub readouts: Readouts,
    pub root: Element,
    boxes: Boxes,
    panel: Panel,
    sheets: Vec<Sheet>,
    tapes: Vec<TapeView>,
    sound: Option<Sound>,
}

impl Stage for Desk {
    type Machine = super::Computer;

    const EVENTS: &[&str] = events::KINDS;
    const AFTERGLOW: Micros = 5_300_000;

    fn new(
        root: Element,
        settings: Settings,
        files: Vec<Vec<u8>>,
        page: Page,
    ) -> Result<Self, Refusal> {
        let tapes = files.iter().map(|lines| Medium::new(lines)).collect();
        Ok(Self {
            pen: Pen::new(&root, &settings),
            runner: Runner::new(settings, tapes, page)?,
            scope: Scope::new(&root),
            readouts: Readouts::new(&root),
            boxes: Boxes::default(),
            panel: Panel::new(&root),
            sheets: Sheet::all(&root),
            tapes: TapeView::all(&root),
            root,
            sound: None,
        })
    }

    fn session(&mut self) -> &mut Session<Self::Machine> {
        &mut self.runner.console.session
    }

    fn page(&self) -> &Page {
        self.runner.page()
    }

    fn land(&mut self) {
        self.runner.land();
    }

    fn slice(&mut self, until: Micros) {
        self.runner.console.run_slice(until);
    }

    /// Whatever the replay was holding is let go.
    fn take_over(&mut self) {
        let _ = self.runner.console.input(Input::Pen(None));
        let _ = self.runner.console.input(Input::Deposit {
            name: "pad".into(),
            word: 0,
        });
    }

    fn speaker(&self) -> Option<AudioNode> {
        self.sound.as_ref().map(|sound| sound.audio.outlet.clone())
    }

    fn begin_command(&mut self, line: &str) -> Result<Option<String>, Refusal> {
        self.runner.begin_command(line)
    }

    fn work_on_command(&mut self) -> Result<bool, Refusal> {
        self.runner.work_on_command()
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        self.runner.load(bytes)
    }

    fn set_speed(&mut self, times: Micros) {
        self.runner.speed = times;
    }

    fn handle(&mut self, event: &Event) {
        events::handle(self, event);
    }

    fn show_still(&mut self) {
        self.panel.sample(self.runner.console.machine());
        self.show(1.0);
    }

    fn frame(&mut self, elapsed_ms: f64) {
        let seconds = elapsed_ms as f32 / 1000.0;

        if cfg!(feature = "pdp1") {
            self.boxes
                .follow(self.runner.page().buttons(), &mut self.runner.console);
        }
        if let Some(sound) = &mut self.sound {
            sound.listen(&mut self.runner.console);
        }
        let samples = if self.panel.has_lamps_in_view() {
            LAMP_SAMPLES
        } else {
            1
        };
        for _ in 0..samples {
            self.runner.pass((elapsed_ms * 1000.0) as Micros / samples);
            self.panel.sample(self.runner.console.machine());
        }
        if let Some(sound) = &mut self.sound {
            let _ = sound.play(&mut self.runner.console, seconds);
        }
        self.show(seconds);
    }
}

impl Desk {
    pub fn set_sound(&mut self, on: bool) -> Result<(), JsValue> {
        self.sound = if on { Some(Sound::new()?) } else { None };
        Ok(())
    }

    /// A browser suspends sound that began without a gesture, or when a call interrupts it.
    pub fn wake_sound(&self) {
        if let Some(sound) = &self.sound {
            let _ = sound.audio.context.resume();
        }
    }

    /// Brings the page up to date, so many real seconds after the last time.
    fn show(&mut self, seconds: f32) {
        for line in self.runner.take_commands_done() {
            self.panel.show_command(&line);
        }
        dom::flag(&self.root, "data-busy", self.runner.is_busy());
        let is_fair = self.runner.standing() == Standing::Fair;
        dom::flag(&self.root, "data-fair", is_fair);
        if let Some(score) = self.readouts.show(self.runner.console.machine())
            && is_fair
        {
            self.runner.page().scored(score);
        }
        if self.readouts.is_between_games() && !self.runner.console.session.is_replaying() {
            self.runner.referee.begin_game();
        }
        let console = &mut self.runner.console;
        self.scope.show(console);
        self.pen.show(console);
        self.panel.show(console.machine(), seconds);
        self.sheets
            .iter_mut()
            .for_each(|sheet| sheet.show(&console.paper));
        self.tapes.iter_mut().for_each(|tape| tape.show(console));
    }
}
