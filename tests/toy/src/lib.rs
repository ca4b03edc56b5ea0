//! A toy machine, which shows how a machine is added: a counter that goes up once a second.
//!
//! [`Counter`] is the machine. [`CounterConsole`] gives it the verbs `add N` and `run SECONDS`, and
//! the common runner does the rest. `web/` is its wasm module.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

use afterglow_console::{Console, Files, Line, Outcome, State, Status, syntax};
use afterglow_machine::{
    Machine, Media, MediumId, Micros, Refusal, SECOND, Session, format::Error,
};
use alloc::vec::Vec;

const MODEL: &str = "toy";

/// The machine: plain data that advances by emulated time.
#[derive(Default)]
pub struct Counter {
    now: Micros,
    added: u64,
}

impl Counter {
    /// The seconds that have passed, and all that has been added.
    pub fn count(&self) -> u64 {
        self.added.wrapping_add(self.now / SECOND)
    }
}

impl Machine for Counter {
    /// A number to add.
    type Input = u8;

    fn power_on(model: &str) -> Option<Self> {
        (model == MODEL).then(Self::default)
    }

    fn model(&self) -> &'static str {
        MODEL
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn apply(&mut self, number: &u8, _: &Media) -> Result<(), Refusal> {
        self.added = self.added.wrapping_add(u64::from(*number));
        Ok(())
    }

    fn medium_of(_: &u8) -> Option<MediumId> {
        None
    }

    fn run(&mut self, until: Micros) {
        self.now = self.now.max(until);
    }

    /// A machine that is to be released gives its snapshots a `Format`, with a version.
    fn snapshot(&self) -> Vec<u8> {
        [self.now.to_le_bytes(), self.added.to_le_bytes()].concat()
    }

    fn restore(snapshot: &[u8], _: &Media) -> Result<Self, Error> {
        let ([now, added], []) = snapshot.as_chunks() else {
            return Err(Error::Damaged("counter"));
        };
        Ok(Self {
            now: u64::from_le_bytes(*now),
            added: u64::from_le_bytes(*added),
        })
    }
}

/// The counter's verbs.
pub struct CounterConsole(Session<Counter>);

impl Console for CounterConsole {
    type Machine = Counter;
    /// The time at which a `run` ends.
    type Wait = Micros;

    const FORMS: &'static [&'static str] = &["add N", "run SECONDS"];

    fn new(session: Session<Counter>) -> Self {
        Self(session)
    }

    fn session(&self) -> &Session<Counter> {
        &self.0
    }

    fn session_mut(&mut self) -> &mut Session<Counter> {
        &mut self.0
    }

    fn status(&self) -> Status {
        Status {
            state: State::Running,
            elapsed: self.machine().now(),
            count: self.machine().count(),
        }
    }

    fn begin_verb(&mut self, line: &Line, _: &mut dyn Files) -> Result<Outcome<Micros>, Refusal> {
        match (line.verb(), line.words().as_slice()) {
            ("add", [number]) => {
                let number = syntax::count(number, u8::MAX.into())?;
                self.0.input(number as u8)?;
                Ok(Outcome::silent())
            }
            ("run", [time]) => {
                let end = self.machine().now() + syntax::seconds(time)?;
                Ok(Outcome::Waiting(end))
            }
            _ => Err(Self::misuse(line)),
        }
    }

    fn pursue(&mut self, end: &mut Micros, until: Micros) -> Result<bool, Refusal> {
        self.run_slice(until.min(*end));
        Ok(self.machine().now() >= *end)
    }
}
