//! A program's symbols, and how they have moved as edited programs were put into the machine.
//!
//! Captions and scripts name places by symbol. The moves are kept with their times, so that the
//! right addresses are in force at any point of a rewind.

use crate::js::Untyped;
use afterglow_machine::Micros;
use serde::Serialize;
use tsify::Tsify;

// Moves may come from a link, so there is a limit to each of their dimensions.
const MAX_MOVES: usize = 100;
const MAX_SYMBOLS: usize = 4096;
const MAX_NAME_BYTES: usize = 64;

/// A name that a program's source gives to an address or a word.
#[derive(Clone, PartialEq, Serialize, Tsify)]
pub struct ProgramSymbol {
    /// As the source spells it.
    pub name: String,
    /// What it stands for.
    pub value: u32,
}

impl ProgramSymbol {
    /// Those of a list's items that are symbols.
    pub(crate) fn read_all(list: &Untyped) -> Vec<Self> {
        let items = list.items().take(MAX_SYMBOLS);
        items.filter_map(|item| Self::read(&item)).collect()
    }

    fn read(symbol: &Untyped) -> Option<Self> {
        let name = symbol.field("name").text()?;
        let value = symbol.field("value").number()?;
        (name.len() <= MAX_NAME_BYTES).then_some(Self { name, value })
    }
}

/// From a time on, some symbols are not where the exhibit's own program has them.
#[derive(Serialize, Tsify)]
pub struct SymbolMove {
    /// In emulated microseconds.
    pub since: f64,
    /// Only those that differ from the originals.
    pub symbols: Vec<ProgramSymbol>,
}

#[derive(Default)]
pub struct SymbolMoves {
    /// Earliest first.
    moves: Vec<SymbolMove>,
    /// How many moves had happened when the console was last given its symbols, unless the list
    /// has changed since.
    given_after: Option<usize>,
}

impl SymbolMoves {
    /// Leaves out whatever is malformed, out of order, or over a limit.
    pub fn read(list: &Untyped, originals: &[ProgramSymbol]) -> Self {
        let mut moves = Self::default();
        let mut latest = 0;
        for item in list.items().take(MAX_MOVES) {
            let symbols = item.field("symbols");
            if let Some(since) = item.field("since").whole_number()
                && since >= latest
                && symbols.0.is_array()
            {
                moves.add(since, ProgramSymbol::read_all(&symbols), originals);
                latest = since;
            }
        }
        moves
    }

    pub fn all(&self) -> &[SymbolMove] {
        &self.moves
    }

    /// The symbols move now, in place of any moves that were yet to come.
    pub fn add(&mut self, now: Micros, mut moved: Vec<ProgramSymbol>, originals: &[ProgramSymbol]) {
        moved.retain(|symbol| !originals.contains(symbol));
        self.forget_after(now);
        let in_force = self.moves.last().map(|last| last.symbols.as_slice());
        if moved == in_force.unwrap_or_default() {
            return;
        }
        if self.moves.len() == MAX_MOVES {
            self.moves.remove(0);
        }
        self.moves.push(SymbolMove {
            since: now as f64,
            symbols: moved,
        });
        self.give_again();
    }

    /// The console's symbols are out of date, so the next [`Self::take_change`] must give some.
    pub fn give_again(&mut self) {
        self.given_after = None;
    }

    pub fn forget_after(&mut self, time: Micros) {
        self.moves.truncate(self.count_by(time));
    }

    /// The moved symbols that are in force now, if they are not those that the last call gave.
    pub fn take_change(&mut self, now: Micros) -> Option<&[ProgramSymbol]> {
        let count = self.count_by(now);
        if self.given_after.replace(count) == Some(count) {
            return None;
        }
        Some(self.in_force(now))
    }

    /// The symbols that are not where the exhibit's own program has them, at that time.
    pub fn in_force(&self, time: Micros) -> &[ProgramSymbol] {
        let latest = self.moves.iter().take(self.count_by(time)).next_back();
        latest.map_or(&[], |latest| &latest.symbols)
    }

    fn count_by(&self, time: Micros) -> usize {
        let is_past = |symbol_move: &&SymbolMove| symbol_move.since <= time as f64;
        self.moves.iter().take_while(is_past).count()
    }
}
