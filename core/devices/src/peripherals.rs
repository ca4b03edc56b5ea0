//! The reader, punch, typewriter, scope and pen, as one part of a computer's state.

use crate::{
    charset::Charset,
    scope::{Flash, Point, Tube},
    tape::{MAX_LINES, Reader},
    typewriter::{Impression, MAX_QUEUED_KEYS, Typewriter, Typist},
};
use afterglow_machine::{
    Media, MediumId, Micros, Refusal,
    format::{Error, Format},
};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

/// What has left the machine since the host last looked. It is in no snapshot.
#[derive(Debug, Clone, Default)]
pub struct Output {
    pub flashes: Vec<Flash>,
    pub pen_saw_flash: bool,
    pub impressions: Vec<Impression>,
    pub punched: Vec<u8>,
    /// The host wants `sound`, which costs time to gather.
    pub listening: bool,
    /// Each new level of the loudspeaker, from 0 to 1, and when it began.
    pub sound: Vec<(Micros, f32)>,
    pub chimed: bool,
}

#[derive(Debug, Clone)]
pub struct Peripherals {
    pub reader: Reader,
    pub typewriter: Typewriter,
    pub output: Output,
    pen: Option<Point>,
    pen_radius: u16,
    points: u64,
}

impl Default for Peripherals {
    fn default() -> Self {
        Self {
            reader: Reader::default(),
            typewriter: Typewriter::default(),
            output: Output::default(),
            pen: None,
            pen_radius: 4,
            points: 0,
        }
    }
}

impl Peripherals {
    /// The same equipment, just switched on.
    pub fn cleared(&self) -> Self {
        let output = Output {
            listening: self.output.listening,
            ..Output::default()
        };
        Self {
            pen_radius: self.pen_radius,
            output,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn pen(&self) -> Option<Point> {
        self.pen
    }

    /// How many points have been plotted.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// Lights a point, and tells whether the pen saw it.
    #[inline(always)]
    pub fn plot(&mut self, flash: Flash) -> bool {
        self.points += 1;
        self.output.flashes.push(flash);
        let seen = self
            .pen
            .is_some_and(|pen| pen.span_to(flash.point) <= self.pen_radius);
        self.output.pen_saw_flash |= seen;
        seen
    }

    pub fn print(&mut self, charset: &Charset, code: u8) {
        self.output
            .impressions
            .extend(self.typewriter.work(charset, code, Typist::Program));
    }

    /// Strikes the operator's next key if its time has come, and gives its code.
    pub fn strike_due_key(&mut self, charset: &Charset, now: Micros) -> Option<u8> {
        let code = self.typewriter.take_due_key(now)?;
        self.output
            .impressions
            .extend(self.typewriter.work(charset, code, Typist::Operator));
        Some(code)
    }

    pub fn queue_keys(&mut self, codes: &[u8], now: Micros) -> Result<(), Refusal> {
        if let Some(code) = codes.iter().find(|code| **code > 0o77) {
            return Err(Refusal(format!(
                "no key has the code {code:o}: codes run from 0 to 77"
            )));
        }
        if self.typewriter.keys.len() + codes.len() > MAX_QUEUED_KEYS {
            return Err(Refusal(
                "at most 100,000 keys can wait: let time pass first".into(),
            ));
        }
        self.typewriter.queue(codes, now);
        Ok(())
    }

    pub fn mount(&mut self, id: MediumId, media: &Media) -> Result<(), Refusal> {
        let tape = media
            .get(id)
            .ok_or_else(|| Refusal(format!("{}", Error::MissingMedium(id))))?;
        check_length(tape.bytes())?;
        self.reader = Reader {
            tape: Some(tape.clone()),
            position: 0,
        };
        Ok(())
    }

    pub fn hold_pen(&mut self, at: Option<Point>, tube: Tube) -> Result<(), Refusal> {
        let extent = tube.extent;
        if at.is_some_and(|at| at.span_to(Point { x: 0, y: 0 }) > extent.unsigned_abs() + 1) {
            return Err(Refusal(format!(
                "that is off the scope, which runs from -{extent} to {extent}"
            )));
        }
        self.pen = at;
        Ok(())
    }

    pub fn set_pen_radius(&mut self, radius: u32) -> Result<(), Refusal> {
        if radius > 1024 {
            return Err(Refusal("the pen's radius is at most 1024".into()));
        }
        self.pen_radius = radius as u16;
        Ok(())
    }

    pub fn store(&self) -> StoredPeripherals {
        let typewriter = &self.typewriter;
        StoredPeripherals {
            tape: self
                .reader
                .tape
                .as_ref()
                .map(|tape| (tape.id(), self.reader.position as u32)),
            upper_case: typewriter.upper_case,
            red: typewriter.red,
            keys: typewriter.keys.iter().copied().collect(),
            next_key_at: if typewriter.keys.is_empty() {
                0
            } else {
                typewriter.next_key_at
            },
            pen: self.pen,
            pen_radius: self.pen_radius,
            points: self.points,
        }
    }
}

/// Refuses a tape that no reader takes.
pub fn check_length(lines: &[u8]) -> Result<(), Refusal> {
    if lines.len() > MAX_LINES {
        return Err(Refusal(
            "this file is over 1 MiB, the limit for a paper tape: choose a tape image".into(),
        ));
    }
    Ok(())
}

/// The peripherals' part of a snapshot. The order of these fields is the file format.
#[derive(Serialize, Deserialize)]
pub struct StoredPeripherals {
    tape: Option<(MediumId, u32)>,
    upper_case: bool,
    red: bool,
    keys: Vec<u8>,
    next_key_at: Micros,
    pen: Option<Point>,
    pen_radius: u16,
    points: u64,
}

/// No honest clock or counter is above this, and sums of those below it cannot overflow.
pub const MAX_COUNT: u64 = 1 << 56;

impl StoredPeripherals {
    pub fn restore(self, media: &Media, format: &Format) -> Result<Peripherals, Error> {
        let mut reader = Reader::default();
        if let Some((id, position)) = self.tape {
            reader.tape = Some(media.get(id).ok_or(Error::MissingMedium(id))?.clone());
            reader.position = position as usize;
        }
        if reader.position > reader.lines().len()
            || self.keys.iter().any(|code| *code > 0o77)
            || self.next_key_at.max(self.points) > MAX_COUNT
        {
            return Err(format.damaged());
        }
        let Self {
            upper_case,
            red,
            keys,
            next_key_at,
            pen,
            pen_radius,
            points,
            ..
        } = self;
        let typewriter = Typewriter {
            upper_case,
            red,
            keys: keys.into(),
            next_key_at,
        };
        Ok(Peripherals {
            reader,
            typewriter,
            output: Output::default(),
            pen,
            pen_radius,
            points,
        })
    }
}
