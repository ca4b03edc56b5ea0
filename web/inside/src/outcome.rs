//! What an instruction was seen to do, told by comparing the machine before and after it.

use crate::{
    diagram::{Location, held, number_in, working_registers},
    program::Program,
    traffic::{Flow, Register, Traffic},
    trial::Trial,
    twin::Code,
    wording,
};
use afterglow_devices::{
    computer::State,
    word::{ONES, Word},
};
use afterglow_pdp1::order_code::{LAW, code_of};
use serde::Serialize;
use tsify::Tsify;

/// A word that travels between two boxes, which go by their names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct Transfer {
    pub from: String,
    pub to: String,
    /// In octal.
    pub digits: String,
}

impl Transfer {
    pub fn of_word(from: Location, to: Location, word: Word) -> Self {
        Self {
            digits: format!("{word:06o}"),
            ..Self::of_address(from, to, word)
        }
    }

    pub fn of_address(from: Location, to: Location, address: u32) -> Self {
        Self {
            from: from.name(),
            to: to.name(),
            digits: format!("{address:o}"),
        }
    }
}

pub struct Outcome<'a> {
    pub trial: &'a Trial,
    pub program: Option<&'a Program>,
    /// The one that was obeyed in the end, which after an `xct` is not the one at PC.
    pub instruction: Word,
    pub operand: Option<u32>,
    /// Where a jump takes its address from.
    pub jumps_by: Register,
}

impl Outcome<'_> {
    fn traffic(&self) -> Traffic {
        Traffic::of(self.trial.before.code(), self.instruction)
    }

    /// Where the program goes on, unless that is simply the next word.
    fn diversion(&self) -> Option<u32> {
        let pc = held(&self.trial.after, Register::Pc);
        (pc != self.trial.before.counter_after_fetch()).then_some(pc)
    }

    pub fn transfers(&self) -> Vec<Transfer> {
        let Trial { before, after, .. } = self.trial;
        let traffic = self.traffic();
        let at = Location::Register;
        let mut transfers = Vec::new();
        if let Some(address) = self.operand {
            let cell = Location::Memory(address);
            let read = |to| Transfer::of_word(cell, at(to), before.word(address));
            let write = |from| Transfer::of_word(at(from), cell, after.word(address));
            transfers.extend(traffic.reads_into.map(read));
            transfers.extend(traffic.writes_from.map(write));
        } else if traffic.flow == Flow::Onward {
            transfers.extend(self.between_registers());
        }
        if let Flow::Call(link) = traffic.flow {
            transfers.push(Transfer::of_word(
                at(Register::Pc),
                at(link),
                held(after, link),
            ));
        }
        if let Some(pc) = self.diversion().filter(|_| traffic.flow != Flow::Skip) {
            transfers.push(Transfer::of_address(
                at(self.jumps_by),
                at(Register::Pc),
                pc,
            ));
        }
        transfers
    }

    /// The words that have gone from one register to another as they were.
    fn between_registers(&self) -> Vec<Transfer> {
        let Trial { before, after, .. } = self.trial;
        let code = before.code();
        let copy = |from, to| {
            Transfer::of_word(
                Location::Register(from),
                Location::Register(to),
                held(after, to),
            )
        };
        if matches!(code, Code::Pdp1 { .. }) {
            let is_law = code_of(self.instruction) == LAW;
            return Vec::from_iter(is_law.then(|| copy(Register::Instruction, Register::Ac)));
        }
        let registers = working_registers(code);
        let copied_to = |&to: &Register| {
            let word = held(after, to);
            // A register that is cleared or filled has not had that word from another.
            let is_news = word != held(before, to) && !matches!(word, 0 | ONES);
            let from = registers
                .iter()
                .find(|&&from| is_news && held(before, from) == word)?;
            Some(copy(*from, to))
        };
        registers.iter().filter_map(copied_to).collect()
    }

    /// Each thing that changed, and then the time that it all took.
    pub fn sentences(&self) -> Vec<String> {
        let Trial {
            before,
            after,
            output,
            ..
        } = self.trial;
        let mut told = Vec::new();
        for &register in working_registers(before.code()) {
            let [old, new] = [before, after].map(|twin| number_in(register, held(twin, register)));
            if old != new {
                let name = Location::Register(register).name();
                told.push(format!("{name} goes from {old} to {new}."));
            }
        }
        if let Some(address) = self
            .operand
            .filter(|_| self.traffic().writes_from.is_some())
        {
            let [old, new] = [before, after].map(|twin| wording::signed(twin.word(address)));
            told.push(if old == new {
                format!("The word there was {old} already.")
            } else {
                format!("The word there goes from {old} to {new}.")
            });
        }
        if before.register("ov") == Some(0) && after.register("ov") == Some(1) {
            told.push("The answer does not fit, which is an overflow.".into());
        }
        if let Some(flash) = output.flashes.first() {
            let place = format!("x = {}, y = {}", flash.point.x, flash.point.y);
            told.push(format!("A point lights at {}.", place.replace('-', "−")));
        }
        told.extend(self.course());
        let time = wording::counted(after.now() - before.now());
        told.push(format!("In all it took {time} µs."));
        told
    }

    /// Where the program goes on.
    fn course(&self) -> Option<String> {
        if self.trial.after.status().state == State::Halted {
            return Some("The machine has halted.".into());
        }
        let target = self
            .diversion()
            .map(|pc| wording::number_and_name(self.program, pc));
        match (self.traffic().flow, target) {
            (Flow::Onward, _) => None,
            (Flow::Skip, Some(target)) => {
                Some(format!("It skips: PC moves on again, to {target}."))
            }
            (Flow::Skip, None) => Some("This time it does not skip.".into()),
            (_, Some(target)) => Some(format!("PC becomes {target}.")),
            (_, None) => Some("This time the program goes on with the next word.".into()),
        }
    }
}
