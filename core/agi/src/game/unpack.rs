//! The two ways in which version 3 packs a resource: "Resource Containers", under "Dictionary
//! expansion" and "Picture-nibble expansion".

use crate::resource::picture::command;
use alloc::vec::Vec;
use core::ops::Range;

// An LZW code below these is a byte that stands for itself.
const RESET: usize = 256;
const END: usize = 257;
const FIRST_STRING: usize = 258;

/// Reads codes from a stream of bits, lowest bit first.
struct Bits<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl Bits<'_> {
    fn take(&mut self, width: usize) -> Option<usize> {
        let mut code = 0;
        for place in 0..width {
            let byte = self.bytes.get(self.bits_read / 8)?;
            let bit = (byte >> (self.bits_read % 8)) & 1;
            code |= usize::from(bit) << place;
            self.bits_read += 1;
        }
        Some(code)
    }
}

/// Unpacks an LZW stream. `None` unless it gives `length` bytes.
pub fn lzw(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bits = Bits {
        bytes: packed,
        bits_read: 0,
    };
    let mut output = Vec::new();
    // Each string of the dictionary is a stretch of the output: what one code gave, and one byte
    // more.
    let mut strings: Vec<Range<usize>> = Vec::new();
    let mut previous_start = None;
    while output.len() < length {
        let width = match FIRST_STRING + strings.len() {
            ..512 => 9,
            512..1024 => 10,
            _ => 11,
        };
        let code = bits.take(width)?;
        if code == RESET {
            strings.clear();
            previous_start = None;
            continue;
        }
        if let Some(start) = previous_start {
            strings.push(start..output.len() + 1);
        }
        previous_start = Some(output.len());
        match code {
            0..=255 => output.push(code as u8),
            END => return None,
            _ => {
                // Byte by byte, since the newest string ends in its own first byte.
                for index in strings.get(code - FIRST_STRING)?.clone() {
                    output.push(output[index]);
                }
            }
        }
    }
    output.truncate(length);
    Some(output)
}

/// Unpacks a picture, in which each colour and each priority takes only half a byte.
pub fn picture(packed: &[u8]) -> Vec<u8> {
    let mut halves = packed.iter().flat_map(|byte| [byte >> 4, byte & 0x0f]);
    let mut output = Vec::new();
    while let Some(high) = halves.next()
        && let Some(low) = halves.next()
    {
        let byte = (high << 4) | low;
        output.push(byte);
        match byte {
            command::VISUAL_ON | command::PRIORITY_ON => output.extend(halves.next()),
            command::END => break,
            _ => {}
        }
    }
    output
}
