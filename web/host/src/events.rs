//! What the page hears from its machine.

use crate::js::as_bytes;
use afterglow_machine::Verdict;
use serde::Serialize;
use tsify::Tsify;

/// Events come in order, and only while the machine is idle, so a listener may call any method.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HostEvent {
    /// A frame is about to pass. This is the time to call `holdButtons`.
    BeforeFrame,
    /// A frame has passed.
    Frame,
    /// What is shown may have changed, and no frame is coming to say so.
    Changed,
    /// Something that the visitor should be told.
    Notice {
        /// In words for them.
        message: String,
    },
    /// A command has saved a file.
    Download {
        /// The FILE that it named.
        name: String,
        /// What is in it.
        #[serde(serialize_with = "as_bytes")]
        #[tsify(type = "Uint8Array")]
        bytes: Vec<u8>,
    },
    /// A recording has played to its end.
    Replayed {
        /// It led to the state that was recorded.
        matched: bool,
        /// Of the state that it led to.
        checksum: String,
    },
    /// A game has ended that was played fairly.
    Scored {
        /// Its final score.
        score: i32,
    },
    /// One of the page's own commands, or a line of a script, has been carried out.
    Obeyed {
        /// As it was written.
        line: String,
    },
}

impl From<Verdict> for HostEvent {
    fn from(verdict: Verdict) -> Self {
        let (matched, checksum) = match verdict {
            Verdict::Matched(checksum) => (true, checksum),
            Verdict::Differed { found, .. } => (false, found),
            Verdict::Failed(error) => {
                let message = error.to_string();
                return Self::Notice { message };
            }
        };
        let checksum = checksum.to_string();
        Self::Replayed { matched, checksum }
    }
}
