//! The module's tests, and what they share: a machine with a session, as the page's host has.

mod following;
mod listings;
mod plain_words;
mod stepping;

use crate::{
    follower::{Follower, Original, glance},
    program::Program,
    twin::Twin,
};
use afterglow_asm::{NoIncludes, assemble, dialect};
use afterglow_devices::computer::{Computer, Input};
use afterglow_machine::{Media, Medium, Micros, Session};
use afterglow_web_source::Source;

struct Exhibit<C: Computer> {
    session: Session<C>,
    program: Program,
    tape: Vec<u8>,
}

impl<C: Computer> Exhibit<C> {
    /// Stopped at `go`, with the program in memory.
    fn new(model: &str, text: &str) -> Self {
        let text = format!("A test\n{text}\nstart go\n");
        let source = afterglow_asm::Source::new("test.mac", &text);
        let assembled = assemble(dialect::named(model).unwrap(), source, &mut NoIncludes);
        let assembled = assembled.unwrap_or_else(|errors| panic!("{errors}"));
        let mut session = Session::<C>::power_on(model, Media::default()).unwrap();
        for (address, word) in assembled.image() {
            let store = Input::Store { address, word };
            session
                .machine_mut()
                .apply(&store, &Media::default())
                .unwrap();
        }
        let program = Program::assemble(Source {
            model: model.into(),
            main: "test.mac".into(),
            files: [("test.mac".into(), text)].into(),
        });
        // From a snapshot, so that putting the program in is no part of the history.
        let mut exhibit = Self {
            session: Session::restore(session.machine().snapshot(), Media::default()).unwrap(),
            program: program.unwrap(),
            tape: assembled.tape(),
        };
        exhibit.set("pc", assembled.symbols["go"]);
        exhibit
    }

    fn at(&self, symbol: &str) -> u32 {
        self.program.symbols.evaluate(symbol).unwrap()
    }

    fn input(&mut self, input: Input) {
        self.session.input(input).unwrap();
    }

    fn set(&mut self, name: &str, word: u32) {
        let name = name.into();
        self.input(Input::Deposit { name, word });
    }

    fn press(&mut self, key: &str) {
        self.input(Input::Press(key.into()));
    }

    fn start(&mut self) {
        self.press(C::RESUME_KEY);
    }

    fn read_in(&mut self) {
        let tape = self.session.media.bring(Medium::new(&self.tape));
        self.input(Input::Clear);
        self.input(Input::Mount(tape));
        self.press("read-in");
    }

    fn run(&mut self, time: Micros) {
        self.run_until(self.now() + time);
    }

    fn run_until(&mut self, end: Micros) {
        while self.now() < end {
            self.session.run(end.min(self.now() + 100_000));
            self.session.checkpoint_if_due();
        }
    }

    fn seek(&mut self, time: Micros) {
        self.session.leap(time, 0).unwrap();
        self.run_until(time);
    }

    fn twin(&self) -> Twin {
        glance(self, &self.session.media).unwrap()
    }

    fn follow(&self, last: Option<Follower>) -> Follower {
        Follower::follow(last, self, &self.session.media).unwrap()
    }
}

impl<C: Computer> Original for Exhibit<C> {
    fn now(&self) -> Micros {
        self.session.machine().now()
    }

    fn count(&self) -> u64 {
        self.session.machine().status().instructions
    }

    fn since(&self, time: Micros) -> Vec<u8> {
        self.session.recording_since(time).to_bytes()
    }

    fn still(&self) -> Vec<u8> {
        self.session.recording_of_present().to_bytes()
    }
}
