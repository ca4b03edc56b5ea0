//! What a snapshot holds besides the world, to and from its stored form.

use super::{v1, v2};
use crate::{
    geometry::Rect,
    interpreter::{
        agi::Agi,
        state::{
            dialogue::{Dialogue, Outcome, Prompt, Purpose},
            display::Display,
            drive::Drive,
            input_line::InputLine,
            menu::{Menu, MenuBar, MenuItem},
            playback::Playback,
            progress::{Frame, Phase, Timing},
            random::Random,
        },
    },
};

impl From<&Agi> for v2::Snapshot {
    fn from(agi: &Agi) -> Self {
        Self {
            first: agi.into(),
            looks: (&agi.world).into(),
            mouse: agi.mouse.into(),
        }
    }
}

impl From<v2::Snapshot> for Agi {
    fn from(stored: v2::Snapshot) -> Self {
        let mut agi = Self::from(stored.first);
        agi.world.take_looks(stored.looks);
        agi.mouse = stored.mouse.into();
        agi
    }
}

impl From<&Agi> for v1::Snapshot {
    fn from(agi: &Agi) -> Self {
        Self {
            medium: agi.medium,
            now: agi.now,
            random: (&agi.random).into(),
            drive: (&agi.drive).into(),
            saves: agi.saves.clone(),
            world: (&agi.world).into(),
            phase: (&agi.phase).into(),
            pace: (&agi.timing).into(),
            stack: agi.stack.iter().map(Into::into).collect(),
            dialogue: agi.dialogue.as_ref().map(Into::into),
            keys: agi.keys.iter().copied().collect(),
            line: (&agi.line).into(),
            controllers: agi.controllers.clone(),
            menu: (&agi.menu_bar).into(),
            display: (&agi.display).into(),
            playing: agi.playback.as_ref().map(Into::into),
        }
    }
}

impl From<v1::Snapshot> for Agi {
    fn from(stored: v1::Snapshot) -> Self {
        Self {
            medium: stored.medium,
            now: stored.now,
            random: stored.random.into(),
            drive: stored.drive.into(),
            saves: stored.saves,
            world: stored.world.into(),
            phase: stored.phase.into(),
            timing: stored.pace.into(),
            stack: stored.stack.into_iter().map(Into::into).collect(),
            dialogue: stored.dialogue.map(Into::into),
            keys: stored.keys.into(),
            line: stored.line.into(),
            controllers: stored.controllers,
            menu_bar: stored.menu.into(),
            display: stored.display.into(),
            playback: stored.playing.map(Into::into),
            mouse: Default::default(),
            game: Default::default(),
            output: Default::default(),
        }
    }
}

impl From<&Random> for v1::Random {
    fn from(random: &Random) -> Self {
        Self {
            state: random.state,
            clock: random.clock,
            seedings: random.seedings,
        }
    }
}

impl From<v1::Random> for Random {
    fn from(stored: v1::Random) -> Self {
        Self {
            state: stored.state,
            clock: stored.clock,
            seedings: stored.seedings,
        }
    }
}

impl From<&Drive> for v1::Drive {
    fn from(drive: &Drive) -> Self {
        Self {
            is_fitted: drive.is_fitted,
            motor_until: drive.motor_until,
            data_until: drive.data_until,
            drawing_until: drive.drawing_until,
            hot_until: drive.spinning_until,
            spent: drive.spent,
        }
    }
}

impl From<v1::Drive> for Drive {
    fn from(stored: v1::Drive) -> Self {
        Self {
            is_fitted: stored.is_fitted,
            motor_until: stored.motor_until,
            data_until: stored.data_until,
            drawing_until: stored.drawing_until,
            spinning_until: stored.hot_until,
            spent: stored.spent,
        }
    }
}

impl From<&Phase> for v1::Phase {
    fn from(phase: &Phase) -> Self {
        match phase {
            Phase::Ended => Self::Ended,
            Phase::Resting => Self::Resting,
            Phase::Polling => Self::Polling,
            Phase::Logic => Self::Logic,
            Phase::Faulted(message) => Self::Faulted(message.clone()),
        }
    }
}

impl From<v1::Phase> for Phase {
    fn from(stored: v1::Phase) -> Self {
        match stored {
            v1::Phase::Ended => Self::Ended,
            v1::Phase::Resting => Self::Resting,
            v1::Phase::Polling => Self::Polling,
            v1::Phase::Logic => Self::Logic,
            v1::Phase::Faulted(message) => Self::Faulted(message),
        }
    }
}

impl From<&Timing> for v1::Pace {
    fn from(timing: &Timing) -> Self {
        Self {
            cycles: timing.cycles,
            booted_at: timing.booted_at,
            cycle_began: timing.cycle_began,
            next_second: timing.next_second,
            asleep_until: timing.asleep_until,
            effort: timing.effort,
            naps: timing.sleeps,
            looked_for_key: timing.looked_for_key.map(Into::into),
            noted: timing.status.into(),
        }
    }
}

impl From<v1::Pace> for Timing {
    fn from(stored: v1::Pace) -> Self {
        Self {
            cycles: stored.cycles,
            booted_at: stored.booted_at,
            cycle_began: stored.cycle_began,
            next_second: stored.next_second,
            asleep_until: stored.asleep_until,
            effort: stored.effort,
            sleeps: stored.naps,
            looked_for_key: stored.looked_for_key.map(Into::into),
            status: stored.noted.into(),
        }
    }
}

impl From<&Frame> for v1::Frame {
    fn from(frame: &Frame) -> Self {
        Self {
            logic: frame.logic,
            began: frame.current,
            next: frame.next,
            is_passing: frame.is_temporary,
        }
    }
}

impl From<v1::Frame> for Frame {
    fn from(stored: v1::Frame) -> Self {
        Self {
            logic: stored.logic,
            current: stored.began,
            next: stored.next,
            is_temporary: stored.is_passing,
        }
    }
}

impl From<&Dialogue> for v1::Dialogue {
    fn from(dialogue: &Dialogue) -> Self {
        match dialogue {
            Dialogue::Window { closes_at, outcome } => Self::Window {
                closes_at: *closes_at,
                outcome: (*outcome).into(),
            },
            Dialogue::Shake { until } => Self::Shake { until: *until },
            Dialogue::Prompt(prompt) => Self::Prompt(prompt.into()),
            Dialogue::Inventory { chosen } => Self::Inventory { chosen: *chosen },
            Dialogue::Menu => Self::Menu,
            Dialogue::Slots { is_saving, chosen } => Self::Slots {
                saves: *is_saving,
                chosen: *chosen,
            },
        }
    }
}

impl From<v1::Dialogue> for Dialogue {
    fn from(stored: v1::Dialogue) -> Self {
        match stored {
            v1::Dialogue::Window { closes_at, outcome } => Self::Window {
                closes_at,
                outcome: outcome.into(),
            },
            v1::Dialogue::Shake { until } => Self::Shake { until },
            v1::Dialogue::Prompt(prompt) => Self::Prompt(prompt.into()),
            v1::Dialogue::Inventory { chosen } => Self::Inventory { chosen },
            v1::Dialogue::Menu => Self::Menu,
            v1::Dialogue::Slots { saves, chosen } => Self::Slots {
                is_saving: saves,
                chosen,
            },
        }
    }
}

impl From<Outcome> for v1::Outcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Nothing => Self::Nothing,
            Outcome::Resume => Self::Resume,
            Outcome::Restart => Self::Restart,
            Outcome::Quit => Self::Quit,
        }
    }
}

impl From<v1::Outcome> for Outcome {
    fn from(stored: v1::Outcome) -> Self {
        match stored {
            v1::Outcome::Nothing => Self::Nothing,
            v1::Outcome::Resume => Self::Resume,
            v1::Outcome::Restart => Self::Restart,
            v1::Outcome::Quit => Self::Quit,
        }
    }
}

impl From<&Prompt> for v1::Prompt {
    fn from(prompt: &Prompt) -> Self {
        Self {
            purpose: prompt.purpose.into(),
            text: prompt.text.clone(),
            longest: prompt.max_length,
            place: prompt.position.into(),
            colours: prompt.colours.into(),
        }
    }
}

impl From<v1::Prompt> for Prompt {
    fn from(stored: v1::Prompt) -> Self {
        Self {
            purpose: stored.purpose.into(),
            text: stored.text,
            max_length: stored.longest,
            position: stored.place.into(),
            colours: stored.colours.into(),
        }
    }
}

impl From<Purpose> for v1::Purpose {
    fn from(purpose: Purpose) -> Self {
        match purpose {
            Purpose::String(number) => Self::String(number),
            Purpose::Number(number) => Self::Number(number),
            Purpose::NameOfSave(slot) => Self::NameOfSave(slot),
        }
    }
}

impl From<v1::Purpose> for Purpose {
    fn from(stored: v1::Purpose) -> Self {
        match stored {
            v1::Purpose::String(number) => Self::String(number),
            v1::Purpose::Number(number) => Self::Number(number),
            v1::Purpose::NameOfSave(slot) => Self::NameOfSave(slot),
        }
    }
}

impl From<&InputLine> for v1::Line {
    fn from(line: &InputLine) -> Self {
        Self {
            typed: line.typed.clone(),
            last: line.last.clone(),
            words: line.words.iter().cloned().map(Into::into).collect(),
        }
    }
}

impl From<v1::Line> for InputLine {
    fn from(stored: v1::Line) -> Self {
        Self {
            typed: stored.typed,
            last: stored.last,
            words: stored.words.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<&MenuBar> for v1::MenuBar {
    fn from(menu_bar: &MenuBar) -> Self {
        Self {
            menus: menu_bar.menus.iter().map(Into::into).collect(),
            chosen: menu_bar.chosen,
            is_submitted: menu_bar.is_submitted,
            is_wanted: menu_bar.is_wanted,
        }
    }
}

impl From<v1::MenuBar> for MenuBar {
    fn from(stored: v1::MenuBar) -> Self {
        Self {
            menus: stored.menus.into_iter().map(Into::into).collect(),
            chosen: stored.chosen,
            is_submitted: stored.is_submitted,
            is_wanted: stored.is_wanted,
        }
    }
}

impl From<&Menu> for v1::Menu {
    fn from(menu: &Menu) -> Self {
        Self {
            title: menu.title.clone(),
            items: menu.items.iter().map(Into::into).collect(),
            chosen: menu.chosen,
        }
    }
}

impl From<v1::Menu> for Menu {
    fn from(stored: v1::Menu) -> Self {
        Self {
            title: stored.title,
            items: stored.items.into_iter().map(Into::into).collect(),
            chosen: stored.chosen,
        }
    }
}

impl From<&MenuItem> for v1::Item {
    fn from(item: &MenuItem) -> Self {
        Self {
            text: item.text.clone(),
            controller: item.controller,
            is_enabled: item.is_enabled,
        }
    }
}

impl From<v1::Item> for MenuItem {
    fn from(stored: v1::Item) -> Self {
        Self {
            text: stored.text,
            controller: stored.controller,
            is_enabled: stored.is_enabled,
        }
    }
}

impl From<&Display> for v1::Display {
    fn from(display: &Display) -> Self {
        Self {
            pixels: v1::Runs::pack(&display.pixels),
            is_text: display.is_text,
            has_picture: display.has_picture,
            is_overpainted: display.is_overpainted,
            covered: display.covered.iter().map(Into::into).collect(),
            cursor: display.cursor.into(),
        }
    }
}

impl From<v1::Display> for Display {
    fn from(stored: v1::Display) -> Self {
        Self {
            pixels: stored.pixels.unpack(),
            is_text: stored.is_text,
            has_picture: stored.has_picture,
            is_overpainted: stored.is_overpainted,
            covered: stored.covered.into_iter().map(Into::into).collect(),
            cursor: stored.cursor.into(),
        }
    }
}

impl From<&Rect> for v1::Rect {
    fn from(rect: &Rect) -> Self {
        Self {
            left: rect.left,
            top: rect.top,
            right: rect.right,
            bottom: rect.bottom,
        }
    }
}

impl From<v1::Rect> for Rect {
    fn from(stored: v1::Rect) -> Self {
        Self {
            left: stored.left,
            top: stored.top,
            right: stored.right,
            bottom: stored.bottom,
        }
    }
}

impl From<&Playback> for v1::Playing {
    fn from(playback: &Playback) -> Self {
        Self {
            sound: playback.sound,
            flag: playback.flag,
            next_tick_at: playback.next_tick_at,
            voices: playback.voices.map(Into::into),
        }
    }
}

impl From<v1::Playing> for Playback {
    fn from(stored: v1::Playing) -> Self {
        Self {
            sound: stored.sound,
            flag: stored.flag,
            next_tick_at: stored.next_tick_at,
            voices: stored.voices.map(Into::into),
        }
    }
}
