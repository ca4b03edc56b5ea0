//! The tests of an `if`.

use super::{
    Agi,
    cycle::TICK,
    logic::Code,
    world::{flag, var},
};
use crate::{
    keys,
    opcodes::{IF, NOT, OR, Test},
    resource::{
        items::CARRIED,
        words::{ANY_WORD, REST_OF_LINE},
    },
};
use afterglow_machine::Refusal;
use alloc::format;

/// What `compare.strings` looks at.
fn essence(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter()
        .filter(|byte| !b" \t.,;:'!-".contains(byte))
        .map(u8::to_ascii_lowercase)
}

impl Agi {
    /// Reads to the end of the tests. Those that cannot change the result are passed over, and so have no effect.
    #[inline]
    pub(super) fn test(&mut self, code: &mut Code) -> Result<bool, Refusal> {
        let (mut holds, mut negates) = (true, false);
        // Inside an OR group, whether any of its tests has held.
        let mut group: Option<bool> = None;
        loop {
            match code.byte()? {
                IF => return Ok(holds),
                NOT => negates = !negates,
                OR => match group.take() {
                    Some(any) => holds &= any,
                    None => group = Some(false),
                },
                opcode => {
                    let test = Test::ALL.get(usize::from(opcode));
                    let test = *test.ok_or_else(|| {
                        Refusal(format!(
                            "there is no test {opcode}, so the logic is damaged"
                        ))
                    })?;
                    let count = if test == Test::Said { code.byte()? } else { 0 };
                    let words = code.take(2 * usize::from(count))?;
                    let arguments = self.arguments(test.arguments(), code)?;
                    let negated = core::mem::take(&mut negates);
                    if holds && group != Some(true) {
                        *group.as_mut().unwrap_or(&mut holds) =
                            self.holds(test, arguments, words) != negated;
                    }
                    self.pace.effort += 1;
                }
            }
        }
    }

    #[inline]
    fn holds(&mut self, test: Test, [a, b, c, d, e, ..]: [u8; 7], words: &[u8]) -> bool {
        let world = &mut self.world;
        match test {
            Test::Never => false,
            Test::Equaln | Test::Equalv => a == b,
            Test::Lessn | Test::Lessv => a < b,
            Test::Greatern | Test::Greaterv => a > b,
            Test::Isset | Test::Issetv => world.flags[a],
            Test::Has => world.item_rooms[a] == CARRIED,
            Test::ObjInRoom => world.item_rooms[a] == b,
            Test::Controller => self.controllers.contains(&a),
            Test::HaveKey => self.have_key(),
            Test::Said => self.said(words),
            Test::CompareStrings => essence(world.string(a)).eq(essence(world.string(b))),
            Test::Posn | Test::ObjInBox | Test::CenterPosn | Test::RightPosn => {
                let object = world.object(a);
                let (middle, right) = (object.x + object.width / 2, object.x + object.width - 1);
                let (first, last) = match test {
                    Test::Posn => (object.x, object.x),
                    Test::CenterPosn => (middle, middle),
                    Test::RightPosn => (right, right),
                    _ => (object.x, right),
                };
                first >= b.into() && last <= d.into() && (c.into()..=e.into()).contains(&object.y)
            }
        }
    }

    fn have_key(&mut self) -> bool {
        if self.world.vars[var::KEY] != 0 {
            return true;
        }
        self.pace.naps = 0;
        while let Some(key) = self.next_key() {
            if keys::direction_of(key).is_none() && key != super::keyboard::RELEASE {
                self.world.vars[var::KEY] = key as u8;
                return true;
            }
        }
        // The same test, asked again in one cycle, is a loop that waits for a key.
        let here = self.stack.last().map(|frame| (frame.logic, frame.began));
        if self.pace.looked_for_key == here {
            self.pace.asleep_until = self.now + TICK;
        }
        self.pace.looked_for_key = here;
        false
    }

    fn said(&mut self, wanted: &[u8]) -> bool {
        let flags = &mut self.world.flags;
        if !flags[flag::LINE_ENTERED] || flags[flag::LINE_ACCEPTED] || self.line.words.is_empty() {
            return false;
        }
        let mut typed = self.line.words.iter().map(|(_, group)| *group);
        for group in wanted
            .as_chunks()
            .0
            .iter()
            .map(|bytes| u16::from_le_bytes(*bytes))
        {
            if group == REST_OF_LINE && self.game.profile().knows_rest_of_line() {
                typed.by_ref().for_each(drop);
                break;
            }
            if !typed
                .next()
                .is_some_and(|typed| group == ANY_WORD || typed == Some(group))
            {
                return false;
            }
        }
        flags[flag::LINE_ACCEPTED] = typed.next().is_none();
        flags[flag::LINE_ACCEPTED]
    }
}
