//! What MENACE does at the host's calls.

use crate::sights::digest;
use afterglow_console::Console;
use afterglow_machine::{Micros, Recording, Refusal, SECOND, Verdict, format::Error};
use afterglow_menace::{
    Input, Menace,
    console::MenaceConsole,
    rules::{Opponent, Rules},
};
use afterglow_web_host::{Driver, Reading, Runner};
use std::cell::RefCell;

/// What a refusal calls the file that it wanted.
const FILE_KIND: &str = "set of matchboxes";

#[derive(Default)]
pub struct MenaceDriver {
    chances: RefCell<KnownChances>,
}

/// The chances that have been read since they last changed. A page reads each in every frame, and
/// one takes milliseconds to work out.
#[derive(Default)]
struct KnownChances {
    /// The digest of the beads, the rules and the opponent that they hold for.
    state: Option<(u32, Rules, Opponent)>,
    by_name: Vec<(String, i64)>,
}

impl KnownChances {
    fn read(&mut self, menace: &Menace, name: &str) -> Option<i64> {
        let state = (digest(menace), menace.rules(), menace.last_opponent());
        if self.state.replace(state) != Some(state) {
            self.by_name.clear();
        }
        if let Some((_, chance)) = self.by_name.iter().find(|(known, _)| known == name) {
            return Some(*chance);
        }
        let chance = menace.number(name)?;
        self.by_name.push((name.into(), chance));
        Some(chance)
    }
}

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

    /// A score below 0 is no [`Reading`], and is left to `examine`.
    fn reading(runner: &Runner<Self>, name: &str) -> Option<Reading> {
        let menace = runner.console.machine();
        if name == "pace" {
            let value = menace.pace() as f64 / SECOND as f64;
            return Some(Reading::Setting { value });
        }
        if let Some(figure) = menace.rules().figure(name) {
            let value = f64::from(*figure);
            return Some(Reading::Setting { value });
        }
        let number = if name.ends_with("-chance") {
            runner.driver.chances.borrow_mut().read(menace, name)
        } else {
            menace.number(name)
        };
        let value = number?.try_into().ok()?;
        Some(Reading::Number { value, bits: 0 })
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
