//! Questions about a program that are answered by following it, an instruction at a time.

use afterglow_devices::{
    computer::{Breakpoint, Computer, Input, State},
    scope::Flash,
};
use afterglow_machine::{Media, Medium, Micros, Refusal, SECOND, Session};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const REGISTERS: [&str; 7] = ["pc", "ac", "io", "lr", "xr", "ov", "pf"];
/// A click finds a point within this share of the scope's extent.
const REACH: f64 = 0.06;

/// One instruction's time, or as much of it as lay between two inputs.
struct Stretch<'a> {
    address: Option<u32>,
    time: Micros,
    flashes: &'a [Flash],
}

/// Lets time pass until `until`, or until the count of instructions comes to `count`.
fn run_to<C: Computer>(session: &mut Session<C>, count: u64, until: Micros) {
    session
        .machine_mut()
        .set_breakpoint(Breakpoint::Instructions(count));
    while session.machine().now() < until && session.machine().status().instructions < count {
        session.machine_mut().peripherals_mut().output = Default::default();
        session.run(until.min(session.machine().now() + SECOND));
    }
}

/// Gives each stretch from `from` to `until`, with the machine after it, until `visit` finds something.
fn follow<C: Computer, T>(
    session: &mut Session<C>,
    (from, until): (Micros, Micros),
    mut visit: impl FnMut(&C, Stretch) -> Option<T>,
) -> Option<T> {
    run_to(session, u64::MAX, from);
    let mut address = None;
    while session.machine().now() < until {
        let (began, status) = (session.machine().now(), session.machine().status());
        address = status.next_address.or(address);
        session
            .machine_mut()
            .set_breakpoint(Breakpoint::Instructions(status.instructions + 1));
        session
            .machine_mut()
            .peripherals_mut()
            .output
            .flashes
            .clear();
        session.run(until);
        let machine = session.machine();
        let address = address.filter(|_| matches!(status.state, State::Running | State::Waiting));
        let flashes = &machine.peripherals().output.flashes;
        if let found @ Some(_) = visit(
            machine,
            Stretch {
                address,
                time: machine.now() - began,
                flashes,
            },
        ) {
            return found;
        }
    }
    None
}

fn finish<C: Computer>(session: &mut Session<C>) {
    let end = session.span().1;
    run_to(session, u64::MAX, end);
}

#[derive(Serialize)]
pub struct Look {
    model: &'static str,
    state: &'static str,
    is_reading: bool,
    instructions: u64,
    next_address: Option<u32>,
    registers: Vec<(&'static str, u32)>,
    memory: Vec<u32>,
}

pub fn look<C: Computer>(mut session: Session<C>) -> Look {
    finish(&mut session);
    let (machine, status) = (session.machine(), session.machine().status());
    let registers = REGISTERS
        .into_iter()
        .filter_map(|name| Some((name, machine.examine(name).ok()?)));
    Look {
        model: machine.model(),
        state: status.state.name(),
        is_reading: status.reading && !machine.peripherals().reader.unread().is_empty(),
        instructions: status.instructions,
        next_address: status.next_address,
        registers: registers.collect(),
        memory: (0..)
            .map_while(|address| machine.fetch(address).ok())
            .collect(),
    }
}

fn reach<C: Computer>(mut session: Session<C>, count: u64, until: Micros) -> Option<Micros> {
    run_to(&mut session, count, until);
    (session.machine().status().instructions == count).then(|| session.machine().now())
}

pub fn next_step<C: Computer>(mut session: Session<C>) -> Option<Micros> {
    finish(&mut session);
    let (count, now) = (
        session.machine().status().instructions,
        session.machine().now(),
    );
    reach(session, count + 1, now + 10 * SECOND)
}

pub fn time_of_step<C: Computer>(session: Session<C>, count: u64) -> Option<Micros> {
    let (end, is_within) = (
        session.span().1,
        session.machine().status().instructions < count,
    );
    reach(session, count, end).filter(|_| is_within)
}

/// Gives the time, and the watched address if it was one.
pub fn first_hit<C: Computer>(
    mut session: Session<C>,
    from: Micros,
    breakpoints: &[u32],
    watched: &[u32],
) -> Option<(Micros, Option<u32>)> {
    run_to(&mut session, u64::MAX, from);
    let words: Vec<_> = watched
        .iter()
        .map(|at| (*at, session.machine().fetch(*at).ok()))
        .collect();
    let end = session.span().1;
    follow(&mut session, (from, end), |machine, stretch| {
        let changed = words
            .iter()
            .find(|(at, word)| machine.fetch(*at).ok() != *word);
        let next = machine
            .status()
            .next_address
            .filter(|_| stretch.address.is_some());
        let is_hit = changed.is_some() || next.is_some_and(|next| breakpoints.contains(&next));
        is_hit.then(|| (machine.now(), changed.map(|(at, _)| *at)))
    })
}

pub fn plotter<C: Computer>(mut session: Session<C>, from: Micros, x: f64, y: f64) -> Option<u32> {
    let (end, extent, mut nearest) = (session.span().1, f64::from(C::TUBE.extent), (REACH, None));
    follow(&mut session, (from, end), |_, stretch| {
        for Flash { point, .. } in stretch.flashes {
            let distance = (f64::from(point.x) / extent - x).hypot(f64::from(point.y) / extent - y);
            if distance <= nearest.0 {
                nearest = (distance, stretch.address);
            }
        }
        None::<()>
    });
    nearest.1
}

#[derive(Serialize, Default)]
pub struct Profile {
    /// For each address that ran.
    microseconds: Vec<(u32, Micros)>,
    total: Micros,
    flashes: usize,
    /// The median time in which a point is lit again.
    frame: Option<Micros>,
    points: BTreeSet<(i16, i16)>,
}

fn profile_until<C: Computer>(
    session: &mut Session<C>,
    span: (Micros, Micros),
    last: Option<u32>,
) -> Profile {
    let (mut profile, mut times) = (Profile::default(), BTreeMap::<u32, Micros>::new());
    let (mut lit, mut gaps) = (BTreeMap::new(), Vec::new());
    follow(
        session,
        span,
        |machine,
         Stretch {
             address,
             time,
             flashes,
         }| {
            address
                .into_iter()
                .for_each(|address| *times.entry(address).or_default() += time);
            profile.total += time;
            profile.flashes += flashes.len();
            for Flash { point, at, .. } in flashes {
                gaps.extend(
                    lit.insert((point.x, point.y), *at)
                        .map(|before| at - before),
                );
            }
            last.filter(|_| machine.status().next_address == last)
        },
    );
    gaps.sort_unstable();
    let frame = gaps.get(gaps.len() / 2).copied();
    Profile {
        microseconds: times.into_iter().collect(),
        frame,
        points: lit.into_keys().collect(),
        ..profile
    }
}

pub fn profile<C: Computer>(mut session: Session<C>, from: Micros) -> Profile {
    let end = session.span().1;
    Profile {
        points: BTreeSet::new(),
        ..profile_until(&mut session, (from, end), None)
    }
}

pub fn lap<C: Computer>(
    model: &str,
    tape: &[u8],
    sense_switches: u32,
    address: u32,
) -> Result<Profile, Refusal> {
    let mut session = Session::<C>::power_on(model, Media::default())
        .map_err(|error| Refusal(error.to_string()))?;
    let tape = session.media.bring(Medium::new(tape));
    let switches = Input::Deposit {
        name: "ss".into(),
        word: sense_switches,
    };
    [switches, Input::Mount(tape), Input::Press("read-in".into())]
        .into_iter()
        .try_for_each(|input| session.input(input))?;
    let mut turn = |patience| {
        let now = session.machine().now();
        let profile = profile_until(&mut session, (now, now + patience), Some(address));
        let has_come_round = session.machine().status().next_address == Some(address);
        has_come_round.then_some(profile).ok_or(Refusal(
            "the program never comes round to its next frame".into(),
        ))
    };
    turn(15 * SECOND)?;
    turn(2 * SECOND)
}
