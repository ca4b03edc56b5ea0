//! The wasm module behind the parts that look inside a computer: `word`, `instruction`, `memory`
//! and `listing`.
//!
//! It never changes the exhibit's machine. It reads that machine's recordings and runs a twin of
//! its own, so an exhibit that only runs pays nothing for any of this.
//!
//! | To follow | Read |
//! |---|---|
//! | The twin, and how it keeps up | `twin`, `follower`, `activity` |
//! | Which source is in memory | `program`, `library` |
//! | A word in plain words | `meaning`, `traffic`, `wording` |
//! | One instruction | `trial`, then `stages`, `diagram` and `outcome` |
//! | The map; the listing | `map`; `listing` |
#![warn(missing_docs)]

mod activity;
mod diagram;
mod follower;
mod host;
mod library;
mod listing;
mod map;
mod meaning;
mod outcome;
mod program;
mod stages;
#[cfg(test)]
mod tests;
mod traffic;
mod trial;
mod twin;
mod wording;

use afterglow_machine::{Media, format::Error};
use afterglow_web_source::Source;
use follower::Follower;
use host::Host;
use library::Library;
use listing::{Lister, Page, Pin, Spot};
use map::{Plan, Readout};
use meaning::Meaning;
use program::Program;
use stages::Staging;
use std::{ops::RangeInclusive, rc::Rc};
use tsify::{Ts, Tsify};
use twin::Twin;
use wasm_bindgen::prelude::*;

/// A listing has no more lines than this.
const MOST_LINES: usize = 100;

/// Answers questions about one machine, as it stood at the last `glance` or `follow`.
#[wasm_bindgen]
pub struct Inside {
    host: Host,
    media: Media,
    library: Library,
    /// As of the last `glance`, unless a `follow` has come since.
    glanced: Option<Twin>,
    follower: Option<Follower>,
}

// Keeping up with the machine.
#[wasm_bindgen]
impl Inside {
    /// It knows no source yet, and has not looked at the machine.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        console_error_panic_hook::set_once();
        Self {
            host,
            media: Media::default(),
            library: Library::default(),
            glanced: None,
            follower: None,
        }
    }

    /// Tells it of a program that may be in memory. One that does not assemble is passed over.
    #[wasm_bindgen(js_name = addSource)]
    pub fn add_source(&mut self, source: Ts<Source>, is_edit: bool) -> Result<(), JsError> {
        let source = source.to_rust()?;
        let program = if is_edit {
            Program::assemble(source).map(Rc::new)
        } else {
            library::assemble_once(source)
        };
        if let Some(program) = program {
            self.library.add(program, is_edit);
        }
        Ok(())
    }

    /// Takes the machine as it is now. That is enough for all but the map and the listing.
    pub fn glance(&mut self) -> Result<(), JsError> {
        let twin = self.with_tapes(|host, media| follower::glance(host, media))?;
        self.library.recognise(&twin);
        self.glanced = Some(twin);
        Ok(())
    }

    /// Takes the machine as it is now, with what it has lately done.
    pub fn follow(&mut self) -> Result<(), JsError> {
        let mut last = self.follower.take();
        let follower = self.with_tapes(|host, media| Follower::follow(last.take(), host, media))?;
        self.library.recognise(&follower.twin);
        self.glanced = None;
        self.follower = Some(follower);
        Ok(())
    }

    /// Tapes are copied over only when one is found to be missing.
    fn with_tapes<T>(
        &mut self,
        mut work: impl FnMut(&Host, &Media) -> Result<T, Error>,
    ) -> Result<T, Error> {
        work(&self.host, &self.media).or_else(|_| {
            self.media = self.host.media();
            work(&self.host, &self.media)
        })
    }

    fn followed(&self) -> Result<&Follower, JsError> {
        self.follower
            .as_ref()
            .ok_or_else(|| JsError::new("the machine has not been looked at yet"))
    }

    fn present(&self) -> Result<&Twin, JsError> {
        match &self.glanced {
            Some(twin) => Ok(twin),
            None => Ok(&self.followed()?.twin),
        }
    }
}

// Words and instructions.
#[wasm_bindgen]
impl Inside {
    /// The address that `1750` or `table+3` stands for. A register's name has none.
    pub fn locate(&self, place: &str) -> Result<Option<u32>, JsError> {
        let is_register = self.present()?.register(place).is_some();
        Ok(self.library.evaluate(place).filter(|_| !is_register))
    }

    /// The program's name for an address, or else its number.
    pub fn place(&self, address: u32) -> String {
        wording::place(self.library.in_memory(), address)
    }

    /// A word as a number and as an instruction.
    pub fn meaning(&self, word: u32) -> Result<Ts<Meaning>, JsError> {
        let meaning = Meaning::of(self.present()?.code(), word, self.library.in_memory());
        Ok(meaning.into_ts()?)
    }

    /// The next instruction, carried out on a copy.
    pub fn staging(&self) -> Result<Ts<Staging>, JsError> {
        Ok(Staging::of_next(self.present()?, self.library.in_memory()).into_ts()?)
    }

    fn address(&self, text: &str) -> Result<u32, JsError> {
        let text = text.trim();
        let last = self.present()?.last_address();
        let problem = match self.library.evaluate(text) {
            Some(address) if address <= last => return Ok(address),
            Some(address) => format!("there is no address {address:o}: memory ends at {last:o}"),
            None => format!(
                "the program has no symbol “{text}”: give one of its own, or an octal address"
            ),
        };
        Err(JsError::new(&problem))
    }

    /// Such as `400-432` or `table-table+7`. With no text, all of memory.
    fn range(&self, text: Option<&str>) -> Result<RangeInclusive<u32>, JsError> {
        let Some(text) = text else {
            return Ok(0..=self.present()?.last_address());
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let range = self.address(first)?..=self.address(last)?;
        if range.is_empty() {
            return Err(JsError::new(&format!(
                "that range runs backwards: write {last}-{first}"
            )));
        }
        Ok(range)
    }

    /// As much of a range as memory has.
    fn within_memory(&self, first: u32, last: u32) -> Result<RangeInclusive<u32>, JsError> {
        Ok(first..=last.min(self.present()?.last_address()))
    }
}

// The map and the listing.
#[wasm_bindgen]
impl Inside {
    /// How a range is laid out on a map of so many pixels. `is_zoomed` takes only what is in use.
    pub fn plan(
        &self,
        range: Option<String>,
        is_zoomed: bool,
        width: f64,
        height: f64,
    ) -> Result<Ts<Plan>, JsError> {
        let Follower { twin, activity, .. } = self.followed()?;
        let program = self.library.in_memory();
        let range = if is_zoomed {
            map::extent(twin, activity, program)
        } else {
            self.range(range.as_deref())?
        };
        let plan = Plan::new(twin, program, range, width, height);
        Ok(plan.into_ts()?)
    }

    /// Four bytes for each cell of a plan: whether it holds anything, and how brightly it is marked
    /// as read, as written and as executed. A mark begins to fade after `fresh` instructions.
    pub fn marks(
        &self,
        first: u32,
        last: u32,
        words_in_cell: u32,
        fresh: f64,
    ) -> Result<Vec<u8>, JsError> {
        let Follower { twin, activity, .. } = self.followed()?;
        let range = self.within_memory(first, last)?;
        Ok(map::marks(
            twin,
            activity,
            range,
            words_in_cell.max(1),
            fresh,
        ))
    }

    /// Which of some addresses was used last; or else the first.
    pub fn freshest(&self, first: u32, last: u32) -> Result<u32, JsError> {
        Ok(map::freshest(
            &self.followed()?.activity,
            self.within_memory(first, last)?,
        ))
    }

    /// What an address holds, and when it was last used.
    pub fn readout(&self, address: u32) -> Result<Ts<Readout>, JsError> {
        let Follower { twin, activity, .. } = self.followed()?;
        Ok(Readout::of(twin, activity, self.library.in_memory(), address).into_ts()?)
    }

    /// So many lines: round the machine's instruction if it `follows`, and else the busiest.
    /// `range` keeps them within two addresses, or has them begin at one.
    pub fn page(
        &self,
        range: Option<String>,
        lines: usize,
        follows: bool,
        last_top: Option<Ts<Spot>>,
    ) -> Result<Ts<Page>, JsError> {
        let Follower { twin, activity, .. } = self.followed()?;
        let pin = match range.as_deref() {
            None => Pin::Free,
            Some(text) if text.contains('-') => Pin::Within(self.range(Some(text))?),
            Some(text) => Pin::At(self.address(text)?),
        };
        let lister = Lister {
            twin,
            activity,
            program: self.library.in_memory(),
            lines: lines.clamp(1, MOST_LINES),
            pin,
        };
        let last_top = last_top.map(|top| top.to_rust()).transpose()?;
        Ok(lister.page(follows, last_top).into_ts()?)
    }
}
