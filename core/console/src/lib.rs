//! The operator's place at a computer, and the command language spoken there.
//!
//! A [`Console`] gathers what the machine puts out. A command that lets time pass gives back a
//! [`Wait`], which a terminal finishes at once and a browser works off frame by frame.
#![no_std]

extern crate alloc;

pub mod agi;
mod command;
mod execute;
mod keepsakes;
pub mod menace;
pub mod syntax;
mod wait;

use afterglow_devices::{
    computer::{Computer, Input},
    hand::Hand,
    paper::Paper,
    phosphor::Phosphor,
    scope::Point,
    tape::MAX_LINES,
    typewriter::Typist,
};
use afterglow_machine::{Micros, Refusal, SECOND, Session};
use alloc::{collections::VecDeque, string::String, vec::Vec};
use keepsakes::{Keepsake, Keepsakes};

pub use execute::{Artifact, Files, Outcome};
pub use wait::Wait;

/// Of points and of typed characters that nobody has asked for, the latest so many are kept.
const MAX_UNREAD: usize = 1_000_000;
/// Output is gathered at least this often, so that it cannot pile up.
const SLICE: Micros = SECOND / 10;

pub struct Console<C: Computer> {
    pub session: Session<C>,
    pub phosphor: Phosphor,
    pub hand: Hand,
    pub paper: Paper,
    points: VecDeque<Point>,
    typed: VecDeque<char>,
    punched: Vec<u8>,
    keepsakes: Keepsakes,
    warning: Option<String>,
}

impl<C: Computer> Console<C> {
    pub fn new(session: Session<C>) -> Self {
        let mut phosphor = Phosphor::new(C::TUBE);
        phosphor.set_steadiness(C::TUBE.slowest_refresh);
        Self {
            session,
            phosphor,
            hand: Hand::default(),
            paper: Paper::default(),
            points: VecDeque::new(),
            typed: VecDeque::new(),
            punched: Vec::new(),
            keepsakes: Keepsakes::default(),
            warning: None,
        }
    }

    pub fn machine(&self) -> &C {
        self.session.machine()
    }

    /// Puts another session in this one's place, with a dark scope and clean paper.
    pub fn replace(&mut self, session: Session<C>) {
        (self.session, self.keepsakes) = (session, Keepsakes::default());
        self.wipe();
    }

    /// After [`Session::leap`]: the scope is dark, and the paper and tape are as they were then.
    pub fn land(&mut self) {
        self.wipe();
        for keepsake in self.keepsakes.until(self.session.machine().now()) {
            match keepsake {
                Keepsake::Typed(impression) => self.paper.take(impression),
                Keepsake::Punched(line) => self.punched.push(line),
            }
        }
    }

    fn wipe(&mut self) {
        self.phosphor.darken();
        self.hand.withdraw();
        self.paper.change();
        self.points.clear();
        self.typed.clear();
        self.punched.clear();
    }

    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let clears = input == Input::Clear;
        self.session.input(input)?;
        if clears {
            self.keepsakes = Keepsakes::default();
            self.wipe();
        }
        self.gather(false);
        Ok(())
    }

    /// The tape that has come out of the punch.
    pub fn punched(&self) -> &[u8] {
        &self.punched
    }

    /// Advice about the last command, which was carried out all the same.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// Lets time pass, whatever the machine does.
    pub fn pass_until(&mut self, until: Micros) {
        while self.machine().now() < until {
            self.run_slice(until);
        }
    }

    /// Lets some time pass, but not past `until`, a halt or a breakpoint.
    pub fn run_slice(&mut self, until: Micros) {
        self.guide_pen(false);
        let slice_end = (self.machine().now() + SLICE).min(self.hand.deadline());
        let was_replaying = self.session.is_replaying();
        self.session.run(until.min(slice_end));
        let saw_flash = self.gather(was_replaying);
        self.guide_pen(saw_flash);
    }

    fn guide_pen(&mut self, saw_flash: bool) {
        if let Some(pen) = self
            .hand
            .guide(saw_flash, &self.phosphor, self.machine().now())
        {
            // A finger on the dark glass around the plotting area is no pen at all.
            let _ = self
                .session
                .input(Input::Pen(pen))
                .or_else(|_| self.session.input(Input::Pen(None)));
        }
    }

    /// Takes the machine's output, and tells whether the pen saw a flash.
    fn gather(&mut self, was_replaying: bool) -> bool {
        // The slice that ends at the horizon may be the replay's last, and is still no news.
        let is_new = self.keepsakes.reach(self.machine().now(), was_replaying);
        let output = &mut self.session.machine_mut().peripherals_mut().output;
        if is_new {
            output
                .impressions
                .iter()
                .for_each(|typed| self.keepsakes.keep(Keepsake::Typed(*typed)));
            output
                .punched
                .iter()
                .for_each(|line| self.keepsakes.keep(Keepsake::Punched(*line)));
        }
        for flash in output.flashes.drain(..) {
            self.phosphor.expose(flash);
            keep(&mut self.points, flash.point);
        }
        for impression in output.impressions.drain(..) {
            self.paper.take(impression);
            if impression.typist == Typist::Program {
                keep(&mut self.typed, impression.character);
            }
        }
        self.punched.append(&mut output.punched);
        self.punched.truncate(MAX_LINES);
        core::mem::take(&mut output.pen_saw_flash)
    }
}

fn keep<T>(unread: &mut VecDeque<T>, item: T) {
    if unread.len() == MAX_UNREAD {
        unread.pop_front();
    }
    unread.push_back(item);
}
