//! The operator's place at the TX-0 or the PDP-1, and the verbs that the two computers share.
//!
//! A [`ComputerConsole`] is driven through [`Console`], as any machine's is. As time passes it
//! gathers what the computer puts out: flashes go to the phosphor, keystrokes to the paper, and
//! lines to the punched tape. It also moves the light pen for the operator's [`Hand`].
//!
//! | Module | Job |
//! |---|---|
//! | `verbs` | What each command does |
//! | `wait` | The commands that let time pass |
//! | `symbols` | Numbers, a program's symbols, and sums of them |
//! | `reading` | Words and conditions, for whoever only looks |
//! | `unread` | The points and text that no command has printed yet |
//! | `backlog` | The flashes that nobody has looked at yet |
//! | `output_log` | What was typed and punched when, for a rewind |
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod backlog;
mod output_log;
mod reading;
mod symbols;
mod unread;
mod verbs;
mod wait;

use afterglow_console::{Console, Files, Line, Outcome, Status};
use afterglow_devices::{
    computer::{Computer, Input},
    hand::Hand,
    paper::Paper,
    peripherals::check_length,
    phosphor::Phosphor,
    scope::{Flash, Point},
    tape::MAX_LINES,
    typewriter::Typist,
};
use afterglow_machine::{Medium, Micros, Refusal, SECOND, Session};
use alloc::{format, string::String, vec::Vec};
use backlog::Backlog;
use core::mem;
use output_log::{Output, OutputLog};
use unread::Unread;

pub use symbols::{Symbol, Symbols};
pub use wait::Wait;

/// So many of the latest flashes can always be had.
pub const KEPT_FLASHES: usize = 2000;
/// Output is gathered at least this often, so that it cannot pile up.
const SLICE: Micros = SECOND / 10;

/// A computer, and all that its operator sees and holds.
pub struct ComputerConsole<C: Computer> {
    /// The computer, with the log of its inputs.
    pub session: Session<C>,
    /// The latest flashes, oldest first.
    pub flashes: Vec<Flash>,
    /// What holds the light pen.
    pub hand: Hand,
    /// The sheet in the typewriter.
    pub paper: Paper,
    /// The names that commands may use for addresses and words.
    pub symbols: Symbols,
    /// The tape that has come out of the punch.
    pub punched: Vec<u8>,
    phosphor: Phosphor,
    backlog: Backlog,
    unread_points: Unread<Point>,
    unread_text: Unread<char>,
    output_log: OutputLog,
    warning: Option<String>,
}

impl<C: Computer> Console for ComputerConsole<C> {
    type Machine = C;
    type Wait = Wait;

    const FORMS: &'static [&'static str] = verbs::FORMS;

    fn new(session: Session<C>) -> Self {
        let mut phosphor = Phosphor::new(C::TUBE);
        phosphor.set_steadiness(C::TUBE.slowest_refresh);
        Self {
            session,
            phosphor,
            backlog: Backlog::default(),
            flashes: Vec::new(),
            hand: Hand::default(),
            paper: Paper::default(),
            symbols: Symbols::default(),
            punched: Vec::new(),
            unread_points: Unread::new(),
            unread_text: Unread::new(),
            output_log: OutputLog::default(),
            warning: None,
        }
    }

    fn session(&self) -> &Session<C> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<C> {
        &mut self.session
    }

    fn status(&self) -> Status {
        let status = self.machine().status();
        Status {
            state: status.state,
            elapsed: status.elapsed,
            count: status.instructions,
        }
    }

    fn begin_verb(&mut self, line: &Line, files: &mut dyn Files) -> Result<Outcome<Wait>, Refusal> {
        verbs::begin(self, line, files)
    }

    fn pursue(&mut self, wait: &mut Wait, until: Micros) -> Result<bool, Refusal> {
        wait.pursue(self, until)
    }

    /// It also returns at a halt or a breakpoint.
    fn run_slice(&mut self, until: Micros) {
        self.guide_pen(false);
        let slice_end = (self.machine().now() + SLICE).min(self.hand.deadline());
        let was_replaying = self.session.is_replaying();
        self.session.run(until.min(slice_end));
        let saw_flash = self.gather_output(was_replaying);
        self.guide_pen(saw_flash);
    }

    /// The scope goes dark and the paper is clean. How they are set up stays, as do the symbols.
    fn replace(&mut self, session: Session<C>) {
        self.session = session;
        self.output_log = OutputLog::default();
        self.clear_output();
    }

    /// The scope goes dark, and the paper and the punched tape are as they were then.
    fn land(&mut self) {
        self.clear_output();
        for output in self.output_log.until(self.session.machine().now()) {
            match output {
                Output::Typed(impression) => self.paper.take(impression),
                Output::Punched(line) => self.punched.push(line),
            }
        }
    }

    fn discard_output(computer: &mut C) {
        computer.peripherals_mut().output = Default::default();
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

impl<C: Computer> ComputerConsole<C> {
    /// The face of the scope.
    pub fn phosphor(&mut self) -> &mut Phosphor {
        self.hand_and_phosphor().1
    }

    /// The hand looks at the phosphor as it moves.
    pub fn hand_and_phosphor(&mut self) -> (&mut Hand, &mut Phosphor) {
        self.backlog.expose(&mut self.phosphor);
        (&mut self.hand, &mut self.phosphor)
    }

    /// Gives the computer an input, and gathers whatever that makes it put out.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let is_clear = input == Input::Clear;
        self.session.input(input)?;
        if is_clear {
            self.output_log = OutputLog::default();
            self.clear_output();
        }
        self.gather_output(false);
        Ok(())
    }

    /// Puts a tape in the reader, at its start.
    pub fn mount(&mut self, lines: &[u8]) -> Result<(), Refusal> {
        check_length(lines)?;
        let id = self.session.media.bring(Medium::new(lines));
        self.input(Input::Mount(id))
    }

    /// Queues the keys for a text, with its case shifts.
    pub fn type_text(&mut self, text: &str) -> Result<(), Refusal> {
        let codes = C::CHARSET.encode(text).map_err(|key| {
            Refusal(format!(
                "the typewriter has no key for `{key}`: leave it out"
            ))
        })?;
        self.input(Input::Strike(codes))
    }

    fn clear_output(&mut self) {
        self.backlog = Backlog::default();
        self.phosphor.darken();
        self.flashes.clear();
        self.hand.withdraw();
        self.paper.change();
        self.unread_points.clear();
        self.unread_text.clear();
        self.punched.clear();
    }

    fn guide_pen(&mut self, saw_flash: bool) {
        let now = self.machine().now();
        if self.hand.is_busy() {
            self.backlog.expose(&mut self.phosphor);
        }
        let Some(place) = self.hand.guide(saw_flash, &self.phosphor, now) else {
            return;
        };
        if self.session.input(Input::Pen(place)).is_err() {
            // A finger on the dark glass around the plotting area is no pen at all.
            let _ = self.session.input(Input::Pen(None));
        }
    }

    /// Takes the machine's output, and tells whether the pen saw a flash.
    fn gather_output(&mut self, was_replaying: bool) -> bool {
        // A replay repeats output that is logged already. `was_replaying` is from before the slice,
        // because the replay may have ended within it.
        let is_new = self.output_log.reach(self.machine().now(), was_replaying);
        let output = &mut self.session.machine_mut().peripherals_mut().output;
        if is_new {
            for impression in &output.impressions {
                self.output_log.add(Output::Typed(*impression));
            }
            for line in &output.punched {
                self.output_log.add(Output::Punched(*line));
            }
        }
        if self.flashes.len() > 4 * KEPT_FLASHES {
            self.flashes.drain(..self.flashes.len() - KEPT_FLASHES);
        }
        self.flashes.extend_from_slice(&output.flashes);
        self.backlog.add(&output.flashes, &mut self.phosphor);
        self.unread_points.add(&output.flashes, |flash| flash.point);
        output.flashes.clear();
        for impression in output.impressions.drain(..) {
            self.paper.take(impression);
            if impression.typist == Typist::Program {
                self.unread_text.add(&[impression], |typed| typed.character);
            }
        }
        self.punched.append(&mut output.punched);
        self.punched.truncate(MAX_LINES);
        mem::take(&mut output.pen_saw_flash)
    }
}
