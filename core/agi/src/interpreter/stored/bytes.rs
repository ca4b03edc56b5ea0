//! Writes snapshots and saves, and checks those that it reads.

use super::{
    v1,
    v2::{Save, Snapshot},
};
use crate::{
    game::Game,
    interpreter::{agi::Agi, state::world::World},
};
use afterglow_machine::{
    Media, MediumId, Refusal,
    format::{Error, Format, Version},
};
use alloc::{rc::Rc, string::ToString, vec::Vec};

const SNAPSHOT: Format = Format {
    name: "AGI snapshot",
    magic: *b"AGag",
};
const SAVE: Format = Format {
    name: "saved game",
    magic: *b"AGsv",
};

pub(crate) fn write_snapshot(agi: &Agi) -> Vec<u8> {
    SNAPSHOT.write(&Snapshot::from(agi))
}

pub(crate) fn read_snapshot(bytes: &[u8], media: &Media) -> Result<Agi, Error> {
    let mut agi = Agi::from(SNAPSHOT.read::<Snapshot>(bytes)?);
    // A save that cannot be read would show as an empty slot, and be written over.
    for save in agi.saves.iter().flatten() {
        name_of_save(save)?;
    }
    if let Some(id) = agi.medium {
        let medium = media.get(id).ok_or(Error::MissingMedium(id))?;
        let game = Game::open(medium).map_err(|_| SNAPSHOT.damaged())?;
        agi.game = Rc::new(game);
    }
    let is_valid = agi.world.is_valid()
        && agi.display.is_valid()
        && agi.timing.is_valid(agi.now)
        && agi.drive.is_valid(agi.now)
        && agi.random.is_valid();
    if !is_valid {
        return Err(SNAPSHOT.damaged());
    }
    agi.output.display_changed = true;
    Ok(agi)
}

/// A save that has been read and checked.
pub(crate) struct SavedGame {
    /// The game that it belongs to.
    pub game: MediumId,
    pub world: World,
}

pub(crate) fn write_save(name: &[u8], agi: &Agi) -> Vec<u8> {
    SAVE.write(&Save {
        first: v1::Save {
            name: name.into(),
            game: agi.medium,
            world: (&agi.world).into(),
        },
        looks: (&agi.world).into(),
    })
}

/// It reads no more than the name.
pub(crate) fn name_of_save(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let (name, _) = SAVE.read_start(bytes, Save::NUMBER)?;
    Ok(name)
}

pub(crate) fn read_save(bytes: &[u8]) -> Result<SavedGame, Refusal> {
    let refusal = |error: Error| Refusal(error.to_string());
    let save: Save = SAVE.read(bytes).map_err(refusal)?;
    let mut world = World::from(save.first.world);
    world.take_looks(save.looks);
    match save.first.game {
        Some(game) if world.is_valid() => Ok(SavedGame { game, world }),
        _ => Err(refusal(SAVE.damaged())),
    }
}
