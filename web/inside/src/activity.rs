//! What the last so many instructions did to memory, and where their time went.
//!
//! Ages are counted in instructions, so a machine that has stopped still shows what it last did.

use crate::{
    traffic::Traffic,
    twin::{Code, Cycle},
};
use afterglow_machine::Micros;
use std::collections::VecDeque;

/// How many instructions are remembered: about two seconds of either computer's work.
pub const REMEMBERED: u64 = 200_000;
/// The most memory that any computer has.
const MOST_WORDS: usize = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Written,
    Executed,
}

impl Access {
    pub const ALL: [Self; 3] = [Self::Read, Self::Written, Self::Executed];
}

/// One instruction that has been carried out.
#[derive(Clone, Copy)]
struct Turn {
    address: u32,
    time: u32,
}

pub struct Activity {
    /// How many instructions the machine has finished.
    count: u64,
    /// For each address and access, one more than `count` as it last happened; or 0.
    stamps: Vec<[u64; 3]>,
    turns: VecDeque<Turn>,
    under_way: Option<Turn>,
    /// The time of `turns`, for each address.
    spent: Vec<Micros>,
}

impl Activity {
    /// With nothing remembered, for a machine that has finished so many instructions.
    pub fn new(count: u64) -> Self {
        Self {
            count,
            stamps: vec![[0; 3]; MOST_WORDS],
            turns: VecDeque::new(),
            under_way: None,
            spent: vec![0; MOST_WORDS],
        }
    }

    /// How many instructions have ended since this last happened, if that is remembered.
    pub fn age(&self, address: u32, access: Access) -> Option<u64> {
        let stamp = self.stamps.get(address as usize)?[access as usize];
        let age = self.count - stamp.checked_sub(1)?;
        (age < REMEMBERED).then_some(age)
    }

    /// Each address whose instruction has taken any time, with that time.
    pub fn times(&self) -> impl Iterator<Item = (u32, Micros)> {
        (0..)
            .zip(self.spent.iter().copied())
            .filter(|&(_, time)| time > 0)
    }

    /// The address of the instruction that has begun and not ended.
    pub fn under_way(&self) -> Option<u32> {
        self.under_way.map(|turn| turn.address)
    }

    pub fn mark(&mut self, address: u32, access: Access) {
        if let Some(stamps) = self.stamps.get_mut(address as usize) {
            stamps[access as usize] = self.count + 1;
        }
    }

    pub fn see(&mut self, code: Code, cycle: Cycle, address: u32) {
        match cycle {
            Cycle::Fetch => {
                self.mark(address, Access::Executed);
                self.under_way = Some(Turn { address, time: 0 });
            }
            Cycle::FetchForXct => self.mark(address, Access::Executed),
            Cycle::Defer => self.mark(address, Access::Read),
            Cycle::Store => self.mark(address, Access::Written),
            Cycle::Execute(instruction) => {
                let traffic = Traffic::of(code, instruction);
                if traffic.reads_into.is_some() {
                    self.mark(address, Access::Read);
                }
                if traffic.writes_from.is_some() {
                    self.mark(address, Access::Written);
                }
            }
        }
    }

    /// The machine has worked or waited for so long, and has now finished `count` instructions.
    pub fn pass(&mut self, time: Micros, count: u64) {
        if let Some(turn) = &mut self.under_way {
            let time = u32::try_from(time).unwrap_or(u32::MAX);
            turn.time = turn.time.saturating_add(time);
        }
        if count == self.count {
            return;
        }
        self.count = count;
        if let Some(turn) = self.under_way.take() {
            self.remember(turn);
        }
    }

    fn remember(&mut self, turn: Turn) {
        if self.turns.len() as u64 == REMEMBERED
            && let Some(oldest) = self.turns.pop_front()
        {
            self.spent[oldest.address as usize % MOST_WORDS] -= Micros::from(oldest.time);
        }
        self.spent[turn.address as usize % MOST_WORDS] += Micros::from(turn.time);
        self.turns.push_back(turn);
    }
}
