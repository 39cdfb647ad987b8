//! Seeded full boards: lattices side by side, friends in the way, and both sides.

use std::array::from_fn;

use fastrand::Rng;
use itertools::Itertools;

use crate::solution::solve;
use crate::{model, takes};

#[test]
fn agrees_with_the_rules_on_random_boards() {
    let mut rng = Rng::with_seed(1);
    let mut most_taken = 0;
    for _ in 0..20_000 {
        let grid = model::random_grid(&mut rng);
        let input = model::text(grid);
        assert_eq!(solve(input.clone().into()), Some(model::answer(grid)), "\n{input}");
        most_taken = most_taken.max(model::captures(grid, b'W').len());
    }
    assert!(most_taken >= 12, "the boards are too quiet: at most {most_taken} men were taken");
}

#[test]
fn the_answer_follows_a_mirror_a_transposition_and_a_swap_of_colours() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5_000 {
        let grid = model::random_grid(&mut rng);
        let taken = takes(grid, b'W');

        let mirror = |(row, col)| (row, 7 - col);
        let transpose = |(row, col)| (col, row);
        for map in [mirror, transpose] as [fn((usize, usize)) -> (usize, usize); 2] {
            let cell = |(row, col): (usize, usize)| grid[row][col];
            let image = from_fn(|row| from_fn(|col| cell(map((row, col)))));
            assert_eq!(takes(image, b'W'), taken.iter().copied().map(map).sorted().collect_vec());
        }

        let swap = |cell| match cell {
            b'W' => b'B',
            b'B' => b'W',
            _ => cell,
        };
        assert_eq!(takes(grid.map(|row| row.map(swap)), b'B'), taken);
    }
}
