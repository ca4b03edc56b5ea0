//! The cheapest way to pair rows with columns, by the Hungarian method.

use super::{Cost, MAX_ITEMS};

const MOST: usize = MAX_ITEMS + 1;
/// More than any route costs, and small enough to add up.
pub const NEVER: Cost = 1 << 52;

/// No pairing costs less than its row's price and its column's together.
pub struct Matching {
    pub cost: Cost,
    pub row_prices: [Cost; MOST],
    pub column_prices: [Cost; MOST],
}

/// `costs` is a square of `size`, row by row.
pub fn cheapest(size: usize, costs: &[Cost]) -> Matching {
    let (mut row_prices, mut column_prices) = ([0; MOST], [0; MOST]);
    let mut partners = [None; MOST];
    // Most rows can simply have their cheapest column.
    let mut is_paired = [false; MOST];
    for (number, row) in costs.chunks(size.max(1)).enumerate() {
        row_prices[number] = row.iter().copied().min().unwrap_or(0);
    }
    for column in 0..size {
        let slack = |row: usize| costs[row * size + column] - row_prices[row];
        column_prices[column] = (0..size).map(slack).min().unwrap_or(0);
        partners[column] =
            (0..size).find(|row| !is_paired[*row] && slack(*row) == column_prices[column]);
        partners[column]
            .into_iter()
            .for_each(|row| is_paired[row] = true);
    }
    for new_row in (0..size).filter(|row| !is_paired[*row]) {
        // A shortest path from the new row to a free column, through pairs already made.
        let (mut distances, mut previous, mut is_done) =
            ([Cost::MAX; MOST], [None; MOST], [false; MOST]);
        let (mut row, mut through, mut reached) = (new_row, None, 0);
        let free = loop {
            let (mut nearest, mut least) = (0, Cost::MAX);
            for (column, cost) in costs[row * size..][..size].iter().enumerate() {
                if !is_done[column] {
                    let distance = reached + cost - row_prices[row] - column_prices[column];
                    if distance < distances[column] {
                        (distances[column], previous[column]) = (distance, through);
                    }
                    if distances[column] < least {
                        (nearest, least) = (column, distances[column]);
                    }
                }
            }
            reached = least;
            let Some(partner) = partners[nearest] else {
                break nearest;
            };
            (is_done[nearest], row, through) = (true, partner, Some(nearest));
        };
        row_prices[new_row] += reached;
        for column in (0..size).filter(|column| is_done[*column]) {
            let slack = reached - distances[column];
            column_prices[column] -= slack;
            partners[column]
                .into_iter()
                .for_each(|row: usize| row_prices[row] += slack);
        }
        let mut column = free;
        while let Some(earlier) = previous[column] {
            (partners[column], column) = (partners[earlier], earlier);
        }
        partners[column] = Some(new_row);
    }
    Matching {
        cost: row_prices.iter().chain(&column_prices).sum(),
        row_prices,
        column_prices,
    }
}
