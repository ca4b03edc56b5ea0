//! What a logic may refer to in the rest of the game.

use crate::{folder::Folder, items::Items, words::Words};

pub(crate) struct Context<'a> {
    /// For the files that it includes, and the names of resources.
    pub folder: &'a Folder<'a>,
    pub words: &'a Words,
    pub items: &'a Items,
}
