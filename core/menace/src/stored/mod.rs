//! The machine as bytes, for snapshots and recordings.
//!
//! What is stored has structs of its own, in `v1.rs`, so that the running ones are free to change.
//! This file converts between the two.

mod check;
mod v1;

use crate::{
    board::Board,
    game::{Draw, Game, Stage},
    random::Random,
    rules::{Opponent, Rules},
    state::Menace,
};
use afterglow_machine::format::{Error, Format};
use alloc::vec::Vec;

const FORMAT: Format = Format {
    name: "set of matchboxes",
    magic: *b"AGmn",
};

/// The machine's snapshot.
pub fn write(menace: &Menace) -> Vec<u8> {
    FORMAT.write(&v1::Snapshot::from(menace))
}

/// Reads a snapshot, and refuses one that is damaged.
pub fn read(bytes: &[u8]) -> Result<Menace, Error> {
    let menace = Menace::from(FORMAT.read::<v1::Snapshot>(bytes)?);
    if !check::is_valid(&menace) {
        return Err(FORMAT.damaged());
    }
    Ok(menace)
}

/// How an input holds the rules, for `#[serde(with)]`.
pub mod rules {
    use super::{Rules, v1};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        v1::Rules::from(rules).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        v1::Rules::deserialize(from).map(Into::into)
    }
}

/// How an input holds the opponent, for `#[serde(with)]`.
pub mod opponent {
    use super::{Opponent, v1};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(opponent: &Opponent, to: S) -> Result<S::Ok, S::Error> {
        v1::Opponent::from(*opponent).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Opponent, D::Error> {
        v1::Opponent::deserialize(from).map(Into::into)
    }
}

impl From<&Menace> for v1::Snapshot {
    fn from(menace: &Menace) -> Self {
        Self {
            now: menace.now,
            chance: (menace.random.state, menace.random.increment),
            rules: (&menace.rules).into(),
            opponent: menace.opponent.into(),
            pace: menace.pace,
            games_left: menace.games_left,
            game: (&menace.game).into(),
            is_mixed: menace.is_mixed,
            beads: menace.beads.clone(),
            ledger: menace.ledger.clone(),
        }
    }
}

impl From<v1::Snapshot> for Menace {
    fn from(stored: v1::Snapshot) -> Self {
        let (state, increment) = stored.chance;
        Self {
            now: stored.now,
            random: Random { state, increment },
            rules: stored.rules.into(),
            opponent: stored.opponent.into(),
            pace: stored.pace,
            games_left: stored.games_left,
            game: stored.game.into(),
            is_mixed: stored.is_mixed,
            beads: stored.beads,
            ledger: stored.ledger,
            wall: Default::default(),
        }
    }
}

impl From<&Rules> for v1::Rules {
    fn from(rules: &Rules) -> Self {
        Self {
            beads: rules.beads,
            rewards: rules.rewards,
            merges: rules.merges,
            refills: rules.refills,
        }
    }
}

impl From<v1::Rules> for Rules {
    fn from(stored: v1::Rules) -> Self {
        Self {
            beads: stored.beads,
            rewards: stored.rewards,
            merges: stored.merges,
            refills: stored.refills,
        }
    }
}

impl From<Opponent> for v1::Opponent {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Person => Self::Person,
            Opponent::Random => Self::Random,
            Opponent::Perfect => Self::Perfect,
            Opponent::Menace => Self::Menace,
        }
    }
}

impl From<v1::Opponent> for Opponent {
    fn from(stored: v1::Opponent) -> Self {
        match stored {
            v1::Opponent::Person => Self::Person,
            v1::Opponent::Random => Self::Random,
            v1::Opponent::Perfect => Self::Perfect,
            v1::Opponent::Menace => Self::Menace,
        }
    }
}

impl From<&Game> for v1::Game {
    fn from(game: &Game) -> Self {
        Self {
            board: game.board.0,
            stage: game.stage.into(),
            due: game.due,
            draws: game.draws.iter().map(Into::into).collect(),
        }
    }
}

impl From<v1::Game> for Game {
    fn from(stored: v1::Game) -> Self {
        Self {
            board: Board(stored.board),
            stage: stored.stage.into(),
            due: stored.due,
            draws: stored.draws.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<Stage> for v1::Stage {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Ready => Self::Ready,
            Stage::Shaking => Self::Shaking,
            Stage::Marked => Self::Marked,
            Stage::Asking => Self::Asking,
            Stage::Over => Self::Over,
        }
    }
}

impl From<v1::Stage> for Stage {
    fn from(stored: v1::Stage) -> Self {
        match stored {
            v1::Stage::Ready => Self::Ready,
            v1::Stage::Shaking => Self::Shaking,
            v1::Stage::Marked => Self::Marked,
            v1::Stage::Asking => Self::Asking,
            v1::Stage::Over => Self::Over,
        }
    }
}

impl From<&Draw> for v1::Draw {
    fn from(draw: &Draw) -> Self {
        Self {
            position: draw.position.0,
            colour: draw.colour,
        }
    }
}

impl From<v1::Draw> for Draw {
    fn from(stored: v1::Draw) -> Self {
        Self {
            position: Board(stored.position),
            colour: stored.colour,
        }
    }
}
