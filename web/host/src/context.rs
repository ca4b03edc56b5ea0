//! What the host keeps beside a machine, whichever machine it is.

use crate::{HostEvent, Settings, referee::Referee, symbols::SymbolMoves};
use afterglow_machine::{Medium, Micros};
use std::collections::VecDeque;

/// A tape or a game that scripts may mount.
pub(crate) struct NamedMedium {
    pub name: String,
    pub medium: Medium,
}

/// A machine's settings and media, and what is on its way to and from the page.
pub struct Context {
    /// From the exhibit's manifest.
    pub settings: Settings,
    /// Times real speed.
    pub speed: Micros,
    /// The buttons that parts are holding down for this frame, a bit each.
    pub buttons: u32,
    pub(crate) media: Vec<NamedMedium>,
    /// Those that have yet to be delivered.
    pub(crate) events: VecDeque<HostEvent>,
    pub(crate) referee: Referee,
    pub(crate) symbol_moves: SymbolMoves,
}

impl Context {
    /// `media` holds the files that the settings name, in their order.
    pub(crate) fn new(settings: Settings, media: impl Iterator<Item = Medium>) -> Self {
        let names = settings.tapes.iter().cloned();
        let named = |(name, medium)| NamedMedium { name, medium };
        Self {
            speed: settings.speed.max(1).into(),
            buttons: 0,
            media: names.zip(media).map(named).collect(),
            events: VecDeque::new(),
            referee: Referee::default(),
            symbol_moves: SymbolMoves::default(),
            settings,
        }
    }

    /// The tapes or games that scripts may mount.
    pub fn media(&self) -> impl Iterator<Item = &Medium> {
        self.media.iter().map(|named| &named.medium)
    }

    /// Lets scripts mount a medium, in place of any that had the same name.
    pub(crate) fn name_medium(&mut self, name: String, medium: Medium) {
        self.media.retain(|named| named.name != name);
        self.media.push(NamedMedium { name, medium });
    }

    /// Has the page tell the visitor something.
    pub fn notify(&mut self, message: String) {
        self.emit(HostEvent::Notice { message });
    }

    /// Queues an event, which is delivered once the machine is idle.
    pub(crate) fn emit(&mut self, event: HostEvent) {
        self.events.push_back(event);
    }
}
