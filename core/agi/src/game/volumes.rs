//! Whether a game will need a volume that it lacks.

use super::{Game, Kind};
use crate::decompiler::decompile;
use afterglow_machine::Refusal;
use alloc::vec::Vec;

/// The commands that name a resource by its number, as the decompiler writes them.
const NAMINGS: [(&str, Kind); 5] = [
    ("new.room(", Kind::Logic),
    ("load.logics(", Kind::Logic),
    ("call(", Kind::Logic),
    ("load.view(", Kind::View),
    ("load.sound(", Kind::Sound),
];

fn resource_named(line: &str) -> Option<(Kind, u8)> {
    NAMINGS.iter().find_map(|(command, kind)| {
        let number = line
            .trim_ascii()
            .strip_prefix(command)?
            .strip_suffix(");")?;
        Some((*kind, number.parse().ok()?))
    })
}

impl Game {
    fn lacking(&self, kind: Kind, number: u8) -> Option<Refusal> {
        self.volume(self.entry(kind, number)?.0).err()
    }

    /// The first that its logics lead to. Sierra's demos were cut down from whole games, and their
    /// directories still name volumes that nothing in them asks for.
    pub fn missing_volume(&self) -> Option<Refusal> {
        Kind::ALL
            .iter()
            .find_map(|kind| (0..=255).find_map(|each| self.lacking(*kind, each)))?;
        let mut is_reached = [false; 256];
        let mut logics = Vec::from([0]);
        while let Some(logic) = logics.pop() {
            if core::mem::replace(&mut is_reached[usize::from(logic)], true) {
                continue;
            }
            let source = decompile(self, logic).unwrap_or_default();
            for (kind, number) in source.lines().filter_map(resource_named) {
                if let Some(refusal) = self.lacking(kind, number) {
                    return Some(refusal);
                }
                logics.extend((kind == Kind::Logic).then_some(number));
            }
        }
        None
    }
}
