//! Typewriter codes, three to a word: `text`, `flexo` and `char`.

use crate::{
    assembler::Assembler,
    cursor::Cursor,
    diagnostic::{Outcome, error},
    source::Span,
};
use afterglow_devices::word::Word;
use alloc::{format, vec::Vec};

const CHARACTERS_A_WORD: usize = 3;
/// Left, middle and right.
const PLACES: [char; CHARACTERS_A_WORD] = ['l', 'm', 'r'];

impl Assembler<'_> {
    /// `text .Hello.`, in which any character may be the delimiter. Case shifts are put in.
    pub fn text(&mut self, span: Span, cursor: &mut Cursor) -> Outcome {
        cursor.skip_spaces();
        let delimiter = cursor.advance();
        let start = cursor.at;
        cursor.take_while(|next| Some(next) != delimiter);
        let mut text = cursor.since(start);
        if cursor.advance().is_none() {
            let help = "end it with the character that began it";
            return Err(error(span, "this text never ends", help));
        }
        let codes = match self.dialect.charset.encode(text.rest()) {
            Ok(codes) => codes,
            Err(missing) => {
                text.take_while(|next| next != missing);
                let message = format!("the typewriter has no key for `{missing}`");
                return Err(error(text.here(), message, "leave it out"));
            }
        };
        if let Some(offset) = text.rest().find("  ") {
            self.check_typed_spaces(Span {
                file: span.file,
                start: start + offset,
                end: start + offset + 2,
            })?;
        }
        for codes in codes.chunks(CHARACTERS_A_WORD) {
            self.emit(Some(self.dialect.pack(codes)), span)?;
        }
        Ok(())
    }

    /// `flexo abc`: three characters, or fewer if the statement ends first.
    pub fn flexo(&mut self, cursor: &mut Cursor) -> Outcome<Word> {
        cursor.eat(' ');
        let start = cursor.at;
        let mut codes = Vec::new();
        while codes.len() < CHARACTERS_A_WORD && !cursor.is_at_statement_end() {
            codes.push(self.key_code(cursor)?);
        }
        let word = self.dialect.pack(&codes);

        // If a space among them was once a tab, the word ended there. That matters only if it
        // would be another word.
        let mut letters = cursor.since(start);
        let before_space = letters.take_while(|next| next != ' ').chars().count();
        if before_space > 0 && word != self.dialect.pack(&codes[..before_space]) {
            let mut at_space = cursor.clone();
            at_space.at = letters.at;
            self.check_typed_spaces(at_space.take_spaces())?;
        }
        Ok(word)
    }

    /// `char lx`: one character, at the left, middle or right of a word.
    pub fn character(&self, cursor: &mut Cursor) -> Outcome<Word> {
        cursor.skip_spaces();
        let Some(place) = PLACES.iter().position(|letter| cursor.eat(*letter)) else {
            let help = "write l, m or r, and then the character";
            return Err(error(cursor.here(), "`char` needs a place", help));
        };
        let mut codes = [0; CHARACTERS_A_WORD];
        codes[place] = self.key_code(cursor)?;
        Ok(self.dialect.pack(&codes))
    }

    /// One character, in whichever case it is: there is no room for shifts.
    fn key_code(&self, cursor: &mut Cursor) -> Outcome<u8> {
        let at = cursor.here();
        let charset = self.dialect.charset;
        let in_either_case = |key| charset.code(key, false).or(charset.code(key, true));
        let code = cursor.advance().and_then(in_either_case);
        let message = "the typewriter has no key for this";
        code.ok_or_else(|| error(at, message, "write its code in octal"))
    }
}
