//! The rules of delivery: where the player and the items are, and what each step does to that.
//!
//! A search keeps millions of [`State`]s, so places and items are held as bytes.

use super::{
    problem::{Cost, MAX_ITEMS, Problem},
    route::Step,
};
use alloc::vec::Vec;

/// In place of an item's place: the player has it. Every real place is below this.
const HELD: u8 = 254;
/// In place of an item's place: it is at its home. So is every item that the problem does not have.
const DELIVERED: u8 = 255;

/// A moment between two steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// The player's place.
    player: u8,
    /// The item in the player's hands.
    held: Option<u8>,
    /// For each item its place, or [`HELD`], or [`DELIVERED`].
    items: [u8; MAX_ITEMS],
}

/// An item that is still to be delivered.
#[derive(Clone, Copy)]
pub struct Undelivered {
    pub item: usize,
    /// Where it lies, or the player's place if it is held.
    pub place: usize,
}

/// A state, without which item lies where. A *spot* is a place at which some item lies.
#[derive(PartialEq, Eq, Hash)]
pub struct Spots {
    /// The player's place if empty-handed, or else [`HELD`].
    player: u8,
    /// A bit for each item that is delivered.
    delivered: u32,
    /// The spots in rising order, and then [`HELD`] to the end.
    places: [u8; MAX_ITEMS],
}

impl Spots {
    /// The spots in rising order. A place is given once for each item that lies there.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.places
            .iter()
            .take_while(|place| **place < HELD)
            .map(|place| usize::from(*place))
    }
}

impl State {
    /// The state before the first step.
    pub fn start(problem: &Problem) -> Self {
        let mut items = [DELIVERED; MAX_ITEMS];
        for (place, item) in items.iter_mut().zip(&problem.items) {
            *place = item.at as u8;
        }
        Self {
            player: problem.start as u8,
            held: None,
            items,
        }
    }

    /// The player's place.
    pub fn player(&self) -> usize {
        self.player.into()
    }

    /// The item in the player's hands.
    pub fn held(&self) -> Option<usize> {
        self.held.map(usize::from)
    }

    fn is_delivered(&self, item: usize) -> bool {
        self.items[item] == DELIVERED
    }

    /// Whether everything is delivered.
    pub fn is_finished(&self) -> bool {
        self.undelivered().next().is_none()
    }

    /// Whether an item waits for no other, and so may be delivered.
    pub fn is_due(&self, problem: &Problem, item: usize) -> bool {
        let awaited = problem.items[item].after;
        awaited.is_none_or(|other| self.is_delivered(other))
    }

    /// Where an item is, unless it is delivered.
    pub fn place_of(&self, item: usize) -> Option<usize> {
        match self.items[item] {
            DELIVERED => None,
            HELD => Some(self.player()),
            place => Some(place.into()),
        }
    }

    pub fn undelivered(&self) -> impl Iterator<Item = Undelivered> {
        (0..MAX_ITEMS).filter_map(|item| {
            let place = self.place_of(item)?;
            Some(Undelivered { item, place })
        })
    }

    pub fn spots(&self) -> Spots {
        let mut places = [HELD; MAX_ITEMS];
        let mut count = 0;
        let mut delivered = 0;
        for (item, place) in self.items.iter().enumerate() {
            delivered |= u32::from(*place == DELIVERED) << item;
            if *place < HELD {
                places[count] = *place;
                count += 1;
            }
        }
        places[..count].sort_unstable();
        let is_empty_handed = self.held.is_none();
        Spots {
            player: if is_empty_handed { self.player } else { HELD },
            delivered,
            places,
        }
    }

    /// The index among [`Spots::places`] of the spot where an item lies, unless it is held or delivered.
    pub fn spot_of(&self, item: usize) -> Option<usize> {
        let place = self.items[item];
        if place >= HELD {
            return None;
        }
        let at_lower_places = self.items.iter().filter(|other| **other < place);
        let earlier_here = self.items[..item].iter().filter(|other| **other == place);
        Some(at_lower_places.count() + earlier_here.count())
    }

    /// Whether the rules allow a step.
    fn allows(&self, problem: &Problem, step: Step) -> bool {
        let item = step.item();
        if item >= problem.items.len() {
            return false;
        }
        let place = self.items[item];
        let is_lying = place < HELD;
        match step {
            Step::Get(_) => is_lying && self.held.is_none(),
            Step::Swap(_) => is_lying && self.held.is_some() && problem.swap.is_some(),
            Step::Deliver(_) => place == HELD && self.is_due(problem, item),
        }
    }

    /// Takes a step and returns what it costs, unless it is against the rules.
    pub fn try_take(&mut self, problem: &Problem, step: Step) -> Option<Cost> {
        if !self.allows(problem, step) {
            return None;
        }
        Some(self.take(problem, step))
    }

    /// Takes a step that the rules allow, and returns what it costs.
    pub fn take(&mut self, problem: &Problem, step: Step) -> Cost {
        let from = self.player();
        let item = step.item();
        let mut swap_cost = 0;
        if let Step::Deliver(_) = step {
            self.player = problem.items[item].to as u8;
            self.items[item] = DELIVERED;
            self.held = None;
        } else {
            self.player = self.items[item];
            if let Some(held) = self.held() {
                self.items[held] = resting_place(problem, held, self.player()) as u8;
                swap_cost = problem.swap.unwrap_or(0);
            }
            self.items[item] = HELD;
            self.held = Some(item as u8);
        }
        problem.cost[from][self.player()] + swap_cost
    }
}

/// Where an item ends up, when a swap leaves it at a place.
fn resting_place(problem: &Problem, item: usize, place: usize) -> usize {
    if !problem.items[item].walks {
        return place;
    }
    let warp = problem.warps.iter().find(|warp| warp.from == place);
    warp.map_or(place, |warp| warp.to)
}

/// Where one step of a route ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    /// The place where the step is done.
    pub place: usize,
    /// What the route has cost so far, with this step.
    pub spent: Cost,
}

/// The stop at the end of each step.
///
/// It is `None` if the problem is malformed, or if the steps break a rule or leave an item undelivered.
pub fn follow(problem: &Problem, steps: &[Step]) -> Option<Vec<Stop>> {
    problem.check().ok()?;
    let mut state = State::start(problem);
    let mut spent = 0;
    let mut stops = Vec::new();
    for step in steps {
        spent += state.try_take(problem, *step)?;
        let place = state.player();
        stops.push(Stop { place, spent });
    }
    state.is_finished().then_some(stops)
}
