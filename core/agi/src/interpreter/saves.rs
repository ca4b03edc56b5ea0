//! Saved games, and the dialogues that choose one.
//!
//! Both are our own, and not Sierra's. The machine holds each save's bytes in a slot. A host reads
//! them with [`Agi::saved`], and puts them back on a later visit with `Input::Save`.

use super::{
    agi::Agi,
    state::{
        deeds::Subject,
        dialogue::{Dialogue, Outcome, Purpose},
        display::{BLACK, Colours, TextPosition},
        menu::wrapping_step,
        progress::{Phase, effort},
        world::World,
    },
    stored::{name_of_save, read_save, write_save},
    windows::WindowLayout,
};
use crate::{
    keys::{DOWN, ENTER, ESCAPE, Key, UP},
    reserved::{flag, var},
};
use afterglow_machine::Refusal;
use alloc::{format, vec::Vec};

/// How many saves a game can have.
pub const SLOTS: u8 = 12;
const MAX_NAME_LENGTH: u8 = 26;
/// The columns of a line in the list: a slot's number, its name, and spaces.
const LINE_WIDTH: usize = MAX_NAME_LENGTH as usize + 4;
/// Both windows begin with a heading and a blank line.
pub(super) const HEADING_LINES: u8 = 2;
/// The original's saves were about this big, which is what the floppy drive is charged for.
const TYPICAL_BYTES: usize = 3000;

impl Agi {
    /// The bytes of the save in a slot, for the host to keep.
    pub fn saved(&self, slot: u8) -> Option<&[u8]> {
        self.saves.get(usize::from(slot))?.as_deref()
    }

    /// Whether the player is choosing a slot to save in, or naming the save.
    pub fn is_saving(&self) -> bool {
        match &self.dialogue {
            Some(Dialogue::Slots { is_saving, .. }) => *is_saving,
            Some(Dialogue::Prompt(prompt)) => matches!(prompt.purpose, Purpose::NameOfSave(_)),
            _ => false,
        }
    }

    /// Closes whatever is open, and restores a save of this game as the Restore dialogue would.
    ///
    /// The game should have run a little, because its menus are in no save. This is not an input,
    /// so a recording must begin from a snapshot that is taken after it.
    pub fn resume_from(&mut self, save: &[u8]) -> Result<(), Refusal> {
        let save = read_save(save)?;
        if Some(save.game) != self.medium {
            return Err(Refusal(
                "this save belongs to another game: load that game first".into(),
            ));
        }
        self.dialogue = None;
        self.menu_bar.is_wanted = false;
        self.close_windows();
        // The dialogue is always opened by a logic, which then has no more to wait for.
        self.phase = Phase::Logic;
        self.timing.sleeps = 0;
        self.timing.looked_for_key = None;
        self.restore_world(save.world)
    }

    /// For a host's input. No bytes empty the slot.
    pub(super) fn put_save(&mut self, slot: u8, bytes: &[u8]) -> Result<(), Refusal> {
        if slot >= SLOTS {
            return Err(Refusal(format!("there are only {SLOTS} slots for saves")));
        }
        if !bytes.is_empty() {
            read_save(bytes)?;
            self.fill_slot(slot, bytes.to_vec());
        } else if let Some(save) = self.saves.get_mut(usize::from(slot)) {
            *save = None;
        }
        Ok(())
    }

    fn fill_slot(&mut self, slot: u8, bytes: Vec<u8>) {
        let index = usize::from(slot);
        if index >= self.saves.len() {
            self.saves.resize(index + 1, None);
        }
        self.saves[index] = Some(bytes);
    }

    fn name_in_slot(&self, slot: u8) -> Option<Vec<u8>> {
        name_of_save(self.saved(slot)?).ok()
    }

    /// The slot whose save has the name that `set.simple` gave.
    fn simple_slot(&self) -> Option<u8> {
        let name = self.world.simple_name.as_ref()?;
        (0..SLOTS).find(|slot| self.name_in_slot(*slot).as_ref() == Some(name))
    }

    /// `save.game`. After `set.simple` it asks nothing, unless every slot is taken.
    pub(super) fn save_game(&mut self) {
        let free_slot = (0..SLOTS).find(|slot| self.name_in_slot(*slot).is_none());
        let slot = self.simple_slot().or(free_slot);
        if let Some(name) = self.world.simple_name.clone()
            && let Some(slot) = slot
        {
            self.save(slot, &name);
        } else {
            self.list_slots(true, slot.unwrap_or(0));
        }
    }

    /// `restore.game`.
    pub(super) fn restore_game(&mut self) -> Result<(), Refusal> {
        if let Some(slot) = self.simple_slot() {
            return self.restore_slot(slot);
        }
        match (0..SLOTS).find(|slot| self.name_in_slot(*slot).is_some()) {
            Some(slot) => self.list_slots(false, slot),
            None => self.ask(b"No game has been saved yet.", Outcome::Resume),
        }
        Ok(())
    }

    pub(super) fn save(&mut self, slot: u8, name: &[u8]) {
        // A save holds no tune, so it must hold the flag that says that the tune is over.
        self.stop_sound();
        self.fill_slot(slot, write_save(name, self));
        self.transfer(Subject::Save, TYPICAL_BYTES);
        self.timing.effort += effort::SAVE_OR_RESTORE;
        if !self.output.saved.contains(&slot) {
            self.output.saved.push(slot);
        }
    }

    fn restore_slot(&mut self, slot: u8) -> Result<(), Refusal> {
        let mut save = read_save(self.saved(slot).unwrap_or(&[]))?;
        if Some(save.game) != self.medium {
            self.output.foreign_save = Some(slot);
            return Ok(());
        }
        // After `set.simple`, the game goes on saving under the name that was chosen.
        if self.world.simple_name.is_some() {
            save.world.simple_name = self.name_in_slot(slot);
        }
        self.restore_world(save.world)
    }

    fn restore_world(&mut self, world: World) -> Result<(), Refusal> {
        self.output.restored = true;
        self.stop_sound();
        self.world = world;
        self.world.flags[flag::RESTORED] = true;
        self.transfer(Subject::Save, TYPICAL_BYTES);
        self.timing.effort += effort::SAVE_OR_RESTORE;
        self.menu_bar.enable_all();
        self.line.typed.clear();
        self.enter_graphics_mode();
        self.rerun_logic_0()
    }

    fn slot_line(&self, slot: u8) -> Vec<u8> {
        let mut line = format!("{:2} ", slot + 1).into_bytes();
        line.extend(self.name_in_slot(slot).unwrap_or(b"-".into()));
        line.resize(LINE_WIDTH, b' ');
        line
    }

    fn list_slots(&mut self, is_saving: bool, chosen: u8) {
        let heading = if is_saving {
            "Save the game where?\n\n"
        } else {
            "Restore which game?\n\n"
        };
        let mut text = Vec::from(heading);
        for slot in 0..SLOTS {
            text.extend(self.slot_line(slot));
            text.push(b'\n');
        }
        text.extend(b"\nArrows and Enter, or Esc");
        let mut position = self.draw_window(&text, WindowLayout::WIDE);
        let marked = chosen % SLOTS;
        position.row += HEADING_LINES + marked;
        self.write(position, &self.slot_line(marked), Colours::WHITE_ON_BLACK);
        self.dialogue = Some(Dialogue::Slots { is_saving, chosen });
    }

    pub(super) fn handle_slots_key(
        &mut self,
        is_saving: bool,
        chosen: u8,
        key: Key,
    ) -> Result<(), Refusal> {
        match key {
            ESCAPE => self.close_windows(),
            ENTER if is_saving => self.ask_for_name(chosen % SLOTS),
            ENTER if self.saved(chosen).is_some() => {
                self.close_windows();
                self.restore_slot(chosen)?;
            }
            UP => self.list_slots(is_saving, wrapping_step(chosen, -1, SLOTS.into())),
            DOWN => self.list_slots(is_saving, wrapping_step(chosen, 1, SLOTS.into())),
            _ => self.list_slots(is_saving, chosen % SLOTS),
        }
        Ok(())
    }

    fn ask_for_name(&mut self, slot: u8) {
        let vars = &self.world.vars;
        let suggestion = format!("Room {}, score {}", vars[var::ROOM], vars[var::SCORE]);
        let start = self.draw_window(b"Name it, and then press Enter.\n\n", WindowLayout::WIDE);
        let field = TextPosition::new(start.row + HEADING_LINES, start.column);
        self.fill(field.area(1, LINE_WIDTH), BLACK);
        self.display.cursor = field;
        self.open_prompt(
            Purpose::NameOfSave(slot),
            suggestion.as_bytes(),
            MAX_NAME_LENGTH,
        );
    }
}
