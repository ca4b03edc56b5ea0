//! A machine together with the log of everything done to it.
//!
//! A session is either live or replaying. While it replays, inputs that have yet to happen wait in
//! its future, and move to the log as their times come. A rewind moves them back again. An input
//! from the operator drops the future, and the session is live from there on.

use crate::{
    Checksum, Machine, Media, Medium, Micros, Recording, Refusal, TimeSpan,
    format::Error,
    history::{Checkpoint, History},
};
use alloc::{collections::VecDeque, vec::Vec};

/// How a replay ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// In the state that was recorded.
    Matched(Checksum),
    /// In some other state.
    Differed {
        /// What the recording says.
        recorded: Checksum,
        /// What the machine came to.
        found: Checksum,
    },
    /// Early, because the machine refused an input.
    Failed(Error),
}

/// An input that a replay will give when the machine's time reaches `at`.
struct Scheduled<Input> {
    at: Micros,
    input: Input,
}

/// The part of a recording that has yet to happen.
struct Future<Input> {
    inputs: VecDeque<Scheduled<Input>>,
    end: Micros,
    /// `None` for the session's own past, which needs no verdict.
    checksum: Option<Checksum>,
}

impl<Input> Future<Input> {
    /// When the next input is due; or else the end.
    fn next_event(&self) -> Micros {
        self.inputs.front().map_or(self.end, |next| next.at)
    }

    fn take_due(&mut self, now: Micros) -> Option<Input> {
        if self.inputs.front()?.at > now {
            return None;
        }
        self.inputs.pop_front().map(|due| due.input)
    }
}

/// Drives a machine and logs its inputs, so that a visit can be recorded, replayed and rewound.
pub struct Session<M: Machine> {
    machine: M,
    /// The tapes and disks that inputs may name.
    pub media: Media,
    /// Where it began, unless that was power-on.
    first_snapshot: Option<Vec<u8>>,
    history: History,
    /// When the setting up ended, and the visit began.
    visit_began_at: Micros,
    log: Vec<(Micros, M::Input)>,
    last_input_at: Micros,
    operator_inputs: u32,
    future: Option<Future<M::Input>>,
    verdict: Option<Verdict>,
}

/// Beginning.
impl<M: Machine> Session<M> {
    /// Begins with the named model, just switched on.
    pub fn power_on(model: &str, media: Media) -> Result<Self, Error> {
        let machine = M::power_on(model).ok_or_else(|| Error::OtherMachine(model.into()))?;
        Ok(Self::new(machine, media, None))
    }

    /// Begins from a snapshot.
    pub fn restore(snapshot: Vec<u8>, media: Media) -> Result<Self, Error> {
        let machine = M::restore(&snapshot, &media)?;
        Ok(Self::new(machine, media, Some(snapshot)))
    }

    /// Stands at the start of a recording, whose inputs then happen as [`Self::run`] passes time.
    pub fn replay(recording: &[u8], mut media: Media) -> Result<Self, Error> {
        let model = Recording::model_of(recording)?;
        if M::power_on(&model).is_none() {
            return Err(Error::OtherMachine(model));
        }
        let recording = Recording::<M::Input>::from_bytes(recording)?;
        recording.check_crowding(M::is_fresh_start)?;
        for bytes in &recording.enclosed_media {
            media.bring(Medium::new(bytes));
        }
        for (_, input) in &recording.inputs {
            if let Some(id) = M::medium_of(input)
                && media.get(id).is_none()
            {
                return Err(Error::MissingMedium(id));
            }
        }

        let mut session = match recording.snapshot {
            Some(snapshot) => Self::restore(snapshot, media)?,
            None => Self::power_on(&recording.model, media)?,
        };
        let mut at = session.machine.now();
        let schedule = |(wait, input)| {
            at += wait;
            Scheduled { at, input }
        };
        let inputs = recording.inputs.into_iter().map(schedule).collect();
        session.future = Some(Future {
            inputs,
            end: at + recording.rest,
            checksum: Some(recording.checksum),
        });
        session.play_due_inputs();
        Ok(session)
    }

    fn new(machine: M, media: Media, first_snapshot: Option<Vec<u8>>) -> Self {
        let now = machine.now();
        Self {
            history: History::new(&machine),
            visit_began_at: now,
            machine,
            media,
            first_snapshot,
            log: Vec::new(),
            last_input_at: now,
            operator_inputs: 0,
            future: None,
            verdict: None,
        }
    }

    /// Says that the visit begins here: what has happened so far was only the setting up.
    pub fn begin_visit(&mut self) {
        self.visit_began_at = self.machine.now();
        self.reset_operator_inputs();
    }
}

/// Driving the machine.
impl<M: Machine> Session<M> {
    /// The machine, to look at.
    pub fn machine(&self) -> &M {
        &self.machine
    }

    /// For taking the machine's output. A change to the guest's state would go unrecorded.
    pub fn machine_mut(&mut self) -> &mut M {
        &mut self.machine
    }

    /// Applies and logs an input. During a replay the operator thereby takes over.
    pub fn input(&mut self, input: M::Input) -> Result<(), Refusal> {
        self.input_from_host(input)?;
        self.operator_inputs = self.operator_inputs.wrapping_add(1);
        Ok(())
    }

    /// As [`Self::input`], for one that the host gives of its own accord.
    pub fn input_from_host(&mut self, input: M::Input) -> Result<(), Refusal> {
        let now = self.machine.now();
        let inputs_before = self.log.len();
        self.apply_and_log(input)?;
        self.drop_future(now, inputs_before);
        Ok(())
    }

    /// How many inputs the operator has given in this visit. A replay's are not theirs.
    pub fn operator_inputs(&self) -> u32 {
        self.operator_inputs
    }

    /// Counts the operator's inputs from nothing again, because those so far were a script's.
    pub fn reset_operator_inputs(&mut self) {
        self.operator_inputs = 0;
    }

    /// As [`Machine::run`]; it also returns early at each input of a replay, and at its end.
    pub fn run(&mut self, until: Micros) {
        let stop_at = match &self.future {
            Some(future) => until.min(future.next_event()),
            None => until,
        };
        self.machine.run(stop_at);
        self.play_due_inputs();
    }

    fn apply_and_log(&mut self, input: M::Input) -> Result<(), Refusal> {
        self.machine.apply(&input, &self.media)?;
        let now = self.machine.now();
        let wait = now - self.last_input_at;
        self.log.push((wait, input));
        self.last_input_at = now;
        Ok(())
    }
}

/// Replaying.
impl<M: Machine> Session<M> {
    /// Whether a recording, or the session's own past, is being played.
    pub fn is_replaying(&self) -> bool {
        self.future.is_some()
    }

    /// The outcome of a replay, once, after it has ended.
    pub fn take_verdict(&mut self) -> Option<Verdict> {
        self.verdict.take()
    }

    /// Drops what a replay had yet to do.
    pub fn take_over(&mut self) {
        self.drop_future(self.machine.now(), self.log.len());
    }

    fn drop_future(&mut self, now: Micros, inputs: usize) {
        if self.future.take().is_some() {
            self.history.forget_after(now, inputs);
        }
    }

    /// Gives the inputs whose time has come, and ends the replay if it is over.
    fn play_due_inputs(&mut self) {
        let Some(mut future) = self.future.take() else {
            return;
        };
        let now = self.machine.now();
        while let Some(input) = future.take_due(now) {
            if let Err(refusal) = self.apply_and_log(input) {
                self.verdict = Some(Verdict::Failed(refusal.into()));
                return;
            }
        }
        if now < future.end {
            self.future = Some(future);
        } else if let Some(recorded) = future.checksum {
            self.verdict = Some(self.compare_with(recorded));
        }
    }

    fn compare_with(&self, recorded: Checksum) -> Verdict {
        let found = self.machine.checksum();
        if found == recorded {
            Verdict::Matched(found)
        } else {
            Verdict::Differed { recorded, found }
        }
    }
}

/// Rewinding.
impl<M: Machine> Session<M> {
    /// Takes a snapshot, if one is due. A host that offers rewind calls it often.
    pub fn checkpoint_if_due(&mut self) {
        self.history.add_if_due(&self.machine, self.log.len());
    }

    /// Lets [`Self::recording_since`] begin at this very instant, until the next pin.
    pub fn pin(&mut self) {
        self.history.pinned = Some(Checkpoint::of(&self.machine, self.log.len()));
    }

    /// The memory that the snapshots and the log take.
    pub fn history_bytes(&self) -> usize {
        let log_bytes = self.log.capacity() * size_of::<(Micros, M::Input)>();
        self.history.bytes() + log_bytes
    }

    /// From the beginning of the visit to the furthest that it has been, or that its replay will go.
    pub fn span(&self) -> TimeSpan {
        let end = match &self.future {
            Some(future) => future.end,
            None => self.machine.now(),
        };
        TimeSpan {
            start: self.visit_began_at,
            end,
        }
    }

    /// Restores the last snapshot that is at least `lead` before `goal`, and tells whether it did.
    ///
    /// It does not if running on from the present would do as well. Either way, the host then runs
    /// the session until `goal`, and whatever had happened on the way is replayed.
    pub fn leap(&mut self, goal: Micros, lead: Micros) -> Result<bool, Error> {
        let now = self.machine.now();
        let checkpoint = self.history.before(goal.saturating_sub(lead));
        if (checkpoint.at..=goal).contains(&now) {
            return Ok(false);
        }
        self.machine = M::restore(&checkpoint.snapshot, &self.media)?;
        let future = self.future.get_or_insert(Future {
            inputs: VecDeque::new(),
            end: now,
            checksum: None,
        });
        // Going back, the inputs after the checkpoint have yet to happen.
        while self.log.len() > checkpoint.inputs
            && let Some((wait, input)) = self.log.pop()
        {
            let at = self.last_input_at;
            future.inputs.push_front(Scheduled { at, input });
            self.last_input_at -= wait;
        }
        // Going forward, those before it have happened.
        while self.log.len() < checkpoint.inputs
            && let Some(Scheduled { at, input }) = future.inputs.pop_front()
        {
            let wait = at.saturating_sub(self.last_input_at);
            self.log.push((wait, input));
            self.last_input_at = self.last_input_at.max(at);
        }
        self.play_due_inputs();
        Ok(true)
    }
}

/// Recording.
impl<M: Machine> Session<M> {
    /// Every input so far, each after the time that passed since the one before.
    pub fn log(&self) -> &[(Micros, M::Input)] {
        &self.log
    }

    /// Everything up to the present instant.
    pub fn recording(&self) -> Recording<M::Input> {
        let rest = self.machine.now() - self.last_input_at;
        self.recording_of(self.first_snapshot.clone(), self.log.clone(), rest)
    }

    /// What has happened since the last snapshot at or before a time.
    pub fn recording_since(&self, time: Micros) -> Recording<M::Input> {
        let now = self.machine.now();
        let checkpoint = self.history.before(time.min(now));
        let logged_since = self.log.get(checkpoint.inputs..).unwrap_or_default();
        let mut inputs = logged_since.to_vec();
        let rest = now - self.last_input_at.max(checkpoint.at);
        // The first wait must count from the checkpoint, and not from the input before that.
        if let Some(((first_wait, _), later)) = inputs.split_first_mut() {
            let later_waits: Micros = later.iter().map(|(wait, _)| wait).sum();
            let first_at = now - rest - later_waits;
            *first_wait = first_at - checkpoint.at;
        }
        self.recording_of(Some(checkpoint.snapshot.clone()), inputs, rest)
    }

    /// The present instant alone, with nothing that led to it.
    pub fn recording_of_present(&self) -> Recording<M::Input> {
        self.recording_of(Some(self.machine.snapshot()), Vec::new(), 0)
    }

    fn recording_of(
        &self,
        snapshot: Option<Vec<u8>>,
        inputs: Vec<(Micros, M::Input)>,
        rest: Micros,
    ) -> Recording<M::Input> {
        let brought = self.media.brought.iter();
        Recording {
            model: self.machine.model().into(),
            enclosed_media: brought.map(|medium| medium.bytes().to_vec()).collect(),
            snapshot,
            inputs,
            rest,
            checksum: self.machine.checksum(),
        }
    }
}
