//! Which routine a running program is in.
//!
//! These machines have no stack, and no instruction that returns. But a caller leaves the address
//! to come back to in a register, so a jump is taken for a call if a register then points just past
//! that jump. Whatever a routine calls counts as part of it.

use afterglow_devices::computer::Computer;
use serde::Deserialize;
use std::ops::Range;
use tsify::Tsify;

/// `jsp`, `jda` and the TX-0's first convention use AC. Its later `tsx` uses the index register.
const LINK_REGISTERS: [&str; 2] = ["ac", "xr"];
/// The bits of such a register that are an address on every model.
const ADDRESS_BITS: u32 = 0o7777;
/// So many words may lie between a call and the address that it leaves.
const MOST_WORDS_AFTER_CALL: u32 = 1;
/// A routine may skip so many words as it returns, to give an answer or to pass its arguments.
const MOST_SKIPPED_ON_RETURN: u32 = 2;
/// A call may come to a named routine by way of so many instructions that choose it.
const LONGEST_APPROACH: u32 = 4;

/// A routine that has been named.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Routine {
    /// The address of its label. One whose first word is a cell is entered at the next.
    pub first: u32,
    /// The address of its last instruction. Without this it lasts until it returns; or, if it was
    /// not called, until the program comes to a named routine.
    #[tsify(optional)]
    pub last: Option<u32>,
}

/// What ends a visit.
#[derive(PartialEq)]
enum Ending {
    /// A jump to one of these addresses.
    Return(Range<u32>),
    /// The instruction at this address.
    After(u32),
    /// Coming to a named routine that is not called, which may be this one again.
    Next,
}

/// Tells one visit to a routine from any other.
#[derive(Clone, Copy, PartialEq)]
pub struct VisitId {
    /// How many visits began before it.
    number: u64,
    /// It began with a call.
    pub is_call: bool,
}

/// A routine that has begun, and has not ended.
struct Visit {
    /// Its first address.
    routine: u32,
    ending: Ending,
    id: VisitId,
}

/// A jump that was a call.
#[derive(Clone, Copy)]
struct Call {
    return_address: u32,
    /// How many instructions have run since.
    age: u32,
}

/// Follows a program from one instruction to the next.
pub struct Tracker<'a> {
    /// With none, each outermost subroutine is a routine.
    named: &'a [Routine],
    /// Outermost first.
    visits: Vec<Visit>,
    visits_begun: u64,
    latest_call: Option<Call>,
}

/// The address that a jump from `source` has left to come back to, if it has left one.
fn return_address(machine: &impl Computer, source: u32) -> Option<u32> {
    let mut after = source + 1..=source + 1 + MOST_WORDS_AFTER_CALL;
    // Asking for a register that the machine lacks is slow, since the refusal is put into words.
    let has_index = machine.model() == "tx0-1962";
    let registers = &LINK_REGISTERS[..1 + usize::from(has_index)];
    after.find(|address| {
        let mut words = registers.iter().flat_map(|name| machine.examine(name));
        words.any(|word| word & ADDRESS_BITS == address & ADDRESS_BITS)
    })
}

/// Where a routine that begins at `first` may return to. It may itself stand right after its call.
fn landing(return_address: u32, first: u32) -> Range<u32> {
    let usual = return_address..return_address + 1 + MOST_SKIPPED_ON_RETURN;
    if usual.contains(&first) {
        return_address..first
    } else {
        usual
    }
}

impl<'a> Tracker<'a> {
    /// For a program that is in none of these routines.
    pub fn new(named: &'a [Routine]) -> Self {
        Self {
            named,
            visits: Vec::new(),
            visits_begun: 0,
            latest_call: None,
        }
    }

    /// The first address of the innermost routine that the program is in.
    pub fn routine(&self) -> Option<u32> {
        Some(self.visits.last()?.routine)
    }

    /// The present visit to that routine, if the program is in it.
    pub fn visit_to(&self, routine: u32) -> Option<VisitId> {
        let visit = self.visits.iter().find(|visit| visit.routine == routine)?;
        Some(visit.id)
    }

    /// Call it when the instruction at `address` has ended, and the next is at `next`.
    pub fn step(&mut self, machine: &impl Computer, address: u32, next: u32) {
        let has_jumped = next != address + 1;
        let has_ended = |visit: &Visit| match &visit.ending {
            Ending::Return(landing) => has_jumped && landing.contains(&next),
            Ending::After(last) => address == *last,
            Ending::Next => false,
        };
        let ended = self.visits.iter().position(has_ended);
        self.visits.truncate(ended.unwrap_or(usize::MAX));

        let is_fresh = |call: &Call| call.age < LONGEST_APPROACH && next != call.return_address;
        self.latest_call = self.latest_call.filter(is_fresh);
        if let Some(call) = &mut self.latest_call {
            call.age += 1;
        }
        // A return is no call, whatever the registers hold.
        if has_jumped
            && ended.is_none()
            && let Some(return_address) = return_address(machine, address)
            && return_address != next
        {
            self.latest_call = Some(Call {
                return_address,
                age: 0,
            });
        }

        if !self.named.is_empty() {
            self.arrive_at(next);
        } else if self.visits.is_empty()
            && let Some(call) = self.latest_call.take_if(|call| call.age == 0)
        {
            self.begin(next, Ending::Return(landing(call.return_address, next)));
        }
    }

    /// Begins a visit, if a named routine is entered there.
    fn arrive_at(&mut self, address: u32) {
        let is_just_called = self.latest_call.is_some_and(|call| call.age == 0);
        let starting_at = |first| self.named.iter().find(|routine| routine.first == first);
        let past_its_cell = || starting_at(address.wrapping_sub(1)).filter(|_| is_just_called);
        let Some(&Routine { first, last }) = starting_at(address).or_else(past_its_cell) else {
            return;
        };
        let call = self.latest_call.take();
        let ending = match (last, call) {
            (Some(last), _) => Ending::After(last),
            (None, Some(call)) => Ending::Return(landing(call.return_address, first)),
            (None, None) => Ending::Next,
        };

        let earlier = self.visits.iter().position(|visit| visit.routine == first);
        if let Some(earlier) = earlier {
            // A routine may loop to its own label, and on the TX-0 it returns by way of that.
            if call.is_none() && self.visits[earlier].ending != Ending::Next {
                return;
            }
            self.visits.truncate(earlier);
        }
        if call.is_none() {
            self.visits.pop_if(|visit| visit.ending == Ending::Next);
        }
        self.begin(first, ending);
    }

    fn begin(&mut self, routine: u32, ending: Ending) {
        let id = VisitId {
            number: self.visits_begun,
            is_call: matches!(ending, Ending::Return(_)),
        };
        self.visits.push(Visit {
            routine,
            ending,
            id,
        });
        self.visits_begun += 1;
    }
}
