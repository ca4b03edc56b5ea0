//! Saved games, and the dialogues that choose one.

use super::{
    Agi,
    cycle::Phase,
    dialogue::{Dialogue, Outcome, Purpose},
    display::{Rect, WHITE_ON_BLACK},
    menu::turn,
    stored::{name_of_save, read_save, write_save},
    world::{World, flag, var},
};
use crate::keys::{DOWN, ENTER, ESCAPE, Key, UP};
use afterglow_machine::Refusal;
use alloc::{format, vec::Vec};

pub const SLOTS: u8 = 12;
const LONGEST_NAME: u8 = 26;
/// The original's saves were about this big, which is what the floppy drive is charged for.
const TYPICAL_BYTES: usize = 3000;

impl Agi {
    /// The bytes of a save, for the host to keep.
    pub fn saved(&self, slot: u8) -> Option<&[u8]> {
        self.saves.get(usize::from(slot))?.as_deref()
    }

    /// Whether the player is choosing a slot to save in, or naming the save.
    pub fn is_saving(&self) -> bool {
        match &self.dialogue {
            Some(Dialogue::Slots { saves, .. }) => *saves,
            Some(Dialogue::Prompt(prompt)) => matches!(prompt.purpose, Purpose::NameOfSave(_)),
            _ => false,
        }
    }

    fn name_of(&self, slot: u8) -> Option<Vec<u8>> {
        name_of_save(self.saved(slot)?).ok()
    }

    fn fill_slot(&mut self, slot: u8, bytes: Vec<u8>) {
        self.saves
            .resize(self.saves.len().max(usize::from(slot) + 1), None);
        self.saves[usize::from(slot)] = Some(bytes);
    }

    pub(super) fn put_save(&mut self, slot: u8, bytes: &[u8]) -> Result<(), Refusal> {
        if !bytes.is_empty() {
            read_save(bytes)?;
            self.fill_slot(slot, bytes.into());
        } else if let Some(save) = self.saves.get_mut(usize::from(slot)) {
            *save = None;
        }
        Ok(())
    }

    pub(super) fn save(&mut self, slot: u8, name: &[u8]) {
        // A save holds no tune, so it must hold the flag that says that the tune is over.
        self.stop_sound();
        self.fill_slot(slot, write_save(name, self));
        self.drive.transfer(TYPICAL_BYTES, self.now);
        self.pace.effort += 2000;
        if !self.output.saved.contains(&slot) {
            self.output.saved.push(slot);
        }
    }

    /// Closes whatever is open, and restores a save of this game as the Restore dialogue would.
    ///
    /// The game should have run a little, for its menus are in no save. This is no input, so a
    /// recording must begin from a snapshot taken after it.
    pub fn resume_from(&mut self, save: &[u8]) -> Result<(), Refusal> {
        let (game, world) = read_save(save)?;
        if Some(game) != self.medium {
            return Err(Refusal(
                "this save belongs to another game: load that game first".into(),
            ));
        }
        self.dialogue = None;
        self.menu.is_wanted = false;
        self.close_windows();
        // The dialogue is always opened by a logic, which then has no more to wait for.
        self.phase = Phase::Logic;
        self.pace.naps = 0;
        self.pace.looked_for_key = None;
        self.restore_world(world)
    }

    fn restore_slot(&mut self, slot: u8) -> Result<(), Refusal> {
        let (game, mut world) = read_save(self.saved(slot).unwrap_or(&[]))?;
        if Some(game) != self.medium {
            self.output.foreign_save = Some(slot);
            return Ok(());
        }
        // After `set.simple`, the game goes on saving under the name that was chosen.
        if self.world.simple_name.is_some() {
            world.simple_name = self.name_of(slot);
        }
        self.restore_world(world)
    }

    fn restore_world(&mut self, world: World) -> Result<(), Refusal> {
        self.output.restored = true;
        self.stop_sound();
        self.world = world;
        self.world.flags[flag::RESTORED] = true;
        self.drive.transfer(TYPICAL_BYTES, self.now);
        self.pace.effort += 2000;
        self.menu.enable(None, true);
        self.line.typed.clear();
        self.enter_graphics_mode();
        self.abandon_logics()
    }

    pub(super) fn offer_slots(&mut self, saves: bool) -> Result<(), Refusal> {
        let first = |test: &dyn Fn(Option<Vec<u8>>) -> bool| {
            (0..SLOTS).find(|slot| test(self.name_of(*slot)))
        };
        let (free, used) = (first(&|name| name.is_none()), first(&|name| name.is_some()));
        let simple_name = self.world.simple_name.clone();
        let named = first(&|name| name.is_some() && name == simple_name);
        if saves {
            match (simple_name, named.or(free)) {
                (Some(name), Some(slot)) => self.save(slot, &name),
                (_, slot) => self.list_slots(true, slot.unwrap_or(0)),
            }
        } else {
            match (named, used) {
                (Some(slot), _) => self.restore_slot(slot)?,
                (None, Some(slot)) => self.list_slots(false, slot),
                (None, None) => self.ask(b"No game has been saved yet.", Outcome::Resume),
            }
        }
        Ok(())
    }

    fn list_slots(&mut self, saves: bool, chosen: u8) {
        let line = |slot: u8| {
            let mut line = format!("{:2} ", slot + 1).into_bytes();
            line.extend(self.name_of(slot).unwrap_or(b"-".into()));
            line.resize(usize::from(LONGEST_NAME) + 4, b' ');
            line
        };
        let heading: &[u8] = if saves {
            b"Save the game where?\n"
        } else {
            b"Restore which game?\n"
        };
        let mut lines = Vec::from([heading.into()]);
        lines.extend((0..SLOTS).map(line));
        lines.push(b"\nArrows and Enter, or Esc".into());
        let marked = line(chosen % SLOTS);
        let (row, column) = self.draw_window(&lines.join(&b'\n'), None, 34);
        self.write(row + 2 + chosen % SLOTS, column, &marked, WHITE_ON_BLACK);
        self.dialogue = Some(Dialogue::Slots { saves, chosen });
    }

    pub(super) fn attend_slots(
        &mut self,
        saves: bool,
        chosen: u8,
        key: Key,
    ) -> Result<(), Refusal> {
        match key {
            ESCAPE => self.close_windows(),
            ENTER if saves => {
                let vars = &self.world.vars;
                let fresh = format!("Room {}, score {}", vars[var::ROOM], vars[var::SCORE]);
                let (row, column) =
                    self.draw_window(b"Name it, and then press Enter.\n\n", None, 34);
                self.fill(Rect::of_cells(row + 2, column, 1, 30), 0);
                self.display.cursor = (row + 2, column);
                self.prompt(
                    Purpose::NameOfSave(chosen % SLOTS),
                    fresh.as_bytes(),
                    LONGEST_NAME,
                );
            }
            ENTER if self.saved(chosen).is_some() => {
                self.close_windows();
                self.restore_slot(chosen)?;
            }
            _ => self.list_slots(
                saves,
                turn(
                    chosen,
                    i16::from(key == DOWN) - i16::from(key == UP),
                    SLOTS.into(),
                ),
            ),
        }
        Ok(())
    }
}
