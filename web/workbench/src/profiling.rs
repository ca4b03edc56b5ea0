//! Where a program's time goes, and which instructions light which points.

use crate::stepping::{Stretch, end_of, follow};
use afterglow_devices::{
    computer::{Computer, Input},
    scope::Flash,
};
use afterglow_machine::{Media, Medium, Micros, Refusal, SECOND, Session};
use serde::Serialize;
use std::{collections::BTreeMap, ops::ControlFlow};
use tsify::Tsify;

/// A click finds a point within this share of the scope's extent.
const REACH: f64 = 0.06;
/// Long enough to read a tape in, and for its program to come to its loop.
const LONGEST_START: Micros = 15 * SECOND;
/// A loop that takes longer than this is taken never to come round.
const LONGEST_LAP: Micros = 2 * SECOND;
/// In a picture that is being kept up, at least one flash in so many lights an old point.
const FLASHES_TO_A_RELIT_POINT: usize = 3;

/// The time that the instruction at one address has taken, in all.
#[derive(Serialize, Tsify)]
pub struct TimeSpent {
    address: u32,
    time: u64,
}

/// Where the time went.
#[derive(Serialize, Tsify)]
pub struct Profile {
    /// For each address that ran.
    times: Vec<TimeSpent>,
    total: u64,
    /// How many times a point was lit.
    flashes: usize,
    /// The median time in which a point is lit again, if any is.
    frame: Option<u64>,
}

/// A point of the scope.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub struct LitPoint {
    x: i16,
    y: i16,
}

/// One turn of a program's loop, or one call of a routine.
#[derive(Serialize, Tsify)]
pub struct Lap {
    profile: Profile,
    /// Each point that it lit, once, sorted.
    points: Vec<LitPoint>,
}

/// Adds up stretches into a profile.
#[derive(Default)]
pub struct Tally {
    times: BTreeMap<u32, Micros>,
    total: Micros,
    flashes: usize,
    last_lit: BTreeMap<LitPoint, Micros>,
    /// Between each flash and the last of the same point.
    gaps: Vec<Micros>,
}

impl Tally {
    /// Counts a stretch in.
    pub fn add(&mut self, stretch: &Stretch) {
        if let Some(address) = stretch.address {
            *self.times.entry(address).or_default() += stretch.time;
        }
        self.total += stretch.time;
        self.flashes += stretch.flashes.len();
        for &Flash { point, at, .. } in stretch.flashes {
            let point = LitPoint {
                x: point.x,
                y: point.y,
            };
            if let Some(before) = self.last_lit.insert(point, at) {
                self.gaps.push(at - before);
            }
        }
    }

    /// The median time in which a point is lit again, if any is.
    fn median_gap(&mut self) -> Option<Micros> {
        self.gaps.sort_unstable();
        self.gaps.get(self.gaps.len() / 2).copied()
    }

    /// How long a frame takes, if enough of the points were lit again to call it a picture.
    pub fn into_frame(mut self) -> Option<Micros> {
        let is_picture = self.gaps.len() * FLASHES_TO_A_RELIT_POINT >= self.flashes;
        self.median_gap().filter(|_| is_picture)
    }

    /// All that was counted, as one turn of a loop or one call of a routine.
    pub fn into_lap(self) -> Lap {
        Lap {
            points: self.last_lit.keys().copied().collect(),
            profile: self.into_profile(),
        }
    }

    fn into_profile(mut self) -> Profile {
        let frame = self.median_gap();
        let times = self.times.into_iter();
        Profile {
            times: times
                .map(|(address, time)| TimeSpent { address, time })
                .collect(),
            total: self.total,
            flashes: self.flashes,
            frame,
        }
    }
}

/// Where the time went, between `from` and the recording's end.
pub fn profile<C: Computer>(mut session: Session<C>, from: Micros) -> Profile {
    let end = end_of(&session);
    let mut tally = Tally::default();
    follow(&mut session, from..end, |_, stretch| {
        tally.add(&stretch);
        ControlFlow::<()>::Continue(())
    });
    tally.into_profile()
}

/// The instruction that last lit the point nearest to `x` and `y`, which run from -1 to 1.
pub fn plotter<C: Computer>(mut session: Session<C>, from: Micros, x: f64, y: f64) -> Option<u32> {
    let end = end_of(&session);
    let share = |coordinate: i16| f64::from(coordinate) / f64::from(C::TUBE.extent);
    let mut least_distance = REACH;
    let mut address = None;
    follow(&mut session, from..end, |_, stretch| {
        for Flash { point, .. } in stretch.flashes {
            let distance = f64::hypot(share(point.x) - x, share(point.y) - y);
            if distance <= least_distance {
                least_distance = distance;
                address = stretch.address;
            }
        }
        ControlFlow::<()>::Continue(())
    });
    address
}

/// Runs until the next instruction is at `address`, for no longer than `patience`.
fn run_round_to<C: Computer>(
    session: &mut Session<C>,
    address: u32,
    patience: Micros,
) -> Result<Tally, Refusal> {
    let now = session.machine().now();
    let mut tally = Tally::default();
    let arrival = follow(session, now..now + patience, |machine, stretch| {
        tally.add(&stretch);
        if machine.status().next_address == Some(address) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    arrival.ok_or_else(|| Refusal("the program never comes round to its next frame".into()))?;
    Ok(tally)
}

/// Loads a tape on a fresh machine, and profiles one turn of the loop that begins at `address`.
pub fn lap<C: Computer>(
    model: &str,
    tape: &[u8],
    sense_switches: u32,
    address: u32,
) -> Result<Lap, Refusal> {
    let mut session = Session::<C>::power_on(model, Media::default())
        .map_err(|error| Refusal(error.to_string()))?;
    let tape = session.media.bring(Medium::new(tape));
    session.input(Input::Deposit {
        name: "ss".into(),
        word: sense_switches,
    })?;
    session.input(Input::Mount(tape))?;
    session.input(Input::Press("read-in".into()))?;

    run_round_to(&mut session, address, LONGEST_START)?;
    Ok(run_round_to(&mut session, address, LONGEST_LAP)?.into_lap())
}
