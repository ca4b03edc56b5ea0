//! The numbers that can be asked for by name, with `examine` or in a page's figures.

use crate::{
    board::OPENER,
    rules::{Beads, NO_BEADS, Outcome, Rules},
    state::Menace,
    wall::FIRST_BOX,
};

/// How many games count as recent.
pub const RECENT_GAMES: usize = 100;

/// What a win, a draw and a defeat add to the score, as on Michie's chart.
const POINTS: [i64; 3] = [3, 1, -1];

impl Rules {
    /// The one figure of the rules that has this name.
    pub fn figure(&mut self, name: &str) -> Option<&mut u8> {
        match name {
            "win-adds" => Some(&mut self.rewards[Outcome::Win as usize]),
            "draw-adds" => Some(&mut self.rewards[Outcome::Draw as usize]),
            "defeat-takes" => Some(&mut self.rewards[Outcome::Loss as usize]),
            "first-beads" => Some(&mut self.beads[0]),
            _ => None,
        }
    }
}

impl Menace {
    /// The number with this name. `docs/menace.md` lists them.
    pub fn number(&self, name: &str) -> Option<i64> {
        let boxes = self.beads(OPENER);
        let opponent = self.last_opponent();
        let number = match name {
            "score" => self.results().map(|each| POINTS[each as usize]).sum(),
            "beads" => boxes.iter().map(total).sum(),
            "first-box" => total(&boxes[FIRST_BOX]),
            "empty-boxes" => boxes.iter().filter(|beads| **beads == NO_BEADS).count() as i64,
            "losing-chance" => percent(self.chance_of_losing(opponent)),
            "untrained-chance" => percent(self.untrained().chance_of_losing(opponent)),
            "beaten-chance" => percent(self.risk().chance),
            _ => return self.count_of_games(name).or_else(|| self.beads_named(name)),
        };
        Some(number)
    }

    /// Such as `wins`, or `recent-wins`.
    fn count_of_games(&self, name: &str) -> Option<i64> {
        let (name, most) = match name.strip_prefix("recent-") {
            Some(name) => (name, RECENT_GAMES),
            None => (name, usize::MAX),
        };
        let results = self.results().rev().take(most);
        let outcome = match name {
            "games" => return Some(results.len() as i64),
            "wins" => Outcome::Win,
            "draws" => Outcome::Draw,
            "losses" => Outcome::Loss,
            _ => return None,
        };
        Some(results.filter(|each| *each == outcome).count() as i64)
    }

    /// A box and a square, as `deposit` takes them: `1 0` is the gold beads in the first.
    fn beads_named(&self, name: &str) -> Option<i64> {
        let (number, square) = name.split_once(' ')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        let beads = self.beads(OPENER).get(index)?;
        let count = beads.get(square.parse::<usize>().ok()?)?;
        Some(i64::from(*count))
    }
}

fn total(beads: &Beads) -> i64 {
    beads.iter().copied().map(i64::from).sum()
}

/// To the nearest.
fn percent(chance: f64) -> i64 {
    (100.0 * chance + 0.5) as i64
}
