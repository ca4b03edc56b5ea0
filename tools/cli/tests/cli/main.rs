//! The `afterglow` command, as a user runs it.

mod console;
mod folder;
mod limits;
mod manual;
mod releases;
mod seeds;
mod tapes;
mod tools;
