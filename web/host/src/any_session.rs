//! A session, with its machine's type hidden.

use afterglow_machine::{Machine, Media, MediumId, Micros, Session, TimeSpan, format::Error};

/// What the [`Host`](crate::Host) asks of a [`Session`], which describes each of these.
pub trait AnySession {
    /// Such as `tx0-1959`.
    fn model(&self) -> &'static str;
    /// The present.
    fn now(&self) -> Micros;
    /// Its start and its end.
    fn span(&self) -> TimeSpan;
    /// The memory that rewinding takes.
    fn history_bytes(&self) -> usize;
    /// How many inputs the visitor has given.
    fn operator_inputs(&self) -> u32;
    /// How many inputs there have been in all.
    fn inputs(&self) -> usize;
    /// Whether a recording, or its own past, is being played.
    fn is_replaying(&self) -> bool;
    /// The tapes or games within its reach.
    fn media(&mut self) -> &mut Media;
    /// A recording of everything so far.
    fn recording(&self) -> Vec<u8>;
    /// A recording of the present alone.
    fn recording_of_present(&self) -> Vec<u8>;
    /// A recording from a snapshot at or before a time.
    fn recording_since(&self, time: Micros) -> Vec<u8>;
    /// Lets [`Self::recording_since`] begin at this very instant.
    fn pin(&mut self);
    /// A medium that must be published before a recording can play.
    fn missing(&self, recording: &[u8]) -> Option<MediumId>;
}

impl<M: Machine> AnySession for Session<M> {
    fn model(&self) -> &'static str {
        self.machine().model()
    }

    fn now(&self) -> Micros {
        self.machine().now()
    }

    fn span(&self) -> TimeSpan {
        Session::span(self)
    }

    fn history_bytes(&self) -> usize {
        Session::history_bytes(self)
    }

    fn operator_inputs(&self) -> u32 {
        Session::operator_inputs(self)
    }

    fn inputs(&self) -> usize {
        self.log().len()
    }

    fn is_replaying(&self) -> bool {
        Session::is_replaying(self)
    }

    fn media(&mut self) -> &mut Media {
        &mut self.media
    }

    fn recording(&self) -> Vec<u8> {
        Session::recording(self).to_bytes()
    }

    fn recording_of_present(&self) -> Vec<u8> {
        Session::recording_of_present(self).to_bytes()
    }

    fn recording_since(&self, time: Micros) -> Vec<u8> {
        Session::recording_since(self, time).to_bytes()
    }

    fn pin(&mut self) {
        Session::pin(self);
    }

    fn missing(&self, recording: &[u8]) -> Option<MediumId> {
        match Self::replay(recording, self.media.published()) {
            Err(Error::MissingMedium(id)) => Some(id),
            _ => None,
        }
    }
}
