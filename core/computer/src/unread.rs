//! Output that waits for a command to print it.

use alloc::vec::Vec;

/// Only the latest so many items are kept.
const MAX_UNREAD: usize = 1_000_000;

/// Every point that is plotted comes here, and a `VecDeque` takes several times as long over each.
pub struct Unread<T> {
    items: Vec<T>,
    /// Once it is full, the item that the next will replace.
    oldest: usize,
}

impl<T: Copy> Unread<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            oldest: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.items.len() == MAX_UNREAD
    }

    /// Once it is full, they replace the oldest.
    pub fn add<Source>(&mut self, sources: &[Source], item_of: impl Fn(&Source) -> T) {
        let room = MAX_UNREAD - self.items.len();
        let (fitting, mut rest) = sources.split_at(room.min(sources.len()));
        self.items.extend(fitting.iter().map(&item_of));
        while !rest.is_empty() {
            let replaced = &mut self.items[self.oldest..];
            let count = replaced.len().min(rest.len());
            for (item, source) in replaced.iter_mut().zip(rest) {
                *item = item_of(source);
            }
            self.oldest = (self.oldest + count) % MAX_UNREAD;
            rest = &rest[count..];
        }
    }

    /// Gives each item to `read`, oldest first, and forgets them all.
    pub fn take(&mut self, mut read: impl FnMut(T)) {
        for place in 0..self.items.len() {
            read(self.items[(self.oldest + place) % MAX_UNREAD]);
        }
        self.clear();
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.oldest = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_latest_in_order_and_only_once() {
        let mut unread = Unread::new();
        for count in [2 * MAX_UNREAD + 7, 3, MAX_UNREAD] {
            for some in Vec::from_iter(0..count).chunks(700_001) {
                unread.add(some, |item| *item);
            }
            let mut next = count.saturating_sub(MAX_UNREAD);
            unread.take(|item| {
                assert_eq!(item, next);
                next += 1;
            });
            assert_eq!(next, count);
        }
    }
}
