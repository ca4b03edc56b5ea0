//! What the host asks of each kind of machine, beyond what its console does.

use crate::{GameState, ProgramSymbol, Reading, Runner};
use afterglow_console::Console;
use afterglow_machine::{Machine, Micros, Refusal, SECOND, Session};
use web_sys::AudioNode;

type MachineOf<D> = <<D as Driver>::Console as Console>::Machine;
/// A session of a driver's machine.
pub type SessionOf<D> = Session<MachineOf<D>>;
/// An input to a driver's machine.
pub type InputOf<D> = <MachineOf<D> as Machine>::Input;

/// One kind of machine in a browser. A value of it holds that machine's canvases and sound.
///
/// Only [`Self::Console`] has no default. The [`Runner`] calls the rest at the times that they
/// say, and passes itself, so that they can reach the console, the context and the driver alike.
pub trait Driver: Sized + 'static {
    /// The machine, with its verbs.
    type Console: Console;

    /// How long what the machine does can go on being seen. A seek replays at least so much.
    const AFTERGLOW: Micros = 0;

    /// How much time an embedder's command lets pass between looks at the real clock.
    const WORK_SLICE: Micros = SECOND;

    /// Sets up a machine that has just been switched on, before any command.
    fn prepare(_: &mut Runner<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Lets a frame of so many real milliseconds pass.
    fn frame(runner: &mut Runner<Self>, elapsed_ms: f64) {
        runner.play(elapsed_ms, |_| false);
    }

    /// Brings what is shown up to date, after a frame of so many real seconds or else a change.
    fn show(_: &mut Runner<Self>, _frame_seconds: Option<f64>) {}

    /// Opens a file from the visitor. Nothing is touched unless it is good.
    fn load(runner: &mut Runner<Self>, bytes: &[u8]) -> Result<(), Refusal> {
        runner.replay(bytes)
    }

    /// May refuse one of the page's own commands, before the console sees it.
    fn check_command(_: &Runner<Self>, _line: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// The visitor has pressed a button that gives this command. It may still be refused.
    fn before_button(_: &mut Runner<Self>, _line: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether a queued script may begin.
    fn is_ready_for_script(_: &Runner<Self>) -> bool {
        true
    }

    /// Time is about to pass, other than in a seek.
    fn before_time(_: &mut Runner<Self>) {}

    /// Time has passed. In a replay or a seek, what happened in it is no news.
    fn after_time(_: &mut Runner<Self>, _is_news: bool) {}

    /// The session has leapt to another time, or been replaced.
    fn landed(_: &mut Runner<Self>) {}

    /// The session has been replaced. This follows [`Self::landed`].
    fn replaced(_: &mut Runner<Self>) {}

    /// The visitor's hands replace a replay's.
    fn take_over(runner: &mut Runner<Self>) {
        runner.console.session_mut().take_over();
    }

    /// These are now the program's symbols. Of two with the same name, the first counts.
    fn set_symbols(_: &mut Runner<Self>, _symbols: Vec<ProgramSymbol>) {}

    /// The number in a place that `examine` takes, or in a setting that `set` does.
    fn reading(_: &Runner<Self>, _name: &str) -> Option<Reading> {
        None
    }

    /// Whether a player may give this input. After any other, the referee lets no game score.
    fn is_play(_: &InputOf<Self>) -> bool {
        false
    }

    /// How the game stands, if the settings describe one.
    fn game_state(_: &Runner<Self>) -> Option<GameState> {
        None
    }

    /// For a machine that is kept for what it has learnt: something that changes when that does.
    fn learnt(_: &Runner<Self>) -> Option<String> {
        None
    }

    /// The visitor has come back to a machine that was kept for them.
    fn resumed(_: &mut Runner<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Its loudspeaker, if it has one.
    fn sound(&mut self) -> Option<&mut dyn Sound> {
        None
    }
}

/// A machine's loudspeaker.
pub trait Sound {
    /// Whether the visitor wants to hear it.
    fn is_on(&self) -> bool;

    /// If the browser has no sound to give, the machine goes on in silence.
    fn set_on(&mut self, on: bool);

    /// The visitor has made a gesture, without which a browser keeps sound suspended.
    fn wake(&mut self);

    /// What all its sound passes through, once it has any.
    fn outlet(&self) -> Option<AudioNode>;
}
