//! The reader, punch, typewriter, scope and pen, as one part of a computer's state.
//!
//! A computer's in-out instructions call [`Peripherals::plot`] and [`Peripherals::print`], and its
//! operator's inputs mount tapes, queue keys and hold the pen. How long each device takes is the
//! computer's own business.

use crate::{
    charset::{Charset, LAST_CODE},
    scope::{Flash, Point, Tube},
    speaker::LevelChange,
    tape::{MAX_LINES, Reader},
    typewriter::{Impression, MAX_QUEUED_KEYS, Typewriter, Typist},
};
use afterglow_machine::{
    Media, MediumId, Micros, Refusal,
    format::{Error, Format},
};
use alloc::{format, string::ToString, vec::Vec};
use serde::{Deserialize, Serialize};

/// How far the pen sees on each side of it, in points, unless that is set. A guess.
const DEFAULT_PEN_RADIUS: u16 = 4;
const MAX_PEN_RADIUS: u32 = 1024;
/// No honest clock or counter is above this, and sums of those below it cannot overflow.
pub const MAX_COUNT: u64 = 1 << 56;

/// What has left the machine since the host last looked. It is in no snapshot.
#[derive(Debug, Clone, Default)]
pub struct Output {
    /// The points that were plotted, in order.
    pub flashes: Vec<Flash>,
    /// One of them was under the light pen.
    pub pen_saw_flash: bool,
    /// What was typed, by the program or the operator.
    pub impressions: Vec<Impression>,
    /// The lines of tape that were punched.
    pub punched: Vec<u8>,
    /// The host wants `sound`, which costs time to gather.
    pub listening: bool,
    /// Each new level of the loudspeaker.
    pub sound: Vec<LevelChange>,
    /// A halt rang the chime.
    pub chimed: bool,
}

/// The devices that both computers have.
#[derive(Debug, Clone)]
pub struct Peripherals {
    /// The tape reader.
    pub reader: Reader,
    /// The console's typewriter.
    pub typewriter: Typewriter,
    /// It grows until the host takes it away.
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
            pen_radius: DEFAULT_PEN_RADIUS,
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

    /// Where the light pen is held to the glass, if it is.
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
            .is_some_and(|pen| pen.axis_distance_to(flash.point) <= self.pen_radius);
        self.output.pen_saw_flash |= seen;
        seen
    }

    /// As [`Self::plot`], if no pen is looking and the output need not grow. Tells whether it did.
    ///
    /// It calls nothing, so a loop that uses it can keep its values in registers.
    #[inline(always)]
    pub fn plot_unseen(&mut self, flash: Flash) -> bool {
        let flashes = &mut self.output.flashes;
        if self.pen.is_some() || flashes.len() == flashes.capacity() {
            return false;
        }
        flashes.push(flash);
        self.points += 1;
        true
    }

    /// Types a code for the program.
    pub fn print(&mut self, charset: &Charset, code: u8) {
        self.type_code(charset, code, Typist::Program);
    }

    fn type_code(&mut self, charset: &Charset, code: u8, typist: Typist) {
        if let Some(impression) = self.typewriter.type_code(charset, code, typist) {
            self.output.impressions.push(impression);
        }
    }

    /// Strikes the operator's next key if its time has come, and gives its code.
    pub fn strike_due_key(&mut self, charset: &Charset, now: Micros) -> Option<u8> {
        let code = self.typewriter.take_due_key(now)?;
        self.type_code(charset, code, Typist::Operator);
        Some(code)
    }

    /// Gives the operator more keys to strike, after any that still wait.
    pub fn queue_keys(&mut self, codes: &[u8], now: Micros) -> Result<(), Refusal> {
        if let Some(code) = codes.iter().find(|code| **code > LAST_CODE) {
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

    /// Puts a tape in the reader, at its start.
    pub fn mount(&mut self, id: MediumId, media: &Media) -> Result<(), Refusal> {
        let Some(tape) = media.get(id) else {
            return Err(Refusal(Error::MissingMedium(id).to_string()));
        };
        check_length(tape.bytes())?;
        self.reader = Reader {
            tape: Some(tape.clone()),
            position: 0,
        };
        Ok(())
    }

    /// Holds the light pen to a point of the tube, or lifts it.
    pub fn hold_pen(&mut self, at: Option<Point>, tube: Tube) -> Result<(), Refusal> {
        let extent = tube.extent;
        let furthest = extent.unsigned_abs() + 1;
        if at.is_some_and(|at| at.axis_distance_to(Point::ORIGIN) > furthest) {
            return Err(Refusal(format!(
                "that is off the scope, which runs from -{extent} to {extent}"
            )));
        }
        self.pen = at;
        Ok(())
    }

    /// How far the pen sees on each side of it, in points.
    pub fn pen_radius(&self) -> u16 {
        self.pen_radius
    }

    /// Sets how far the pen sees on each side of it, in points.
    pub fn set_pen_radius(&mut self, radius: u32) -> Result<(), Refusal> {
        if radius > MAX_PEN_RADIUS {
            return Err(Refusal("the pen's radius is at most 1024".into()));
        }
        self.pen_radius = radius as u16;
        Ok(())
    }

    /// Their part of a snapshot.
    pub fn store(&self) -> StoredPeripherals {
        let typewriter = &self.typewriter;
        let tape = self.reader.tape.as_ref().map(|tape| StoredTape {
            id: tape.id(),
            position: self.reader.position as u32,
        });
        StoredPeripherals {
            tape,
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
    tape: Option<StoredTape>,
    upper_case: bool,
    red: bool,
    keys: Vec<u8>,
    next_key_at: Micros,
    pen: Option<Point>,
    pen_radius: u16,
    points: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredTape {
    id: MediumId,
    position: u32,
}

impl StoredPeripherals {
    /// The peripherals again. `format` is that of the snapshot, and names it in an error.
    pub fn restore(self, media: &Media, format: &Format) -> Result<Peripherals, Error> {
        let mut reader = Reader::default();
        if let Some(StoredTape { id, position }) = self.tape {
            let tape = media.get(id).ok_or(Error::MissingMedium(id))?;
            reader.tape = Some(tape.clone());
            reader.position = position as usize;
        }
        let is_possible = reader.position <= reader.lines().len()
            && self.keys.iter().all(|code| *code <= LAST_CODE)
            && self.next_key_at <= MAX_COUNT
            && self.points <= MAX_COUNT;
        if !is_possible {
            return Err(format.damaged());
        }
        Ok(Peripherals {
            reader,
            typewriter: Typewriter {
                upper_case: self.upper_case,
                red: self.red,
                keys: self.keys.into(),
                next_key_at: self.next_key_at,
            },
            output: Output::default(),
            pen: self.pen,
            pen_radius: self.pen_radius,
            points: self.points,
        })
    }
}
