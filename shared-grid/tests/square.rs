use shared_grid::Square;

fn at(row: usize, col: usize) -> Square {
    Square::new(row, col).unwrap()
}

#[test]
fn squares_run_row_by_row_from_the_top_left() {
    let all: Vec<_> = Square::all().collect();
    assert_eq!(all.len(), 64);
    assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
    for (row, squares) in all.chunks(8).enumerate() {
        for (col, &square) in squares.iter().enumerate() {
            assert_eq!(square, at(row, col));
            assert_eq!((square.row(), square.col()), (row, col));
            assert_eq!(all[square.index()], square);
        }
    }
}

#[test]
fn names_go_both_ways() {
    for (row, rank) in (1..=8).rev().enumerate() {
        for (col, file) in ('A'..='H').enumerate() {
            assert_eq!(Square::from_name(file, rank), Some(at(row, col)));
            assert_eq!(at(row, col).to_string(), format!("{file}{rank}"));
        }
    }
}

#[test]
fn colours_alternate_from_a_dark_a1() {
    let drawn: String =
        Square::all().map(|square| if square.is_dark() { '#' } else { '.' }).collect();
    assert_eq!(drawn, concat!(".#.#.#.#", "#.#.#.#.").repeat(4));
}

#[test]
fn no_square_is_off_the_board() {
    for (row, col) in [(8, 0), (0, 8), (256, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(Square::new(row, col), None);
    }
    for (file, rank) in [('A', 0), ('A', 9), ('@', 1), ('I', 1), ('a', 1), ('Ł', 1), ('A', 257)] {
        assert_eq!(Square::from_name(file, rank), None);
    }
}

#[test]
fn steps_stop_at_every_edge() {
    assert_eq!(at(3, 4).step(2, -1), Some(at(5, 3)));
    assert_eq!(at(7, 0).step(-7, 7), Some(at(0, 7)));
    assert_eq!(at(0, 3).step(-1, 0), None);
    assert_eq!(at(7, 3).step(1, 0), None);
    assert_eq!(at(3, 0).step(0, -1), None);
    assert_eq!(at(3, 7).step(0, 1), None);
    assert_eq!(at(3, 3).step(isize::MAX, 0), None);
    assert_eq!(at(3, 3).step(0, isize::MIN), None);
}
