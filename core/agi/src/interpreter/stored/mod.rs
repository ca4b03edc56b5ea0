//! Snapshots and saved games as bytes. Their structs are apart from the running ones, which may change.

mod machine;
mod v1;
mod v2;
mod world;

use super::{Agi, world::World};
use crate::Game;
use afterglow_machine::{
    Media, MediumId, Refusal,
    format::{Error, Format, Version},
};
use alloc::{string::ToString, vec::Vec};
// The newest version of each.
use v2::{Save, Snapshot};

const SNAPSHOT: Format = Format {
    name: "AGI snapshot",
    magic: *b"AGag",
};
const SAVE: Format = Format {
    name: "saved game",
    magic: *b"AGsv",
};

pub fn write_snapshot(agi: &Agi) -> Vec<u8> {
    SNAPSHOT.write(&Snapshot::from(agi))
}

pub fn read_snapshot(bytes: &[u8], media: &Media) -> Result<Agi, Error> {
    let mut agi = Agi::from(SNAPSHOT.read::<Snapshot>(bytes)?);
    // A save that cannot be read would show as an empty slot, and be written over.
    for save in agi.saves.iter().flatten() {
        name_of_save(save)?;
    }
    if let Some(id) = agi.medium {
        let medium = media.get(id).ok_or(Error::MissingMedium(id))?;
        agi.game = Game::open(medium).map_err(|_| SNAPSHOT.damaged())?.into();
    }
    let is_possible = agi.world.is_possible()
        && agi.display.is_possible()
        && agi.pace.is_possible(agi.now)
        && agi.drive.is_possible(agi.now)
        && agi.random.is_possible();
    agi.output.display_changed = true;
    is_possible.then_some(agi).ok_or(SNAPSHOT.damaged())
}

pub fn write_save(name: &[u8], agi: &Agi) -> Vec<u8> {
    let first = v1::Save {
        name: name.into(),
        game: agi.medium,
        world: (&agi.world).into(),
    };
    SAVE.write(&Save {
        first,
        looks: (&agi.world).into(),
    })
}

pub fn name_of_save(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    SAVE.read_start(bytes, Save::NUMBER).map(|(name, _)| name)
}

/// The game that a save belongs to, and its state.
pub fn read_save(bytes: &[u8]) -> Result<(MediumId, World), Refusal> {
    let refusal = |error: Error| Refusal(error.to_string());
    let save: Save = SAVE.read(bytes).map_err(refusal)?;
    let mut world = World::from(save.first.world);
    world.take_looks(save.looks);
    match save.first.game {
        Some(game) if world.is_possible() => Ok((game, world)),
        _ => Err(refusal(SAVE.damaged())),
    }
}
