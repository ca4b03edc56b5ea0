//! Which program is recognised, and which of its lines are shown.

use super::Exhibit;
use crate::{
    library::Library,
    listing::{Lister, Page, Pin, Spot},
    map::Plan,
};
use afterglow_machine::SECOND;
use afterglow_pdp1::Pdp1;

const COUNTER: &str = "define pause\nhere,\tnop\nterminate
100/
go,\tcla\t/ begin with nothing
\tpause\n\tnop\n\tnop\n\tnop\n\tnop
/ It counts for ever.
counting,
\tidx \\tally
\tjmp counting
variables";

fn page(
    exhibit: &Exhibit<Pdp1>,
    has_source: bool,
    pin: Pin,
    follows: bool,
    last_top: Option<Spot>,
) -> Page {
    let follower = exhibit.follow(None);
    let lister = Lister {
        twin: &follower.twin,
        activity: &follower.activity,
        program: has_source.then_some(&exhibit.program),
        lines: 4,
        pin,
    };
    lister.page(follows, last_top)
}

fn codes(page: &Page) -> Vec<&str> {
    page.rows.iter().map(|row| row.code.as_str()).collect()
}

#[test]
fn at_full_speed_it_rests_on_the_loop_with_its_shares_of_the_time() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", COUNTER);
    exhibit.start();
    exhibit.run(3 * SECOND);
    let page = page(&exhibit, true, Pin::Free, false, None);
    assert_eq!(
        codes(&page),
        ["", "idx \\tally", "jmp counting", "variables"]
    );
    let shares = Vec::from_iter(page.rows.iter().map(|row| (row.share * 3000.0).round()));
    assert_eq!(shares, [0.0, 2000.0, 1000.0, 0.0]);
}

#[test]
fn when_it_follows_it_turns_the_page_only_as_it_must() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", COUNTER);
    exhibit.start();
    let mut tops: Vec<Spot> = Vec::new();
    for address in 0o100..=0o107 {
        let page = page(&exhibit, true, Pin::Free, true, tops.last().copied());
        let current = page.rows.iter().find(|row| row.is_current).unwrap();
        assert_eq!(current.address, format!("{address:o}"));
        tops.push(page.top);
        exhibit.run(1);
    }
    tops.dedup();
    assert_eq!(tops.len(), 3);
}

#[test]
fn a_pinned_listing_keeps_to_its_place() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", COUNTER);
    let at_label = page(&exhibit, true, Pin::At(exhibit.at("counting")), true, None);
    assert_eq!(at_label.rows[0].label, "counting");
    exhibit.start();
    exhibit.run(SECOND);
    let within = page(&exhibit, true, Pin::Within(0o100..=0o101), false, None);
    assert_eq!(codes(&within), ["cla", "pause"]);
    assert_eq!(within.rows[0].comment, "begin with nothing");
}

#[test]
fn with_no_source_memory_is_disassembled() {
    let exhibit = Exhibit::<Pdp1>::new("pdp1", COUNTER);
    let page = page(&exhibit, false, Pin::At(0o106), true, None);
    assert_eq!(page.file, None);
    assert_eq!(codes(&page)[..2], ["idx 110", "jmp 106"]);
}

#[test]
fn labels_and_variables_name_addresses_but_those_of_a_macro_do_not() {
    let exhibit = Exhibit::<Pdp1>::new("pdp1", COUNTER);
    let names = [0, 0o101, 0o106, 0o110, 0o111].map(|address| exhibit.program.name_of(address));
    let names = names.map(Option::unwrap_or_default);
    assert_eq!(names, ["", "go+1", "counting", "tally", ""]);
    let plan = Plan::new(
        &exhibit.twin(),
        Some(&exhibit.program),
        0o100..=0o117,
        200.0,
        200.0,
    );
    let regions = plan
        .regions
        .iter()
        .filter_map(|region| region.name.as_deref());
    assert_eq!(Vec::from_iter(regions), ["go", "counting", "tally"]);
}

#[test]
fn the_edit_that_is_in_memory_is_the_one_recognised() {
    let texts = [
        COUNTER.into(),
        COUNTER.replace("cla", "cli"),
        "200/\ngo,\thlt".into(),
    ];
    let exhibit = |index: usize| Exhibit::<Pdp1>::new("pdp1", &texts[index]);
    let mut library = Library::default();
    library.add(exhibit(0).program.into(), false);
    library.add(exhibit(1).program.into(), true);
    let first_codes = [1, 0, 2].map(|index| {
        library.recognise(&exhibit(index).twin());
        let program = library.in_memory()?;
        Some(
            program.files[0].lines[program.places[&0o100].line]
                .code
                .clone(),
        )
    });
    assert_eq!(first_codes, [Some("cli".into()), Some("cla".into()), None]);
}
