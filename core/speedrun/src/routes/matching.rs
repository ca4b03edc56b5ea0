//! The cheapest way to pair each row of a square table with a column, by the Hungarian method.
//!
//! The method gives every row and column a *price*, such that no cell costs less than the prices of its
//! row and its column together. What a cell costs above them is its *slack*. Once every row is paired
//! through a cell with no slack, the pairing is the cheapest, and costs the sum of all the prices.

use super::problem::{Cost, MAX_ITEMS};
use core::hint::select_unpredictable;

/// The most rows: one for each item, and one for the player.
const MAX_SIZE: usize = MAX_ITEMS + 1;
/// The cost of a pair that is not allowed. It is more than any route costs, and small enough to add up.
pub const NEVER: Cost = 1 << 52;

/// A row's number, or a column's.
type Index = u8;
const NO_COLUMN: Index = Index::MAX;

/// Some rows or columns, as a bit for each. It gives them lowest first.
#[derive(Clone, Copy)]
struct Set(u64);

impl Set {
    fn below(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    fn remove(&mut self, index: usize) {
        self.0 &= !(1 << index);
    }
}

impl Iterator for Set {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The cost of the cheapest pairing, and the prices that prove it.
pub struct Matching {
    pub cost: Cost,
    pub row_prices: [Cost; MAX_SIZE],
    pub column_prices: [Cost; MAX_SIZE],
}

/// `costs` is a square table with `size` rows, row by row.
pub fn cheapest(size: usize, costs: &[Cost]) -> Matching {
    let mut matcher = Matcher {
        size,
        costs,
        row_prices: [0; MAX_SIZE],
        column_prices: [0; MAX_SIZE],
        partners: [None; MAX_SIZE],
    };
    for row in matcher.pair_easy_rows() {
        let path = matcher.path_to_free_column(row);
        matcher.adjust_prices(row, &path);
        matcher.pair_along(row, &path);
    }
    let prices = matcher.row_prices.iter().chain(&matcher.column_prices);
    Matching {
        cost: prices.sum(),
        row_prices: matcher.row_prices,
        column_prices: matcher.column_prices,
    }
}

/// A pairing in the making.
struct Matcher<'a> {
    size: usize,
    costs: &'a [Cost],
    row_prices: [Cost; MAX_SIZE],
    column_prices: [Cost; MAX_SIZE],
    /// For each column, the row that it is paired with.
    partners: [Option<Index>; MAX_SIZE],
}

/// The way with the least slack from an unpaired row to a free column. It goes from the row to a column,
/// from that column's partner to another column, and so on.
struct Path {
    /// The free column.
    end: usize,
    /// For each column, the least slack of a way to it.
    distances: [Cost; MAX_SIZE],
    /// For each column, the one before it on that way, or [`NO_COLUMN`].
    previous: [Index; MAX_SIZE],
    /// The paired columns that were reached before the free one.
    visited: Set,
}

impl Matcher<'_> {
    fn row(&self, row: usize) -> &[Cost] {
        &self.costs[row * self.size..][..self.size]
    }

    /// Sets the first prices, and gives each column an unpaired row with no slack, if it has one. That
    /// settles most rows. Returns the others.
    fn pair_easy_rows(&mut self) -> Set {
        let size = self.size;
        for row in 0..size {
            self.row_prices[row] = self.row(row).iter().copied().min().unwrap_or(0);
        }
        let mut unpaired = Set::below(size);
        for column in 0..size {
            let excess = |row: usize| self.costs[row * size + column] - self.row_prices[row];
            let price = (0..size).map(excess).min().unwrap_or(0);
            let partner = { unpaired }.find(|row| excess(*row) == price);
            self.column_prices[column] = price;
            if let Some(row) = partner {
                self.partners[column] = Some(row as Index);
                unpaired.remove(row);
            }
        }
        unpaired
    }

    /// Searches outwards from a row by Dijkstra's method, until the nearest column is a free one.
    fn path_to_free_column(&self, new_row: usize) -> Path {
        let mut distances = [Cost::MAX; MAX_SIZE];
        let mut previous = [NO_COLUMN; MAX_SIZE];
        let every_column = Set::below(self.size);
        let mut unvisited = every_column;

        let mut row = new_row;
        let mut last_column = NO_COLUMN;
        let mut distance_to_row = 0;
        loop {
            let costs = self.row(row);
            let row_price = self.row_prices[row];
            let mut nearest = 0;
            let mut least = Cost::MAX;
            // No processor can guess these comparisons, and its wrong guesses would be most of the time.
            for column in unvisited {
                let slack = costs[column] - row_price - self.column_prices[column];
                let distance = distance_to_row + slack;
                let is_shorter = distance < distances[column];
                previous[column] = select_unpredictable(is_shorter, last_column, previous[column]);
                let distance = select_unpredictable(is_shorter, distance, distances[column]);
                distances[column] = distance;
                nearest = select_unpredictable(distance < least, column, nearest);
                least = select_unpredictable(distance < least, distance, least);
            }
            let Some(partner) = self.partners[nearest] else {
                return Path {
                    end: nearest,
                    distances,
                    previous,
                    visited: Set(every_column.0 & !unvisited.0),
                };
            };
            unvisited.remove(nearest);
            row = partner.into();
            last_column = nearest as Index;
            distance_to_row = least;
        }
    }

    /// Changes the prices so that the path has no slack, and the pairs that are made still have none.
    fn adjust_prices(&mut self, new_row: usize, path: &Path) {
        let length = path.distances[path.end];
        self.row_prices[new_row] += length;
        for column in path.visited {
            let change = length - path.distances[column];
            self.column_prices[column] -= change;
            if let Some(row) = self.partners[column] {
                self.row_prices[usize::from(row)] += change;
            }
        }
    }

    /// Moves each row on the path to the next column, which frees the first column for the new row.
    fn pair_along(&mut self, new_row: usize, path: &Path) {
        let mut column = path.end;
        while path.previous[column] != NO_COLUMN {
            let earlier = usize::from(path.previous[column]);
            self.partners[column] = self.partners[earlier];
            column = earlier;
        }
        self.partners[column] = Some(new_row as Index);
    }
}
