//! Plays a route in the real game, by setting the clock and pressing keys.

use crate::{
    player::{Game, Player, unlike},
    routes::{Route, Step},
    seeds::times_of,
    survey::{
        Milliseconds, Survey,
        chart::Position,
        ground::{gap, pixels},
        spot_in,
        travel::{HOT_STEPS, MAX_LEGS, best_leg},
    },
};
use afterglow_agi::{Agi, Input};
use afterglow_machine::{Machine, Media, Micros, Refusal, Session};
use alloc::{format, vec::Vec};

pub struct Run {
    /// The machine's own time at leaving the title.
    pub began: Micros,
    /// For each step of the route, the time from leaving the title until it was done.
    pub splits: Vec<Milliseconds>,
    /// Where the child was at each step, with the machine's own time.
    pub track: Vec<(Micros, Position)>,
    pub recording: Vec<u8>,
}

/// Walks to a place, until the game has changed what the child holds or has begun a rhyme.
fn go(
    player: &mut Player,
    survey: &Survey,
    goal: usize,
    track: &mut Vec<(Micros, Position)>,
) -> Result<(), Refusal> {
    let (held, place) = (player.get("held"), &survey.places[goal]);
    let has_arrived = |player: &Player| player.get("held") != held || player.get("act") > 0;
    for _ in 0..MAX_LEGS {
        let (number, start) = (player.room(), player.pixel());
        let room = survey
            .rooms
            .get(&number)
            .ok_or_else(|| unlike("it has left the country"))?;
        let mut ground = room.ground.clone();
        if let Some(door) = room
            .door
            .filter(|door| start.1 >= door.1 || gap(start, *door) > 8)
        {
            ground.avoid(|(x, y)| (x - door.0).abs() < 3 && (1..=3).contains(&(door.1 - y)));
        }
        if player.get("lying") > 0 && (place.is_home || place.room != number) {
            // What has just been put down may be walked over, but only until the child is once clear of it.
            let spot = &survey.places[spot_in(&survey.places, number)?];
            if gap(start, spot.middle) >= spot.reach {
                ground.avoid(|pixel| gap(pixel, spot.middle) < spot.reach);
            }
        }
        let steps = ground.steps_from(start);
        let hot = if player.agi.drive_light() {
            HOT_STEPS
        } else {
            0
        };
        let leg = best_leg((number, room), &steps, hot, place, &survey.onward[goal]);
        let leg = leg.ok_or_else(|| unlike(&format!("the child is stuck in room {number}")))?;
        // What has just been put down cannot be taken until the child has been away.
        let is_spurned =
            leg.exit.is_none() && !place.is_home && player.agi.flag(player.named("just_swapped"));
        let away =
            pixels().filter(|pixel| is_spurned && gap(*pixel, place.middle) > place.reach + 1);
        let mut walk = steps.walk_to(away.min_by_key(|pixel| steps.to(*pixel)).unwrap_or(leg.to));
        // One step touches the edge or the doorway, and the logic sees that in the next.
        walk.extend(leg.exit.into_iter().chain(leg.exit));
        if walk.is_empty() {
            player.cycles(1)?;
        }
        for direction in walk {
            player.step(direction)?;
            track.push((player.agi.now(), (player.room(), player.pixel())));
            if player.room() != number || has_arrived(player) {
                break;
            }
        }
        if has_arrived(player) {
            return player.watch();
        }
    }
    Err(unlike(&format!(
        "the child never gets to room {}",
        place.room
    )))
}

fn record(game: &Game, log: Vec<(Micros, Input)>, end: Micros) -> Result<Vec<u8>, Refusal> {
    let session = Session::<Agi>::power_on("agi", Media::default());
    let mut session = session.map_err(|error| Refusal(format!("{error}")))?;
    session.media.publish(game.medium.clone());
    for (time, input) in log
        .into_iter()
        .map(|(time, input)| (time, Some(input)))
        .chain([(end, None)])
    {
        while session.machine().now() < time {
            session.run(time);
        }
        input.map(|input| session.input(input)).transpose()?;
    }
    Ok(session.recording().to_bytes())
}

/// `route` must solve the survey's problem for that seed.
pub fn fly(game: &Game, survey: &Survey, seed: u16, route: &Route) -> Result<Run, Refusal> {
    let mut player = Player::at_title(game, true)?;
    let began = player.agi.now();
    // The next cycle is less than a tick away.
    player.give(Input::Clock(times_of(seed).next().unwrap_or(0)))?;
    player.begin()?;
    let (first, homes) = (player.named("first_item"), &survey.blank.items);
    let (mut splits, mut track) = (Vec::new(), Vec::new());
    for step in &route.steps {
        let (goal, holding) = match *step {
            Step::Deliver(item) => (homes.get(usize::from(item)).map_or(0, |item| item.to), 0),
            Step::Get(item) | Step::Swap(item) => {
                let item = first.saturating_add(item);
                (spot_in(&survey.places, player.agi.item_room(item))?, item)
            }
        };
        go(&mut player, survey, goal, &mut track)?;
        if player.get("held") != holding {
            return Err(unlike(&format!(
                "{step:?} went wrong in room {}",
                player.room()
            )));
        }
        splits.push(player.since(began));
    }
    player.expect_room("logic.ending")?;
    let end = player.agi.now();
    Ok(Run {
        splits,
        began,
        track,
        recording: record(game, player.log, end)?,
    })
}
