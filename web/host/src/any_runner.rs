//! A runner, with its machine's type hidden, because a class that wasm exports cannot be generic.

use crate::{
    AnySession, Context, Driver, HostEvent, Reading, Runner, Sound,
    referee::Standing,
    runner::{refusal, work_for_a_moment},
};
use afterglow_console::{Console, Status};
use afterglow_machine::{Micros, Refusal};

/// What the [`Host`](crate::Host) and the frame loop ask of a [`Runner`].
pub trait AnyRunner {
    /// What any machine has beside it.
    fn context(&mut self) -> &mut Context;
    /// The machine's session.
    fn session(&mut self) -> &mut dyn AnySession;
    /// Its loudspeaker, if it has one.
    fn sound(&mut self) -> Option<&mut dyn Sound>;
    /// What `status` prints.
    fn status(&self) -> Status;
    /// Whether a game would score.
    fn standing(&mut self) -> Standing;
    /// Whether a script is under way, or waiting to begin.
    fn is_busy(&self) -> bool;
    /// See [`Driver::learnt`].
    fn learnt(&self) -> Option<String>;
    /// See [`Driver::reading`].
    fn reading(&self, name: &str) -> Option<Reading>;

    /// Begins an embedder's command, and gives what it prints if it has ended.
    fn begin(&mut self, line: &str) -> Result<Option<String>, Refusal>;
    /// Works on that command for a moment, and tells whether it has ended.
    fn work(&mut self) -> Result<bool, Refusal>;
    /// Carries out one of the page's own commands.
    fn obey(&mut self, line: &str) -> Result<(), Refusal>;
    /// Has a script follow the one under way.
    fn run_script_next(&mut self, script: String);
    /// Runs a script flat out, unless another is under way.
    fn run_script_at_once(&mut self, script: String);
    /// Switches on a fresh machine, and works it through a script.
    fn perform(&mut self, model: &str, script: &str) -> Result<(), Refusal>;
    /// Switches on a fresh machine. If it is the manifest's model, it opens as the exhibit did.
    fn power_on(&mut self, model: &str) -> Result<(), Refusal>;
    /// See [`Driver::load`].
    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal>;
    /// See [`Driver::resumed`].
    fn resumed(&mut self) -> Result<(), Refusal>;
    /// See [`Driver::take_over`].
    fn take_over(&mut self);
    /// Works towards a time for a moment, and tells whether it is there.
    fn seek(&mut self, time: Micros, is_first_call: bool) -> Result<bool, Refusal>;

    /// Lets a frame of so many real milliseconds pass, and shows the result.
    fn frame(&mut self, elapsed_ms: f64);
    /// Keeps the history and the symbols up with whatever has been done.
    fn keep_up(&mut self);
    /// Brings what is shown up to date, after a frame of so many real seconds or else a change.
    fn show(&mut self, frame_seconds: Option<f64>);
}

impl<D: Driver> AnyRunner for Runner<D> {
    fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    fn session(&mut self) -> &mut dyn AnySession {
        self.console.session_mut()
    }

    fn sound(&mut self) -> Option<&mut dyn Sound> {
        self.driver.sound()
    }

    fn status(&self) -> Status {
        self.console.status()
    }

    fn standing(&mut self) -> Standing {
        let log = self.console.session().log();
        self.context.referee.judge(log, D::is_play)
    }

    fn is_busy(&self) -> bool {
        self.has_script() || self.has_next_script()
    }

    fn learnt(&self) -> Option<String> {
        D::learnt(self)
    }

    fn reading(&self, name: &str) -> Option<Reading> {
        D::reading(self, name)
    }

    fn begin(&mut self, line: &str) -> Result<Option<String>, Refusal> {
        self.begin_command(line)
    }

    fn work(&mut self) -> Result<bool, Refusal> {
        self.work_on_command()
    }

    fn obey(&mut self, line: &str) -> Result<(), Refusal> {
        D::before_button(self, line)?;
        self.begin_line(line)
    }

    fn run_script_next(&mut self, script: String) {
        self.take_over_replay();
        self.set_next_script(script);
    }

    fn run_script_at_once(&mut self, script: String) {
        self.take_over_replay();
        self.hurry_script(script);
    }

    fn perform(&mut self, model: &str, script: &str) -> Result<(), Refusal> {
        self.restart(model)?;
        self.console.session_mut().reset_operator_inputs();
        self.start_setting_up(script);
        Ok(())
    }

    fn power_on(&mut self, model: &str) -> Result<(), Refusal> {
        self.restart(model)?;
        if model == self.context.settings.model {
            self.boot()?;
        }
        Ok(())
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        D::load(self, bytes)
    }

    fn resumed(&mut self) -> Result<(), Refusal> {
        D::resumed(self)
    }

    fn take_over(&mut self) {
        D::take_over(self);
    }

    fn seek(&mut self, time: Micros, is_first_call: bool) -> Result<bool, Refusal> {
        let session = self.console.session_mut();
        if is_first_call && session.leap(time, D::AFTERGLOW).map_err(refusal)? {
            self.land();
        }
        Ok(work_for_a_moment(&mut || {
            self.console.run_slice(time);
            D::after_time(self, false);
            self.keep_up();
            self.now() >= time
        }))
    }

    fn frame(&mut self, elapsed_ms: f64) {
        D::frame(self, elapsed_ms);
        self.context.buttons = 0;
        self.keep_up();
        self.show(Some(elapsed_ms / 1000.0));
    }

    fn keep_up(&mut self) {
        self.console.session_mut().checkpoint_if_due();
        self.follow_symbols();
    }

    fn show(&mut self, frame_seconds: Option<f64>) {
        if let Some(verdict) = self.console.session_mut().take_verdict() {
            self.context.emit(verdict.into());
        }
        // Asking has the referee judge each new input, before a rewind can take it out of the log.
        self.standing();
        let is_replaying = self.console.session().is_replaying();
        if let Some(game) = D::game_state(self)
            && let Some(score) = self.context.referee.watch(&game, is_replaying)
        {
            self.context.emit(HostEvent::Scored { score });
        }
        D::show(self, frame_seconds);
    }
}
