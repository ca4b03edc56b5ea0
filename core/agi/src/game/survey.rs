//! What a game's logics tell about the interpreter that it was made for.
//!
//! A game's files do not say whether it needs a fan patch, so these rules are our own guesses.
//! `docs/agi.md` says which games they were tried on.

use crate::{
    bytecode::{Decoder, Instruction},
    opcodes::{Action, Test},
    profile::Profile,
    reserved::var,
    resource::logic::Logic,
};

/// The last command that 2.272 has.
const LAST_EARLY_COMMAND: Action = Action::DisableItem;

/// What has been seen in the logics that were read.
#[derive(Default)]
pub(crate) struct Survey {
    /// A command that 2.272 lacks.
    pub has_later_commands: bool,
    pushes_script: bool,
    pops_script: bool,
    tests_mouse_button: bool,
    sets_v23_to_zero: bool,
    tests_v23_for_one_value: bool,
}

impl Survey {
    /// AGI Mouse takes over `push.script`, which is otherwise of no use without `pop.script`.
    pub fn polls_mouse(&self) -> bool {
        self.pushes_script && !self.pops_script && self.tests_mouse_button
    }

    /// Volume keys would only count v23 up and down, and compare it with their limits.
    pub fn keeps_own_state_in_v23(&self) -> bool {
        self.sets_v23_to_zero && self.tests_v23_for_one_value
    }

    pub fn read(&mut self, logic: &Logic, profile: Profile) {
        for instruction in Decoder::new(&logic.code, profile) {
            match instruction {
                Instruction::Action { action, arguments } => self.note_action(action, arguments),
                Instruction::Test { test, arguments } => self.note_test(test, arguments),
                _ => {}
            }
        }
    }

    fn note_action(&mut self, action: Action, arguments: &[u8]) {
        self.has_later_commands |= action as u8 > LAST_EARLY_COMMAND as u8;
        match action {
            Action::PushScript => self.pushes_script = true,
            Action::PopScript => self.pops_script = true,
            Action::Assignn if arguments == [var::ATTENUATION, 0] => self.sets_v23_to_zero = true,
            _ => {}
        }
    }

    fn note_test(&mut self, test: Test, arguments: &[u8]) {
        if !test.arguments().starts_with('V') {
            return;
        }
        match arguments.first() {
            Some(&var::MOUSE_BUTTON) => self.tests_mouse_button = true,
            Some(&var::ATTENUATION) if test == Test::Equaln => self.tests_v23_for_one_value = true,
            _ => {}
        }
    }
}
