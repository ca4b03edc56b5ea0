//! Where the player and the items are, and what each step does to that.

use super::{Cost, MAX_ITEMS, Problem, Step};

const HELD: u8 = 254;
const DELIVERED: u8 = 255;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    player: u8,
    held: Option<u8>,
    items: [u8; MAX_ITEMS],
}

/// A state, without which item lies where.
#[derive(PartialEq, Eq, Hash)]
pub struct Spots {
    /// The player's place if empty-handed.
    origin: u8,
    delivered: u32,
    /// In rising order.
    places: [u8; MAX_ITEMS],
}

impl Spots {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.places
            .iter()
            .take_while(|place| **place < HELD)
            .map(|place| usize::from(*place))
    }
}

impl State {
    pub fn first(problem: &Problem) -> Self {
        let place = |number: usize| {
            problem
                .items
                .get(number)
                .map_or(DELIVERED, |item| item.at as u8)
        };
        Self {
            player: problem.start as u8,
            held: None,
            items: core::array::from_fn(place),
        }
    }

    pub fn player(&self) -> usize {
        self.player.into()
    }

    pub fn held(&self) -> Option<usize> {
        self.held.map(usize::from)
    }

    pub fn is_delivered(&self, item: usize) -> bool {
        self.items[item] == DELIVERED
    }

    pub fn place_of(&self, item: usize) -> Option<usize> {
        match self.items[item] {
            DELIVERED => None,
            HELD => Some(self.player()),
            place => Some(place.into()),
        }
    }

    /// Each item that is still to be delivered, with its place.
    pub fn left(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..MAX_ITEMS).filter_map(|item| Some((item, self.place_of(item)?)))
    }

    pub fn spots(&self) -> Spots {
        let mut places = [HELD; MAX_ITEMS];
        let lying = self.items.iter().filter(|place| **place < HELD);
        let count = places
            .iter_mut()
            .zip(lying)
            .map(|(spot, place)| *spot = *place)
            .count();
        places[..count].sort_unstable();
        let delivered = (0..MAX_ITEMS)
            .map(|item| u32::from(self.is_delivered(item)) << item)
            .sum();
        Spots {
            origin: self.held().map_or(self.player, |_| HELD),
            delivered,
            places,
        }
    }

    /// Which of [`Self::spots`] an item lies on, if it lies.
    pub fn spot_of(&self, item: usize) -> Option<usize> {
        let (place, earlier) = (self.items[item], &self.items[..item]);
        let nearer = self.items.iter().filter(|other| **other < place).count();
        (place < HELD).then(|| nearer + earlier.iter().filter(|other| **other == place).count())
    }

    pub fn allows(&self, problem: &Problem, step: Step) -> bool {
        let Some(item) = problem.items.get(step.item()) else {
            return false;
        };
        match (step, self.items[step.item()]) {
            (Step::Deliver(_), HELD) => item.after.is_none_or(|other| self.is_delivered(other)),
            (Step::Get(_), ..HELD) => self.held.is_none(),
            (Step::Swap(_), ..HELD) => self.held.is_some() && problem.swap.is_some(),
            _ => false,
        }
    }

    /// The state after a step, and what the step costs.
    pub fn after(mut self, problem: &Problem, step: Step) -> (Self, Cost) {
        let (from, held) = (self.player(), self.held());
        let (item, mut extra) = (step.item(), 0);
        if let Step::Deliver(_) = step {
            self.player = problem.items[item].to as u8;
            (self.items[item], self.held) = (DELIVERED, None);
        } else {
            self.held = Some(item as u8);
            self.player = core::mem::replace(&mut self.items[item], HELD);
            if let Some(held) = held {
                let mut warps = problem.warps.iter().filter(|_| problem.items[held].walks);
                let warp = warps.find(|warp| warp.from == self.player());
                self.items[held] = warp.map_or(self.player, |warp| warp.to as u8);
                extra = problem.swap.unwrap_or(0);
            }
        }
        (self, problem.cost[from][self.player()] + extra)
    }
}
