//! A second machine that goes through all that a first one has, for an onlooker.
//!
//! Some things that are worth showing are in no machine's state, such as where a mouse has been. An
//! onlooker finds them out on a [`Mirror`], at its own pace and however late it comes. It aims the
//! mirror at the original's recording, and then runs it to each [`Mirror::next_stop`], watching as it goes.
//!
//! The same inputs at the same times give the same state. So the mirror holds good for as long as
//! the two logs agree, and goes back when a rewind has made them differ.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

use afterglow_machine::{Machine, Media, Medium, Micros, Recording, Session, format::Error};
use alloc::vec::Vec;

/// An input, and the time at which the original was given it.
#[derive(Debug, Clone, PartialEq)]
pub struct Timed<Input> {
    /// Since power-on.
    pub at: Micros,
    /// What was done.
    pub input: Input,
}

/// A session that follows another's log.
pub struct Mirror<M: Machine> {
    /// Run it, and take its output. It goes back sooner if it is let take checkpoints.
    pub session: Session<M>,
    /// Where both began, unless that was power-on.
    snapshot: Option<Vec<u8>>,
    began_at: Micros,
    /// The original's. The session has had as many of them as its log holds.
    inputs: Vec<Timed<M::Input>>,
    /// The original's present.
    end: Micros,
}

impl<M: Machine<Input: PartialEq>> Mirror<M> {
    /// Stands where a recording begins, aimed at nothing.
    pub fn new(recording: &Recording<M::Input>, mut media: Media) -> Result<Self, Error> {
        bring_media(recording, &mut media);
        let snapshot = recording.snapshot.clone();
        let session = begin::<M>(&recording.model, snapshot.clone(), media)?;
        let began_at = session.machine().now();
        Ok(Self {
            session,
            snapshot,
            began_at,
            inputs: Vec::new(),
            end: began_at,
        })
    }

    /// Whether a recording begins where this did. It can follow no other.
    pub fn begins_as(&self, recording: &Recording<M::Input>) -> bool {
        recording.model == self.session.machine().model() && recording.snapshot == self.snapshot
    }

    /// Takes a recording that [begins as it did](Self::begins_as) as what to follow.
    ///
    /// If the mirror has been through something that the original now has not, it goes back to before
    /// that, and gives the time from which what it saw is void.
    pub fn aim_at(&mut self, recording: &Recording<M::Input>) -> Result<Option<Micros>, Error> {
        bring_media(recording, &mut self.session.media);
        let mut at = self.began_at;
        let mut inputs = Vec::new();
        for (wait, input) in recording.inputs.iter().cloned() {
            at += wait;
            inputs.push(Timed { at, input });
        }
        let end = at + recording.rest;
        let parting = self.parting_from(&inputs, end);
        self.inputs = inputs;
        self.end = end;
        if let Some(time) = parting {
            self.go_back_before(time)?;
        }
        Ok(parting)
    }

    /// Gives the inputs that are due, and tells how far the session may now be run. At the
    /// original's present, it may not.
    pub fn next_stop(&mut self) -> Result<Option<Micros>, Error> {
        let now = self.session.machine().now();
        while let Some(Timed { at, input }) = self.inputs_to_come().first() {
            if *at > now {
                return Ok(Some(*at));
            }
            let input = input.clone();
            self.session.input(input)?;
        }
        Ok((now < self.end).then_some(self.end))
    }

    /// What the original has been given, and the mirror has not yet.
    pub fn inputs_to_come(&self) -> &[Timed<M::Input>] {
        let given = self.session.log().len();
        self.inputs.get(given..).unwrap_or_default()
    }

    /// The earliest time in the mirror's past at which another history differs from it.
    fn parting_from(&self, inputs: &[Timed<M::Input>], end: Micros) -> Option<Micros> {
        let now = self.session.machine().now();
        let given = self.inputs.iter().take(self.session.log().len());
        let pairs = given.clone().zip(inputs);
        let shared = pairs.take_while(|(own, other)| own == other).count();

        let undone = given.clone().nth(shared).map(|own| own.at);
        let next_event = inputs.get(shared).map_or(end, |other| other.at);
        let missed = (next_event < now).then_some(next_event);
        undone.into_iter().chain(missed).min()
    }

    fn go_back_before(&mut self, time: Micros) -> Result<(), Error> {
        if time > self.began_at {
            self.session.leap(time - 1, 0)?;
            self.session.take_over();
        } else {
            let model = self.session.machine().model();
            self.session = begin(model, self.snapshot.clone(), self.session.media.clone())?;
        }
        Ok(())
    }
}

fn bring_media<Input>(recording: &Recording<Input>, media: &mut Media) {
    for bytes in &recording.enclosed_media {
        media.bring(Medium::new(bytes));
    }
}

fn begin<M: Machine>(
    model: &str,
    snapshot: Option<Vec<u8>>,
    media: Media,
) -> Result<Session<M>, Error> {
    match snapshot {
        Some(snapshot) => Session::restore(snapshot, media),
        None => Session::power_on(model, media),
    }
}
