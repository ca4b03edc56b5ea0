//! Constants and variables, which the first pass counts and places.

use crate::{
    assembler::{Assembler, Outcome},
    diagnostic::error,
    expression::Value,
    source::Span,
    symbols::Symbol,
};
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String, vec::Vec};

#[derive(Default)]
pub struct Pools {
    /// The address and size of each `constants`, and the size of each `variables`.
    constant_pools: Vec<(u32, usize)>,
    variable_pools: Vec<usize>,
    /// How many of each this pass has met.
    constants_met: usize,
    variables_met: usize,
    /// Values are unknown in the first pass, so there every `(` reserves a word.
    reserved: usize,
    /// The values for the next pool, each with its place in it.
    constants: BTreeMap<Word, u32>,
    pub unplaced_variables: Vec<String>,
}

impl Pools {
    pub fn rewind(&mut self) {
        (self.constants_met, self.variables_met) = (0, 0);
    }
}

impl Assembler<'_> {
    /// The address of a word that holds the value.
    pub fn constant(&mut self, value: Value, span: Span) -> Outcome<Value> {
        let pools = &mut self.pools;
        if !self.pass.is_second {
            pools.reserved += 1;
            return Ok(None);
        }
        let Some(&(address, _)) = pools.constant_pools.get(pools.constants_met) else {
            let fault = error(
                span,
                "this constant has no place",
                "add a line that says `constants` below it",
            );
            return self.report(fault).map(|()| None);
        };
        let next = pools.constants.len() as u32;
        Ok(Some(
            address + *pools.constants.entry(value.unwrap_or(0)).or_insert(next),
        ))
    }

    pub fn place_constants(&mut self, span: Span) -> Outcome {
        let pools = &mut self.pools;
        if !self.pass.is_second {
            pools
                .constant_pools
                .push((self.pass.location, core::mem::take(&mut pools.reserved)));
        }
        let size = pools
            .constant_pools
            .get(pools.constants_met)
            .map_or(0, |(_, size)| *size);
        pools.constants_met += 1;
        let mut constants: Vec<(Word, u32)> =
            core::mem::take(&mut pools.constants).into_iter().collect();
        constants.sort_unstable_by_key(|(_, place)| *place);
        constants
            .iter()
            .try_for_each(|(value, _)| self.emit(Some(*value), span))?;
        self.reserve(size.saturating_sub(constants.len()), span)
    }

    pub fn place_variables(&mut self, span: Span) -> Outcome {
        let pools = &mut self.pools;
        if !self.pass.is_second {
            let mut names = core::mem::take(&mut pools.unplaced_variables);
            names.retain(|name| self.symbols.get(name) == Some(Symbol::Variable));
            pools.variable_pools.push(names.len());
            for (address, name) in (self.pass.location..).zip(names) {
                self.symbols.set(&name, Symbol::Label(address));
            }
        }
        let size = pools
            .variable_pools
            .get(pools.variables_met)
            .copied()
            .unwrap_or(0);
        pools.variables_met += 1;
        self.reserve(size, span)
    }
}
