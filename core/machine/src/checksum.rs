//! A short fingerprint of a machine's state, by which a replay is checked against its recording.

use core::fmt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The first eight bytes of a snapshot's sha256. It displays as 16 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub [u8; 8]);

impl Checksum {
    /// The checksum of a snapshot's bytes.
    pub fn of(snapshot: &[u8]) -> Self {
        let digest = Sha256::digest(snapshot);
        Self(core::array::from_fn(|index| digest[index]))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from_be_bytes(self.0))
    }
}
