//! What differs from one machine to the next: names, memory, characters and the tape's format.

mod definition;
mod pdp1;
mod punch;
mod tx0;

pub use definition::Dialect;
pub(crate) use definition::Mnemonic;
pub use pdp1::PDP1;
pub use tx0::{TX0_1959, TX0_1962};

/// One for each model.
pub static ALL: [&Dialect; 3] = [&TX0_1959, &TX0_1962, &PDP1];

/// The dialect of a model, such as `tx0-1959`.
pub fn named(model: &str) -> Option<&'static Dialect> {
    ALL.into_iter().find(|dialect| dialect.model == model)
}
