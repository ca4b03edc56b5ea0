//! Spaces that may once have been a tab.
//!
//! A space adds and a tab ends a statement, and a web page or an editor turns the one into the
//! other. So on a line with no tab, each gap is judged by what stands on either side of it.
//! "Tabs that became spaces" in `docs/assembler.md` has the rules as a table.
//!
//! In each function here, `spaces` is the gap, and the cursor stands just after it.

use crate::{
    assembler::Assembler,
    cursor::{Cursor, is_in_syllable, is_name},
    diagnostic::{Outcome, error, warning},
    gap::{After, Gap, Role, is_wide},
    source::Span,
    symbols::Symbol,
};
use afterglow_devices::word::Word;
use alloc::format;

/// How far to look on each side of a gap, in characters. It keeps a long line from being slow.
const REACH: usize = 120;
/// A built-in name this long is an order. A shorter one is `i`, or the count of a shift.
const ORDER_LENGTH: usize = 3;
/// A smaller value is an address.
const LEAST_ORDER: Word = 0o20000;
/// An order with no address has none of these bits.
const LOW_BITS: Word = 0o777;

/// The text up to the first character for which `ends` holds.
fn up_to(text: &str, ends: impl Fn(char) -> bool) -> &str {
    text.find(ends).map_or(text, |end| &text[..end])
}

fn first_syllable(text: &str) -> &str {
    up_to(text, |next| !is_in_syllable(next))
}

fn is_number(text: &str) -> bool {
    let digits = text.trim_start_matches(['+', '-']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether its first bracket closes one, so that the gap before it is inside brackets.
fn closes_bracket(text: &str) -> bool {
    let first_bracket = text.matches(['(', ')', '[', ']']).next();
    matches!(first_bracket, Some(")" | "]"))
}

/// The rest of the line, as far as the next wide gap.
fn ahead(cursor: &Cursor) -> &str {
    let mut text = cursor.rest();
    if let Some((end, _)) = text.char_indices().nth(REACH) {
        text = &text[..end];
    }
    let line = up_to(text, |next| next == '\n');
    line.find("  ").map_or(line, |end| &line[..end])
}

/// The gaps that the rest of the assembler asks about.
impl Assembler<'_> {
    /// Whether the spaces end the expression that began at `start`.
    pub fn gap_ends_expression(
        &mut self,
        spaces: Span,
        cursor: &Cursor,
        start: usize,
        role: Role,
    ) -> Outcome<bool> {
        if !self.may_be_tab(spaces) || spaces.start - start > REACH {
            return Ok(false);
        }
        let before = cursor.since(start);
        let left = before.rest().trim_matches(' ');
        let gap = self.between_terms(left, ahead(cursor), is_wide(spaces), role);
        self.settle(gap, spaces, self.kind_of(left, role))
    }

    /// Whether the spaces after a macro's name end the call, and lead to no argument.
    pub fn gap_ends_call(
        &mut self,
        spaces: Span,
        cursor: &Cursor,
        dummies: usize,
    ) -> Outcome<bool> {
        if !self.may_be_tab(spaces) || self.is_at_expression_end(cursor) {
            return Ok(false);
        }
        let gap = if dummies == 0 {
            tab_if_wide(is_wide(spaces))
        } else if is_wide(spaces) && self.is_order(first_syllable(ahead(cursor))) {
            Gap::LikelySpace
        } else {
            Gap::Space
        };
        self.settle(gap, spaces, After::Code)
    }

    /// Whether the spaces in a `define` lead to the macro's body, and not to another dummy.
    pub fn gap_ends_dummies(&mut self, spaces: Span, cursor: &Cursor) -> Outcome<bool> {
        if !self.may_be_tab(spaces) {
            return Ok(false);
        }
        let next = first_syllable(ahead(cursor));
        let gap = if self.is_order(next) || is_number(next) {
            tab_if_wide(is_wide(spaces))
        } else if is_wide(spaces) && self.is_verb(next) {
            Gap::Unclear
        } else {
            Gap::Space
        };
        self.settle(gap, spaces, After::Code)
    }

    /// Spaces among characters for the typewriter, where a tab would give other codes.
    pub fn check_typed_spaces(&mut self, spaces: Span) -> Outcome {
        if self.may_be_tab(spaces) {
            self.settle(Gap::LikelySpace, spaces, After::Code)?;
        }
        Ok(())
    }

    /// Warns of a tab between an order and what looks like its address, as in `lac<TAB>x`.
    ///
    /// That is two words. If the tab became one space it would be one word, and no trace would be
    /// left, so this is the last chance to say so. Here the cursor stands after the order.
    pub fn check_tab_before_address(&mut self, cursor: &Cursor, start: usize) -> Outcome {
        let statement = cursor.since(start);
        let order = statement.rest().trim_matches(' ');
        if order.len() > REACH || !self.wants_operand(order) {
            return Ok(());
        }
        let mut after = cursor.clone();
        let blanks = after.take_while(|next| matches!(next, ' ' | '\t'));
        if !blanks.contains('\t') || self.is_at_expression_end(&after) {
            return Ok(());
        }
        let address = up_to(ahead(&after), |next| next == '\t');
        let as_one_space = self.between_terms(order, address, false, Role::Word);
        let would_add = matches!(as_one_space, Gap::Space | Gap::BeforeAddress);
        if !would_add || self.is_verb(first_syllable(address)) {
            return Ok(());
        }
        self.report(warning(
            after.span(cursor.at),
            format!("this tab ends the statement, so `{order}` has no address"),
            "for one word, put a space here; for two, put a new line, which cannot become a space",
        ))
    }

    /// On a line that still has a tab, spaces are always spaces.
    fn may_be_tab(&self, spaces: Span) -> bool {
        spaces.len() > 0 && !self.layouts[spaces.file].line_has_tab(spaces.start)
    }

    /// Tells whether the gap is a tab, and reports it if that cannot be known.
    fn settle(&mut self, gap: Gap, spaces: Span, after: After) -> Outcome<bool> {
        let layout = &self.layouts[spaces.file];
        let is_unclear = self.habits.leave_unclear(gap, spaces, after, layout);
        self.habits.learn(gap, spaces, after, is_unclear);
        if is_unclear {
            self.report(error(
                spaces,
                "this may be a tab that has become spaces, as in text copied from a web page",
                "to end the statement here, put a tab or a new line; to go on with it, indent the line with a tab",
            ))?;
        }
        Ok(gap == Gap::Tab)
    }
}

/// For a gap before what can hardly be anything but a new statement.
fn tab_if_wide(is_wide: bool) -> Gap {
    if is_wide { Gap::Tab } else { Gap::LikelyTab }
}

/// Judging a gap in an expression. `left` is the expression so far, and `right` what follows.
impl Assembler<'_> {
    fn between_terms(&self, left: &str, right: &str, is_wide: bool, role: Role) -> Gap {
        let next = first_syllable(right);
        let after_next = &right[next.len()..];
        let is_assignment = is_name(next) && after_next.trim_start().starts_with('=');
        if is_assignment {
            return Gap::Tab;
        }
        let is_label = is_name(next) && after_next.starts_with(',') && role == Role::Word;
        if is_label {
            return tab_if_wide(is_wide);
        }
        if self.cannot_begin_statement(right) {
            return Gap::Space;
        }
        if self.is_order(next) {
            return self.before_order(left, right, is_wide);
        }
        if self.wants_operand(left) && role == Role::Word {
            return Gap::BeforeAddress;
        }
        if self.is_macro(next) {
            let is_also_symbol = self.symbols.value_of(next).is_some();
            return if is_also_symbol {
                Gap::Unclear
            } else {
                Gap::Tab
            };
        }
        if self.wants_operand(left) {
            return Gap::Space;
        }
        self.before_value(left, right, is_wide, role)
    }

    /// As with `+ 1`, `2]`, `i x` or `sma-szf-szf`.
    fn cannot_begin_statement(&self, right: &str) -> bool {
        let is_operator = matches!(up_to(right, |next| next == ' '), "+" | "-");
        is_operator
            || closes_bracket(right)
            || self.is_modifier(first_syllable(right))
            || self.orders_in(right) < 0
    }

    /// A word holds one order: where two are combined, as in `sza sma-szf`, one is taken off again.
    fn before_order(&self, left: &str, right: &str, is_wide: bool) -> Gap {
        let has_order = self.orders_in(left) > 0;
        let is_combined = has_order && self.orders_in(left) + self.orders_in(right) == 1;
        if is_combined || self.is_modifier(left) {
            Gap::Space
        } else if is_wide || has_order || is_number(left) {
            tab_if_wide(is_wide)
        } else {
            Gap::LikelySpace
        }
    }

    /// Between something complete and a number or a symbol, as in `1 2` or `jsp print 7`.
    fn before_value(&self, left: &str, right: &str, is_wide: bool, role: Role) -> Gap {
        let term = up_to(right, |next| next == ' ');
        let sets_location = term.contains(self.dialect.slashes);
        let is_data = self.kind_of(left, role) == After::Data && !sets_location;
        if is_wide {
            let is_statement = is_data || self.is_verb(first_syllable(right));
            return if is_statement { Gap::Tab } else { Gap::Unclear };
        }
        if sets_location || self.is_own_instruction(left) {
            return Gap::Space;
        }
        let is_two_numbers = is_number(left) && is_number(term);
        // Whoever writes `8-x` would write `8-x+y`, and not `8-x y`.
        let has_written_operator = is_number(first_syllable(left)) && !is_number(left);
        if is_data && (is_two_numbers || has_written_operator) {
            Gap::LikelyTab
        } else {
            Gap::LikelySpace
        }
    }

    fn kind_of(&self, left: &str, role: Role) -> After {
        if role == Role::Word && !self.begins_with_instruction(left) {
            After::Data
        } else {
            After::Code
        }
    }

    /// Those that are added, less those that are subtracted, outside any constant or comment.
    fn orders_in(&self, text: &str) -> i32 {
        let ends = |next| matches!(next, '(' | '[' | ',') || self.dialect.is_slash(next);
        let mut count = 0;
        let mut sign = 1;
        // Each piece is a syllable, which may be empty, and the character after it.
        for piece in up_to(text, ends).split_inclusive(|next| !is_in_syllable(next)) {
            let syllable = first_syllable(piece);
            if self.is_order(syllable) {
                count += sign;
            }
            if !syllable.is_empty() {
                sign = 1;
            }
            if piece.ends_with('-') {
                sign = -sign;
            }
        }
        count
    }
}

/// What kind of name a name is.
impl Assembler<'_> {
    /// The value of a built-in name that no dummy hides.
    fn built_in(&self, name: &str) -> Option<Word> {
        match self.symbols.get(name) {
            Some(Symbol::BuiltIn(value)) if self.dummy(name).is_none() => Some(value),
            _ => None,
        }
    }

    fn is_order(&self, name: &str) -> bool {
        name.len() >= ORDER_LENGTH && self.built_in(name).is_some()
    }

    fn is_modifier(&self, name: &str) -> bool {
        name.len() < ORDER_LENGTH && self.built_in(name).is_some()
    }

    fn is_macro(&self, name: &str) -> bool {
        let key = self.symbols.key(name);
        self.pass.macros.contains_key(&key) && self.dummy(&key).is_none()
    }

    /// An order such as `lac` or `lac i`, with nothing after it yet.
    fn wants_operand(&self, left: &str) -> bool {
        let order = first_syllable(left);
        let after_order = left[order.len()..].trim_start_matches([' ', '+']);
        let takes_operand = |value| self.dialect.takes_operand(order, value);
        matches!(after_order, "" | "i")
            && self.is_order(order)
            && self.built_in(order).is_some_and(takes_operand)
    }

    /// A name with the value of a bare order, such as `mpy=540000`.
    fn is_own_instruction(&self, name: &str) -> bool {
        if name != first_syllable(name) {
            return false;
        }
        let key = self.symbols.key(name);
        let assigned = match self.symbols.get(&key) {
            Some(Symbol::Assigned(value)) => Some(value),
            _ => None,
        };
        let value = self.dummy(&key).unwrap_or(assigned);
        value.is_some_and(|value| value >= LEAST_ORDER && value & LOW_BITS == 0)
    }

    pub fn begins_with_instruction(&self, text: &str) -> bool {
        let first = first_syllable(text);
        self.is_order(first) || self.is_own_instruction(first)
    }
}
