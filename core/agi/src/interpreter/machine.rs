//! The interpreter's side of the contract that every machine keeps.

use super::{agi::Agi, io::Input, stored};
use crate::{
    game::Game,
    keys::{self, Key},
};
use afterglow_machine::{Machine, Media, MediumId, Micros, Refusal, format::Error};
use alloc::{rc::Rc, string::ToString, vec::Vec};

const MODEL: &str = "agi";
const MAX_WAITING_KEYS: usize = 10_000;

impl Machine for Agi {
    type Input = Input;

    fn power_on(model: &str) -> Option<Self> {
        (model == MODEL).then(Self::default)
    }

    fn model(&self) -> &'static str {
        MODEL
    }

    fn now(&self) -> Micros {
        self.now
    }

    fn apply(&mut self, input: &Input, media: &Media) -> Result<(), Refusal> {
        match input {
            Input::Insert(id) => self.insert(*id, media)?,
            Input::Reboot if self.medium.is_none() => {
                return Err(Refusal("there is no game yet: load one".into()));
            }
            Input::Reboot => self.boot(),
            Input::Keys(keys) => self.press(keys)?,
            Input::Release if self.world.holds_keys => self.keys.push_back(keys::RELEASE),
            Input::Release => {}
            Input::Clock(time) => self.random.set_clock(*time, self.now),
            Input::Seed(state) => self.random.state = *state,
            Input::Floppy(is_fitted) => self.drive.is_fitted = *is_fitted,
            Input::Variable(number, value) => self.set_variable_or_mouse(*number, *value),
            Input::Flag(number, value) => self.world.flags[*number] = *value,
            Input::Save(slot, bytes) => self.put_save(*slot, bytes)?,
        }
        Ok(())
    }

    fn is_fresh_start(input: &Input) -> bool {
        matches!(input, Input::Insert(_) | Input::Reboot | Input::Save(..))
    }

    fn medium_of(input: &Input) -> Option<MediumId> {
        match input {
            Input::Insert(id) => Some(*id),
            _ => None,
        }
    }

    /// It also returns at the end of each cycle.
    fn run(&mut self, until: Micros) {
        self.run_until(until);
    }

    fn snapshot(&self) -> Vec<u8> {
        stored::write_snapshot(self)
    }

    fn restore(snapshot: &[u8], media: &Media) -> Result<Self, Error> {
        stored::read_snapshot(snapshot, media)
    }
}

impl Agi {
    fn insert(&mut self, id: MediumId, media: &Media) -> Result<(), Refusal> {
        let Some(medium) = media.get(id) else {
            return Err(Refusal(Error::MissingMedium(id).to_string()));
        };
        self.game = Rc::new(Game::open(medium)?);
        self.medium = Some(id);
        self.saves.clear();
        self.boot();
        Ok(())
    }

    fn press(&mut self, keys: &[Key]) -> Result<(), Refusal> {
        if self.keys.len() + keys.len() > MAX_WAITING_KEYS {
            return Err(Refusal(
                "at most 10,000 keys can wait: let time pass first".into(),
            ));
        }
        self.keys.extend(keys);
        Ok(())
    }
}
