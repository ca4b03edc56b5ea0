//! MENACE. The page draws it, in `web/ts/menace/`, from what [`sights`] gives.

mod sights;

use crate::{
    Page, Settings, dom,
    files::{NoFiles, PageFiles},
    host::work_for_a_moment,
    refusal,
    stage::Stage,
};
use afterglow_console::{
    Outcome,
    menace::{MenaceConsole, Wait},
};
use afterglow_machine::{
    Machine, Media, Micros, Recording, Refusal, Session, Verdict, format::Error,
};
use afterglow_menace::{Input, Menace};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub struct Table {
    console: MenaceConsole,
    files: PageFiles,
    root: Element,
    speed: Micros,
    command_wait: Option<Wait>,
}

impl Stage for Table {
    type Machine = Menace;

    const EVENTS: &[&str] = &["click"];

    fn new(
        root: Element,
        settings: Settings,
        _: Vec<Vec<u8>>,
        page: Page,
    ) -> Result<Self, Refusal> {
        let session = Session::power_on("menace", Media::default()).map_err(refusal)?;
        let (mut console, mut files) = (
            MenaceConsole { session },
            PageFiles {
                tapes: Vec::new(),
                page,
            },
        );
        console
            .session
            .input(Input::Fresh(js_sys::Date::now() as u64))?;
        settings
            .boot()
            .lines()
            .try_for_each(|line| console.execute(line, &mut files).map(drop))?;
        console.session.open();
        Ok(Self {
            console,
            files,
            root,
            speed: 1,
            command_wait: None,
        })
    }

    fn session(&mut self) -> &mut Session<Menace> {
        &mut self.console.session
    }

    fn handle(&mut self, event: &Event) {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        let command = target.and_then(|target| target.get_attribute("data-command"));
        if let Some(Err(Refusal(why))) =
            command.map(|line| self.console.begin(&line, &mut self.files))
        {
            self.files.page.notify(&why);
        }
    }

    fn frame(&mut self, elapsed_ms: f64) {
        if self.command_wait.is_none() {
            let until = self.console.machine().now() + (elapsed_ms * 1000.0) as Micros * self.speed;
            // Asked for more games than it can play, it runs slow and does not freeze the page.
            let _ = work_for_a_moment(|| Ok::<_, ()>(self.console.pursue(&mut Wait::Until(until))));
        }
        self.files
            .page
            .report_verdict(self.console.session.take_verdict());
    }

    fn show_still(&mut self) {
        self.files
            .page
            .report_verdict(self.console.session.take_verdict());
        dom::tell(&self.root, "still");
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
        let ended = work_for_a_moment(|| Ok::<_, Refusal>(self.console.pursue(&mut wait)))?;
        self.command_wait = (!ended).then_some(wait);
        Ok(ended)
    }

    /// Exported boxes are a recording of no length, so their checksum can be tested at once.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let kind = "set of matchboxes";
        if !Recording::recognises(bytes) {
            return Err(refusal(Error::WrongKind(kind)));
        }
        let mut session = Session::replay(bytes, Media::default()).map_err(refusal)?;
        if !matches!(session.take_verdict(), None | Some(Verdict::Matched(_))) {
            return Err(refusal(Error::Damaged(kind)));
        }
        (self.console.session, self.command_wait) = (session, None);
        Ok(())
    }

    fn page(&self) -> &Page {
        &self.files.page
    }

    fn land(&mut self) {
        self.command_wait = None;
    }

    fn slice(&mut self, until: Micros) {
        self.console.pursue(&mut Wait::Until(until));
    }

    fn set_speed(&mut self, times: Micros) {
        self.speed = times;
    }
}
