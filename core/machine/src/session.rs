//! A machine together with the log of everything done to it.

use crate::{
    Checksum, Machine, Media, Medium, Micros, Recording, Refusal,
    format::Error,
    history::{History, Mark},
};
use alloc::{collections::VecDeque, vec::Vec};

/// How a replay ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Matched(Checksum),
    Differed { recorded: Checksum, found: Checksum },
    Failed(Error),
}

/// The part of a recording that has yet to happen.
struct Future<Input> {
    inputs: VecDeque<(Micros, Input)>,
    end: Micros,
    /// None for the session's own past, which needs no verdict.
    checksum: Option<Checksum>,
}

pub struct Session<M: Machine> {
    machine: M,
    pub media: Media,
    /// Where it began, unless that was power-on.
    snapshot: Option<Vec<u8>>,
    history: History,
    opened_at: Micros,
    log: Vec<(Micros, M::Input)>,
    last_input_at: Micros,
    given: u32,
    future: Option<Future<M::Input>>,
    verdict: Option<Verdict>,
}

impl<M: Machine> Session<M> {
    pub fn power_on(model: &str, media: Media) -> Result<Self, Error> {
        let machine = M::power_on(model).ok_or_else(|| Error::OtherMachine(model.into()))?;
        Ok(Self::new(machine, media, None))
    }

    pub fn restore(snapshot: Vec<u8>, media: Media) -> Result<Self, Error> {
        Ok(Self::new(
            M::restore(&snapshot, &media)?,
            media,
            Some(snapshot),
        ))
    }

    fn new(machine: M, media: Media, snapshot: Option<Vec<u8>>) -> Self {
        let last_input_at = machine.now();
        Self {
            history: History::new(&machine),
            opened_at: last_input_at,
            machine,
            media,
            snapshot,
            log: Vec::new(),
            last_input_at,
            given: 0,
            future: None,
            verdict: None,
        }
    }

    /// Stands at the start of a recording, whose inputs then happen as [`Self::run`] passes time.
    pub fn replay(recording: &[u8], mut media: Media) -> Result<Self, Error> {
        let model = Recording::model_of(recording)?;
        M::power_on(&model).ok_or(Error::OtherMachine(model))?;
        let recording = Recording::<M::Input>::from_bytes(recording)?;
        recording.check_crowding(M::is_fresh_start)?;
        for bytes in &recording.enclosed_media {
            media.bring(Medium::new(bytes));
        }
        let mut needed = recording
            .inputs
            .iter()
            .filter_map(|(_, input)| M::medium_of(input));
        if let Some(id) = needed.find(|id| media.get(*id).is_none()) {
            return Err(Error::MissingMedium(id));
        }
        let mut session = match recording.snapshot {
            Some(snapshot) => Self::restore(snapshot, media)?,
            None => Self::power_on(&recording.model, media)?,
        };
        let mut at = session.machine.now();
        let timed = recording.inputs.into_iter().map(|(wait, input)| {
            at += wait;
            (at, input)
        });
        let inputs = timed.collect();
        session.future = Some(Future {
            inputs,
            end: at + recording.rest,
            checksum: Some(recording.checksum),
        });
        session.catch_up();
        Ok(session)
    }

    pub fn machine(&self) -> &M {
        &self.machine
    }

    /// For taking the machine's output. A change to the guest's state would go unrecorded.
    pub fn machine_mut(&mut self) -> &mut M {
        &mut self.machine
    }

    /// Every input so far, each after the time that passed since the one before.
    pub fn log(&self) -> &[(Micros, M::Input)] {
        &self.log
    }

    pub fn is_replaying(&self) -> bool {
        self.future.is_some()
    }

    /// The outcome of a replay, once, after it has ended.
    pub fn take_verdict(&mut self) -> Option<Verdict> {
        self.verdict.take()
    }

    /// Applies and logs an input. During a replay the operator thereby takes over.
    pub fn input(&mut self, input: M::Input) -> Result<(), Refusal> {
        self.supply(input)?;
        self.given = self.given.wrapping_add(1);
        Ok(())
    }

    /// How many inputs the operator has given since the opening. A replay's are not theirs.
    pub fn given(&self) -> u32 {
        self.given
    }

    /// As [`Self::input`], for one that the host gives of its own accord.
    pub fn supply(&mut self, input: M::Input) -> Result<(), Refusal> {
        let (now, inputs) = (self.machine.now(), self.log.len());
        self.apply(input)?;
        self.branch(now, inputs);
        Ok(())
    }

    /// Drops what a replay had yet to do.
    pub fn take_over(&mut self) {
        self.branch(self.machine.now(), self.log.len());
    }

    fn branch(&mut self, now: Micros, inputs: usize) {
        if self.future.take().is_some() {
            self.history.branch(now, inputs);
        }
    }

    /// Takes a snapshot, if one is due. A host that offers rewind calls it often.
    pub fn note(&mut self) {
        self.history.note(&self.machine, self.log.len());
    }

    /// Lets [`Self::since`] begin at this very instant, until the next pin.
    pub fn pin(&mut self) {
        self.history.pin = Some(Mark::of(&self.machine, self.log.len()));
    }

    pub fn history_bytes(&self) -> usize {
        self.history.bytes() + self.log.capacity() * size_of::<(Micros, M::Input)>()
    }

    /// What has happened so far was only the setting up.
    pub fn open(&mut self) {
        self.opened_at = self.machine.now();
        self.disown();
    }

    /// The inputs so far were not the operator's, but a script's.
    pub fn disown(&mut self) {
        self.given = 0;
    }

    /// From its opening to the furthest that it has been, or that its replay will go.
    pub fn span(&self) -> (Micros, Micros) {
        let end = self
            .future
            .as_ref()
            .map_or(self.machine.now(), |future| future.end);
        (self.opened_at, end)
    }

    /// Leaps to the last snapshot that is at least `lead` before `goal`, unless running on from the
    /// present would do as well. Tells whether it leapt. What came after is then replayed.
    pub fn leap(&mut self, goal: Micros, lead: Micros) -> Result<bool, Error> {
        let (now, mark) = (
            self.machine.now(),
            self.history.before(goal.saturating_sub(lead)),
        );
        if (mark.at..=goal).contains(&now) {
            return Ok(false);
        }
        self.machine = M::restore(&mark.snapshot, &self.media)?;
        let own_past = Future {
            inputs: VecDeque::new(),
            end: now,
            checksum: None,
        };
        let future = self.future.get_or_insert(own_past);
        while self.log.len() > mark.inputs
            && let Some((wait, input)) = self.log.pop()
        {
            future.inputs.push_front((self.last_input_at, input));
            self.last_input_at -= wait;
        }
        while self.log.len() < mark.inputs
            && let Some((at, input)) = future.inputs.pop_front()
        {
            self.log
                .push((at.saturating_sub(self.last_input_at), input));
            self.last_input_at = self.last_input_at.max(at);
        }
        self.catch_up();
        Ok(true)
    }

    /// What has happened since the last snapshot at or before a time.
    pub fn since(&self, time: Micros) -> Recording<M::Input> {
        let (now, mark) = (
            self.machine.now(),
            self.history.before(time.min(self.machine.now())),
        );
        let mut inputs = Vec::from(self.log.get(mark.inputs..).unwrap_or_default());
        let rest = now - self.last_input_at.max(mark.at);
        if let Some(((first, _), later)) = inputs.split_first_mut() {
            *first = now - rest - later.iter().map(|(wait, _)| wait).sum::<Micros>() - mark.at;
        }
        self.recording_of(Some(mark.snapshot.clone()), inputs, rest)
    }

    fn apply(&mut self, input: M::Input) -> Result<(), Refusal> {
        self.machine.apply(&input, &self.media)?;
        let now = self.machine.now();
        self.log.push((now - self.last_input_at, input));
        self.last_input_at = now;
        Ok(())
    }

    /// As [`Machine::run`]; it also returns early at each input of a replay, and at its end.
    pub fn run(&mut self, until: Micros) {
        let next = self.future.as_ref().map_or(until, |future| {
            future.inputs.front().map_or(future.end, |(at, _)| *at)
        });
        self.machine.run(until.min(next));
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let Some(mut future) = self.future.take() else {
            return;
        };
        let now = self.machine.now();
        while future.inputs.front().is_some_and(|(at, _)| *at <= now) {
            if let Some((_, input)) = future.inputs.pop_front()
                && let Err(refusal) = self.apply(input)
            {
                self.verdict = Some(Verdict::Failed(refusal.into()));
                return;
            }
        }
        if now < future.end {
            self.future = Some(future);
            return;
        }
        let Some(recorded) = future.checksum else {
            return;
        };
        let found = self.machine.checksum();
        self.verdict = Some(if recorded == found {
            Verdict::Matched(found)
        } else {
            Verdict::Differed { recorded, found }
        });
    }

    /// The present instant alone, with nothing that led to it.
    pub fn still(&self) -> Recording<M::Input> {
        self.recording_of(Some(self.machine.snapshot()), Vec::new(), 0)
    }

    /// Everything up to the present instant.
    pub fn recording(&self) -> Recording<M::Input> {
        let rest = self.machine.now() - self.last_input_at;
        self.recording_of(self.snapshot.clone(), self.log.clone(), rest)
    }

    fn recording_of(
        &self,
        snapshot: Option<Vec<u8>>,
        inputs: Vec<(Micros, M::Input)>,
        rest: Micros,
    ) -> Recording<M::Input> {
        Recording {
            model: self.machine.model().into(),
            enclosed_media: self
                .media
                .brought
                .iter()
                .map(|medium| medium.bytes().into())
                .collect(),
            snapshot,
            inputs,
            rest,
            checksum: self.machine.checksum(),
        }
    }
}
