//! Seeded random positions, with their diagrams and their FEN lists.

use fastrand::Rng;
use itertools::Itertools;

/// The numbering, drawn from the samples. Sample 2 puts 1-12 in the top three rows and 21-32
/// in the bottom three; sample 1 shows 10, 12, 15, 16, 18, 20, 22, 24, 25, 27, 28 and 29.
#[rustfmt::skip]
pub const NUMBERS: [[usize; 8]; 8] = [
    [ 0,  1,  0,  2,  0,  3,  0,  4],
    [ 5,  0,  6,  0,  7,  0,  8,  0],
    [ 0,  9,  0, 10,  0, 11,  0, 12],
    [13,  0, 14,  0, 15,  0, 16,  0],
    [ 0, 17,  0, 18,  0, 19,  0, 20],
    [21,  0, 22,  0, 23,  0, 24,  0],
    [ 0, 25,  0, 26,  0, 27,  0, 28],
    [29,  0, 30,  0, 31,  0, 32,  0],
];

/// The character of the diagram for each number, with the light squares' at 0.
pub struct Position(pub [char; 33]);

/// Men or kings on the squares `first` to `last`.
#[derive(Clone, Copy)]
pub struct Run {
    pub king: bool,
    pub first: usize,
    pub last: usize,
}

impl Position {
    pub fn empty() -> Position {
        Position(std::array::from_fn(|number| if number == 0 { '.' } else { '#' }))
    }

    /// Neighbours are often alike, so that long ranges come up too.
    pub fn random(rng: &mut Rng) -> Position {
        let mut position = Position::empty();
        let change = rng.f32().powi(3);
        for number in 1..=32 {
            let is_new = number == 1 || rng.f32() < change;
            position.0[number] = if is_new {
                rng.choice(['#', 'w', 'W', 'b', 'B']).unwrap()
            } else {
                position.0[number - 1]
            };
        }
        position
    }

    pub fn diagram(&self) -> String {
        NUMBERS
            .iter()
            .flat_map(|row| row.iter().map(|&number| self.0[number]).chain(['\n']))
            .collect()
    }

    /// The men of `side` (`W` or `B`) in any order, with neighbours joined at the chance `join`.
    pub fn runs(&self, rng: &mut Rng, side: char, join: f32) -> Vec<Run> {
        let mut runs = (1..=32)
            .filter(|&number| self.0[number].eq_ignore_ascii_case(&side))
            .map(|number| Run { king: self.0[number] == side, first: number, last: number })
            .coalesce(|a, b| {
                let joins = a.king == b.king && a.last + 1 == b.first && rng.f32() < join;
                if joins {
                    Ok(Run { last: b.last, ..a })
                } else {
                    Err((a, b))
                }
            })
            .collect_vec();
        rng.shuffle(&mut runs);
        runs
    }
}

/// The algebraic name of a numbered square.
pub fn name(number: usize) -> String {
    let names = "87654321".chars().cartesian_product("abcdefgh".chars());
    let (_, (rank, file)) =
        NUMBERS.iter().flatten().zip(names).find(|(&n, _)| n == number).unwrap();
    format!("{file}{rank}")
}
