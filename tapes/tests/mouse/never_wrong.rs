//! Inside closed walls he is never wrong.

use crate::rig::{Maze, Place, Rig};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use std::collections::BTreeSet;

fn between(a: Place, b: Place) -> Place {
    ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
}

fn reachable(open: &BTreeSet<Place>, from: Place) -> BTreeSet<Place> {
    let mut reached = BTreeSet::from([from]);
    let mut frontier = vec![from];
    while let Some((x, y)) = frontier.pop() {
        let neighbours = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)].into_iter();
        frontier.extend(
            neighbours
                .filter(|next| open.contains(&between((x, y), *next)) && reached.insert(*next)),
        );
    }
    reached
}

fn random_maze(random: &mut Pcg32, with_loops: bool) -> Maze {
    let mut boxes: Vec<Place> = (0..64).map(|n| (n % 8 * 2 + 1, n / 8 * 2 + 1)).collect();
    let sides = boxes
        .iter()
        .flat_map(|&(x, y)| [((x, y), (x + 2, y)), ((x, y), (x, y + 2))]);
    let mut sides: Vec<_> = sides.filter(|(_, (x, y))| *x < 16 && *y < 16).collect();
    sides.shuffle(random);
    sides.truncate(random.random_range(55..=112));
    let loopiness = if with_loops {
        random.random_range(0.1..1.0)
    } else {
        0.0
    };
    let mut open = BTreeSet::new();
    for (a, b) in sides {
        if random.random_bool(loopiness) || !reachable(&open, a).contains(&b) {
            open.insert(between(a, b));
        }
    }
    boxes.shuffle(random);
    Maze {
        open,
        mouse: boxes[random.random_range(0..64)],
        cheeses: boxes[..random.random_range(1..=3)].into(),
    }
}

#[test]
fn he_eats_exactly_the_reachable_cheeses_and_a_rerun_is_no_longer() {
    let mut rig = Rig::loaded();
    rig.run("deposit 2170 -4000\ndeposit 2171 -4000");
    let mut hopeless = 0;
    let mut shortened = 0;
    for seed in 0..500 {
        let maze = random_maze(&mut Pcg32::seed_from_u64(seed), seed % 2 == 1);
        let within_reach = reachable(&maze.open, maze.mouse);
        let edible: Vec<Place> = maze
            .cheeses
            .iter()
            .copied()
            .filter(|at| within_reach.contains(at))
            .collect();
        rig.set_up(&maze);
        let [first, rerun] = [(); 2].map(|()| {
            let boxes = rig.do_mouse();
            for step in boxes.windows(2) {
                assert_eq!(
                    (step[0].0 - step[1].0).abs() + (step[0].1 - step[1].1).abs(),
                    2,
                    "seed {seed}"
                );
                assert!(
                    maze.open.contains(&between(step[0], step[1])),
                    "seed {seed}"
                );
            }
            assert_eq!(rig.eaten(), edible, "seed {seed}");
            assert!(
                rig.is(if edible == maze.cheeses {
                    "full"
                } else {
                    "discouraged"
                }),
                "seed {seed}"
            );
            boxes.len()
        });
        assert!(rerun <= first, "seed {seed}");
        hopeless += usize::from(edible != maze.cheeses);
        shortened += usize::from(edible == maze.cheeses && rerun < first);
    }
    assert!(
        hopeless > 50 && shortened > 200,
        "{hopeless} hopeless mazes, {shortened} shorter reruns"
    );
}
