//! Loading resources: "Core Runtime State", under "Resource lifecycle".
//!
//! Every resource is at hand all the time, so loading one only takes the time that a floppy would.

use super::{
    agi::Agi,
    state::{
        deeds::{Deed, Plan, Subject},
        drive::{drawing_time, transfer_time},
    },
};
use crate::game::Kind;
use afterglow_machine::Refusal;

impl Agi {
    /// Brings a resource into memory, which takes time if it is not there yet.
    pub(super) fn load(&mut self, kind: Kind, number: u8) {
        if self.world.is_loaded(kind, number) {
            return;
        }
        self.world.mark_loaded(kind, number);
        let bytes = self.game.stored_size(kind, number);
        self.transfer(Subject::Resource(kind, number), bytes);
        self.output.brief_text.note_loading(transfer_time(bytes));
    }

    /// The same, but it refuses a resource that is missing or damaged. A missing sound is forgiven.
    pub(super) fn check_and_load(&mut self, kind: Kind, number: u8) -> Result<(), Refusal> {
        match kind {
            Kind::Logic => _ = self.game.logic(number)?,
            Kind::Picture => _ = self.game.picture(number)?,
            Kind::View => _ = self.game.view(number)?,
            Kind::Sound => {}
        }
        self.load(kind, number);
        Ok(())
    }

    /// Has the drive, if there is one, read or write so many bytes.
    pub(super) fn transfer(&mut self, subject: Subject, bytes: usize) {
        if self.drive.is_fitted {
            self.drive.transfer(bytes, self.now);
            self.note_drive(Some(subject));
        }
    }

    /// What the drive has yet to do.
    pub(crate) fn drive_plan(&self, subject: Option<Subject>) -> Plan {
        Plan::of(&self.drive, subject)
    }

    fn note_drive(&mut self, subject: Option<Subject>) {
        let plan = self.drive_plan(subject);
        self.output.deeds.note(self.now, Deed::Drive(plan));
    }

    pub(super) fn take_time_to_draw(&mut self, pixels: u64) {
        self.drive.draw(pixels, self.now);
        self.note_drive(None);
        let output = &mut self.output;
        if !self.drive.is_fitted {
            let reading_time = output
                .brief_text
                .reading_time(drawing_time(pixels), self.now);
            output.reading_time = output.reading_time.max(reading_time);
        }
        output.brief_text.forget();
    }
}
