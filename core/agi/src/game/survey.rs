//! What a game's logics tell about the interpreter that it was made for.

use super::{Game, Kind};
use crate::{
    interpreter::MOUSE_VARIABLES,
    opcodes::{Action, GOTO, IF, NOT, OR, Test},
};

#[derive(Default)]
pub struct Survey {
    /// Any that 2.272 lacks.
    pub has_later_commands: bool,
    pushes_script: bool,
    pops_script: bool,
    tests_mouse_button: bool,
    zeroes_v23: bool,
    matches_v23: bool,
}

impl Survey {
    pub fn of(game: &Game) -> Self {
        let mut survey = Self::default();
        for logic in game
            .numbers(Kind::Logic)
            .filter_map(|number| game.logic(number).ok())
        {
            survey.read_logic(&logic.code, game);
        }
        survey
    }

    /// AGI Mouse takes over `push.script`, which is otherwise of no use without `pop.script`.
    pub fn polls_mouse(&self) -> bool {
        self.pushes_script && !self.pops_script && self.tests_mouse_button
    }

    /// Volume keys only count v23 up and down, and compare it with their limits.
    pub fn keeps_own_state_in_v23(&self) -> bool {
        self.zeroes_v23 && self.matches_v23
    }

    /// Stops at the end, or at any damage.
    fn read_logic(&mut self, mut code: &[u8], game: &Game) -> Option<()> {
        loop {
            let length = match *code.split_off_first()? {
                IF => {
                    self.read_tests(&mut code)?;
                    2
                }
                GOTO => 2,
                opcode => {
                    let action = *Action::ALL.get(usize::from(opcode))?;
                    self.has_later_commands |= opcode > Action::DisableItem as u8;
                    self.pushes_script |= action == Action::PushScript;
                    self.pops_script |= action == Action::PopScript;
                    self.zeroes_v23 |= action == Action::Assignn && code.starts_with(&[23, 0]);
                    action.arguments_in(game.profile()).len()
                }
            };
            code = code.get(length..)?;
        }
    }

    fn read_tests(&mut self, code: &mut &[u8]) -> Option<()> {
        loop {
            let length = match *code.split_off_first()? {
                IF => return Some(()),
                NOT | OR => 0,
                opcode => match *Test::ALL.get(usize::from(opcode))? {
                    Test::Said => 1 + 2 * usize::from(*code.first()?),
                    test => {
                        let variable = code.first().filter(|_| test.arguments().starts_with('V'));
                        self.tests_mouse_button |= variable == MOUSE_VARIABLES.first();
                        self.matches_v23 |= test == Test::Equaln && variable == Some(&23);
                        test.arguments().len()
                    }
                },
            };
            *code = code.get(length..)?;
        }
    }
}
