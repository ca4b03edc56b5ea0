//! The visitor's saves. The page keeps them, and the machine is given them whenever it may lack
//! some: a rewind takes a machine back to before they were made, and a link has somebody else's.

use afterglow_agi::{Agi, Input, interpreter::SLOTS};
use afterglow_machine::{Refusal, Session};
use afterglow_web_host::{Context, js::as_bytes};
use serde::Serialize;
use std::mem;
use tsify::Tsify;

/// Of news that nobody has taken, the latest so many items are kept.
const MAX_NEWS: usize = 100;

/// What the player has done that concerns whoever keeps their saves.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SaveNews {
    /// The game has saved.
    #[serde(rename_all = "camelCase")]
    Saved {
        slot: u8,
        #[serde(serialize_with = "as_bytes")]
        #[tsify(type = "Uint8Array")]
        bytes: Vec<u8>,
        /// The player could see what the page had in that slot, and so meant to replace it.
        was_seen: bool,
    },
    /// The player has chosen a save that belongs to another build of the game.
    Wanted {
        #[serde(serialize_with = "as_bytes")]
        #[tsify(type = "Uint8Array")]
        save: Vec<u8>,
    },
    /// The player has left the game that was under way, for a new one or a saved one.
    #[serde(rename_all = "camelCase")]
    Turned { is_new_game: bool },
}

#[derive(Default)]
struct Slot {
    /// What the page has for it. With nothing it is left alone, and with no bytes it is emptied.
    kept: Option<Vec<u8>>,
    /// The machine does not hold what the page does.
    is_unseen: bool,
}

#[derive(Default)]
pub struct Slots {
    slots: [Slot; SLOTS as usize],
    /// The machine may lack some of what is kept.
    are_due: bool,
    news: Vec<SaveNews>,
}

impl Slots {
    /// Has the slot hold this from now on, whatever is rewound.
    pub fn offer(&mut self, number: u8, bytes: Vec<u8>) {
        if let Some(slot) = self.slots.get_mut(usize::from(number)) {
            slot.kept = Some(bytes);
            self.are_due = true;
        }
    }

    /// The machine has leapt to another time.
    pub fn mark_due(&mut self) {
        self.are_due = true;
    }

    /// The machine may have another game now. News of the last one is still to be taken.
    pub fn forget_saves(&mut self) {
        self.slots = Default::default();
        self.are_due = false;
    }

    pub fn take_news(&mut self) -> Vec<SaveNews> {
        mem::take(&mut self.news)
    }

    /// Call it before time passes.
    pub fn fill(&mut self, session: &mut Session<Agi>, context: &mut Context) {
        // An input would cut a replay short.
        if !self.are_due || session.is_replaying() {
            return;
        }
        // A slot that the player has seen empty must not be filled under their hand.
        let must_wait = session.machine().is_saving();
        self.are_due = must_wait;
        for (number, slot) in (0..).zip(&mut self.slots) {
            let held = session.machine().saved(number).unwrap_or_default();
            slot.is_unseen = slot.kept.as_deref() != Some(held);
            let Some(kept) = slot.kept.as_ref().filter(|_| slot.is_unseen && !must_wait) else {
                continue;
            };
            match session.input_from_host(Input::Save(number, kept.clone())) {
                Ok(()) => slot.is_unseen = false,
                Err(Refusal(why)) => {
                    context.notify(why);
                    slot.kept = None;
                }
            }
        }
    }

    /// Call it after time has passed. What a replay saves was kept when it first happened.
    pub fn collect(&mut self, agi: &mut Agi, is_news: bool) {
        let saved = mem::take(&mut agi.output.saved);
        let foreign = agi.output.foreign_save.take();
        let restarted = mem::take(&mut agi.output.restarted);
        let restored = mem::take(&mut agi.output.restored);
        if !is_news {
            return;
        }
        for number in saved {
            let bytes = agi.saved(number).unwrap_or_default();
            self.offer(number, bytes.into());
            let slot = self.slots.get(usize::from(number));
            self.report(SaveNews::Saved {
                slot: number,
                bytes: bytes.into(),
                was_seen: slot.is_some_and(|slot| !slot.is_unseen),
            });
        }
        if let Some(save) = foreign.and_then(|number| agi.saved(number)) {
            self.report(SaveNews::Wanted { save: save.into() });
        }
        if restarted || restored {
            let is_new_game = restarted;
            self.report(SaveNews::Turned { is_new_game });
        }
    }

    fn report(&mut self, news: SaveNews) {
        if self.news.len() == MAX_NEWS {
            self.news.remove(0);
        }
        self.news.push(news);
    }
}
