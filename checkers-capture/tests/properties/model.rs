//! The rules taken literally: move the man, remove each man taken, and backtrack.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

/// The input's characters, by row and column.
pub type Grid = [[u8; 8]; 8];

/// The squares of the men that `own` can take, counted from 0 and sorted.
pub fn captures(mut grid: Grid, own: u8) -> Vec<(usize, usize)> {
    let mut taken = Vec::new();
    for (row, col) in iproduct!(0..8, 0..8) {
        if grid[row][col] == own {
            play_every_sequence(&mut grid, row as i32, col as i32, &mut taken);
        }
    }
    taken.sort_unstable();
    taken.dedup();
    taken
}

fn play_every_sequence(grid: &mut Grid, row: i32, col: i32, taken: &mut Vec<(usize, usize)>) {
    let own = grid[row as usize][col as usize];
    let enemy = if own == b'W' { b'B' } else { b'W' };
    for (r, c) in [(row - 2, col - 2), (row - 2, col + 2), (row + 2, col - 2), (row + 2, col + 2)] {
        if !(0..8).contains(&r) || !(0..8).contains(&c) {
            continue;
        }
        let victim = ((row + r) as usize / 2, (col + c) as usize / 2);
        if grid[victim.0][victim.1] == enemy && grid[r as usize][c as usize] == b'.' {
            let before = *grid;
            grid[row as usize][col as usize] = b'.';
            grid[victim.0][victim.1] = b'.';
            grid[r as usize][c as usize] = own;
            taken.push(victim);
            play_every_sequence(grid, r, c, taken);
            *grid = before;
        }
    }
}

/// The whole output, as the samples print it.
pub fn answer(grid: Grid) -> String {
    let mut lines = Vec::new();
    for (name, own) in [("White", b'W'), ("Black", b'B')] {
        let men = captures(grid, own);
        lines.push(format!("{name}: {}", men.len()));
        if !men.is_empty() {
            lines.push(men.iter().map(|(row, col)| format!("{:?}", (row + 1, col + 1))).join(", "));
        }
    }
    lines.join("\n") + "\n"
}

pub fn text(grid: Grid) -> String {
    grid.iter().flat_map(|row| row.iter().chain(b"\n")).map(|&cell| char::from(cell)).collect()
}

/// Men on the dark squares, the light ones or both. Odd and even rows get their own mix,
/// because long chains need enemies on the one and room on the other.
pub fn random_grid(rng: &mut Rng) -> Grid {
    let unused_colour = rng.usize(..3);
    let mixes = [(); 2].map(|()| (rng.f32(), rng.f32()));
    let mut grid = [[b'.'; 8]; 8];
    for (row, col) in iproduct!(0..8, 0..8) {
        let (filled, white) = mixes[row % 2];
        if (row + col) % 2 != unused_colour && rng.f32() < filled {
            grid[row][col] = if rng.f32() < white { b'W' } else { b'B' };
        }
    }
    grid
}
