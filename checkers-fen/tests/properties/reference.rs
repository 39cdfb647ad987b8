//! A position written in the statement's form comes back as that position.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use crate::positions::{name, Position, Run};
use crate::{answer, solution};

fn solve(fen: &str) -> Option<String> {
    solution::solve(fen.into())
}

#[test]
fn all_32_squares_are_where_the_samples_put_them() {
    for number in 1..=32 {
        let mut position = Position::empty();
        position.0[number] = 'w';
        assert_eq!(solve(&format!("W:W{number}:B")), Some(position.diagram()), "{number}");
        assert_eq!(answer(&format!("W:W{}:B", name(number))), Ok(position.diagram()), "{number}");
    }
}

#[test]
fn every_range_fills_its_squares_and_no_others() {
    let lists = [("W", 'w'), ("WK", 'W'), ("B", 'b'), ("BK", 'B')];
    for (first, last, (list, man)) in iproduct!(1..=32, 1..=32, lists) {
        let mut position = Position::empty();
        let expected = (first <= last).then(|| {
            position.0[first..=last].fill(man);
            position.diagram()
        });
        let fen = format!("W:{list}{first}-{last}:");
        assert_eq!(solve(&fen), expected, "{fen}");
        assert_eq!(answer(&fen).ok(), expected, "{fen}");
    }
}

#[test]
fn random_positions_come_back() {
    let mut rng = Rng::with_seed(1);
    let mut seen = Vec::new();
    for _ in 0..2_000 {
        let position = Position::random(&mut rng);
        for (turn, sides, join) in iproduct!(['W', 'B'], [['W', 'B'], ['B', 'W']], [0.0, 0.5, 1.0])
        {
            let lists = sides.map(|side| {
                let runs = position.runs(&mut rng, side, join);
                seen.extend(runs.iter().map(|run| (side, run.king, run.first < run.last)));
                format!("{side}{}", runs.iter().map(write).format(","))
            });
            let fen = format!("{turn}:{}", lists.join(":"));
            assert_eq!(solve(&fen), Some(position.diagram()), "{fen}");
        }
    }
    let kinds = seen.iter().unique().count();
    assert_eq!(kinds, 8, "each side should have men and kings, alone and in ranges");
}

fn write(run: &Run) -> String {
    let king = if run.king { "K" } else { "" };
    format!("{king}{}", [run.first, run.last].iter().dedup().format("-"))
}
