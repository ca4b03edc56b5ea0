//! The cheapest way to pair each row of a square table with a column, by the Hungarian method.
//!
//! The method gives every row and column a *price*, such that no cell costs less than the prices of its
//! row and its column together. What a cell costs above them is its *slack*. Once every row is paired
//! through a cell with no slack, the pairing is the cheapest, and costs the sum of all the prices.

use super::problem::{Cost, MAX_ITEMS};

/// The most rows: one for each item, and one for the player.
const MAX_SIZE: usize = MAX_ITEMS + 1;
/// The cost of a pair that is not allowed. It is more than any route costs, and small enough to add up.
pub const NEVER: Cost = 1 << 52;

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
    let is_paired = matcher.pair_easy_rows();
    for row in (0..size).filter(|row| !is_paired[*row]) {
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
    partners: [Option<usize>; MAX_SIZE],
}

/// The way with the least slack from an unpaired row to a free column. It goes from the row to a column,
/// from that column's partner to another column, and so on.
struct Path {
    /// The free column.
    end: usize,
    /// For each column, the least slack of a way to it.
    distances: [Cost; MAX_SIZE],
    /// For each column, the one before it on that way.
    previous: [Option<usize>; MAX_SIZE],
    /// The paired columns that were reached before the free one.
    is_visited: [bool; MAX_SIZE],
}

impl Matcher<'_> {
    fn row(&self, row: usize) -> &[Cost] {
        &self.costs[row * self.size..][..self.size]
    }

    /// Sets the first prices, and gives each column an unpaired row with no slack, if it has one. That
    /// settles most rows. Returns which.
    fn pair_easy_rows(&mut self) -> [bool; MAX_SIZE] {
        let size = self.size;
        for row in 0..size {
            self.row_prices[row] = self.row(row).iter().copied().min().unwrap_or(0);
        }
        let mut is_paired = [false; MAX_SIZE];
        for column in 0..size {
            let excess = |row: usize| self.costs[row * size + column] - self.row_prices[row];
            let price = (0..size).map(excess).min().unwrap_or(0);
            let partner = (0..size).find(|row| !is_paired[*row] && excess(*row) == price);
            self.column_prices[column] = price;
            self.partners[column] = partner;
            if let Some(row) = partner {
                is_paired[row] = true;
            }
        }
        is_paired
    }

    /// Searches outwards from a row by Dijkstra's method, until the nearest column is a free one.
    fn path_to_free_column(&self, new_row: usize) -> Path {
        let mut distances = [Cost::MAX; MAX_SIZE];
        let mut previous = [None; MAX_SIZE];
        let mut is_visited = [false; MAX_SIZE];

        let mut row = new_row;
        let mut last_column = None;
        let mut distance_to_row = 0;
        loop {
            let row_price = self.row_prices[row];
            let mut nearest = 0;
            let mut least = Cost::MAX;
            for (column, cost) in self.row(row).iter().enumerate() {
                if is_visited[column] {
                    continue;
                }
                let slack = cost - row_price - self.column_prices[column];
                let distance = distance_to_row + slack;
                if distance < distances[column] {
                    distances[column] = distance;
                    previous[column] = last_column;
                }
                if distances[column] < least {
                    nearest = column;
                    least = distances[column];
                }
            }
            let Some(partner) = self.partners[nearest] else {
                return Path {
                    end: nearest,
                    distances,
                    previous,
                    is_visited,
                };
            };
            is_visited[nearest] = true;
            row = partner;
            last_column = Some(nearest);
            distance_to_row = least;
        }
    }

    /// Changes the prices so that the path has no slack, and the pairs that are made still have none.
    fn adjust_prices(&mut self, new_row: usize, path: &Path) {
        let length = path.distances[path.end];
        self.row_prices[new_row] += length;
        for column in (0..self.size).filter(|column| path.is_visited[*column]) {
            let change = length - path.distances[column];
            self.column_prices[column] -= change;
            if let Some(row) = self.partners[column] {
                self.row_prices[row] += change;
            }
        }
    }

    /// Moves each row on the path to the next column, which frees the first column for the new row.
    fn pair_along(&mut self, new_row: usize, path: &Path) {
        let mut column = path.end;
        while let Some(earlier) = path.previous[column] {
            self.partners[column] = self.partners[earlier];
            column = earlier;
        }
        self.partners[column] = Some(new_row);
    }
}
