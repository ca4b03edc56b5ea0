//! The player's place at an AGI game, and its verbs in the command language.

mod execute;

use afterglow_agi::{
    Agi, Input,
    game::editions,
    interpreter::{Button, State},
    walker::Walker,
};
use afterglow_machine::{Machine, Medium, Micros, Refusal, SECOND, Session};
use alloc::{collections::VecDeque, format, string::String};

pub use execute::{keys_of, time_of_day};

/// Of texts that nobody has asked for, the latest so many are kept.
const MAX_UNREAD: usize = 1000;
const PATIENCE: Micros = 600 * SECOND;

#[derive(Clone, Copy)]
enum Goal {
    Time,
    Cycles(u64),
    Room(u8),
    Arrival,
}

pub struct Wait {
    goal: Goal,
    deadline: Micros,
}

pub struct AgiConsole {
    pub session: Session<Agi>,
    pub walker: Walker,
    /// What has come up on the display: for the `typed` command, and for the host to announce.
    unread: VecDeque<String>,
    pub unannounced: VecDeque<String>,
}

impl AgiConsole {
    pub fn new(session: Session<Agi>) -> Self {
        Self {
            session,
            walker: Walker::default(),
            unread: VecDeque::new(),
            unannounced: VecDeque::new(),
        }
    }

    pub fn machine(&self) -> &Agi {
        self.session.machine()
    }

    /// Whoever presses a key has taken over from the walker.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        if matches!(input, Input::Insert(_) | Input::Reboot)
            || self.machine().is_steerable() && matches!(input, Input::Keys(_))
        {
            self.walker = Walker::default();
        }
        self.session.input(input)
    }

    /// Starts a game. A recording names it, and never holds it.
    pub fn insert(&mut self, game: Medium) -> Result<(), Refusal> {
        let id = game.id();
        editions(game).for_each(|edition| self.session.media.publish(edition));
        self.input(Input::Insert(id))
    }

    /// At a column of the picture and a row of the display.
    pub fn click(&mut self, button: Button, x: u8, y: u8) -> Result<(), Refusal> {
        if !self.machine().game().has_mouse() {
            return Err(Refusal(
                "this game has no mouse: use `walk` or `key`".into(),
            ));
        }
        Input::click(button, x, y)
            .into_iter()
            .try_for_each(|input| self.input(input))
    }

    /// Lets some time pass, but not past `until` or the end of a cycle.
    pub fn run_slice(&mut self, until: Micros) {
        if let Some(input) = self.walker.steer(self.session.machine()) {
            let _ = self.session.input(input);
        }
        self.session.run(until);
        for text in self.session.machine_mut().output.texts.drain(..) {
            for texts in [&mut self.unread, &mut self.unannounced] {
                texts.drain(..texts.len().saturating_sub(MAX_UNREAD - 1));
                texts.push_back(text.clone());
            }
        }
    }

    /// Lets time pass for a command, but not beyond `until`. Tells whether the command has ended.
    pub fn pursue(&mut self, wait: &mut Wait, until: Micros) -> Result<bool, Refusal> {
        loop {
            let agi = self.machine();
            let is_late = agi.now() >= wait.deadline;
            let is_held_up = agi.state() == State::Waiting && !agi.has_keys_waiting();
            let reached = match wait.goal {
                Goal::Time => is_late,
                Goal::Cycles(count) => agi.cycles() >= count || is_held_up,
                Goal::Room(room) => agi.var(0) == room,
                Goal::Arrival => !self.walker.has_goal() && !agi.has_keys_waiting() || is_held_up,
            };
            match agi.state() {
                State::Faulted(message) => {
                    return Err(Refusal(format!("the game has stopped at {message}")));
                }
                State::Ended if agi.medium().is_none() => {
                    return Err(Refusal("there is no game: mount one".into()));
                }
                State::Ended => return Ok(true),
                _ if reached => return Ok(true),
                _ if is_late => {
                    return Err(Refusal(
                        "gave up after 600 emulated seconds: the game did not get there".into(),
                    ));
                }
                _ if agi.now() >= until => return Ok(false),
                _ => self.run_slice(until.min(wait.deadline).min(agi.now() + SECOND / 10)),
            }
        }
    }
}
