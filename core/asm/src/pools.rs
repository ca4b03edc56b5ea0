//! The pools of constants and of variables.
//!
//! Each `constants` or `variables` places all that have been used since the one before. A use
//! comes before its pool, so the first pass measures the pools and the second refers to them.

use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

#[derive(Clone, Copy)]
struct ConstantPool {
    address: u32,
    size: usize,
}

#[derive(Default)]
pub struct Constants {
    pools: Vec<ConstantPool>,
    /// How many pools this pass has gone by.
    passed: usize,
    /// In the first pass, the size of the next pool so far.
    reserved: usize,
    /// In the second, its values so far, each with its place in it.
    places: BTreeMap<Word, usize>,
}

/// What goes where a `constants` stands.
pub struct PoolContents {
    pub values: Vec<Word>,
    /// The words that were reserved, and are not needed because equal constants share one.
    pub spare_words: usize,
}

impl Constants {
    pub fn rewind(&mut self) {
        self.passed = 0;
    }

    /// Values are unknown in the first pass, so there every `(` reserves a word.
    pub fn reserve_word(&mut self) {
        self.reserved += 1;
    }

    /// In the first pass: the next pool is at this address.
    pub fn locate_pool(&mut self, address: u32) {
        let size = core::mem::take(&mut self.reserved);
        self.pools.push(ConstantPool { address, size });
    }

    /// In the second pass: the address of a word that holds the value; `None` if no pool follows.
    pub fn address_of(&mut self, value: Word) -> Option<u32> {
        let pool = self.pools.get(self.passed)?;
        let next_place = self.places.len();
        let place = *self.places.entry(value).or_insert(next_place);
        Some(pool.address + place as u32)
    }

    /// Goes by the next pool.
    pub fn take_pool(&mut self) -> PoolContents {
        let size = self.pools.get(self.passed).map_or(0, |pool| pool.size);
        self.passed += 1;
        let mut values = vec![0; self.places.len()];
        for (value, place) in core::mem::take(&mut self.places) {
            values[place] = value;
        }
        PoolContents {
            spare_words: size.saturating_sub(values.len()),
            values,
        }
    }
}

#[derive(Default)]
pub struct Variables {
    /// In the first pass, those that wait for the next pool, in the order of their first use.
    pub unplaced: Vec<String>,
    pool_sizes: Vec<usize>,
    /// How many pools this pass has gone by.
    passed: usize,
}

impl Variables {
    pub fn rewind(&mut self) {
        self.passed = 0;
    }

    /// In the first pass: the next pool has so many words.
    pub fn measure_pool(&mut self, size: usize) {
        self.pool_sizes.push(size);
    }

    /// Goes by the next pool, and gives its size.
    pub fn take_pool(&mut self) -> usize {
        let size = self.pool_sizes.get(self.passed).copied();
        self.passed += 1;
        size.unwrap_or(0)
    }
}
