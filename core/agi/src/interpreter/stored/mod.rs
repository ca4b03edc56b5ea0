//! Snapshots and saved games as bytes. `docs/formats.md` describes them.
//!
//! `v1` and `v2` are the released formats. Their structs are apart from the running ones, so that
//! those may change. `machine`, `world` and `fields` convert between the two, and `bytes` reads and
//! writes.

mod bytes;
mod fields;
mod machine;
mod v1;
mod v2;
mod world;

pub(super) use bytes::{name_of_save, read_save, read_snapshot, write_save, write_snapshot};
