//! Spaces that may once have been a tab.
//!
//! A space adds and a tab ends a statement, and a web page or an editor turns the one into the
//! other. So on a line with no tab, each gap is judged by what stands on either side of it.

use crate::{
    assembler::{Assembler, Outcome},
    cursor::{Cursor, is_in_syllable, is_name},
    diagnostic::error,
    source::Span,
    symbols::Symbol,
};
use afterglow_devices::word::Word;
use alloc::format;

/// How far to look on each side of a gap, in characters. It keeps a long line from being slow.
const REACH: usize = 120;
/// A smaller value is an address.
const LEAST_ORDER: Word = 0o20000;

/// What the program's plain lines have shown, by which its doubtful ones are judged.
#[derive(Default)]
pub struct Habits {
    /// Spaces have stood for a tab after a word of data.
    tabs_after_data: bool,
    /// And after some other statement.
    tabs_after_code: bool,
    /// One space has come between an order and its address.
    close_addresses: bool,
}

/// What an expression is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is a statement by itself.
    Word,
    /// It is assigned, or is a constant or an argument.
    Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Space,
    /// It comes between an order and its address.
    BeforeAddress,
    /// A space, unless other lines show that the program has lost its tabs.
    LikelySpace,
    /// An error at a tab stop, unless the file has kept its tabs.
    LikelyTab,
    Tab,
    Unclear,
}

fn first_syllable(text: &str) -> &str {
    text.split(|next| !is_in_syllable(next))
        .next()
        .unwrap_or("")
}

fn is_number(text: &str) -> bool {
    let digits = text.trim_start_matches(['+', '-']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The rest of the line, as far as the next wide gap.
fn ahead(cursor: &Cursor) -> &str {
    let rest = cursor.rest();
    let near = &rest[..rest
        .char_indices()
        .nth(REACH)
        .map_or(rest.len(), |(at, _)| at)];
    let line = near.split('\n').next().unwrap_or("");
    line.split("  ").next().unwrap_or("")
}

impl Assembler<'_> {
    /// Whether the spaces from `gap` to the cursor end the expression that began at `start`.
    pub fn gap_ends_expression(
        &mut self,
        cursor: &Cursor,
        start: usize,
        gap: usize,
        role: Role,
    ) -> Outcome<bool> {
        let spaces = cursor.span(gap);
        if !self.may_be_tab(spaces) || gap - start > REACH {
            return Ok(false);
        }
        let before = cursor.since(start);
        let left = before.rest().trim_matches(' ');
        let is_data = role == Role::Word && !self.begins_with_instruction(left);
        let kind = self.between_terms(left, ahead(cursor), is_wide(spaces), role);
        self.settle(kind, spaces, is_data)
    }

    /// Whether the spaces after a macro's name end the call, and lead to no argument.
    pub fn gap_ends_call(&mut self, cursor: &Cursor, gap: usize, dummies: usize) -> Outcome<bool> {
        let spaces = cursor.span(gap);
        if !self.may_be_tab(spaces) || self.ends_expression(cursor.peek()) {
            return Ok(false);
        }
        let kind = match (dummies, is_wide(spaces)) {
            (0, true) => Gap::Tab,
            (0, false) => Gap::LikelyTab,
            (_, true) if self.is_order(first_syllable(ahead(cursor))) => Gap::LikelySpace,
            _ => Gap::Space,
        };
        self.settle(kind, spaces, false)
    }

    /// Whether the spaces in a `define` lead to the macro's body, and not to another dummy.
    pub fn gap_ends_dummies(&mut self, cursor: &Cursor, gap: usize) -> Outcome<bool> {
        let spaces = cursor.span(gap);
        if !self.may_be_tab(spaces) {
            return Ok(false);
        }
        let next = first_syllable(ahead(cursor));
        let is_code = self.is_order(next) || is_number(next);
        let kind = match is_wide(spaces) {
            true if is_code => Gap::Tab,
            false if is_code => Gap::LikelyTab,
            true if self.is_verb(next) => Gap::Unclear,
            _ => Gap::Space,
        };
        self.settle(kind, spaces, false)
    }

    /// Spaces among characters for the typewriter, where a tab would give other codes.
    pub fn check_typed_spaces(&mut self, spaces: Span) -> Outcome {
        if self.may_be_tab(spaces) {
            self.settle(Gap::LikelySpace, spaces, false)?;
        }
        Ok(())
    }

    /// Warns of a tab between an order and what looks like its address, as in `lac<TAB>x`.
    ///
    /// That is two words. If the tab became one space it would be one word, and no trace would be
    /// left, so this is the last chance to say so. The cursor stands after the order.
    pub fn check_tab_before_address(&mut self, cursor: &Cursor, start: usize) -> Outcome {
        let statement = cursor.since(start);
        let order = statement.rest().trim_matches(' ');
        if order.len() > REACH || !self.wants_operand(order) {
            return Ok(());
        }
        let mut after = cursor.clone();
        let blanks = after.take_while(|next| matches!(next, ' ' | '\t'));
        if !blanks.contains('\t') || self.ends_expression(after.peek()) {
            return Ok(());
        }
        let address = ahead(&after).split('\t').next().unwrap_or("");
        let as_space = self.between_terms(order, address, false, Role::Word);
        let would_add = matches!(as_space, Gap::Space | Gap::BeforeAddress);
        if !would_add || self.is_verb(first_syllable(address)) {
            return Ok(());
        }
        let warning = error(
            after.span(cursor.at),
            format!("this tab ends the statement, so `{order}` has no address"),
            "for one word, put a space here; for two, put a new line, which cannot become a space",
        );
        self.report(warning.warning())
    }

    fn may_be_tab(&self, spaces: Span) -> bool {
        spaces.start < spaces.end && !self.layouts[spaces.file].line_has_tab(spaces.start)
    }

    /// Tells whether the gap is a tab, and reports it if that cannot be known.
    fn settle(&mut self, gap: Gap, spaces: Span, after_data: bool) -> Outcome<bool> {
        let layout = &self.layouts[spaces.file];
        let habits = &mut self.habits;
        let is_habit = habits.tabs_after_code || (after_data && habits.tabs_after_data);
        let fits_a_tab = is_wide(spaces) || layout.is_tab_stop(spaces.end);
        let is_unclear = match gap {
            Gap::Space | Gap::Tab => false,
            Gap::Unclear => true,
            Gap::BeforeAddress => {
                habits.close_addresses && is_wide(spaces) && layout.fits_tabs(spaces)
            }
            Gap::LikelyTab if !layout.has_tabs => fits_a_tab,
            Gap::LikelyTab | Gap::LikelySpace => is_habit && fits_a_tab,
        };
        let is_lost_tab = gap == Gap::Tab || (is_unclear && gap != Gap::BeforeAddress);
        habits.tabs_after_data |= is_lost_tab && after_data;
        habits.tabs_after_code |= is_lost_tab && !after_data;
        habits.close_addresses |= gap == Gap::BeforeAddress && !is_wide(spaces);
        if is_unclear {
            self.report(error(
                spaces,
                "this may be a tab that has become spaces, as in text copied from a web page",
                "to end the statement here, put a tab or a new line; to go on with it, indent the line with a tab",
            ))?;
        }
        Ok(gap == Gap::Tab)
    }

    fn between_terms(&self, left: &str, right: &str, is_wide: bool, role: Role) -> Gap {
        let next = first_syllable(right);
        let after_next = &right[next.len()..];
        let is_operator = matches!(right.split(' ').next(), Some("+" | "-"));
        let is_bracketed = right
            .matches(['(', ')', '[', ']'])
            .next()
            .is_some_and(is_closing);
        if is_name(next) && after_next.trim_start().starts_with('=') {
            return Gap::Tab;
        }
        if is_name(next) && after_next.starts_with(',') && role == Role::Word {
            return if is_wide { Gap::Tab } else { Gap::LikelyTab };
        }
        if is_operator || is_bracketed || self.is_modifier(next) || self.orders_in(right) < 0 {
            return Gap::Space;
        }
        if self.is_order(next) {
            return self.before_order(left, right, is_wide);
        }
        if self.wants_operand(left) && role == Role::Word {
            return Gap::BeforeAddress;
        }
        let key = self.symbols.key(next);
        if self.pass.macros.contains_key(&key) && self.dummy(&key).is_none() {
            let is_also_symbol = self.symbols.get(&key).and_then(Symbol::value).is_some();
            return if is_also_symbol {
                Gap::Unclear
            } else {
                Gap::Tab
            };
        }
        if self.wants_operand(left) {
            return Gap::Space;
        }
        let term = right.split(' ').next().unwrap_or("");
        let sets_location = term.contains(self.dialect.slashes);
        let is_data = role == Role::Word && !self.begins_with_instruction(left) && !sets_location;
        match is_wide {
            true if is_data || self.is_verb(next) => Gap::Tab,
            true => Gap::Unclear,
            false if sets_location || self.is_own_instruction(left) => Gap::Space,
            false if is_data && is_number(left) && is_number(term) => Gap::LikelyTab,
            // Whoever writes `8-x` would write `8-x+y`.
            false if is_data && is_number(first_syllable(left)) && !is_number(left) => {
                Gap::LikelyTab
            }
            false => Gap::LikelySpace,
        }
    }

    /// A word holds one order: where two are combined, as in `sza sma-szf`, one is taken off again.
    fn before_order(&self, left: &str, right: &str, is_wide: bool) -> Gap {
        let has_order = self.orders_in(left) > 0;
        let is_combined = has_order && self.orders_in(left) + self.orders_in(right) == 1;
        match is_wide {
            _ if is_combined || self.is_modifier(left) => Gap::Space,
            true => Gap::Tab,
            false if has_order || is_number(left) => Gap::LikelyTab,
            false => Gap::LikelySpace,
        }
    }

    /// Those that are added, less those that are subtracted, outside any constant or comment.
    fn orders_in(&self, text: &str) -> i32 {
        let ends = |next| matches!(next, '(' | '[' | ',') || self.dialect.is_slash(next);
        let mut count = 0;
        let mut sign = 1;
        for piece in text
            .split(ends)
            .next()
            .unwrap_or("")
            .split_inclusive(|next| !is_in_syllable(next))
        {
            let syllable = first_syllable(piece);
            count += if self.is_order(syllable) { sign } else { 0 };
            if !syllable.is_empty() {
                sign = 1;
            }
            if piece.ends_with('-') {
                sign = -sign;
            }
        }
        count
    }

    fn built_in(&self, name: &str) -> Option<Word> {
        match self.symbols.get(name) {
            Some(Symbol::BuiltIn(value)) if self.dummy(name).is_none() => Some(value),
            _ => None,
        }
    }

    fn is_order(&self, name: &str) -> bool {
        name.len() >= 3 && self.built_in(name).is_some()
    }

    /// `i`, and the counts of shifts.
    fn is_modifier(&self, name: &str) -> bool {
        name.len() < 3 && self.built_in(name).is_some()
    }

    /// An order such as `lac` or `lac i`, with nothing after it yet.
    fn wants_operand(&self, left: &str) -> bool {
        let order = first_syllable(left);
        let takes_operand = |value| self.dialect.takes_operand(order, value);
        let is_bare = matches!(left[order.len()..].trim_start_matches([' ', '+']), "" | "i");
        is_bare && self.is_order(order) && self.built_in(order).is_some_and(takes_operand)
    }

    /// A name with the value of a bare order, such as `mpy=540000`.
    fn is_own_instruction(&self, name: &str) -> bool {
        let key = self.symbols.key(name);
        let value = match (self.dummy(&key), self.symbols.get(&key)) {
            (Some(value), _) => value,
            (None, Some(Symbol::Assigned(value))) => Some(value),
            _ => None,
        };
        name == first_syllable(name)
            && value.is_some_and(|value| value >= LEAST_ORDER && value & 0o777 == 0)
    }

    pub fn begins_with_instruction(&self, left: &str) -> bool {
        let first = first_syllable(left);
        self.is_order(first) || self.is_own_instruction(first)
    }
}

fn is_wide(spaces: Span) -> bool {
    spaces.end - spaces.start > 1
}

fn is_closing(bracket: &str) -> bool {
    matches!(bracket, ")" | "]")
}
