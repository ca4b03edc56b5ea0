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

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if !self.is_full() {
            self.items.push(item);
            return;
        }
        self.items[self.oldest] = item;
        self.oldest += 1;
        if self.oldest == MAX_UNREAD {
            self.oldest = 0;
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
            (0..count).for_each(|item| unread.push(item));
            let mut next = count.saturating_sub(MAX_UNREAD);
            unread.take(|item| {
                assert_eq!(item, next);
                next += 1;
            });
            assert_eq!(next, count);
        }
    }
}
