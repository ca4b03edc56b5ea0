//! The interpreter's cycle and its clocks: "Core Runtime State", under "Top-level cycle order".
//!
//! [`Agi::run_until`] does whatever is due now, and then jumps to the next instant at which
//! anything is: a part of the cycle, a second of the game's clock, or a tick of a sound.

use super::{
    agi::Agi,
    state::{
        drive::TimeCategory,
        object::{EGO, Object},
        progress::{Phase, Status, TICK},
    },
};
use crate::reserved::{flag, var};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, string::String};

/// The speed "fastest" was as fast as the computer. We chose 50 cycles a second.
const FASTEST_CYCLE: Micros = 20_000;
const NEVER: Micros = Micros::MAX;
const AT_ONCE: Micros = 0;

impl Agi {
    /// Whatever is due at an instant is done as time leaves it, so an input at that instant comes
    /// first.
    pub(super) fn run_until(&mut self, until: Micros) {
        while self.now < until {
            let cycles_before = self.timing.cycles;
            let reading_time_before = self.output.reading_time;
            self.update_clock();
            self.update_sound();
            while self.next_work_at() <= self.now {
                if let Err(Refusal(cause)) = self.work() {
                    self.fault(cause);
                }
            }
            let host_should_look = self.timing.cycles != cycles_before
                || self.output.reading_time != reading_time_before;
            if host_should_look {
                self.advance_to(self.now + 1);
                return;
            }
            let next_tick = self.timing.next_second.min(self.next_sound_at());
            let next_event = self.next_work_at().min(next_tick);
            self.advance_to(next_event.min(until));
        }
    }

    fn advance_to(&mut self, time: Micros) {
        let when_idle = if self.world.player_has_control {
            TimeCategory::Play
        } else {
            TimeCategory::Cutscene
        };
        self.drive.count_time(self.now, time, when_idle);
        self.now = self.now.max(time);
    }

    /// Adds a second to the game's clock, if one has passed.
    fn update_clock(&mut self) {
        if self.now < self.timing.next_second {
            return;
        }
        self.timing.next_second = self.now + SECOND;
        if let Some(dialogue) = &self.dialogue
            && dialogue.stops_clock()
        {
            return;
        }
        let vars = &mut self.world.vars;
        for (number, last_value) in [
            (var::SECONDS, 59),
            (var::MINUTES, 59),
            (var::HOURS, 23),
            (var::DAYS, u8::MAX),
        ] {
            if vars[number] < last_value {
                vars[number] += 1;
                break;
            }
            vars[number] = 0;
        }
    }

    fn next_work_at(&self) -> Micros {
        let due = match (&self.phase, &self.dialogue) {
            (Phase::Ended | Phase::Faulted(_), _) => NEVER,
            (_, Some(dialogue)) if dialogue.takes_keys() && self.has_keys_waiting() => AT_ONCE,
            (_, Some(dialogue)) => dialogue.ends_at().unwrap_or(NEVER),
            (Phase::Resting, None) => self.next_cycle_at(),
            (Phase::Polling | Phase::Logic, None) => AT_ONCE,
        };
        due.max(self.busy_until())
    }

    /// Until then the interpreter waits for the drive, or sleeps.
    pub(super) fn busy_until(&self) -> Micros {
        self.drive.busy_until().max(self.timing.asleep_until)
    }

    fn next_cycle_at(&self) -> Micros {
        let Some(began) = self.timing.cycle_began else {
            return AT_ONCE;
        };
        let ticks = Micros::from(self.world.vars[var::CYCLE_TICKS]);
        if ticks == 0 {
            return began + FASTEST_CYCLE;
        }
        if self.has_line_waiting() {
            return began + 1;
        }
        let last_tick = began - (began - self.timing.booted_at) % TICK;
        last_tick + ticks * TICK
    }

    /// Does the next piece of work, which takes no time itself.
    fn work(&mut self) -> Result<(), Refusal> {
        if self.dialogue.is_some() {
            return self.continue_dialogue();
        }
        match self.phase {
            Phase::Resting => self.begin_cycle(),
            Phase::Polling => self.begin_logics()?,
            _ if self.stack.is_empty() => self.end_cycle(),
            _ => self.run_logic()?,
        }
        Ok(())
    }

    fn begin_cycle(&mut self) {
        self.phase = Phase::Polling;
        self.timing.cycle_began = Some(self.now);
        self.timing.effort = 0;
        self.timing.sleeps = 0;
        self.timing.looked_for_key = None;
        self.controllers.clear();
        self.world.flags[flag::LINE_ENTERED] = false;
        self.world.flags[flag::LINE_ACCEPTED] = false;
        self.world.vars[var::UNKNOWN_WORD] = 0;
        self.world.vars[var::KEY] = 0;
        self.open_menu_if_asked();
    }

    fn begin_logics(&mut self) -> Result<(), Refusal> {
        self.take_keys();
        let world = &mut self.world;
        if world.player_has_control {
            world.object(EGO).direction = world.vars[var::EGO_DIRECTION];
        } else {
            world.vars[var::EGO_DIRECTION] = world.ego().direction;
        }
        self.steer_objects();
        self.timing.status = self.status();
        self.phase = Phase::Logic;
        self.call(0)
    }

    fn status(&self) -> Status {
        Status {
            score: self.world.vars[var::SCORE],
            is_sound_on: self.world.flags[flag::SOUND_ON],
        }
    }

    fn end_cycle(&mut self) {
        self.world.object(EGO).direction = self.world.vars[var::EGO_DIRECTION];
        if self.status() != self.timing.status {
            self.draw_status_line();
        }
        let world = &mut self.world;
        world.vars[var::EDGE_OBJECT] = 0;
        world.vars[var::OBJECT_EDGE] = 0;
        world.flags[flag::NEW_ROOM] = false;
        world.flags[flag::RESTARTED] = false;
        world.flags[flag::RESTORED] = false;
        if !self.display.is_text && world.objects.iter().any(Object::is_active) {
            self.animate_objects();
            self.step_objects();
            self.redraw_active_objects();
            self.world.object(EGO).terrain = None;
        }
        self.phase = Phase::Resting;
        self.timing.cycles += 1;
        // Even a cycle that is overdue lets the host have its turn first.
        self.timing.sleep_until(self.now + 1);
    }

    fn fault(&mut self, cause: String) {
        let message = match self.stack.last() {
            Some(frame) => format!("logic {}, offset {}: {cause}", frame.logic, frame.current),
            None => cause,
        };
        self.stop_sound();
        self.phase = Phase::Faulted(message);
        self.dialogue = None;
    }
}
