//! What the last frame took, routine by routine, and what the last call of one routine took.
//!
//! Going an instruction at a time is slow. So each question first runs through the recording to
//! find the stretch that matters, and then goes back and follows only that.

use crate::{
    calls::{Routine, Tracker},
    profiling::{Lap, Tally},
    stepping::{Stretch, end_of, follow, run_to_time},
};
use afterglow_devices::computer::{Breakpoint, Computer};
use afterglow_machine::{Micros, SECOND, Session};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    mem,
    ops::{ControlFlow, Range},
};
use tsify::Tsify;

/// So much is measured of a program that has no frames.
const WITHOUT_FRAMES: Micros = SECOND / 10;
/// Following begins this long before a routine does, so as to see it called.
const LEAD: Micros = 200;

/// What is known of a program, and what is wanted.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FrameQuestion {
    /// An address that it comes to once a frame. Without one, a frame is the time in which its
    /// points are lit again.
    #[tsify(optional)]
    start: Option<u32>,
    /// With none, its subroutines are found.
    routines: Vec<Routine>,
    wants_present: bool,
}

/// The time spent in one routine, but for that in any other that it led to.
#[derive(Serialize, Tsify)]
pub struct RoutineTime {
    /// Its first address.
    first: u32,
    time: u64,
}

/// Where a frame's time went.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FrameTime {
    /// If not, the program keeps up no picture, and this is only its last moments.
    is_frame: bool,
    /// Time for which the machine stood still is left out.
    total: u64,
    /// How many times a point was lit.
    flashes: usize,
    /// The time of the instructions that lit them.
    lighting: u64,
    /// Those that ran, in the order of their addresses.
    routines: Vec<RoutineTime>,
    /// The routine that it is in at the recording's end, if that was asked.
    #[tsify(optional)]
    present: Option<u32>,
}

impl FrameTime {
    /// Counts in one instruction, which lit so many points.
    fn add(&mut self, time: Micros, flashes: usize) {
        self.total += time;
        self.flashes += flashes;
        if flashes > 0 {
            self.lighting += time;
        }
    }
}

/// The last three times, up to `end`, that the next instruction was at an address. Latest first.
fn last_arrivals<C: Computer>(
    session: &mut Session<C>,
    address: u32,
    end: Micros,
) -> [Option<Micros>; 3] {
    let mut arrivals = [None; 3];
    let mut counted = None;
    let breakpoint = Breakpoint::Address(address);
    while session.machine().now() < end {
        let machine = session.machine_mut();
        machine.set_breakpoint(breakpoint);
        machine.peripherals_mut().output.flashes.clear();
        session.run(end);
        let status = session.machine().status();
        // A machine may stand stopped there, through many inputs.
        if status.next_address == Some(address) && counted != Some(status.instructions) {
            counted = Some(status.instructions);
            arrivals = [Some(session.machine().now()), arrivals[0], arrivals[1]];
        }
    }
    arrivals
}

/// The time in which points are lit again, up to `end`.
fn refresh_time<C: Computer>(session: &mut Session<C>, end: Micros) -> Option<Micros> {
    let mut tally = Tally::default();
    session.machine_mut().peripherals_mut().output = Default::default();
    session.machine_mut().set_breakpoint(Breakpoint::None);
    while session.machine().now() < end {
        session.run(end);
        let output = mem::take(&mut session.machine_mut().peripherals_mut().output);
        tally.add(&Stretch {
            address: None,
            time: 0,
            flashes: &output.flashes,
        });
    }
    tally.into_frame()
}

/// Shows `visit` each instruction within `times`, which may be past. The tracker has followed it.
fn track<C: Computer>(
    session: &mut Session<C>,
    times: Range<Micros>,
    tracker: &mut Tracker,
    mut visit: impl FnMut(Micros, &Stretch, &Tracker) -> ControlFlow<()>,
) -> Option<()> {
    session.leap(times.start, 0).ok()?;
    follow(session, times, |machine, stretch| {
        let Some(address) = stretch.address else {
            return ControlFlow::Continue(());
        };
        if let Some(next) = machine.status().next_address {
            tracker.step(machine, address, next);
        }
        visit(machine.now(), &stretch, tracker)
    });
    Some(())
}

/// Runs to `from`, and lets a leap come back there.
fn begin_at<C: Computer>(session: &mut Session<C>, from: Micros) {
    run_to_time(session, from);
    session.pin();
}

/// Where the time of the last whole frame went, if there has been one since `from`.
pub fn frame_time<C: Computer>(
    mut session: Session<C>,
    from: Micros,
    question: &FrameQuestion,
) -> Option<FrameTime> {
    let end = end_of(&session);
    begin_at(&mut session, from);
    let mut result = FrameTime::default();
    let frame;
    let lead;
    if let Some(start) = question.start {
        let [latest, before, _] = last_arrivals(&mut session, start, end);
        result.is_frame = true;
        frame = before?..latest?;
        lead = LEAD;
    } else {
        let refresh = refresh_time(&mut session, end);
        result.is_frame = refresh.is_some();
        // Such a frame begins in the midst of something, and only the one before can tell of what.
        lead = refresh.unwrap_or(WITHOUT_FRAMES);
        frame = end.saturating_sub(lead)..end;
    }

    let until = if question.wants_present {
        end
    } else {
        frame.end
    };
    let mut tracker = Tracker::new(&question.routines);
    let mut times = BTreeMap::<u32, Micros>::new();
    let mut routine = None;
    let count = |now: Micros, stretch: &Stretch, after: &Tracker| {
        let spent_in = mem::replace(&mut routine, after.routine());
        let began = now - stretch.time;
        let time = now.min(frame.end).saturating_sub(began.max(frame.start));
        if time > 0 {
            result.add(time, stretch.flashes.len());
            if let Some(first) = spent_in {
                *times.entry(first).or_default() += time;
            }
        }
        ControlFlow::Continue(())
    };
    let followed = frame.start.saturating_sub(lead)..until;
    track(&mut session, followed, &mut tracker, count)?;

    let as_routine = |(first, time)| RoutineTime { first, time };
    result.routines = times.into_iter().map(as_routine).collect();
    result.present = routine.filter(|_| question.wants_present);
    (result.total > 0).then_some(result)
}

/// The last whole call within `times` of the first of two routines. None begins after `latest`.
fn last_call_within<C: Computer>(
    session: &mut Session<C>,
    times: Range<Micros>,
    latest: Micros,
    routines: &[Routine; 2],
) -> Option<Tally> {
    let mut visit = None;
    let mut tally = Tally::default();
    let mut whole = None;
    let count = |now: Micros, stretch: &Stretch, after: &Tracker| {
        if let Some(before) = mem::replace(&mut visit, after.visit_to(routines[0].first)) {
            tally.add(stretch);
            if visit != Some(before) {
                let ended = mem::take(&mut tally);
                // On the TX-0 a return goes by way of the label, and only looks like a beginning.
                let was_return = !before.is_call && visit.is_some_and(|next| next.is_call);
                whole = Some(ended).filter(|_| !was_return);
            }
        }
        if visit.is_none() && now >= latest {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    track(session, times, &mut Tracker::new(routines), count)?;
    whole
}

/// The last whole call since `from` of the first of two routines, with all that it led to.
pub fn last_call<C: Computer>(
    mut session: Session<C>,
    from: Micros,
    routines: [Routine; 2],
) -> Option<Lap> {
    let end = end_of(&session);
    let Routine { first, last } = routines[0];
    begin_at(&mut session, from);
    // An address that each call comes to. A routine whose first word is a cell begins at its second.
    let landmarks = [last.unwrap_or(first), first.saturating_add(1)];
    let (latest, earlier) = landmarks.into_iter().find_map(|address| {
        session.leap(from, 0).ok()?;
        let [latest, earlier @ ..] = last_arrivals(&mut session, address, end);
        Some((latest?, earlier))
    })?;
    // The latest call may be under way still, and the one before is then wanted.
    let tally = earlier.into_iter().find_map(|arrival| {
        let start = arrival.map_or(from, |arrival| arrival.saturating_sub(LEAD));
        last_call_within(&mut session, start..end, latest, &routines)
    })?;
    Some(tally.into_lap())
}
