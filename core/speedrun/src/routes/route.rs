//! The answer to a delivery problem. These types are also the JSON that `afterglow route` prints.

use super::problem::Cost;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// A walk to some place, and what is done there. Each holds an index into the problem's items.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", content = "item", rename_all = "lowercase")]
pub enum Step {
    /// Walk to the item with empty hands, and take it.
    Get(u8),
    /// Walk to the item and take it, leaving the held one in its place.
    Swap(u8),
    /// Carry the item, which is held, to its home.
    Deliver(u8),
}

impl Step {
    /// The item that is taken or delivered.
    pub fn item(self) -> usize {
        match self {
            Self::Get(item) | Self::Swap(item) | Self::Deliver(item) => item.into(),
        }
    }
}

/// A way to deliver every item, and how much is known about better ways.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// What the steps cost in all.
    pub cost: Cost,
    /// Whether it is proven that no route costs less.
    pub optimal: bool,
    /// No route costs less than this.
    pub lower_bound: Cost,
    /// What to do, in order.
    pub steps: Vec<Step>,
}

impl Route {
    /// A route of which nothing is proven.
    pub(super) fn unproven(steps: Vec<Step>, cost: Cost) -> Self {
        Self {
            cost,
            optimal: false,
            lower_bound: 0,
            steps,
        }
    }

    /// Sets `lower_bound`, and with it `optimal`.
    pub(crate) fn set_lower_bound(&mut self, lower_bound: Cost) {
        self.lower_bound = lower_bound;
        self.optimal = lower_bound == self.cost;
    }
}
