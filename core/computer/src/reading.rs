//! Words and conditions, for captions, readouts and lamps. Reading changes nothing.

use crate::{ComputerConsole, symbols::begins_with_digit};
use afterglow_console::Console;
use afterglow_devices::{
    computer::Computer,
    word::{ONES, Word},
};

impl<C: Computer> ComputerConsole<C> {
    /// The word in a register, in a row of switches or lamps, or at an address such as `score+1`.
    pub fn word(&self, place: &str) -> Option<Word> {
        self.register(place).or_else(|| {
            let address = self.symbols.evaluate(place).ok()?;
            self.machine().fetch(address).ok()
        })
    }

    /// Whether every test in a list such as `pdp1 fuel=0 !tac&400000=0` holds.
    ///
    /// A test is `PLACE=WORD`, `PLACE&MASK=WORD` or a model's name, and `!` before it means "not".
    /// One that cannot be read does not hold, with or without the `!`.
    pub fn holds(&self, condition: &str) -> bool {
        let mut tests = condition.split_ascii_whitespace();
        tests.all(|test| self.passes(test) == Some(true))
    }

    /// The register, or the row of switches or lamps, that has this name.
    pub(crate) fn register(&self, name: &str) -> Option<Word> {
        if begins_with_digit(name) {
            return None;
        }
        self.machine().examine(name).ok()
    }

    fn passes(&self, test: &str) -> Option<bool> {
        if let Some(opposite) = test.strip_prefix('!') {
            return Some(!self.passes(opposite)?);
        }
        let Some((masked_place, wanted)) = test.split_once('=') else {
            return Some(test == self.machine().model());
        };
        let (place, mask) = match masked_place.split_once('&') {
            Some((place, mask)) => (place, self.symbols.evaluate(mask).ok()?),
            None => (masked_place, ONES),
        };
        let wanted = self.symbols.evaluate(wanted).ok()?;
        Some(self.word(place)? & mask == wanted)
    }
}
