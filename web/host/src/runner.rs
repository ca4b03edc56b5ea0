//! Spends emulated time on the page's scripts and on an embedder's commands.
//!
//! A script runs in real time, a line after another, as frames pass. An embedder's command runs
//! flat out, and frames pass no time until it has ended.

use crate::{Context, Driver, HostEvent, SessionOf, files::ReadOnly, symbols::SymbolMoves};
use afterglow_console::{Console, Outcome};
use afterglow_machine::{Machine, Media, Micros, Refusal, SECOND, Session, format};
use std::collections::VecDeque;

/// Work that runs flat out gives the page a turn after this many real milliseconds.
const WORK_MS: f64 = 12.0;
/// A script that runs at once does so for this long at most, and then goes on in real time.
const LONGEST_AT_ONCE: Micros = 30 * SECOND;

type WaitOf<D> = <<D as Driver>::Console as Console>::Wait;

/// A machine in a browser, and all that is under way on it.
pub struct Runner<D: Driver> {
    /// The machine, with its verbs.
    pub console: D::Console,
    /// Its canvases and sound.
    pub driver: D,
    /// What any machine has beside it.
    pub context: Context,
    /// The lines left of the script under way.
    script: VecDeque<String>,
    /// What the script's last line, or the page's last command, is waiting for.
    script_wait: Option<WaitOf<D>>,
    /// The script only sets a fresh machine going, so nothing in it is the visitor's making.
    is_setting_up: bool,
    /// The script that is to follow.
    next_script: Option<String>,
    /// What an embedder's command is waiting for.
    command_wait: Option<WaitOf<D>>,
}

/// Repeats some work until it says that it has ended, or the page needs a turn. Tells which.
pub(crate) fn work_for_a_moment(work: &mut dyn FnMut() -> bool) -> bool {
    let began_ms = js_sys::Date::now();
    while !work() {
        if (js_sys::Date::now() - began_ms).abs() > WORK_MS {
            return false;
        }
    }
    true
}

pub(crate) fn refusal(error: format::Error) -> Refusal {
    Refusal(error.to_string())
}

// Sessions: how one begins, and gives way to another.
impl<D: Driver> Runner<D> {
    pub(crate) fn new(driver: D, context: Context) -> Result<Self, Refusal> {
        let media = Media::new(context.media().cloned());
        let session = Session::power_on(&context.settings.model, media).map_err(refusal)?;
        let mut runner = Self {
            console: D::Console::new(session),
            driver,
            context,
            script: VecDeque::new(),
            script_wait: None,
            is_setting_up: false,
            next_script: None,
            command_wait: None,
        };
        runner.follow_symbols();
        D::prepare(&mut runner)?;
        runner.boot()?;
        Ok(runner)
    }

    /// The present, in emulated time.
    pub fn now(&self) -> Micros {
        self.console.machine().now()
    }

    /// Carries out the exhibit's opening commands, at once.
    pub(crate) fn boot(&mut self) -> Result<(), Refusal> {
        for line in self.context.settings.boot.clone().lines() {
            self.console.execute(line, &mut self.context)?;
            self.console.session_mut().checkpoint_if_due();
        }
        self.console.take_warning();
        self.console.session_mut().begin_visit();
        let inputs = self.console.session().log().len();
        self.context.referee.trust_opening(inputs);
        Ok(())
    }

    /// Another machine, just switched on, with the same published media within its reach.
    pub fn fresh_session(&self, model: &str) -> Result<SessionOf<D>, Refusal> {
        Session::power_on(model, self.console.session().media.published()).map_err(refusal)
    }

    /// Another machine, at the start of a recording.
    pub fn recorded_session(&self, recording: &[u8]) -> Result<SessionOf<D>, Refusal> {
        Session::replay(recording, self.console.session().media.published()).map_err(refusal)
    }

    /// Switches on a fresh machine in this one's place.
    pub(crate) fn restart(&mut self, model: &str) -> Result<(), Refusal> {
        self.replace(self.fresh_session(model)?);
        D::prepare(self)
    }

    /// Plays a recording in this session's place.
    pub fn replay(&mut self, recording: &[u8]) -> Result<(), Refusal> {
        self.replace(self.recorded_session(recording)?);
        Ok(())
    }

    /// Puts another session in this one's place. The referee does not trust it.
    pub fn replace(&mut self, session: SessionOf<D>) {
        self.console.replace(session);
        self.context.symbol_moves = SymbolMoves::default();
        self.context.referee.distrust();
        self.land();
        D::replaced(self);
    }

    /// The session is at another time, so whatever was under way is void.
    pub(crate) fn land(&mut self) {
        self.console.land();
        self.drop_scripts();
        self.command_wait = None;
        self.context.referee.rewind();
        self.follow_symbols();
        D::landed(self);
    }

    /// Gives the console the symbols that are in force now, if it does not have them.
    pub(crate) fn follow_symbols(&mut self) {
        let now = self.now();
        let moves = &mut self.context.symbol_moves;
        // Only a replay has a future. If there were moves in it, the visitor has taken over.
        if !self.console.session().is_replaying() {
            moves.forget_after(now);
        }
        if let Some(moved) = moves.take_change(now) {
            let mut symbols = moved.to_vec();
            symbols.extend_from_slice(&self.context.settings.symbols);
            D::set_symbols(self, symbols);
        }
    }
}

// The page's own commands and scripts.
impl<D: Driver> Runner<D> {
    /// Carries out one of the page's own commands. If it takes time, it goes on as frames pass.
    pub fn begin_line(&mut self, line: &str) -> Result<(), Refusal> {
        D::check_command(self, line)?;
        if let Outcome::Waiting(wait) = self.console.begin(line, &mut self.context)? {
            self.script_wait = Some(wait);
        }
        self.context.emit(HostEvent::Obeyed { line: line.into() });
        if let Some(warning) = self.console.take_warning() {
            self.context.notify(warning);
        }
        Ok(())
    }

    /// Call it before the visitor's own input, which ends a replay: whatever that held is let go.
    pub fn take_over_replay(&mut self) {
        if self.console.session().is_replaying() {
            D::take_over(self);
        }
    }

    /// Makes this the script under way.
    pub fn start_script(&mut self, script: &str) {
        self.script = script.lines().map(String::from).collect();
    }

    /// As [`Self::start_script`], for one whose inputs are not to count as the visitor's.
    pub(crate) fn start_setting_up(&mut self, script: &str) {
        self.start_script(script);
        self.is_setting_up = !self.script.is_empty();
    }

    /// A script under way is never cut short, or it might leave the machine stopped.
    pub(crate) fn set_next_script(&mut self, script: String) {
        self.next_script = Some(script);
    }

    /// Runs a script flat out, unless it must wait its turn behind another.
    pub(crate) fn hurry_script(&mut self, script: String) {
        let must_wait = self.has_script() || self.has_next_script();
        self.set_next_script(script);
        if must_wait {
            return;
        }
        let deadline = self.now() + LONGEST_AT_ONCE;
        while (self.has_script() || self.has_next_script()) && self.now() < deadline {
            self.advance(deadline);
        }
    }

    /// Gives up the script under way, and the next.
    pub fn drop_scripts(&mut self) {
        self.script.clear();
        self.script_wait = None;
        self.is_setting_up = false;
        self.next_script = None;
    }

    pub(crate) fn has_next_script(&self) -> bool {
        self.next_script.is_some()
    }

    pub(crate) fn has_script(&self) -> bool {
        self.script_wait.is_some() || !self.script.is_empty()
    }

    /// Lets a frame's time pass at the chosen speed, or less if `should_pause` comes true.
    ///
    /// A machine that is asked for more than the page can give runs slow, and does not freeze it.
    pub fn play(&mut self, elapsed_ms: f64, should_pause: fn(&D::Console) -> bool) {
        if self.has_command() {
            return;
        }
        let until = self.now() + (elapsed_ms * 1000.0) as Micros * self.context.speed;
        work_for_a_moment(&mut || {
            self.advance(until);
            self.now() >= until || should_pause(&self.console)
        });
    }

    /// Takes the script one step on, or lets a little time pass, but not beyond `until`.
    ///
    /// If a line is refused, the visitor is told why and the script ends there.
    pub fn advance(&mut self, until: Micros) {
        if let Err(Refusal(why)) = self.try_advance(until) {
            self.drop_scripts();
            self.context.notify(why);
        }
    }

    fn try_advance(&mut self, until: Micros) -> Result<(), Refusal> {
        if let Some(wait) = self.script_wait.take() {
            self.script_wait = self.pursue(wait, until)?;
        } else if let Some(line) = self.script.pop_front() {
            self.begin_line(&line)?;
            if self.is_setting_up {
                self.console.session_mut().reset_operator_inputs();
            }
            self.is_setting_up &= !self.script.is_empty();
        } else if D::is_ready_for_script(self)
            && let Some(script) = self.next_script.take()
        {
            self.start_script(&script);
        } else {
            self.pass_time(|console| console.run_slice(until));
        }
        Ok(())
    }

    /// Lets time pass for a command. Gives its wait back, unless it has ended.
    fn pursue(&mut self, mut wait: WaitOf<D>, until: Micros) -> Result<Option<WaitOf<D>>, Refusal> {
        let has_ended = self.pass_time(|console| console.pursue(&mut wait, until))?;
        Ok((!has_ended).then_some(wait))
    }

    fn pass_time<T>(&mut self, run: impl FnOnce(&mut D::Console) -> T) -> T {
        self.follow_symbols();
        D::before_time(self);
        let is_news = !self.console.session().is_replaying();
        let result = run(&mut self.console);
        D::after_time(self, is_news);
        self.follow_symbols();
        result
    }
}

// An embedder's commands.
impl<D: Driver> Runner<D> {
    /// Whether an embedder's command is under way, so that frames must pass no time.
    pub fn has_command(&self) -> bool {
        self.command_wait.is_some()
    }

    /// Gives what the command prints; or nothing, if it has yet to be worked on.
    pub(crate) fn begin_command(&mut self, line: &str) -> Result<Option<String>, Refusal> {
        let outcome = self.console.begin(line, &mut ReadOnly(&self.context));
        // It is for whoever wrote the page, and would only puzzle a reader.
        if let Some(warning) = self.console.take_warning() {
            web_sys::console::warn_1(&warning.into());
        }
        match outcome? {
            Outcome::Done(printed) => Ok(Some(printed)),
            Outcome::Waiting(wait) => {
                self.command_wait = Some(wait);
                Ok(None)
            }
        }
    }

    /// Tells whether the command has ended.
    pub(crate) fn work_on_command(&mut self) -> Result<bool, Refusal> {
        let mut result = Ok(());
        let has_ended = work_for_a_moment(&mut || {
            result = self.work_one_slice();
            !self.has_command()
        });
        result.map(|()| has_ended)
    }

    fn work_one_slice(&mut self) -> Result<(), Refusal> {
        if let Some(wait) = self.command_wait.take() {
            let until = self.now().saturating_add(D::WORK_SLICE);
            self.command_wait = self.pursue(wait, until)?;
        }
        Ok(())
    }
}
