//! Turns real time into emulated time, and spends it on scripts and commands.

use super::{
    Console,
    referee::{Referee, Standing},
};
use crate::{
    Page, Settings,
    files::{NoFiles, PageFiles},
    host::work_for_a_moment,
    refusal,
};
use afterglow_console::{Outcome, Wait};
#[cfg(feature = "pdp1")]
use afterglow_devices::tape::pdp1::words_of;
#[cfg(not(feature = "pdp1"))]
use afterglow_devices::tape::tx0::words_of;
use afterglow_devices::{
    computer::{Computer, TapeEnding},
    peripherals::check_length,
};
use afterglow_machine::{
    Machine, Media, Medium, Micros, Recording, Refusal, SECOND, Session, format,
};
use std::collections::VecDeque;

/// At the fast setting any tape goes by in about this many real microseconds: long enough to see.
const FAST_READ: Micros = 1_200_000;
const FASTEST_READER: Micros = 300;
/// While the reader races, it is asked this often whether it has stopped.
const READER_SLICE: Micros = 20_000;

/// A change of tool runs flat out for so long at most, and then goes on in real time.
const LONGEST_TOOL_CHANGE: Micros = 30 * SECOND;

pub struct Runner {
    pub console: Console,
    pub speed: Micros,
    pub true_reader_speed: bool,
    settings: Settings,
    files: PageFiles,
    pub referee: Referee,
    /// The lines left of the script under way, the one it is waiting on, and the next script.
    script: VecDeque<String>,
    script_wait: Option<Wait>,
    next_script: Option<String>,
    /// The script only sets a fresh machine going, so nothing in it is the visitor's making.
    is_setting_up: bool,
    commands_done: Vec<String>,
    /// An embedder's command. It runs flat out, and frames pass no time meanwhile.
    command_wait: Option<Wait>,
    /// Real time that the last instruction of a frame ran over.
    overdrawn: Micros,
    reader_moved: bool,
}

impl Runner {
    pub fn new(settings: Settings, tapes: Vec<Medium>, page: Page) -> Result<Self, Refusal> {
        let session =
            Session::power_on(&settings.model(), Media::new(tapes.clone())).map_err(refusal)?;
        let mut runner = Self {
            console: Console::new(session),
            speed: settings.speed().max(1).into(),
            true_reader_speed: false,
            files: PageFiles {
                tapes: settings.tapes().into_iter().zip(tapes).collect(),
                page,
            },
            settings,
            referee: Referee::default(),
            script: VecDeque::new(),
            script_wait: None,
            next_script: None,
            is_setting_up: false,
            commands_done: Vec::new(),
            command_wait: None,
            overdrawn: 0,
            reader_moved: false,
        };
        runner.console.hand.hold = Micros::from(runner.settings.hold_ms()) * 1000;
        runner.console.hand.is_free = runner.settings.pen() == "free";
        runner.set_flicker(false);
        runner.boot()?;
        Ok(runner)
    }

    fn boot(&mut self) -> Result<(), Refusal> {
        for line in self.settings.boot().lines() {
            self.console.execute(line, &mut self.files)?;
            self.console.session.note();
        }
        self.console.session.open();
        self.referee = Referee::after(self.console.session.log().len());
        Ok(())
    }

    pub fn page(&self) -> &Page {
        &self.files.page
    }

    pub fn standing(&mut self) -> Standing {
        self.referee.judge(self.console.session.log())
    }

    pub fn vouch(&mut self, standing: Standing) {
        let session = &self.console.session;
        let is_whole = session.span().0 == 0;
        self.referee.vouch(standing, session.log().len(), is_whole);
    }

    pub fn publish(&mut self, name: String, tape: Medium) {
        self.console.session.media.publish(tape.clone());
        self.files.tapes.retain(|(known, _)| *known != name);
        self.files.tapes.push((name, tape));
    }

    pub fn perform(&mut self, model: &str, script: String) -> Result<(), Refusal> {
        self.replace(Session::power_on(
            model,
            self.console.session.media.published(),
        ))?;
        self.script = script.lines().map(String::from).collect();
        self.is_setting_up = true;
        Ok(())
    }

    /// Switches on a fresh machine. If it is the manifest's model, it opens as the exhibit did.
    pub fn power_on(&mut self, model: &str) -> Result<(), Refusal> {
        self.replace(Session::power_on(
            model,
            self.console.session.media.published(),
        ))?;
        if model == self.settings.model() {
            self.boot()
        } else {
            Ok(())
        }
    }

    fn replace(
        &mut self,
        session: Result<Session<super::Computer>, format::Error>,
    ) -> Result<(), Refusal> {
        self.console.replace(session.map_err(refusal)?);
        self.land();
        self.referee.distrust();
        Ok(())
    }

    pub fn land(&mut self) {
        self.console.land();
        self.drop_scripts();
        self.command_wait = None;
        self.referee.rewind();
    }

    pub fn set_flicker(&mut self, on: bool) {
        self.console
            .phosphor
            .set_steadiness(if on { 0 } else { self.console.hand.hold });
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        if Recording::recognises(bytes) {
            return self.replace(Session::replay(
                bytes,
                self.console.session.media.published(),
            ));
        }
        check_length(bytes)?;
        let ending = self.console.machine().check_tape(bytes)?;
        self.drop_scripts();
        self.console.mount(bytes)?;
        self.obey("press read-in")?;
        if ending == TapeEnding::Halts {
            self.script = [
                "run 5000".into(),
                ["press ", super::Computer::RESUME_KEY].concat(),
            ]
            .into();
        }
        Ok(())
    }

    /// A script under way is never cut short, or it might leave the machine stopped.
    pub fn queue_script(&mut self, script: String) {
        self.next_script = Some(script);
    }

    /// Has the old tool finish its work and the program take up the new one, before the next tap.
    pub fn change_tool(&mut self, script: String) -> Result<(), Refusal> {
        let is_free = !self.is_busy() && self.next_script.is_none();
        self.queue_script(script);
        let deadline = self.console.machine().now() + LONGEST_TOOL_CHANGE;
        while is_free
            && (self.is_busy() || self.next_script.is_some())
            && self.console.machine().now() < deadline
        {
            self.advance(deadline)?;
        }
        Ok(())
    }

    pub fn drop_scripts(&mut self) {
        self.script.clear();
        self.is_setting_up = false;
        (self.script_wait, self.next_script) = (None, None);
    }

    pub fn is_busy(&self) -> bool {
        self.script_wait.is_some() || !self.script.is_empty()
    }

    /// Carries out one of the page's own commands.
    pub fn obey(&mut self, line: &str) -> Result<(), Refusal> {
        let machine = self.console.machine();
        let unread = machine.peripherals().reader.unread();
        // With nothing to read, Read In would leave the program, and wait for ever.
        if line == "press read-in" && words_of(unread).next().is_none() {
            machine.check_tape(unread)?;
        }
        if let Outcome::Waiting(wait) = self.console.begin(line, &mut self.files)? {
            self.script_wait = Some(wait);
        }
        self.commands_done.push(line.into());
        if let Some(warning) = self.console.take_warning() {
            self.files.page.notify(&warning);
        }
        Ok(())
    }

    pub fn take_commands_done(&mut self) -> Vec<String> {
        std::mem::take(&mut self.commands_done)
    }

    pub fn report(&self, result: Result<(), Refusal>) {
        if let Err(Refusal(message)) = result {
            self.files.page.notify(&message);
        }
    }

    pub fn begin_command(&mut self, line: &str) -> Result<Option<String>, Refusal> {
        let outcome = self.console.begin(line, &mut NoFiles);
        self.console.take_warning();
        match outcome? {
            Outcome::Done(printed) => return Ok(Some(printed)),
            Outcome::Waiting(wait) => self.command_wait = Some(wait),
        }
        Ok(None)
    }

    pub fn work_on_command(&mut self) -> Result<bool, Refusal> {
        let Some(mut wait) = self.command_wait.take() else {
            return Ok(true);
        };
        let ended = work_for_a_moment(|| {
            self.console
                .pursue(&mut wait, self.console.machine().now() + SECOND)
        })?;
        self.command_wait = (!ended).then_some(wait);
        Ok(ended)
    }

    /// Lets so many real microseconds pass.
    pub fn pass(&mut self, real: Micros) {
        let mut spent = self.overdrawn;
        while spent < real && self.command_wait.is_none() {
            let (began, line) = self.clock_and_reader();
            let racing = self.racing_speed();
            let speed = racing.unwrap_or(self.speed);
            let slice = ((real - spent) * speed).min(racing.map_or(Micros::MAX, |_| READER_SLICE));
            if let Err(refusal) = self.advance(began + slice) {
                self.drop_scripts();
                self.report(Err(refusal));
            }
            let (now, line_now) = self.clock_and_reader();
            self.reader_moved = line_now > line;
            spent += (now - began).div_ceil(speed);
        }
        self.overdrawn = spent.saturating_sub(real);
        self.files
            .page
            .report_verdict(self.console.session.take_verdict());
    }

    fn clock_and_reader(&self) -> (Micros, usize) {
        let machine = self.console.machine();
        (machine.now(), machine.peripherals().reader.position())
    }

    /// The fast reader is only the whole machine sped up while tape moves, so no program can tell.
    fn racing_speed(&self) -> Option<Micros> {
        let machine = self.console.machine();
        let reader = &machine.peripherals().reader;
        let moving = self.reader_moved || (machine.status().reading && !reader.unread().is_empty());
        let speed = (reader.lines().len() as Micros * super::Computer::LINE_TIME / FAST_READ)
            .clamp(2, FASTEST_READER);
        (moving && !self.true_reader_speed).then_some(speed.max(self.speed))
    }

    fn advance(&mut self, until: Micros) -> Result<(), Refusal> {
        if let Some(wait) = &mut self.script_wait {
            if self.console.pursue(wait, until)? {
                self.script_wait = None;
            }
        } else if let Some(line) = self.script.pop_front() {
            self.obey(&line)?;
            if self.is_setting_up {
                self.console.session.disown();
            }
            self.is_setting_up &= !self.script.is_empty();
        } else if let Some(script) = self.next_script.take_if(|_| !self.console.hand.is_busy()) {
            self.script = script.lines().map(String::from).collect();
        } else {
            self.console.run_slice(until);
        }
        Ok(())
    }
}
