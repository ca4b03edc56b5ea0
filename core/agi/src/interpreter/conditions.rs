//! The tests of an `if`: "Logic Bytecode", under "Conditional blocks" and "Condition opcodes".

use super::{
    agi::Agi,
    code::{Arguments, Code},
    state::progress::{CodeAddress, TICK, effort},
};
use crate::{
    bytecode::word_groups,
    keys,
    opcodes::{IF, NOT, OR, Test},
    reserved::{flag, var},
    resource::{
        items::CARRIED,
        words::{ANY_WORD, REST_OF_LINE},
    },
};
use afterglow_machine::Refusal;
use alloc::format;

/// `compare.strings` passes over these.
const UNCOMPARED: &[u8] = b" \t.,;:'!-";

impl Agi {
    /// Reads to the end of a condition. A test that cannot change the result is not made, which
    /// matters because `said` and `have.key` have effects.
    #[inline]
    pub(super) fn condition_holds(&mut self, code: &mut Code) -> Result<bool, Refusal> {
        let mut all_hold = true;
        // Inside an OR group, whether any of its tests has held.
        let mut any_holds: Option<bool> = None;
        let mut is_negated = false;
        loop {
            match code.byte()? {
                IF => return Ok(all_hold),
                NOT => is_negated = !is_negated,
                OR => match any_holds.take() {
                    Some(group_holds) => all_hold &= group_holds,
                    None => any_holds = Some(false),
                },
                opcode => {
                    let Some(test) = Test::from_opcode(opcode) else {
                        return Err(Refusal(format!(
                            "there is no test {opcode}, so the logic is damaged"
                        )));
                    };
                    let word_count = if test == Test::Said { code.byte()? } else { 0 };
                    let words = code.take(2 * usize::from(word_count))?;
                    let arguments = code.arguments(test.arguments(), &self.world.vars)?;
                    if all_hold && any_holds != Some(true) {
                        let holds = self.test_holds(test, arguments, words) != is_negated;
                        match any_holds {
                            Some(_) => any_holds = Some(holds),
                            None => all_hold = holds,
                        }
                    }
                    is_negated = false;
                    self.timing.effort += effort::COMMAND;
                }
            }
        }
    }

    #[inline]
    fn test_holds(&mut self, test: Test, arguments: Arguments, words: &[u8]) -> bool {
        let [first, second, ..] = arguments;
        let world = &self.world;
        match test {
            Test::Never => false,
            Test::Equaln | Test::Equalv => first == second,
            Test::Lessn | Test::Lessv => first < second,
            Test::Greatern | Test::Greaterv => first > second,
            Test::Isset | Test::Issetv => world.flags[first],
            Test::Has => world.item_rooms[first] == CARRIED,
            Test::ObjInRoom => world.item_rooms[first] == second,
            Test::Controller => self.controllers.contains(&first),
            Test::HaveKey => self.have_key(),
            Test::Said => self.said(words),
            Test::CompareStrings => {
                compared(world.string(first)).eq(compared(world.string(second)))
            }
            Test::Posn | Test::ObjInBox | Test::CenterPosn | Test::RightPosn => {
                self.is_in_box(test, arguments)
            }
        }
    }

    /// Each of the four tests asks about a different part of an object's baseline.
    #[inline]
    fn is_in_box(&mut self, test: Test, arguments: Arguments) -> bool {
        let [number, left, top, right, bottom, ..] = arguments;
        let object = self.world.object(number);
        let right_end = object.x + object.width - 1;
        let columns = match test {
            Test::Posn => object.x..=object.x,
            Test::CenterPosn => object.middle()..=object.middle(),
            Test::RightPosn => right_end..=right_end,
            _ => object.x..=right_end,
        };
        *columns.start() >= left.into()
            && *columns.end() <= right.into()
            && object.y >= top.into()
            && object.y <= bottom.into()
    }

    /// "Input, Text, Menus, and Inventory", under "Raw-key condition".
    fn have_key(&mut self) -> bool {
        if self.world.vars[var::KEY] != 0 {
            return true;
        }
        self.timing.sleeps = 0;
        while let Some(key) = self.next_key() {
            if keys::direction_of(key).is_none() && key != keys::RELEASE {
                self.world.vars[var::KEY] = key as u8;
                return true;
            }
        }
        // The same test, asked again in one cycle, is a loop that waits for a key.
        let here = self.stack.last().map(|frame| CodeAddress {
            logic: frame.logic,
            offset: frame.current,
        });
        if self.timing.looked_for_key == here {
            self.timing.asleep_until = self.now + TICK;
        }
        self.timing.looked_for_key = here;
        false
    }

    /// "Input, Text, Menus, and Inventory", under "Parsed-word matching".
    fn said(&mut self, words: &[u8]) -> bool {
        let flags = &self.world.flags;
        if !flags[flag::LINE_ENTERED] || flags[flag::LINE_ACCEPTED] || self.line.words.is_empty() {
            return false;
        }
        let is_match = self.line_matches(words);
        self.world.flags[flag::LINE_ACCEPTED] = is_match;
        is_match
    }

    fn line_matches(&self, words: &[u8]) -> bool {
        let mut typed_words = self.line.words.iter();
        for wanted in word_groups(words) {
            if wanted == REST_OF_LINE && self.game.profile().knows_rest_of_line() {
                return true;
            }
            match typed_words.next() {
                Some(typed) if wanted == ANY_WORD || typed.group == Some(wanted) => {}
                _ => return false,
            }
        }
        typed_words.next().is_none()
    }
}

/// The part of a string that `compare.strings` looks at.
fn compared(text: &[u8]) -> impl Iterator<Item = u8> {
    let kept = text.iter().filter(|byte| !UNCOMPARED.contains(byte));
    kept.map(u8::to_ascii_lowercase)
}
