//! The kinds of gap between two words, and how a doubtful one is settled.
//!
//! `spacing` finds a gap's kind from the words on each side of it. A doubtful kind is then settled
//! here, by the file's [`Layout`] and by what its other gaps have shown.

use crate::{layout::Layout, source::Span};

/// What the expression before a gap is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is a statement by itself.
    Word,
    /// It is assigned, or is a constant or an argument.
    Value,
}

/// What stands before a gap. A table of data often has tabs within its lines when code has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    Data,
    Code,
}

/// What a run of spaces is, to judge by its neighbours alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// It adds: `sza sma-szf`.
    Space,
    /// It comes between an order and its address: `lac x`.
    BeforeAddress,
    /// A space, unless other lines show that the program has lost its tabs: `a b`.
    LikelySpace,
    /// An error at a tab stop, unless the file has kept its tabs: `cla cma`.
    LikelyTab,
    /// It ends the statement: `x=1 y=2`.
    Tab,
    /// An error wherever it stands.
    Unclear,
}

/// Whether a run of spaces is more than one.
pub fn is_wide(spaces: Span) -> bool {
    spaces.len() > 1
}

/// What the program's plain gaps have shown. The first pass gathers it for the second.
#[derive(Default)]
pub struct Habits {
    /// Spaces have stood for a tab after a word of data.
    tabs_after_data: bool,
    /// And after some other statement.
    tabs_after_code: bool,
    /// One space has come between an order and its address.
    close_addresses: bool,
}

impl Habits {
    /// Whether it cannot be known if these spaces were a tab.
    pub fn leave_unclear(&self, gap: Gap, spaces: Span, after: After, layout: &Layout) -> bool {
        let has_lost_tabs = self.tabs_after_code || (after == After::Data && self.tabs_after_data);
        let fits_a_tab = is_wide(spaces) || layout.is_tab_stop(spaces.end);
        match gap {
            Gap::Space | Gap::Tab => false,
            Gap::Unclear => true,
            // One space is always let pass, or no program indented with spaces would assemble.
            Gap::BeforeAddress => {
                self.close_addresses && is_wide(spaces) && layout.fits_tabs(spaces)
            }
            Gap::LikelyTab if !layout.has_tabs => fits_a_tab,
            Gap::LikelyTab | Gap::LikelySpace => has_lost_tabs && fits_a_tab,
        }
    }

    /// Takes note of a gap that has been settled.
    pub fn learn(&mut self, gap: Gap, spaces: Span, after: After, is_unclear: bool) {
        if gap == Gap::BeforeAddress {
            self.close_addresses |= !is_wide(spaces);
        } else if gap == Gap::Tab || is_unclear {
            match after {
                After::Data => self.tabs_after_data = true,
                After::Code => self.tabs_after_code = true,
            }
        }
    }
}
