//! One line of a script, taken apart into its verb and the rest.

use alloc::{string::String, vec::Vec};

/// A command, without its comment. `Mount "My Tape.bin" # a note` has the verb `mount`.
pub struct Line<'a> {
    verb: String,
    rest: &'a str,
    lower_case_rest: String,
}

impl<'a> Line<'a> {
    /// Any text is a line. A blank one has an empty verb.
    pub fn parse(text: &'a str) -> Self {
        let text = without_comment(text).trim_ascii();
        // Slicing that can panic would bring Unicode's tables into every embed.
        let verb_end = text.bytes().position(|byte| byte.is_ascii_whitespace());
        let halves = verb_end.and_then(|end| text.split_at_checked(end));
        let (verb, rest) = halves.unwrap_or((text, ""));
        let rest = rest.trim_ascii();
        Self {
            verb: verb.to_ascii_lowercase(),
            rest,
            lower_case_rest: rest.to_ascii_lowercase(),
        }
    }

    /// The first word, in lower case.
    pub fn verb(&self) -> &str {
        &self.verb
    }

    /// All that follows the verb, as it was written.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The words that follow the verb, in lower case.
    pub fn words(&self) -> Vec<&str> {
        self.lower_case_rest.split_ascii_whitespace().collect()
    }

    /// All that follows the verb as a file's name, which may be in double quotes.
    pub fn file(&self) -> &'a str {
        self.rest.trim_matches('"')
    }
}

/// A `#` between double quotes is text.
fn without_comment(text: &str) -> &str {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let comment_start = text.bytes().position(|byte| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = is_quoted && byte == b'\\' && !is_escaped;
        byte == b'#' && !is_quoted
    });
    comment_start
        .and_then(|end| text.get(..end))
        .unwrap_or(text)
}
