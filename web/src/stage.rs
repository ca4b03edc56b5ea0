//! A machine, and all that shows it.

use crate::{Page, Settings};
use afterglow_machine::{Machine, Micros, Refusal, Session};
use web_sys::{Element, Event};

pub trait Stage: Sized + 'static {
    type Machine: Machine;

    /// The kinds that [`Self::handle`] is given.
    const EVENTS: &[&str];

    fn new(
        root: Element,
        settings: Settings,
        files: Vec<Vec<u8>>,
        page: Page,
    ) -> Result<Self, Refusal>;

    fn session(&mut self) -> &mut Session<Self::Machine>;

    fn handle(&mut self, event: &Event);

    /// Lets so much real time pass, and shows the result.
    fn frame(&mut self, elapsed_ms: f64);

    /// Brings the page up to date while no frames are coming.
    fn show_still(&mut self);

    /// An embedder's command. If it takes time it runs flat out, and frames pass none meanwhile.
    fn begin_command(&mut self, line: &str) -> Result<Option<String>, Refusal>;

    fn work_on_command(&mut self) -> Result<bool, Refusal>;

    /// Nothing is touched unless the file is good.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Refusal>;

    fn set_speed(&mut self, times: Micros);
}
