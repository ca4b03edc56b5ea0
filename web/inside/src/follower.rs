//! Keeps a twin in step with the exhibit's machine, and watches what it does on the way.
//!
//! As a rule the twin only runs on from where it was, with the inputs that have come since. If that
//! does not bring it to the machine's checksum, there has been a rewind or a new session, and it
//! begins again from a snapshot. Either way it comes to the same [`Activity`].

use crate::{
    activity::{Access, Activity, REMEMBERED},
    twin::Twin,
};
use afterglow_devices::computer::{Input, State};
use afterglow_machine::{Media, Micros, Recording, SECOND, format::Error};

/// Time passes unwatched in slices this long.
const SLICE: Micros = 20_000;
/// No instruction takes less than 5 µs.
const MOST_IN_A_SLICE: u64 = SLICE / 5;
/// A machine at work gets through all the instructions that are remembered in less than this.
const USUAL_REACH: Micros = 4 * SECOND;
/// More cycles than this are an endless chain of addresses, which is not worth a frozen page.
const MOST_CYCLES: u64 = 8 * REMEMBERED;

/// The exhibit's machine, as far as its host tells of it.
pub trait Original {
    /// The present.
    fn now(&self) -> Micros;
    /// How many instructions it has finished.
    fn count(&self) -> u64;
    /// A recording from a snapshot at or before a time.
    fn since(&self, time: Micros) -> Vec<u8>;
    /// The present, as a recording of no length.
    fn still(&self) -> Vec<u8>;
}

/// A twin of the machine as it is now, which knows nothing of its past.
pub fn glance(original: &dyn Original, media: &Media) -> Result<Twin, Error> {
    Twin::at_start_of(&Recording::from_bytes(&original.still())?, media)
}

/// Each input with its time, given the time at which the recording ends.
fn timed(recording: &Recording<Input>, end: Micros) -> Vec<(Micros, &Input)> {
    let mut at = end.saturating_sub(recording.rest);
    let mut inputs = Vec::new();
    for (wait, input) in recording.inputs.iter().rev() {
        inputs.push((at, input));
        at = at.saturating_sub(*wait);
    }
    inputs.reverse();
    inputs
}

/// A time whose snapshot is older than all that is remembered, and not by much; or else the start.
fn early_enough(original: &dyn Original, media: &Media) -> Result<Micros, Error> {
    let is_early_enough = |time| -> Result<bool, Error> {
        let recording = Recording::from_bytes(&original.since(time))?;
        let count = Twin::at_start_of(&recording, media)?.status().instructions;
        // A greater count is from before the machine was cleared.
        Ok(count + REMEMBERED < original.count() || count > original.count())
    };
    let mut late = original.now().saturating_sub(USUAL_REACH);
    if is_early_enough(late)? {
        return Ok(late);
    }
    let mut early = 0;
    while late - early > SECOND {
        let middle = early.midpoint(late);
        if is_early_enough(middle)? {
            early = middle;
        } else {
            late = middle;
        }
    }
    Ok(early)
}

pub struct Follower {
    pub twin: Twin,
    pub activity: Activity,
    /// How many inputs it has had at this very instant. More may come before time moves on.
    inputs_just_now: usize,
    /// How many it has watched since it last set out.
    cycles: u64,
}

impl Follower {
    /// Brings `last` up to the present, or else makes another.
    pub fn follow(
        last: Option<Self>,
        original: &dyn Original,
        media: &Media,
    ) -> Result<Self, Error> {
        if let Some(mut follower) = last
            && follower.can_run_on(original)
        {
            // From just before, so that the snapshot has none of this instant's inputs in it.
            let since = original.since(follower.twin.now().saturating_sub(1));
            if follower.play(&Recording::from_bytes(&since)?, original, media)? {
                return Ok(follower);
            }
        }
        let since = original.since(early_enough(original, media)?);
        let recording = Recording::from_bytes(&since)?;
        let mut follower = Self::of(Twin::at_start_of(&recording, media)?);
        if !follower.play(&recording, original, media)? {
            follower = Self::of(glance(original, media)?);
            follower.note_inputs(&timed(&recording, original.now()));
        }
        Ok(follower)
    }

    fn of(twin: Twin) -> Self {
        Self {
            activity: Activity::new(twin.status().instructions),
            twin,
            inputs_just_now: 0,
            cycles: 0,
        }
    }

    fn can_run_on(&self, original: &dyn Original) -> bool {
        let count = self.twin.status().instructions;
        let is_near = (count..count + REMEMBERED).contains(&original.count());
        is_near && self.twin.now() <= original.now()
    }

    /// Plays the rest of a recording, and tells whether it came to the machine's own state.
    fn play(
        &mut self,
        recording: &Recording<Input>,
        original: &dyn Original,
        media: &Media,
    ) -> Result<bool, Error> {
        let inputs = timed(recording, original.now());
        let past = inputs.partition_point(|&(at, _)| at < self.twin.now()) + self.inputs_just_now;
        let last_clear = inputs
            .iter()
            .rposition(|&(_, input)| *input == Input::Clear);
        let first_remembered = original.count().saturating_sub(REMEMBERED);
        self.cycles = 0;

        for (index, &(at, input)) in inputs.iter().enumerate().skip(past) {
            if let Some(id) = input.medium()
                && media.get(id).is_none()
            {
                return Err(Error::MissingMedium(id));
            }
            let will_be_cleared = last_clear.is_some_and(|clear| index <= clear);
            self.hurry(
                at,
                if will_be_cleared {
                    u64::MAX
                } else {
                    first_remembered
                },
            );
            self.watch(at);
            self.apply(input, media);
        }
        self.hurry(original.now(), first_remembered);
        self.watch(original.now());
        self.note_inputs(&inputs);
        Ok(self.twin.checksum() == recording.checksum)
    }

    fn note_inputs(&mut self, inputs: &[(Micros, &Input)]) {
        let now = self.twin.now();
        self.inputs_just_now = inputs.iter().filter(|&&(at, _)| at == now).count();
    }

    /// Runs unwatched towards `until`, but stops short of the instruction with this count.
    fn hurry(&mut self, until: Micros, count: u64) {
        while self.twin.now() < until {
            let status = self.twin.status();
            let is_idle = matches!(status.state, State::Stopped | State::Halted);
            if is_idle || status.instructions + MOST_IN_A_SLICE >= count {
                break;
            }
            self.twin.run(until.min(self.twin.now() + SLICE));
            self.twin.take_output();
            self.activity.pass(0, self.twin.status().instructions);
        }
    }

    fn watch(&mut self, until: Micros) {
        let code = self.twin.code();
        let mut state = self.twin.status().state;
        while self.twin.now() < until && self.cycles < MOST_CYCLES {
            let began = self.twin.now();
            self.twin.run_watched(until, |cycle, address| {
                self.activity.see(code, cycle, address);
                self.cycles += 1;
            });
            let was_busy = matches!(state, State::Running | State::Waiting);
            let time = if was_busy { self.twin.now() - began } else { 0 };
            let status = self.twin.status();
            self.activity.pass(time, status.instructions);
            state = status.state;
        }
        self.twin.take_output();
    }

    /// The operator writes too, with a command or with a key.
    fn apply(&mut self, input: &Input, media: &Media) {
        let may_write = matches!(input, Input::Press(key) if key == "deposit" || key == "test");
        let before = may_write.then(|| self.twin.clone());
        // If it is refused, this twin's past is another, which its checksum will show.
        let _ = self.twin.apply(input, media);
        match input {
            Input::Clear => self.activity = Activity::new(0),
            Input::Store { address, .. } => self.activity.mark(*address, Access::Written),
            _ => {}
        }
        let Some(before) = before else { return };
        for address in 0..=self.twin.last_address() {
            if before.word(address) != self.twin.word(address) {
                self.activity.mark(address, Access::Written);
            }
        }
    }
}
