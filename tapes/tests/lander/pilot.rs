//! Flies by the control box, as a careful player would.

use crate::rig::{LEFT, RIGHT, Rig, THRUST, symbol};

/// How to meet the ground. Speeds are as the readouts show them.
#[derive(Clone, Copy)]
pub struct Approach {
    pub fall: f64,
    pub drift: f64,
    /// Notches from upright.
    pub lean: i32,
    /// Points to the right of the zone's middle.
    pub offset: f64,
}

pub const GENTLE: Approach = Approach {
    fall: 45.0,
    drift: 0.0,
    lean: 0,
    offset: 0.0,
};

impl Rig {
    fn points(&self, word: i32) -> f64 {
        f64::from(word) / 256.0
    }

    fn ground_at(&self, x: f64) -> f64 {
        2.0 * self.points(self.word(symbol("heights") + ((x / 8.0).floor() as i32 & 127) as u32))
    }

    fn choose_buttons(&self, zone: usize, approach: Approach) -> u32 {
        let x = self.points(self.get("x"));
        let feet = self.points(self.get("y")) - 18.0;
        let drift = f64::from(self.get("vx")) / 32.0;
        let fall = -f64::from(self.get("vy")) / 32.0;
        let target = self.points(self.zone(zone, "middle")) + approach.offset;
        // The way round that the craft is already going is the shorter, unless it is very near.
        let bias = drift.clamp(-300.0, 300.0);
        let to_go = (target - x + 512.0 - bias).rem_euclid(1024.0) - 512.0 + bias;

        let is_over = to_go.abs() < 12.0 + approach.drift / 4.0;
        let on_the_way = (-3..=(to_go.abs() / 8.0) as i32 + 3)
            .map(|step| self.ground_at(x + f64::from(8 * step) * to_go.signum()));
        let floor = if is_over {
            self.ground_at(target)
        } else {
            on_the_way.fold(f64::MIN, f64::max) + 25.0
        };
        let height = feet - floor;

        let is_final = is_over && height < 10.0 + approach.fall / 6.0;
        let wanted_drift = match is_final {
            true => approach.drift,
            false => {
                (to_go.abs().sqrt() * 20.0)
                    .min(to_go.abs() * 4.0)
                    .min(420.0)
                    * to_go.signum()
            }
        };
        let wanted_fall = match is_over {
            true => (approach.fall.powi(2) + 700.0 * (height - 8.0).max(0.0)).sqrt(),
            false => (500.0 * height.abs()).sqrt() * height.signum(),
        };
        let error = wanted_drift - drift;
        let lean = match height {
            _ if is_over && height < 2.0 + approach.fall / 10.0 => approach.lean,
            _ if fall > wanted_fall + 50.0 => (error / 25.0).clamp(-1.0, 1.0) as i32,
            _ => (error / 14.0).clamp(-3.0, 3.0) as i32,
        };
        let leaning = self.get("attitude") - symbol("upright") as i32;
        let helps = f64::from(leaning) * error > 60.0 && fall > -40.0;
        let turn = match lean - leaning {
            // Taps turn sooner than a held button does.
            _ if self.examine("pad") & (LEFT | RIGHT) != 0 => 0,
            1.. => RIGHT,
            0 => 0,
            _ => LEFT,
        };
        turn | if fall > wanted_fall || helps {
            THRUST
        } else {
            0
        }
    }

    /// Flies until the craft touches, and calls `watch` after each frame in the air.
    pub fn fly_watching(&mut self, zone: usize, approach: Approach, mut watch: impl FnMut(&Self)) {
        assert!(self.is("flying"));
        for _ in 0..3000 {
            self.hold(self.choose_buttons(zone, approach), 1);
            if !self.is("flying") {
                return self.set("pad", 0);
            }
            watch(self);
        }
        panic!("the craft never came down");
    }

    pub fn fly(&mut self, zone: usize, approach: Approach) {
        self.fly_watching(zone, approach, |_| {});
    }

    /// Lands, and waits for the counting. Gives the score and the fuel that were added.
    pub fn land(&mut self, zone: usize) -> (i32, i32) {
        self.fly(zone, GENTLE);
        assert!(
            self.is("landed"),
            "hazards {:o} at zone {zone}",
            self.get("hazards")
        );
        let before = (self.get("score"), self.get("fuel"));
        self.finish_scene();
        (self.get("score") - before.0, self.get("fuel") - before.1)
    }
}
