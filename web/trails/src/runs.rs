//! Sorts sightings into runs, and their steps.

use crate::sighting::{Place, Sighting};
use serde::Serialize;
use tsify::Tsify;

/// From one box to the next.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    from: Place,
    to: Place,
    /// It went into or out of what this run has marked as a blind alley.
    is_blind: bool,
}

/// One search, from when he set out.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// Since he last knew nothing, from 1; unless that was before the recording begins.
    #[tsify(optional)]
    number: Option<u32>,
    /// The recording has its beginning.
    is_whole: bool,
    start: Place,
    /// Where he has got to.
    end: Place,
    steps: Vec<Step>,
    /// The last word that said how he was getting on.
    state: u32,
}

impl Run {
    fn begin(sighting: &Sighting, number: Option<u32>) -> Self {
        Self {
            number,
            is_whole: sighting.is_setting_out,
            start: sighting.place,
            end: sighting.place,
            steps: Vec::new(),
            state: sighting.state,
        }
    }

    fn go_on(&mut self, sighting: &Sighting) {
        let from = self.end;
        let to = sighting.place;
        self.end = to;
        self.state = sighting.state;
        if from.opening_to(to).is_none() {
            return;
        }
        let is_blind = sighting.came_out_blind;
        if is_blind {
            let mut earlier = self.steps.iter_mut();
            if let Some(way_in) = earlier.rfind(|step| step.from == to && step.to == from) {
                way_in.is_blind = true;
            }
        }
        self.steps.push(Step { from, to, is_blind });
    }
}

/// His runs since he last knew nothing.
#[derive(Default, Serialize, Tsify)]
pub struct Trails {
    /// The earliest that the recording has.
    #[tsify(optional)]
    first: Option<Run>,
    /// The last of those after that.
    #[tsify(optional)]
    latest: Option<Run>,
}

impl Trails {
    pub fn of(sightings: &[Sighting]) -> Self {
        let forgetting = sightings.iter().rposition(|each| each.knows_nothing);
        let since = &sightings[forgetting.map_or(0, |index| index + 1)..];
        let mut trails = Self::default();
        let mut runs = 0;
        let mut was_setting_out = false;
        for sighting in since {
            let is_new_run = sighting.is_setting_out && !was_setting_out;
            was_setting_out = sighting.is_setting_out;
            match trails.latest.as_mut().or(trails.first.as_mut()) {
                Some(run) if !is_new_run => run.go_on(sighting),
                _ => {
                    runs += 1;
                    trails.add(Run::begin(sighting, forgetting.map(|_| runs)));
                }
            }
        }
        trails
    }

    /// One that was over before the recording begins has left no trail, and gives up its place.
    fn add(&mut self, run: Run) {
        match &self.first {
            Some(first) if first.is_whole || !first.steps.is_empty() => self.latest = Some(run),
            _ => self.first = Some(run),
        }
    }
}
