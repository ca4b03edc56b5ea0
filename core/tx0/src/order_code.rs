//! The two order codes, and the parts of an instruction that they share.

use afterglow_devices::word::Word;

/// Which instructions a TX-0 has. A program for one is nonsense in the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderCode {
    /// `sto`, `add`, `trn` and `opr`, with 4,096 words.
    Of1959,
    /// With the index register, and 8,192 words.
    Of1962,
}

impl OrderCode {
    pub(crate) const ALL: [Self; 2] = [Self::Of1959, Self::Of1962];

    /// 1959 or 1962.
    pub const fn year(self) -> u16 {
        match self {
            Self::Of1959 => 1959,
            Self::Of1962 => 1962,
        }
    }

    /// The name of the model that has it.
    pub(crate) fn model(self) -> &'static str {
        match self {
            Self::Of1959 => "tx0-1959",
            Self::Of1962 => "tx0-1962",
        }
    }

    /// It is also the mask of an address. That one beyond memory wraps round is a guess.
    #[inline(always)]
    pub(crate) const fn last_address(self) -> Word {
        match self {
            Self::Of1959 => 0o7777,
            Self::Of1962 => 0o17777,
        }
    }
}

/// Bits 0 and 1 of an instruction. In 1959 they are its whole operation, and in either code they
/// are all that read-in mode and test mode decode.
pub(crate) mod class {
    use super::Word;

    pub const STORE: Word = 0;
    pub const ADD: Word = 1;
    pub const TRANSFER: Word = 2;
    pub const OPERATE: Word = 3;

    const SHIFT: u32 = 16;
    /// The lowest words of the last two classes.
    pub const FIRST_TRANSFER: Word = TRANSFER << SHIFT;
    pub const FIRST_OPERATE: Word = OPERATE << SHIFT;

    #[inline(always)]
    pub fn of(instruction: Word) -> Word {
        instruction >> SHIFT
    }
}

/// One step of an operate instruction. Some have a bit to themselves, and some share a field.
#[derive(Clone, Copy)]
pub(crate) struct MicroOrder {
    field: Word,
    value: Word,
}

impl MicroOrder {
    /// It happens if this bit is set.
    pub const fn bit(bit: Word) -> Self {
        Self::in_field(bit, bit)
    }

    /// It happens if the bits of `field` hold just this value.
    pub const fn in_field(field: Word, value: Word) -> Self {
        Self { field, value }
    }

    #[inline(always)]
    pub fn is_in(self, instruction: Word) -> bool {
        instruction & self.field == self.value
    }
}
