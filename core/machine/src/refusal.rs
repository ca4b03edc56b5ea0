//! A machine's answer to an input that it cannot take.

use alloc::string::String;

/// Why a machine would not take an input, in words for the operator. The machine is unchanged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);
