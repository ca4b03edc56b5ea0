//! Starting the game, changing its room, restarting it and ending it: "Rooms, Replay, and
//! Persistence", under "Room transition".

use super::{
    agi::Agi,
    io::Output,
    state::{
        input_line::InputLine,
        object::{EGO, Object},
        progress::{Phase, Timing, effort},
        world::{ByteIndexed, DEFAULT_HORIZON},
    },
};
use crate::{
    game::Kind,
    geometry::{LAST_ROW, PICTURE_WIDTH},
    reserved::{edge, flag, var},
};
use afterglow_machine::Refusal;
use alloc::vec;

// What the game is told about its computer.
const TANDY: u8 = 2;
const TANDY_VOICES: u8 = 3;
const SIXTEEN_COLOUR_MONITOR: u8 = 3;
const MAX_INPUT_LENGTH: u8 = 41;
/// A guess at what is plenty. Nothing here uses any of it up.
const FREE_PAGES: u8 = 180;

impl Agi {
    /// As when the interpreter is run from DOS.
    pub(super) fn boot(&mut self) {
        self.stop_sound();
        let old = core::mem::take(self);
        *self = Self {
            medium: old.medium,
            now: old.now,
            random: old.random.after_reboot(),
            drive: old.drive.after_reboot(),
            saves: old.saves,
            phase: Phase::Resting,
            timing: Timing::beginning_at(old.now),
            game: old.game,
            output: Output {
                display_changed: true,
                ..old.output
            },
            ..Self::default()
        };
        self.reset_world();
    }

    /// Strings, key bindings and the screen's settings outlast a restart.
    fn reset_world(&mut self) {
        let world = &mut self.world;
        world.vars = ByteIndexed::default();
        world.flags = ByteIndexed::default();
        world.scan_starts = ByteIndexed::default();
        world.objects = vec![Object::default()];
        world.leave_room();
        for (number, item) in (0..=u8::MAX).zip(&self.game.items) {
            world.item_rooms[number] = item.room;
        }
        world.vars[var::FREE_MEMORY] = FREE_PAGES;
        world.vars[var::COMPUTER] = TANDY;
        world.vars[var::VOICES] = TANDY_VOICES;
        world.vars[var::MAX_INPUT_LENGTH] = MAX_INPUT_LENGTH;
        world.vars[var::MONITOR] = SIXTEEN_COLOUR_MONITOR;
        world.flags[flag::NEW_ROOM] = true;
        world.flags[flag::SOUND_ON] = true;
        world.flags[flag::HAS_NOISE] = true;
    }

    pub(super) fn new_room(&mut self, room: u8) -> Result<(), Refusal> {
        self.timing.effort += effort::NEW_ROOM;
        self.game.logic(room)?;
        self.stop_sound();
        self.keys.clear();
        let world = &mut self.world;
        world.leave_room();
        world.vars[var::PREVIOUS_ROOM] = world.vars[var::ROOM];
        world.vars[var::ROOM] = room;
        world.vars[var::EGO_VIEW] = world.ego().view;
        // Ego comes in at the edge opposite the one that it left by.
        let left_by = core::mem::take(&mut world.vars[var::EGO_EDGE]);
        let ego = world.object(EGO);
        match left_by {
            edge::TOP => ego.y = LAST_ROW,
            edge::RIGHT => ego.x = 0,
            edge::BOTTOM => ego.y = i16::from(DEFAULT_HORIZON) + 1,
            edge::LEFT => ego.x = PICTURE_WIDTH - ego.width,
            _ => {}
        }
        world.flags[flag::NEW_ROOM] = true;
        self.load(Kind::Logic, room);
        self.rerun_logic_0()
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        self.stop_sound();
        let is_sound_on = self.world.flags[flag::SOUND_ON];
        self.reset_world();
        self.world.flags[flag::SOUND_ON] = is_sound_on;
        self.world.flags[flag::RESTARTED] = true;
        self.menu_bar.enable_all();
        self.line = InputLine::default();
        self.output.restarted = true;
        self.rerun_logic_0()
    }

    /// Drops every running logic, and runs logic 0 again in the same cycle.
    pub(super) fn rerun_logic_0(&mut self) -> Result<(), Refusal> {
        let world = &mut self.world;
        world.vars[var::EDGE_OBJECT] = 0;
        world.vars[var::OBJECT_EDGE] = 0;
        world.vars[var::UNKNOWN_WORD] = 0;
        world.flags[flag::LINE_ENTERED] = false;
        self.controllers.clear();
        self.draw_status_line();
        self.draw_input_line();
        self.timing.status.score = self.world.vars[var::SCORE];
        self.stack.clear();
        self.call(0)
    }

    pub(super) fn quit(&mut self) {
        self.stop_sound();
        self.phase = Phase::Ended;
    }
}
