//! A delivery problem, and what can be wrong with one.

use super::Cost;
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Serialize};

pub const MAX_ITEMS: usize = 32;
pub const MAX_PLACES: usize = 250;
pub const MAX_COST: Cost = 1_000_000_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub at: usize,
    pub to: usize,
    /// The item that must be delivered first.
    pub after: Option<usize>,
    #[serde(default)]
    pub walks: bool,
}

/// A walking item that is left at `from` moves to `to`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warp {
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub start: usize,
    /// What it costs to trade the held item for another, if that is allowed.
    pub swap: Option<Cost>,
    #[serde(default)]
    pub warps: Vec<Warp>,
    pub items: Vec<Item>,
    /// From each place to each.
    pub cost: Vec<Vec<Cost>>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(String);

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), Malformed> {
    if holds {
        Ok(())
    } else {
        Err(Malformed(complaint()))
    }
}

impl Problem {
    pub(super) fn check(&self) -> Result<(), Malformed> {
        let (places, items) = (self.cost.len(), self.items.len());
        for (count, limit, what) in [(items, MAX_ITEMS, "items"), (places, MAX_PLACES, "places")] {
            require(count <= limit, || {
                format!("there are {count} {what}, and the limit is {limit}: leave some out")
            })?;
        }
        let is_cost = |cost: &Cost| (0..=MAX_COST).contains(cost);
        for (number, row) in self.cost.iter().enumerate() {
            require(row.len() == places, || {
                let length = row.len();
                format!("cost[{number}] has {length} entries: give it {places}, one for each row")
            })?;
            require(row.iter().all(is_cost), || {
                format!("cost[{number}] has an entry out of range: keep each from 0 to {MAX_COST}")
            })?;
        }
        require(self.swap.iter().all(is_cost), || {
            format!("swap is out of range: keep it from 0 to {MAX_COST}")
        })?;

        let exists = |place: usize, name: String| {
            require(place < places, || {
                format!("{name} is {place}, but cost has {places} rows: number the places from 0")
            })
        };
        exists(self.start, "start".into())?;
        for (number, warp) in self.warps.iter().enumerate() {
            exists(warp.from, format!("warps[{number}].from"))?;
            exists(warp.to, format!("warps[{number}].to"))?;
            require(
                self.warps[..number]
                    .iter()
                    .all(|other| other.from != warp.from),
                || format!("two warps are from place {}: keep one", warp.from),
            )?;
        }
        for (number, item) in self.items.iter().enumerate() {
            exists(item.at, format!("items[{number}].at"))?;
            exists(item.to, format!("items[{number}].to"))?;
            require(item.after.is_none_or(|other| other < items), || {
                format!("items[{number}].after is no item: number the {items} items from 0")
            })?;
        }
        (0..items).try_for_each(|number| {
            require(
                self.before(number).take(items).all(|other| other != number),
                || {
                    format!(
                        "item {number} waits for itself, through a cycle of `after`: remove one"
                    )
                },
            )
        })
    }

    /// The items that must be delivered before one, latest first.
    pub(super) fn before(&self, item: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(self.items[item].after, |other| self.items[*other].after)
    }
}
