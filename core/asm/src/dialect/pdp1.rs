//! The PDP-1's order code, and MACRO's block format.

use super::{Dialect, blocks};
use crate::Part;
use afterglow_devices::{
    charset::FIO_DEC,
    tape::pdp1::{DIO, JMP, lines_of},
    word::{self, ONES, Word},
};
use alloc::vec::Vec;

pub static PDP1: Dialect = Dialect {
    model: "pdp1",
    last_address: 0o7777,
    origin: 4,
    mnemonics: "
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
    operation: |word| word & 0o760000,
    has_address: |word| word < 0o640000,
    with_number: "law skp skip szs szf opr clf stf iot \
        ral ril rcl sal sil scl rar rir rcr sar sir scr",
    composes: true,
    slashes: &['/'],
    charset: &FIO_DEC,
    place_character: |code, place| Word::from(code) << (12 - 6 * place),
    punch,
};

const HLT: Word = 0o760400;
const LEADER: usize = 60;
const GAP: usize = 4;

/// A part that needs the top of memory gets no loader: read-in mode loads it word by word.
fn punch(dialect: &'static Dialect, part: &Part) -> Vec<u8> {
    let mut tape = Vec::from([0; LEADER]);
    let mut punch = |words: &[Word]| {
        tape.extend(words.iter().flat_map(|word| lines_of(*word)));
        tape.extend([0; GAP]);
    };
    let pairs = |part: &Part| {
        part.words
            .iter()
            .flat_map(|(address, word)| [DIO | address, *word])
            .collect::<Vec<_>>()
    };
    let jump = |address: Word| JMP | address & dialect.last_address;

    let loader = dialect.input_routine(include_str!("pdp1-loader.mac"));
    let loader_start = loader.start.unwrap_or_default();
    if part.no_input || part.words.range(loader_start..).next().is_some() {
        punch(&pairs(part));
    } else {
        punch(&pairs(&loader));
        punch(&[jump(loader_start)]);
        for (first, words) in blocks(part) {
            let mut block = Vec::from([DIO + first, DIO + first + words.len() as u32]);
            block.extend(words);
            // The loader's `add` never gives minus zero.
            block.push(block.iter().copied().fold(0, word::add) % ONES);
            punch(&block);
        }
    }
    // The loader obeys a `hlt`, and read-in mode halts at any order but its own two.
    punch(&[part.start.map_or(HLT, jump)]);
    tape.extend([0; LEADER]);
    tape
}
