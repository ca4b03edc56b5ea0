//! A program's symbols, in commands and in conditions.

use afterglow_computer::{ComputerConsole, Symbol, Symbols};
use afterglow_console::{Artifact, Console, Files};
use afterglow_machine::{Media, Refusal, Session};
use afterglow_pdp1::Pdp1;

struct NoFiles;

impl Files for NoFiles {
    fn read(&mut self, _: &str) -> Result<Vec<u8>, Refusal> {
        unreachable!()
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        unreachable!()
    }
}

fn console() -> ComputerConsole<Pdp1> {
    let mut console = ComputerConsole::new(Session::power_on("pdp1", Media::default()).unwrap());
    let symbols = [
        ("fuel", 0o100),
        ("1st", 0o102),
        ("ac", 0o200),
        ("nop", 0o760000),
    ];
    let symbol = |(name, value): (&str, u32)| Symbol {
        name: name.into(),
        value,
    };
    console.symbols = Symbols(symbols.map(symbol).into());
    console
}

/// What a script prints, with each refusal in its line's place.
fn run(console: &mut ComputerConsole<Pdp1>, script: &str) -> String {
    let reply = |line| match console.execute(line, &mut NoFiles) {
        Ok(printed) => printed,
        Err(refusal) => format!("{refusal}\n"),
    };
    script.lines().map(reply).collect()
}

#[test]
fn a_symbol_or_a_sum_stands_for_an_address_or_a_word() {
    let script = "deposit FUEL 400000+fuel\ndeposit fuel+1 -fuel\ndeposit 1st 7\nexamine fuel-1st";
    assert_eq!(run(&mut console(), script), "400100\n777677\n000007\n");
}

#[test]
fn a_run_stops_at_a_symbol() {
    let script = "deposit fuel nop\ndeposit fuel+1 nop\ndeposit pc fuel\npress continue
        run to 1st\nexamine pc";
    assert_eq!(run(&mut console(), script), "000102\n");
}

#[test]
fn a_register_wins_over_its_namesake() {
    let script = "deposit ac 5\nexamine ac\nexamine 200\ndeposit ac+0 6\nexamine 200";
    assert_eq!(run(&mut console(), script), "000005\n000000\n000006\n");
}

#[test]
fn an_unknown_name_is_refused() {
    let mut console = console();
    assert!(run(&mut console, "examine fule").starts_with("the PDP-1 has no `fule` to examine"));
    assert!(run(&mut console, "deposit fule 1").starts_with("the PDP-1 has no `fule` to set"));
    assert!(run(&mut console, "run to 1+fule").starts_with("`fule` is not an octal number"));
    assert!(run(&mut console, "run to 1+").starts_with("`1+` is not an octal number"));
}

#[test]
fn a_condition_may_name_symbols() {
    let mut console = console();
    run(&mut console, "deposit fuel 760001");
    assert_eq!(console.word("fuel"), Some(0o760001));
    for condition in ["", "pdp1 fuel=nop+1", "fuel&nop=nop", "!fuel=0 !tx0-1959"] {
        assert!(console.holds(condition), "{condition}");
    }
    for condition in ["fuel=0", "pdp1 fuel=0", "fule=0", "!fule=0"] {
        assert!(!console.holds(condition), "{condition}");
    }
}
