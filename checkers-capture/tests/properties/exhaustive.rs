//! The flood fill against the literal rules, for White's captures, one lattice at a time.
//!
//! A jump moves a man by (±2, ±2). That splits the 64 squares into 8 lattices of 8 landing
//! squares, with 9 squares between them to jump over. A man never leaves his lattice, so what
//! he can take depends on those 17 squares alone: on whether a landing square is empty, a
//! friend or an enemy (3^8), and on whether a square between holds an enemy or not (2^9).
//! The answer for a side is the union over its men, and so over the lattices.
//!
//! This test tries all of those boards for White. It leaves three things to `random`: that
//! the solution keeps lattices apart on a full board, that a friend is no more jumped than an
//! empty square is, and that Black is treated like White.

use std::collections::BTreeSet;

use itertools::{iproduct, Itertools};

use crate::{model, takes};

type Cell = (usize, usize);

fn one_jump_apart(a: Cell, b: Cell) -> bool {
    a.0.abs_diff(b.0) == 2 && a.1.abs_diff(b.1) == 2
}

/// Each lattice's landing squares, found by spreading out from every square.
fn lattices() -> BTreeSet<BTreeSet<Cell>> {
    let spread = |start: Cell| {
        let mut lattice = BTreeSet::from([start]);
        while let Some(next) = iproduct!(0..8, 0..8)
            .find(|&a| !lattice.contains(&a) && lattice.iter().any(|&b| one_jump_apart(a, b)))
        {
            lattice.insert(next);
        }
        lattice
    };
    iproduct!(0..8, 0..8).map(spread).collect()
}

#[test]
#[ignore = "26,873,856 boards: run it with --release"]
fn agrees_with_the_rules_on_every_lattice_board() {
    let mut boards = 0;
    for landings in lattices() {
        let between = iproduct!(&landings, &landings)
            .filter(|&(&a, &b)| a < b && one_jump_apart(a, b))
            .map(|(a, b)| ((a.0 + b.0) / 2, (a.1 + b.1) / 2))
            .unique()
            .collect_vec();
        assert_eq!((landings.len(), between.len()), (8, 9));

        let choices =
            landings.iter().map(|_| &b".WB"[..]).chain(between.iter().map(|_| &b".B"[..]));
        for cells in choices.multi_cartesian_product() {
            let mut grid = [[b'.'; 8]; 8];
            for (&(row, col), &cell) in landings.iter().chain(&between).zip(cells) {
                grid[row][col] = cell;
            }
            assert_eq!(takes(grid, b'W'), model::captures(grid, b'W'), "\n{}", model::text(grid));
            boards += 1;
        }
    }
    assert_eq!(boards, 26_873_856);
}
