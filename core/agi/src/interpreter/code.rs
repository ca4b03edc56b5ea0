//! Reads a logic's code while it runs.

use super::state::world::ByteIndexed;
use crate::bytecode::jump_target;
use afterglow_machine::Refusal;

/// A command's arguments in order, and then zeros. No command has more than seven.
///
/// A variable that is only read has been replaced by its value. So `set.view(o1, 5)` and
/// `set.view.v(o1, v30)` arrive alike, and one piece of code serves both.
pub(super) type Arguments = [u8; 7];

/// A reading position in a logic's code.
pub(super) struct Code<'a> {
    pub bytes: &'a [u8],
    pub offset: usize,
}

impl<'a> Code<'a> {
    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.offset == self.bytes.len()
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Refusal> {
        let end = self.offset + count;
        let bytes = self.bytes.get(self.offset..end).ok_or_else(overrun)?;
        self.offset = end;
        Ok(bytes)
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8, Refusal> {
        Ok(self.take(1)?[0])
    }

    /// `kinds` has a letter of [`crate::opcodes`] for each.
    #[inline]
    pub fn arguments(&mut self, kinds: &str, vars: &ByteIndexed<u8>) -> Result<Arguments, Refusal> {
        let written = kinds.bytes().zip(self.take(kinds.len())?);
        let mut arguments = Arguments::default();
        for (argument, (kind, &byte)) in arguments.iter_mut().zip(written) {
            *argument = if kind == b'V' { vars[byte] } else { byte };
        }
        Ok(arguments)
    }

    /// Reads a distance, and goes that far if `jumps`.
    #[inline]
    pub fn jump_if(&mut self, jumps: bool) -> Result<(), Refusal> {
        let distance = u16::from_le_bytes([self.byte()?, self.byte()?]);
        if jumps {
            self.offset = jump_target(self.offset, distance);
        }
        if self.offset > self.bytes.len() {
            return Err(overrun());
        }
        Ok(())
    }
}

fn overrun() -> Refusal {
    Refusal("the logic runs outside its code, so it is damaged".into())
}
