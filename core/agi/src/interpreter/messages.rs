//! Messages, and the `%` codes in them.

use super::Agi;
use alloc::{format, vec::Vec};

/// A message may name itself, so expansion stops at this depth, and after reading so many bytes.
const MAX_DEPTH: u8 = 8;
const MAX_BYTES: usize = 4000;
/// It is not drawn, and rubs out the character before it.
const BACKSPACE: u8 = 8;

pub fn take_number(text: &mut &[u8]) -> u8 {
    let digits = text
        .split_off(..text.iter().take_while(|byte| byte.is_ascii_digit()).count())
        .unwrap_or(&[]);
    digits.iter().fold(0, |number, digit| {
        number.wrapping_mul(10).wrapping_add(digit - b'0')
    })
}

impl Agi {
    fn running_logic(&self) -> u8 {
        self.stack.last().map_or(0, |frame| frame.logic)
    }

    /// One that is missing is empty.
    fn message_of(&self, logic: u8, number: u8) -> &[u8] {
        self.game
            .logic(logic)
            .ok()
            .and_then(|logic| logic.message(number))
            .unwrap_or(&[])
    }

    /// Of the running logic, as it is written.
    pub(super) fn raw_message(&self, number: u8) -> Vec<u8> {
        self.message_of(self.running_logic(), number).into()
    }

    pub(super) fn message(&self, number: u8) -> Vec<u8> {
        self.expanded(&self.raw_message(number))
    }

    pub(super) fn expanded(&self, text: &[u8]) -> Vec<u8> {
        let mut out = Vec::new();
        self.expand(
            text,
            self.running_logic(),
            MAX_DEPTH,
            &mut { MAX_BYTES },
            &mut out,
        );
        out
    }

    fn expand(&self, mut text: &[u8], logic: u8, depth: u8, budget: &mut usize, out: &mut Vec<u8>) {
        while *budget > 0
            && let Some(&byte) = text.split_off_first()
        {
            *budget -= 1;
            match byte {
                b'\\' => out.extend(text.split_off_first()),
                b'%' => {
                    let (code, number) = (text.split_off_first().copied(), take_number(&mut text));
                    let (inner, logic): (&[u8], u8) = match code {
                        Some(b'v') => {
                            let mut width = 0;
                            if let Some(rest) = text.strip_prefix(b"|") {
                                text = rest;
                                width = usize::from(take_number(&mut text)).min(15);
                            }
                            out.extend(format!("{:0width$}", self.world.vars[number]).bytes());
                            continue;
                        }
                        Some(b'm') => (self.message_of(logic, number), logic),
                        Some(b'g') => (self.message_of(0, number), 0),
                        Some(b's') => (self.world.string(number), logic),
                        Some(b'w') => (
                            self.line
                                .words
                                .get(usize::from(number).wrapping_sub(1))
                                .map_or(&[], |(word, _)| word),
                            logic,
                        ),
                        Some(b'o' | b'0') => (
                            self.game
                                .items
                                .get(usize::from(self.world.vars[number]))
                                .map_or(&[], |item| &item.name),
                            logic,
                        ),
                        _ => continue,
                    };
                    if depth > 0 {
                        self.expand(inner, logic, depth - 1, budget, out);
                    }
                }
                BACKSPACE => _ = out.pop_if(|last| *last != b'\n'),
                _ => out.push(byte),
            }
        }
    }
}
