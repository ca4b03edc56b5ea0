//! The utility at 5600, and the memo's recipe for saving a maze.

use crate::rig::{Maze, Rig};
use afterglow_console::Console;
use afterglow_devices::computer::{Computer, TapeEnding};

fn maze() -> Maze {
    Maze::of(&[&[(3, 3), (13, 3), (13, 11)]], &[(13, 11), (7, 3)])
}

fn in_ut3() -> Rig {
    let mut rig = Rig::with(&maze());
    rig.say(0o400000);
    rig.run("press stop\ndeposit tbr 405600\npress test\nrun 1\ntyped");
    rig
}

/// Types a line, and gives the answer.
fn ask(rig: &mut Rig, text: &str) -> String {
    rig.run(&format!("type \"{text}\"\nrun 6\ntyped"))
        .trim()
        .trim_matches('"')
        .trim()
        .into()
}

#[test]
fn registers_are_examined_and_changed() {
    let mut rig = in_ut3();
    assert_eq!(ask(&mut rig, "2171|"), "777477");
    assert_eq!(ask(&mut rig, "-4000\\n2170/"), "777677");
    assert_eq!(ask(&mut rig, "\\n"), "");
    assert_eq!(rig.words(0o2170, 2), [0o777677, 0o773777]);
    assert_eq!(ask(&mut rig, "420|"), "000000");
    assert_eq!(ask(&mut rig, "123456\\n420|"), "123456");
}

#[test]
fn a_slip_gets_an_error_and_changes_nothing() {
    let mut rig = in_ut3();
    for line in [
        "hello\\n",
        "55\\n",
        "go to 9\\n",
        "go\\n",
        "10000|",
        "punch 432 to 400\\n",
        "1234567|",
        "go to 100\\b",
    ] {
        assert_eq!(ask(&mut rig, line), "error\\n", "{line}");
    }
    assert_eq!(rig.0.punched, []);
    assert_eq!(rig.words(0o400, 26), maze().words());
}

#[test]
fn a_punched_maze_reads_back_in_and_go_to_1500_resumes() {
    let mut rig = Rig::with(&maze());
    rig.do_mouse();
    rig.say(0o400000);
    rig.run("press stop\ndeposit tbr 405600\npress test\ndeposit tac 0");
    rig.run("type \"input\\npunch 400 to 432\\nstart at 2371\\ngo to 1500\\n\"\nrun to 1500");
    assert_eq!(rig.mouse(), (13, 11));
    let tape = rig.0.punched.to_vec();

    let mut other = Rig::blank();
    assert_eq!(other.0.machine().check_tape(&tape), Ok(TapeEnding::Halts));
    other.0.mount(&tape).unwrap();
    other.run("press read-in\nrun 10\npress restart\nrun to 1500");
    assert_eq!(other.words(0o400, 26), maze().words());
    assert_eq!(other.do_mouse().last(), Some(&(13, 11)));
}
