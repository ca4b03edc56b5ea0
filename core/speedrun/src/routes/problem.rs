//! A delivery problem, and what can be wrong with one.
//!
//! These types are also the JSON that `afterglow route` reads. A place is an index into the table of
//! costs, and an item is an index into the list of items.

use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// What a walk or a route costs, in any unit. The rhyme game's are milliseconds.
pub type Cost = i64;

/// The most items in a problem.
pub const MAX_ITEMS: usize = 32;
/// The most places in a problem.
pub const MAX_PLACES: usize = 250;
/// The most that one walk or one swap may cost.
pub const MAX_COST: Cost = 1_000_000_000_000;

/// Something to deliver.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// The place where it lies at the start.
    pub at: usize,
    /// Its home: the place to deliver it to.
    pub to: usize,
    /// The item that must be delivered first.
    pub after: Option<usize>,
    /// Whether it goes through a [`Warp`] when it is left at one.
    #[serde(default)]
    pub walks: bool,
}

/// A place where an item that walks does not stay. In the rhyme game, it goes outdoors.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warp {
    /// The place where a swap leaves the item.
    pub from: usize,
    /// The place where the item lies afterwards.
    pub to: usize,
}

/// Items to deliver one at a time, and what it costs to get about.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    /// The place where the player begins, with empty hands.
    pub start: usize,
    /// What it costs to trade the held item for another, if that is allowed.
    pub swap: Option<Cost>,
    /// At most one from each place.
    #[serde(default)]
    pub warps: Vec<Warp>,
    /// What there is to deliver.
    pub items: Vec<Item>,
    /// `cost[a][b]` is the cost of walking from place `a` to place `b`.
    pub cost: Vec<Vec<Cost>>,
}

/// What is wrong with a problem, and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(String);

impl Problem {
    /// The items that must be delivered before one, latest first.
    pub(super) fn prerequisites(&self, item: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(self.items[item].after, |other| self.items[*other].after)
    }

    /// Finds the first thing that is wrong. The solver relies on there being nothing.
    pub(super) fn check(&self) -> Result<(), Malformed> {
        check_count(self.items.len(), MAX_ITEMS, "items")?;
        check_count(self.cost.len(), MAX_PLACES, "places")?;
        self.check_costs()?;
        self.check_place(self.start, "start")?;
        self.check_warps()?;
        self.check_items()?;
        self.check_order()
    }

    fn check_costs(&self) -> Result<(), Malformed> {
        let places = self.cost.len();
        let is_in_range = |cost: &Cost| (0..=MAX_COST).contains(cost);
        for (number, row) in self.cost.iter().enumerate() {
            let length = row.len();
            if length != places {
                return Err(Malformed(format!(
                    "cost[{number}] has {length} entries: give it {places}, one for each row"
                )));
            }
            if !row.iter().all(is_in_range) {
                return Err(Malformed(format!(
                    "cost[{number}] has an entry out of range: keep each from 0 to {MAX_COST}"
                )));
            }
        }
        if !self.swap.as_ref().is_none_or(is_in_range) {
            return Err(Malformed(format!(
                "swap is out of range: keep it from 0 to {MAX_COST}"
            )));
        }
        Ok(())
    }

    /// `field` is where the JSON names the place.
    fn check_place(&self, place: usize, field: &str) -> Result<(), Malformed> {
        let places = self.cost.len();
        if place >= places {
            return Err(Malformed(format!(
                "{field} is {place}, but cost has {places} rows: number the places from 0"
            )));
        }
        Ok(())
    }

    fn check_warps(&self) -> Result<(), Malformed> {
        for (number, &Warp { from, to }) in self.warps.iter().enumerate() {
            self.check_place(from, &format!("warps[{number}].from"))?;
            self.check_place(to, &format!("warps[{number}].to"))?;
            let earlier = &self.warps[..number];
            if earlier.iter().any(|other| other.from == from) {
                return Err(Malformed(format!(
                    "two warps are from place {from}: keep one"
                )));
            }
        }
        Ok(())
    }

    fn check_items(&self) -> Result<(), Malformed> {
        let items = self.items.len();
        for (number, item) in self.items.iter().enumerate() {
            self.check_place(item.at, &format!("items[{number}].at"))?;
            self.check_place(item.to, &format!("items[{number}].to"))?;
            if item.after.is_some_and(|other| other >= items) {
                return Err(Malformed(format!(
                    "items[{number}].after is no item: number the {items} items from 0"
                )));
            }
        }
        Ok(())
    }

    fn check_order(&self) -> Result<(), Malformed> {
        let items = self.items.len();
        for number in 0..items {
            // A cycle would go on for ever, and none is longer than the list of items.
            let mut awaited = self.prerequisites(number).take(items);
            if awaited.any(|other| other == number) {
                return Err(Malformed(format!(
                    "item {number} waits for itself, through a cycle of `after`: remove one"
                )));
            }
        }
        Ok(())
    }
}

fn check_count(count: usize, limit: usize, what: &str) -> Result<(), Malformed> {
    if count > limit {
        return Err(Malformed(format!(
            "there are {count} {what}, and the limit is {limit}: leave some out"
        )));
    }
    Ok(())
}
