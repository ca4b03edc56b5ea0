//! The steady view: it learns how often the program redraws, and delays fading by that long.
//!
//! A fixed long afterglow would steady the picture too, but would leave every moving thing
//! smeared over its last few positions.

use afterglow_machine::Micros;

/// One frame may take this much longer than the usual before it shows.
const SLACK: f32 = 1.06;
/// The estimate rests on about the last 300 points that were relit.
const WEIGHT: f32 = 1.0 / 300.0;

#[derive(Default)]
pub struct Refresh {
    pub longest: Micros,
    /// Running means of the time between two flashes of a point, and of its square. Their ratio
    /// is the interval of a typical point, however often a few others are lit.
    mean: f32,
    mean_square: f32,
    last_relit_at: Micros,
    horizon: Micros,
}

impl Refresh {
    pub fn forget(&mut self) {
        *self = Self { longest: self.longest, ..Self::default() };
    }

    /// Notes a point lit again, and tells whether that was merely a refresh.
    pub fn note(&mut self, before: Micros, now: Micros) -> bool {
        let interval = now.saturating_sub(before);
        if interval >= self.longest {
            return false;
        }
        let interval = interval as u32 as f32;
        self.mean += (interval - self.mean) * WEIGHT;
        self.mean_square += (interval * interval - self.mean_square) * WEIGHT;
        self.last_relit_at = now;
        true
    }

    /// Points lit before this have begun to fade. It never moves back, so nothing brightens unlit.
    pub fn horizon(&mut self, now: Micros) -> Micros {
        let usual = (SLACK * self.mean_square / self.mean.max(1.0)) as Micros;
        // While nothing is being relit, a new picture is still on its first time round.
        let delay = usual.max(now.saturating_sub(self.last_relit_at)).min(self.longest);
        self.horizon = self.horizon.max(now.saturating_sub(delay));
        self.horizon
    }
}
