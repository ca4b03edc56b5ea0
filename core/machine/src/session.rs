//! A machine together with the log of everything done to it.

use crate::{Checksum, Machine, Media, Medium, Micros, Recording, Refusal, format::Error};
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
    checksum: Checksum,
}

pub struct Session<M: Machine> {
    machine: M,
    pub media: Media,
    snapshot: Option<Vec<u8>>,
    log: Vec<(Micros, M::Input)>,
    last_input_at: Micros,
    future: Option<Future<M::Input>>,
    verdict: Option<Verdict>,
}

impl<M: Machine> Session<M> {
    pub fn power_on(model: &str, media: Media) -> Result<Self, Error> {
        let machine = M::power_on(model).ok_or_else(|| Error::OtherMachine(model.into()))?;
        Ok(Self::new(machine, media, None))
    }

    pub fn restore(snapshot: Vec<u8>, media: Media) -> Result<Self, Error> {
        Ok(Self::new(M::restore(&snapshot, &media)?, media, Some(snapshot)))
    }

    fn new(machine: M, media: Media, snapshot: Option<Vec<u8>>) -> Self {
        let last_input_at = machine.now();
        Self {
            machine,
            media,
            snapshot,
            log: Vec::new(),
            last_input_at,
            future: None,
            verdict: None,
        }
    }

    /// Stands at the start of a recording, whose inputs then happen as [`Self::run`] passes time.
    pub fn replay(recording: &[u8], mut media: Media) -> Result<Self, Error> {
        let model = Recording::model_of(recording)?;
        M::power_on(&model).ok_or(Error::OtherMachine(model))?;
        let recording = Recording::<M::Input>::from_bytes(recording)?;
        for bytes in &recording.enclosed_media {
            media.bring(Medium::new(bytes));
        }
        let mut needed = recording.inputs.iter().filter_map(|(_, input)| M::medium_of(input));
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
        session.future =
            Some(Future { inputs, end: at + recording.rest, checksum: recording.checksum });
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
        self.apply(input)?;
        self.future = None;
        Ok(())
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
        let next = self
            .future
            .as_ref()
            .map_or(until, |future| future.inputs.front().map_or(future.end, |(at, _)| *at));
        self.machine.run(until.min(next));
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let Some(mut future) = self.future.take() else { return };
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
        let (recorded, found) = (future.checksum, self.machine.checksum());
        self.verdict = Some(if recorded == found {
            Verdict::Matched(found)
        } else {
            Verdict::Differed { recorded, found }
        });
    }

    /// The present instant alone, with nothing that led to it.
    pub fn still(&self) -> Recording<M::Input> {
        Recording {
            snapshot: Some(self.machine.snapshot()),
            inputs: Vec::new(),
            rest: 0,
            ..self.recording()
        }
    }

    /// Everything up to the present instant.
    pub fn recording(&self) -> Recording<M::Input> {
        Recording {
            model: self.machine.model().into(),
            enclosed_media: self.media.brought.iter().map(|medium| medium.bytes().into()).collect(),
            snapshot: self.snapshot.clone(),
            inputs: self.log.clone(),
            rest: self.machine.now() - self.last_input_at,
            checksum: self.machine.checksum(),
        }
    }
}
