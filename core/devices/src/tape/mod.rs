//! Paper tape. An image has one byte for each line of holes, with hole 1 in the lowest bit.
//!
//! The [`Reader`] is the same for both computers, but each has its own way to make a word of three
//! lines: see [`tx0`] and [`pdp1`].

mod binary;
pub mod pdp1;
pub mod tx0;

use crate::word::Word;
use afterglow_machine::Medium;

pub use binary::LINES_A_WORD;

/// The longest tape that a reader takes or a punch makes: over a mile and a half.
pub const MAX_LINES: usize = 1 << 20;

/// A tape reader, and the tape in it.
#[derive(Debug, Clone, Default)]
pub struct Reader {
    pub(crate) tape: Option<Medium>,
    pub(crate) position: usize,
}

impl Reader {
    /// Every line of the mounted tape.
    pub fn lines(&self) -> &[u8] {
        self.tape.as_ref().map_or(&[], Medium::bytes)
    }

    /// How many lines have passed the head.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The lines that have yet to pass the head.
    pub fn unread(&self) -> &[u8] {
        &self.lines()[self.position..]
    }

    /// Moves the tape on by a line, and gives that; `None` at the end.
    pub fn read(&mut self) -> Option<u8> {
        let line = *self.unread().first()?;
        self.position += 1;
        Some(line)
    }
}

/// Why Read In would not load a program from a tape.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It holds no whole word.
    #[error(
        "there is nothing to read: the tape is empty, blank or at its end. Load a program tape"
    )]
    Blank,
    /// It is a text file.
    #[error(
        "this is text, not a tape image. If it is source, make a tape of it with `afterglow asm`"
    )]
    Text,
    /// Read-in mode of the named computer would meet a word that is no order.
    #[error(
        "this is not a {0} program tape. Choose a binary image, with one byte for each line of holes"
    )]
    NotATape(&'static str),
    /// It ends too soon.
    #[error("the tape is cut off: it ends before its start word. Copy or download it again")]
    CutOff,
    /// The block that begins at this address is damaged.
    #[error(
        "the tape is damaged: the block for address {0:o} has a bad checksum. Copy or download it again"
    )]
    Checksum(Word),
    /// It is for the TX-0 of this other year.
    #[error(
        "this tape is in the order code of {0}, and would run as nonsense here. Load it on the TX-0 of {0}"
    )]
    OtherCode(u16),
}

/// Fails on a text file: UTF-8 with spaces or line ends, and with no blank line of tape.
pub fn refuse_text(lines: &[u8]) -> Result<(), Fault> {
    match core::str::from_utf8(lines) {
        Ok(text) if text.contains([' ', '\n']) && !text.contains('\0') => Err(Fault::Text),
        _ => Ok(()),
    }
}
