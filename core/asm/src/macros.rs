//! A macro, and a call of one. A macro's parameters are its dummies, in MACRO's own term.

use crate::{cursor::Cursor, source::Span, symbols::Value};
use alloc::{rc::Rc, string::String, vec::Vec};

/// The dummy that every macro has, for the location of the call.
const ORIGIN: &str = "R";

#[derive(Clone)]
pub struct Macro {
    pub dummies: Rc<[String]>,
    pub body: Cursor,
}

/// A call under way.
pub struct Call {
    /// The macro's name, and where the call has it.
    pub name: String,
    pub site: Span,
    /// The location of the call.
    pub origin: u32,
    pub dummies: Rc<[String]>,
    /// One for each dummy.
    pub values: Vec<Value>,
}

impl Call {
    fn index_of(&self, key: &str) -> Option<usize> {
        self.dummies.iter().position(|dummy| dummy == key)
    }

    pub fn dummy(&self, key: &str) -> Option<Value> {
        // As in macro1, listing `R` among the dummies does not change its meaning.
        if key == ORIGIN {
            return Some(Some(self.origin));
        }
        self.index_of(key).map(|index| self.values[index])
    }

    pub fn dummy_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.index_of(key).map(|index| &mut self.values[index])
    }
}
