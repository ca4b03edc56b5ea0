//! Runs the logics on the stack: "Logic Bytecode", under "Main stream grammar", and "Core Runtime
//! State", under "Logic activations".
//!
//! The limits here are our own. They keep a faulty logic from hanging the host.

use super::{
    agi::Agi,
    code::Code,
    state::progress::{Frame, Phase, effort},
};
use crate::{
    game::Kind,
    opcodes::{Action, GOTO, IF},
    profile::Profile,
};
use afterglow_machine::{Micros, Refusal};
use alloc::{format, rc::Rc};

const MAX_CALL_DEPTH: usize = 64;
/// Logic takes no time until it has done so much work. Then it sleeps for [`SLEEP_TIME`].
const EFFORT_PER_SLEEP: u32 = 1000;
const SLEEP_TIME: Micros = 10_000;
/// A minute of them.
const MAX_SLEEPS: u32 = 6000;

impl Agi {
    pub(super) fn call(&mut self, logic: u8) -> Result<(), Refusal> {
        self.game.logic(logic)?;
        if self.stack.len() >= MAX_CALL_DEPTH {
            return Err(Refusal(format!(
                "logics call one another more than {MAX_CALL_DEPTH} deep, which is the limit"
            )));
        }
        let start = self.world.scan_starts[logic];
        self.stack.push(Frame {
            logic,
            current: start,
            next: start,
            is_temporary: !self.world.is_loaded(Kind::Logic, logic),
        });
        self.load(Kind::Logic, logic);
        Ok(())
    }

    pub(super) fn return_from_logic(&mut self) {
        if let Some(frame) = self.stack.pop()
            && frame.is_temporary
        {
            self.world.discard(Kind::Logic, frame.logic);
            self.world.scan_starts[frame.logic] = 0;
        }
    }

    /// Goes on until the stack is empty, or until something has to be waited for.
    pub(super) fn run_logic(&mut self) -> Result<(), Refusal> {
        let game = Rc::clone(&self.game);
        while let Some(frame) = self.stack.last_mut() {
            frame.current = frame.next;
            let code = Code {
                bytes: &game.logic(frame.logic)?.code,
                offset: frame.next.into(),
            };
            self.run_statement(code, game.profile())?;
            self.timing.effort += effort::COMMAND;
            if self.timing.effort >= EFFORT_PER_SLEEP {
                return self.sleep();
            }
            let must_wait = self.busy_until() > self.now || self.dialogue.is_some();
            if must_wait || self.phase != Phase::Logic {
                break;
            }
        }
        Ok(())
    }

    /// Runs one action, one `goto`, or the condition of one `if`.
    #[inline]
    fn run_statement(&mut self, mut code: Code, profile: Profile) -> Result<(), Refusal> {
        // Some compilers leave out the last `return`.
        let opcode = if code.is_at_end() {
            Action::Return as u8
        } else {
            code.byte()?
        };
        match opcode {
            IF => {
                let holds = self.condition_holds(&mut code)?;
                code.jump_if(!holds)?;
                self.go_on_at(code.offset);
            }
            GOTO => {
                code.jump_if(true)?;
                self.go_on_at(code.offset);
            }
            _ => {
                let Some(action) = Action::from_opcode(opcode) else {
                    return Err(Refusal(format!(
                        "there is no command {opcode}, so the logic is damaged"
                    )));
                };
                let arguments = code.arguments(action.arguments_in(profile), &self.world.vars)?;
                // The action may change the stack, so this comes first.
                self.go_on_at(code.offset);
                self.act(action, arguments)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn go_on_at(&mut self, offset: usize) {
        if let Some(frame) = self.stack.last_mut() {
            frame.next = offset as u16;
        }
    }

    /// Lets time pass for the work that has been done, so that a loop can wait for the clock.
    fn sleep(&mut self) -> Result<(), Refusal> {
        let timing = &mut self.timing;
        let sleeps = timing.effort / EFFORT_PER_SLEEP;
        timing.effort = 0;
        timing.sleep_until(self.now + SLEEP_TIME * Micros::from(sleeps));
        if self.playback.is_some() {
            // A loop that waits for the end of a sound is not stuck.
            timing.sleeps = 0;
        } else {
            timing.sleeps += sleeps;
        }
        if timing.sleeps > MAX_SLEEPS {
            return Err(Refusal(
                "the logic has looped for a minute without ending its cycle or looking for a key, \
                 which is the limit"
                    .into(),
            ));
        }
        Ok(())
    }
}
