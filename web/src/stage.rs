//! A machine, and all that shows it.

use crate::{Page, Settings};
use afterglow_machine::{Machine, Micros, Refusal, Session};
use web_sys::{AudioNode, Element, Event};

pub trait Stage: Sized + 'static {
    type Machine: Machine;

    /// The kinds that [`Self::handle`] is given.
    const EVENTS: &[&str];

    /// How long what the machine does can go on being seen.
    const AFTERGLOW: Micros = 0;

    fn new(
        root: Element,
        settings: Settings,
        files: Vec<Vec<u8>>,
        page: Page,
    ) -> Result<Self, Refusal>;

    fn session(&mut self) -> &mut Session<Self::Machine>;

    fn page(&self) -> &Page;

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

    /// The session has leapt to another time, so whatever was under way is void.
    fn land(&mut self);

    /// Lets a little time pass in silence, but not beyond `until`.
    fn slice(&mut self, until: Micros);

    /// The visitor's hands replace a replay's.
    fn take_over(&mut self) {
        self.session().take_over();
    }

    /// What all its sound passes through, once it has any.
    fn speaker(&self) -> Option<AudioNode> {
        None
    }
}
