//! The generator's draws and the drive's work, through the whole of a session.
//!
//! A snapshot holds neither, so they are written down as time passes. The diary keeps what lies
//! ahead of a rewind, since a seek may leap forwards over it. It drops that only once the player
//! has taken another course.

use crate::interpreter::{Agi, Deed, Deeds, Draw, Plan, Subject, TimedDeed};
use afterglow_machine::{Machine, Micros, Session};
use alloc::vec::Vec;
use core::ops::Range;

/// With more than this, the diary begins again.
const MAX_DEEDS: usize = 65_536;

/// What the drive, or the computer that waits for it, is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// The motor is coming up to speed, and the game waits.
    SpinningUp,
    /// Data is being read or written, and the game waits.
    Reading,
    /// The motor turns with nothing to do.
    Idling,
    /// A picture is being drawn, and the game waits. The motor may be idling meanwhile.
    Drawing,
}

/// A stretch of time that went on one activity.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spell {
    /// What was done.
    pub activity: Activity,
    /// In the machine's time. It may begin before the time that was asked for, and end after now.
    pub time: Range<Micros>,
    /// What the drive was last asked for, if that is known.
    pub subject: Option<Subject>,
}

/// See the module's description.
#[derive(Default)]
pub struct Diary {
    /// The oldest first.
    deeds: Vec<TimedDeed>,
    /// Every deed of this stretch is there. It is empty until time has passed.
    known: Range<Micros>,
}

impl Diary {
    /// As [`Session::run`], and writes down what happens.
    pub fn run(&mut self, session: &mut Session<Agi>, until: Micros) {
        let agi = session.machine();
        let began = agi.now();
        if until > began {
            if !self.reaches(began) || self.deeds.len() > MAX_DEEDS {
                self.begin(agi);
            } else if !session.is_replaying() {
                self.forget_from(began);
            }
        }

        session.machine_mut().output.deeds = Deeds(Some(Vec::new()));
        session.run(until);
        let agi = session.machine_mut();
        for deed in agi.output.deeds.0.take().unwrap_or_default() {
            if deed.time >= self.known.end {
                self.deeds.push(deed);
            }
        }
        if until > began {
            self.known.end = self.known.end.max(agi.now());
        }
    }

    fn reaches(&self, time: Micros) -> bool {
        !self.known.is_empty() && (self.known.start..=self.known.end).contains(&time)
    }

    fn begin(&mut self, agi: &Agi) {
        let time = agi.now();
        let deed = Deed::Drive(agi.drive_plan(None));
        self.known = time..time;
        self.deeds.clear();
        self.deeds.push(TimedDeed { time, deed });
    }

    /// The first entry stays, since it only says how the drive was.
    fn forget_from(&mut self, time: Micros) {
        self.deeds.truncate(self.count_before(time).max(1));
        self.known.end = time;
    }

    fn count_before(&self, time: Micros) -> usize {
        self.deeds.partition_point(|deed| deed.time < time)
    }

    /// From when it knows the present game: its start, unless the session opened after that.
    pub fn known_from(&self, agi: &Agi) -> Micros {
        if !self.reaches(agi.now()) {
            return agi.now();
        }
        let game_began = agi.now().saturating_sub(agi.elapsed());
        self.known.start.max(game_began)
    }

    fn so_far(&self, agi: &Agi) -> &[TimedDeed] {
        &self.deeds[self.count_before(self.known_from(agi))..self.count_before(agi.now())]
    }

    /// The present game's draws, the oldest first.
    pub fn draws(&self, agi: &Agi) -> Vec<Draw> {
        let mut draws = Vec::new();
        for timed in self.so_far(agi) {
            if let Deed::Draw(draw) = timed.deed {
                draws.push(draw);
            }
        }
        draws
    }

    /// What the drive has done from a time until now, and has begun to do. In between, it is off.
    pub fn spells(&self, agi: &Agi, from: Micros) -> Vec<Spell> {
        let mut spells = Vec::new();
        // The machine itself says how the drive is, though nothing has been written down.
        let mut plan = agi.drive_plan(None);
        let mut plan_began = agi.now();
        for timed in self.so_far(agi) {
            let Deed::Drive(next) = timed.deed else {
                continue;
            };
            if timed.time > from {
                add_spells(&mut spells, plan, plan_began..timed.time, from..agi.now());
            }
            let subject = next.subject.or(plan.subject);
            plan = Plan { subject, ..next };
            plan_began = timed.time;
        }
        add_spells(&mut spells, plan, plan_began..Micros::MAX, from..agi.now());
        spells
    }
}

/// Adds a plan's spells, for as long as it was in force, if they touch the time that is wanted.
fn add_spells(spells: &mut Vec<Spell>, plan: Plan, in_force: Range<Micros>, wanted: Range<Micros>) {
    for (activity, start, end) in [
        (Activity::SpinningUp, 0, plan.motor_until),
        (Activity::Reading, plan.motor_until, plan.data_until),
        (Activity::Idling, plan.data_until, plan.spinning_until),
        (Activity::Drawing, plan.data_until, plan.drawing_until),
    ] {
        let time = start.max(in_force.start)..end.min(in_force.end);
        if !time.is_empty() && time.end > wanted.start && time.start <= wanted.end {
            spells.push(Spell {
                activity,
                time,
                subject: plan.subject,
            });
        }
    }
}
