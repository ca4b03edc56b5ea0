//! The interpreter's cycle, its clocks, and the changes of room that cut a cycle short.

use super::{
    Agi,
    world::{flag, var},
};
use crate::game::Kind;
use afterglow_devices::peripherals::MAX_COUNT;
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::{format, string::String};

pub const TICK: Micros = SECOND / 20;
/// "Fastest" was as fast as the computer. Here it is 50 cycles a second.
const FASTEST_CYCLE: Micros = 20_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Phase {
    /// There is no game, or it has quit.
    #[default]
    Ended,
    /// Between two cycles.
    Resting,
    /// The menu, if it was asked for, has been opened. Keys come next.
    Polling,
    Logic,
    Faulted(String),
}

#[derive(Clone, Default)]
pub struct Pace {
    pub cycles: u64,
    /// Ticks count from here.
    pub(super) booted_at: Micros,
    pub(super) cycle_began: Option<Micros>,
    pub(super) next_second: Micros,
    /// A logic that works long, or spins, is put to sleep for a moment.
    pub asleep_until: Micros,
    pub effort: u32,
    /// How often it has slept since it last looked for a key or waited for anything.
    pub naps: u32,
    /// The logic and offset of this cycle's last `have.key` that found none.
    pub looked_for_key: Option<(u8, u16)>,
    /// The score and the sound flag, as the status line has them.
    pub(super) noted: (u8, bool),
}

impl Pace {
    pub fn beginning_at(now: Micros) -> Self {
        Self {
            booted_at: now,
            next_second: now + SECOND,
            ..Self::default()
        }
    }

    pub fn is_possible(&self, now: Micros) -> bool {
        now.max(self.cycles)
            .max(self.asleep_until)
            .max(self.next_second)
            <= MAX_COUNT
            && self.booted_at <= now
            && self
                .cycle_began
                .is_none_or(|began| (self.booted_at..=now).contains(&began))
            && self.effort.max(self.naps) < 1 << 30
    }
}

impl Agi {
    /// Whatever is due at an instant is done as time leaves it, so an input at that instant comes first.
    pub(super) fn run_until(&mut self, until: Micros) {
        while self.now < until {
            let (cycles, reading_time) = (self.pace.cycles, self.output.reading_time);
            self.keep_clock();
            self.keep_sound();
            while self.next_work_at() <= self.now {
                if let Err(Refusal(cause)) = self.work() {
                    self.fault(cause);
                }
            }
            let next = self
                .next_work_at()
                .min(self.pace.next_second)
                .min(self.next_sound_at());
            if self.pace.cycles != cycles || self.output.reading_time != reading_time {
                return self.pass_to(self.now + 1);
            }
            self.pass_to(next.min(until));
        }
    }

    fn keep_clock(&mut self) {
        if self.now < self.pace.next_second {
            return;
        }
        self.pace.next_second = self.now + SECOND;
        if self
            .dialogue
            .as_ref()
            .is_some_and(|dialogue| dialogue.stops_clock())
        {
            return;
        }
        for (number, limit) in (var::SECONDS..).zip([60, 60, 24, 256]) {
            let next = u16::from(self.world.vars[number]) + 1;
            self.world.vars[number] = if next < limit { next as u8 } else { 0 };
            if next < limit {
                break;
            }
        }
    }

    fn next_work_at(&self) -> Micros {
        let due = match (&self.dialogue, &self.phase, self.pace.cycle_began) {
            (_, Phase::Ended | Phase::Faulted(_), _) => Micros::MAX,
            (Some(dialogue), ..) => dialogue.due_at(!self.keys.is_empty()),
            (None, Phase::Resting, Some(began)) => {
                match Micros::from(self.world.vars[var::CYCLE_TICKS]) {
                    0 => began + FASTEST_CYCLE,
                    _ if self.has_line_waiting() => began + 1,
                    ticks => began - (began - self.pace.booted_at) % TICK + ticks * TICK,
                }
            }
            _ => 0,
        };
        due.max(self.drive.busy_until()).max(self.pace.asleep_until)
    }

    fn work(&mut self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.dialogue.is_some() => self.attend_dialogue()?,
            Phase::Resting => {
                (self.phase, self.pace.cycle_began) = (Phase::Polling, Some(self.now));
                (self.pace.effort, self.pace.naps, self.pace.looked_for_key) = (0, 0, None);
                self.controllers.clear();
                let world = &mut self.world;
                (
                    world.flags[flag::LINE_ENTERED],
                    world.flags[flag::LINE_ACCEPTED],
                ) = (false, false);
                (world.vars[var::UNKNOWN_WORD], world.vars[var::KEY]) = (0, 0);
                self.open_menu_if_asked();
            }
            Phase::Polling => {
                self.take_keys();
                let world = &mut self.world;
                if world.player_has_control {
                    world.objects[0].direction = world.vars[var::EGO_DIRECTION];
                } else {
                    world.vars[var::EGO_DIRECTION] = world.objects[0].direction;
                }
                self.steer_objects();
                self.pace.noted = self.status();
                self.phase = Phase::Logic;
                self.call(0)?;
            }
            _ if self.stack.is_empty() => self.end_cycle(),
            _ => self.run_logic()?,
        }
        Ok(())
    }

    fn status(&self) -> (u8, bool) {
        (
            self.world.vars[var::SCORE],
            self.world.flags[flag::SOUND_ON],
        )
    }

    fn end_cycle(&mut self) {
        self.world.objects[0].direction = self.world.vars[var::EGO_DIRECTION];
        if self.status() != self.pace.noted {
            self.draw_status_line();
        }
        let world = &mut self.world;
        (world.vars[var::EDGE_OBJECT], world.vars[var::OBJECT_EDGE]) = (0, 0);
        for number in [flag::NEW_ROOM, flag::RESTARTED, flag::RESTORED] {
            world.flags[number] = false;
        }
        if !self.display.is_text && self.world.objects.iter().any(|object| object.is_active()) {
            self.animate_objects();
            self.step_objects();
            self.redraw_updating();
            self.world.objects[0].terrain = None;
        }
        self.phase = Phase::Resting;
        self.pace.cycles += 1;
        // Even a cycle that is overdue lets the host have its turn first.
        self.pace.asleep_until = self.pace.asleep_until.max(self.now + 1);
    }

    /// Drops every running logic, and runs logic 0 again at once.
    pub(super) fn abandon_logics(&mut self) -> Result<(), Refusal> {
        let world = &mut self.world;
        for number in [var::EDGE_OBJECT, var::OBJECT_EDGE, var::UNKNOWN_WORD] {
            world.vars[number] = 0;
        }
        world.flags[flag::LINE_ENTERED] = false;
        self.controllers.clear();
        self.draw_status_line();
        self.draw_input_line();
        self.pace.noted.0 = self.status().0;
        self.stack.clear();
        self.call(0)
    }

    pub(super) fn new_room(&mut self, room: u8) -> Result<(), Refusal> {
        self.game.logic(room)?;
        self.stop_sound();
        self.keys.clear();
        let world = &mut self.world;
        world.leave_room();
        world.vars[var::PREVIOUS_ROOM] = core::mem::replace(&mut world.vars[var::ROOM], room);
        let ego = &mut world.objects[0];
        world.vars[var::EGO_VIEW] = ego.view;
        match core::mem::take(&mut world.vars[var::EGO_EDGE]) {
            1 => ego.y = 167,
            2 => ego.x = 0,
            3 => ego.y = 37,
            4 => ego.x = 160 - ego.width,
            _ => {}
        }
        world.flags[flag::NEW_ROOM] = true;
        self.load(Kind::Logic, room);
        self.abandon_logics()
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        self.stop_sound();
        let sound_on = self.world.flags[flag::SOUND_ON];
        self.reset_world();
        (
            self.world.flags[flag::SOUND_ON],
            self.world.flags[flag::RESTARTED],
        ) = (sound_on, true);
        self.menu.enable(None, true);
        self.line = Default::default();
        self.output.restarted = true;
        self.abandon_logics()
    }

    pub(super) fn quit(&mut self) {
        self.stop_sound();
        self.phase = Phase::Ended;
    }

    fn fault(&mut self, cause: String) {
        let message = match self.stack.last() {
            Some(frame) => format!("logic {}, offset {}: {cause}", frame.logic, frame.began),
            None => cause,
        };
        self.stop_sound();
        (self.phase, self.dialogue) = (Phase::Faulted(message), None);
    }
}
