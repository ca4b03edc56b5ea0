//! Whether a game will need a volume that it lacks.
//!
//! A directory that names a missing volume does not prove it. Sierra's demos were cut down from
//! whole games, and their directories still name volumes that nothing in them asks for. So this
//! follows the logics from logic 0, and looks only at the resources that they name.

use super::{container::Kind, resources::Game};
use crate::{
    bytecode::{Decoder, Instruction},
    opcodes::Action,
};
use afterglow_machine::Refusal;
use alloc::{vec, vec::Vec};

/// A resource that a command names by its number, and not through a variable.
struct Reference {
    kind: Kind,
    number: u8,
}

impl Reference {
    fn in_instruction(instruction: Instruction) -> Option<Self> {
        let Instruction::Action { action, arguments } = instruction else {
            return None;
        };
        let kind = match action {
            Action::NewRoom | Action::LoadLogics | Action::Call => Kind::Logic,
            Action::LoadView => Kind::View,
            Action::LoadSound => Kind::Sound,
            _ => return None,
        };
        let number = *arguments.first()?;
        Some(Self { kind, number })
    }
}

impl Game {
    /// The complaint about the first missing volume that its logics lead to, if there is one.
    pub fn missing_volume(&self) -> Option<Refusal> {
        if self.has_every_volume() {
            return None;
        }
        let mut is_visited = [false; 256];
        let mut to_visit: Vec<u8> = vec![0];
        while let Some(logic) = to_visit.pop() {
            if is_visited[usize::from(logic)] {
                continue;
            }
            is_visited[usize::from(logic)] = true;
            for Reference { kind, number } in self.references_in(logic) {
                if let Err(refusal) = self.check_volume_of(kind, number) {
                    return Some(refusal);
                }
                if kind == Kind::Logic {
                    to_visit.push(number);
                }
            }
        }
        None
    }

    fn has_every_volume(&self) -> bool {
        Kind::ALL.into_iter().all(|kind| {
            let mut numbers = self.numbers(kind);
            numbers.all(|number| self.check_volume_of(kind, number).is_ok())
        })
    }

    fn check_volume_of(&self, kind: Kind, number: u8) -> Result<(), Refusal> {
        if let Some(entry) = self.entry(kind, number) {
            self.volume(entry.volume)?;
        }
        Ok(())
    }

    /// A damaged logic has none, since what looks like a command in it may be anything.
    fn references_in(&self, logic: u8) -> Vec<Reference> {
        let Ok(logic) = self.logic(logic) else {
            return Vec::new();
        };
        let mut decoder = Decoder::new(&logic.code, self.profile());
        let references = decoder
            .by_ref()
            .filter_map(Reference::in_instruction)
            .collect();
        if decoder.has_met_damage() {
            return Vec::new();
        }
        references
    }
}
