//! The PDP-1's order code, and MACRO's block format. The names and the format are macro1's.

use super::{definition::Dialect, punch::Punch};
use crate::part::{Block, Part};
use afterglow_devices::{
    charset::FIO_DEC,
    tape::pdp1::{DIO, JMP, lines_of},
    word::{self, CHARACTER_BITS, Word},
};
use alloc::{vec, vec::Vec};

const BLANK: u8 = 0;
const OPERATION: Word = 0o760000;
/// The orders below the skip group have an address.
const SKP: Word = 0o640000;
const HLT: Word = 0o760400;

/// DEC's PDP-1, with one bank of memory.
pub static PDP1: Dialect = Dialect {
    model: "pdp1",
    last_address: 0o7777,
    origin: 4,
    mnemonic_table: "
        and 020000  ior 040000  xor 060000  xct 100000  cal 160000  jda 170000  lac 200000
        lio 220000  dac 240000  dap 260000  dip 300000  dio 320000  dzm 340000  add 400000
        sub 420000  idx 440000  isp 460000  sad 500000  sas 520000  mus 540000  mul 540000
        dis 560000  div 560000  jmp 600000  jsp 620000  law 700000  i 010000
        skp 640000  skip 640000 szs 640000  szf 640000  sza 640100  spa 640200  sma 640400
        szo 641000  spi 642000
        ral 661000  ril 662000  rcl 663000  sal 665000  sil 666000  scl 667000
        rar 671000  rir 672000  rcr 673000  sar 675000  sir 676000  scr 677000
        1s 1  2s 3  3s 7  4s 17  5s 37  6s 77  7s 177  8s 377  9s 777
        opr 760000  nop 760000  clf 760000  stf 760010  cla 760200  hlt 760400  xx 760400
        cma 761000  clc 761200  lat 762200  cli 764000
        iot 720000  rpa 730001  rpb 730002  rrb 720030  tyo 730003  tyi 720004  ppa 730005
        ppb 730006  dpy 730007  cks 720033  lsm 720054  esm 720055  cbs 720056  lem 720074
        eem 724074",
    operation: |word| word & OPERATION,
    has_address: |word| word < SKP,
    orders_with_number: "law skp skip szs szf opr clf stf iot \
        ral ril rcl sal sil scl rar rir rcr sar sir scr",
    composes: true,
    slashes: &['/'],
    charset: &FIO_DEC,
    place_character,
    input_routine: include_str!("pdp1-loader.mac"),
    punch,
};

/// The first character is at the left.
fn place_character(code: u8, place: usize) -> Word {
    let places_from_right = 2 - place as u32;
    Word::from(code) << (CHARACTER_BITS * places_from_right)
}

/// A part that needs the top of memory gets no loader: read-in mode loads it word by word.
fn punch(dialect: &Dialect, loader: &Part, part: &Part) -> Vec<u8> {
    let jump = |address: Word| JMP | (address & dialect.last_address);
    let loader_start = loader.start.unwrap_or_default();
    let overlaps_loader = part.words.range(loader_start..).next().is_some();

    let mut punch = Punch::new(BLANK, lines_of);
    if part.no_input || overlaps_loader {
        punch.group(&part.read_in_pairs(DIO));
    } else {
        punch.group(&loader.read_in_pairs(DIO));
        punch.group(&[jump(loader_start)]);
        for block in part.blocks() {
            punch.group(&framed(&block));
        }
    }
    // The loader obeys a `hlt`, and read-in mode halts at any order but its own two.
    punch.group(&[part.start.map_or(HLT, jump)]);
    punch.finish()
}

/// A block between its addresses and its checksum.
fn framed(block: &Block) -> Vec<Word> {
    let mut words = vec![DIO + block.first, DIO + block.end()];
    words.extend(&block.words);
    let sum = words.iter().copied().fold(0, word::add);
    // The loader's `add` never gives minus zero.
    words.push(word::without_minus_zero(sum));
    words
}
