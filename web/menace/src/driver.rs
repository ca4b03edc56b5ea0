//! What MENACE does at the host's calls.

use crate::sights::digest;
use afterglow_console::Console;
use afterglow_machine::{Micros, Recording, Refusal, Verdict, format::Error};
use afterglow_menace::{Input, console::MenaceConsole, rules::Opponent};
use afterglow_web_host::{Driver, Runner};

/// What a refusal calls the file that it wanted.
const FILE_KIND: &str = "set of matchboxes";

pub struct MenaceDriver;

impl Driver for MenaceDriver {
    type Console = MenaceConsole;

    /// Its work goes by beats and not by time, and its console returns after a few of those.
    const WORK_SLICE: Micros = Micros::MAX;

    /// Each visit shakes its boxes differently.
    fn prepare(runner: &mut Runner<Self>) -> Result<(), Refusal> {
        let seed = js_sys::Date::now() as u64;
        runner.console.session.input(Input::Fresh(seed))
    }

    /// Exported boxes are a recording of no length, so their checksum can be tested at once.
    fn load(runner: &mut Runner<Self>, bytes: &[u8]) -> Result<(), Refusal> {
        if !Recording::recognises(bytes) {
            return Err(Refusal(Error::WrongKind(FILE_KIND).to_string()));
        }
        let mut session = runner.recorded_session(bytes)?;
        if !matches!(session.take_verdict(), None | Some(Verdict::Matched(_))) {
            return Err(Refusal(Error::Damaged(FILE_KIND).to_string()));
        }
        runner.replace(session);
        Ok(())
    }

    fn learnt(runner: &Runner<Self>) -> Option<String> {
        let menace = runner.console.machine();
        let rules = menace.rules();
        let games = menace.ledger().len();
        let beads = u32::from_le_bytes(rules.beads);
        let [win, draw, loss] = rules.rewards;
        let merges = u8::from(rules.merges);
        let refills = u8::from(rules.refills);
        let digest = digest(menace);
        Some(format!(
            "{games} {beads} {win} {draw} {loss} {merges} {refills} {digest}"
        ))
    }

    /// It begins a game with the visitor, though the boxes may have been kept in mid training.
    fn resumed(runner: &mut Runner<Self>) -> Result<(), Refusal> {
        let session = &mut runner.console.session;
        if session.machine().opponent() != Opponent::Person {
            session.input(Input::Opponent(Opponent::Person))?;
        }
        if session.machine().is_resting() {
            session.input(Input::Play(1))?;
        }
        Ok(())
    }
}
