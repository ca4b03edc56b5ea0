//! Runs the logics on the stack, within the limits that keep a faulty one from hanging the host.

use super::{Agi, cycle::Phase};
use crate::{
    game::Kind,
    opcodes::{Action, GOTO, IF},
};
use afterglow_machine::{Micros, Refusal};
use alloc::format;

const MAX_DEPTH: usize = 64;
/// A command costs 1, and more if it draws. So much effort takes one nap of emulated time.
const EFFORT_A_NAP: u32 = 1000;
const NAP: Micros = 10_000;
/// A minute.
const MAX_NAPS: u32 = 6000;

#[derive(Clone, Copy)]
pub struct Frame {
    pub logic: u8,
    /// The offsets of the command under way, and of the next.
    pub began: u16,
    pub next: u16,
    /// It was loaded only for this call.
    pub(super) is_passing: bool,
}

/// A reading position in a logic's code.
pub struct Code<'a> {
    bytes: &'a [u8],
    at: usize,
}

fn overrun() -> Refusal {
    Refusal("the logic runs outside its code, so it is damaged".into())
}

impl<'a> Code<'a> {
    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Refusal> {
        let bytes = self
            .bytes
            .get(self.at..self.at + count)
            .ok_or_else(overrun)?;
        self.at += count;
        Ok(bytes)
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8, Refusal> {
        Ok(self.take(1)?[0])
    }

    /// Reads a distance, and goes that far if it is told to.
    #[inline]
    fn jump_if(&mut self, jumps: bool) -> Result<(), Refusal> {
        let distance = u16::from_le_bytes([self.byte()?, self.byte()?]);
        if jumps {
            self.at = (self.at as u16).wrapping_add(distance).into();
        }
        if self.at > self.bytes.len() {
            Err(overrun())
        } else {
            Ok(())
        }
    }
}

impl Agi {
    pub(super) fn call(&mut self, logic: u8) -> Result<(), Refusal> {
        self.game.logic(logic)?;
        if self.stack.len() >= MAX_DEPTH {
            return Err(Refusal(format!(
                "logics call one another more than {MAX_DEPTH} deep, which is the limit"
            )));
        }
        let (next, is_passing) = (
            self.world.scan_starts[logic],
            !self.world.is_loaded(Kind::Logic, logic),
        );
        self.load(Kind::Logic, logic);
        self.stack.push(Frame {
            logic,
            began: next,
            next,
            is_passing,
        });
        Ok(())
    }

    pub(super) fn return_from_logic(&mut self) {
        if let Some(Frame {
            logic,
            is_passing: true,
            ..
        }) = self.stack.pop()
        {
            self.world.set_loaded(Kind::Logic, logic, false);
            self.world.scan_starts[logic] = 0;
        }
    }

    /// The arguments of a command, with the value in place of each variable that is only read.
    #[inline]
    pub(super) fn arguments(&self, kinds: &str, code: &mut Code) -> Result<[u8; 7], Refusal> {
        let mut arguments = [0; 7];
        for ((argument, kind), byte) in arguments
            .iter_mut()
            .zip(kinds.bytes())
            .zip(code.take(kinds.len())?)
        {
            *argument = if kind == b'V' {
                self.world.vars[*byte]
            } else {
                *byte
            };
        }
        Ok(arguments)
    }

    /// Goes on until the stack is empty, or until something has to be waited for.
    pub(super) fn run_logic(&mut self) -> Result<(), Refusal> {
        let game = self.game.clone();
        let profile = game.profile();
        while let Some(frame) = self.stack.last_mut() {
            frame.began = frame.next;
            let mut code = Code {
                bytes: &game.logic(frame.logic)?.code,
                at: frame.next.into(),
            };
            // Some compilers leave out the last `return`.
            let opcode = if code.at == code.bytes.len() {
                Action::Return as u8
            } else {
                code.byte()?
            };
            let mut action = None;
            match opcode {
                IF => {
                    let holds = self.test(&mut code)?;
                    code.jump_if(!holds)?;
                }
                GOTO => code.jump_if(true)?,
                _ => {
                    let known = Action::ALL.get(usize::from(opcode));
                    let known = *known.ok_or_else(|| {
                        Refusal(format!(
                            "there is no command {opcode}, so the logic is damaged"
                        ))
                    })?;
                    action = Some((
                        known,
                        self.arguments(known.arguments_in(profile), &mut code)?,
                    ));
                }
            }
            if let Some(frame) = self.stack.last_mut() {
                frame.next = code.at as u16;
            }
            if let Some((action, arguments)) = action {
                self.act(action, arguments)?;
            }
            self.pace.effort += 1;
            if self.pace.effort >= EFFORT_A_NAP {
                return self.nap();
            }
            let waits = self.drive.busy_until().max(self.pace.asleep_until) > self.now;
            if waits || self.dialogue.is_some() || self.phase != Phase::Logic {
                break;
            }
        }
        Ok(())
    }

    fn nap(&mut self) -> Result<(), Refusal> {
        let pace = &mut self.pace;
        let naps = core::mem::take(&mut pace.effort) / EFFORT_A_NAP;
        pace.asleep_until = pace.asleep_until.max(self.now + NAP * Micros::from(naps));
        pace.naps = if self.playing.is_some() {
            0
        } else {
            pace.naps + naps
        };
        if pace.naps > MAX_NAPS {
            return Err(Refusal("the logic has looped for a minute without ending its cycle or looking for a key, which is the limit".into()));
        }
        Ok(())
    }
}
