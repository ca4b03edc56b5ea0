//! Reads a logic's code from first byte to last, without running it: "Logic Bytecode", under
//! "Main stream grammar" and "Conditional blocks".
//!
//! The decompiler reads logics through a [`Decoder`], and so does whatever searches them. The
//! interpreter has a reader of its own, which follows jumps.

use crate::{
    opcodes::{Action, GOTO, IF, NOT, OR, Test},
    profile::Profile,
    resource::u16_at,
};

/// A jump's opcode, and its distance of 16 bits.
pub(crate) const JUMP_BYTES: usize = 3;

/// A command, or a part of an `if`.
///
/// `if (f1 && !f2) { ... }` is `If`, `Test`, `Not`, `Test`, `Then`, and then the block's own.
#[derive(Clone, Copy)]
pub(crate) enum Instruction<'a> {
    Action {
        action: Action,
        arguments: &'a [u8],
    },
    Goto {
        target: usize,
    },
    If,
    Not,
    /// Begins a group of alternatives, or ends it.
    Or,
    /// The arguments of `said` are its word groups, of two bytes each.
    Test {
        test: Test,
        arguments: &'a [u8],
    },
    /// Ends the condition. If that does not hold, the logic goes on at `block_end`.
    Then {
        block_end: usize,
    },
}

/// Gives a logic's instructions, until the code ends or has a byte that is no opcode.
///
/// A command that is cut off by the end is given with the arguments that it has.
pub(crate) struct Decoder<'a> {
    code: &'a [u8],
    profile: Profile,
    offset: usize,
    is_in_condition: bool,
    has_met_damage: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(code: &'a [u8], profile: Profile) -> Self {
        Self {
            code,
            profile,
            offset: 0,
            is_in_condition: false,
            has_met_damage: false,
        }
    }

    /// Where the next instruction begins.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Whether anything so far was unknown, was cut off, or jumped out of the code.
    pub fn has_met_damage(&self) -> bool {
        self.has_met_damage
    }

    fn take(&mut self, count: usize) -> &'a [u8] {
        let rest = &self.code[self.offset..];
        self.has_met_damage |= count > rest.len();
        let taken = rest.get(..count).unwrap_or(rest);
        self.offset += taken.len();
        taken
    }

    fn byte(&mut self) -> Option<u8> {
        self.take(1).first().copied()
    }

    fn jump_target(&mut self) -> Option<usize> {
        let distance = u16_at(self.take(2), 0)?;
        let target = jump_target(self.offset, distance as u16);
        self.has_met_damage |= target > self.code.len();
        Some(target)
    }

    fn statement(&mut self) -> Option<Instruction<'a>> {
        match self.byte()? {
            IF => {
                self.is_in_condition = true;
                Some(Instruction::If)
            }
            GOTO => {
                let target = self.jump_target()?;
                Some(Instruction::Goto { target })
            }
            opcode => {
                let action = Action::from_opcode(opcode)?;
                let arguments = self.take(action.arguments_in(self.profile).len());
                Some(Instruction::Action { action, arguments })
            }
        }
    }

    fn part_of_condition(&mut self) -> Option<Instruction<'a>> {
        match self.byte()? {
            IF => {
                self.is_in_condition = false;
                let block_end = self.jump_target()?;
                Some(Instruction::Then { block_end })
            }
            NOT => Some(Instruction::Not),
            OR => Some(Instruction::Or),
            opcode => {
                let test = Test::from_opcode(opcode)?;
                let length = match test {
                    Test::Said => 2 * usize::from(self.byte()?),
                    _ => test.arguments().len(),
                };
                let arguments = self.take(length);
                Some(Instruction::Test { test, arguments })
            }
        }
    }
}

impl<'a> Iterator for Decoder<'a> {
    type Item = Instruction<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        let instruction = if self.is_in_condition {
            self.part_of_condition()
        } else if self.offset < self.code.len() {
            self.statement()
        } else {
            return None;
        };
        self.has_met_damage |= instruction.is_none();
        instruction
    }
}

/// Where a jump lands. Its distance counts from the byte after it, and wraps round to go backward.
#[inline]
pub(crate) fn jump_target(offset_after: usize, distance: u16) -> usize {
    (offset_after as u16).wrapping_add(distance).into()
}

/// The word groups in the arguments of `said`.
pub(crate) fn word_groups(arguments: &[u8]) -> impl Iterator<Item = u16> {
    let (pairs, _) = arguments.as_chunks();
    pairs.iter().map(|pair| u16::from_le_bytes(*pair))
}
