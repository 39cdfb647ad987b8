//! However a board is typed, its answer is the one that the rules give, and `solve` gets the
//! statement's form.

use fastrand::Rng;

use crate::answer;
use crate::model::{self, Grid};
use crate::typed::statement_form;

fn respell(rng: &mut Rng, grid: Grid) -> String {
    let clean = model::text(grid).replacen("...", "…", rng.usize(..4));
    let mut input = String::new();
    for c in clean.chars() {
        let forms: &[&str] = match c {
            '.' => &[".", "#"],
            'W' => &["W", "w"],
            'B' => &["B", "b", "В", "в", "Ь", "ь"],
            '\n' => &["\n", "\r\n", "\r", "\n \n"],
            _ => &["…"],
        };
        input += rng.choice(["", "", " ", "\t", "\u{a0}"]).unwrap();
        input += rng.choice(forms).unwrap();
    }
    input + rng.choice(["", "White to move", "W", "...", "a b c d e f g h\n-- --"]).unwrap()
}

#[test]
fn respelling_never_changes_the_answer() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3_000 {
        let grid = model::random_grid(&mut rng);
        let input = respell(&mut rng, grid);
        assert_eq!(answer(&input), Ok(model::answer(grid)), "\n{input}");
    }
}

#[test]
fn solve_gets_the_clean_text_back() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3_000 {
        let grid = model::random_grid(&mut rng);
        let input = respell(&mut rng, grid);
        assert_eq!(statement_form(&input), Ok(model::text(grid)), "\n{input}");
    }
}
