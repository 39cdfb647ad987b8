//! Whatever the bytes, a program answers or refuses in one short line, and soon.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use crate::helpers::program::{named, Program, PROGRAMS};
use crate::helpers::saving::encodings;

fn assert_calm(program: &Program, input: &[u8]) {
    let run = program.feed(input);
    let answered = run.status == Some(0) && run.stderr.is_empty() && run.stdout.ends_with('\n');
    assert!(answered || run.is_refusal(), "{} on {}: {run:?}", program.name, input.escape_ascii());
}

#[test]
fn arbitrary_bytes() {
    let mut rng = Rng::with_seed(1);
    for (p, _) in iproduct!(PROGRAMS.iter(), 0..300) {
        let mut bytes =
            rng.choice([&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]).unwrap().to_vec();
        bytes.extend((0..rng.usize(..100)).map(|_| rng.u8(..)));
        assert_calm(p, &bytes);
    }
}

#[test]
fn damaged_cases() {
    let mut rng = Rng::with_seed(2);
    for p in PROGRAMS.iter() {
        for (case, _) in iproduct!(&p.cases, 0..25) {
            let mut bytes = case.input.clone();
            for _ in 0..rng.usize(1..4) {
                let start = rng.usize(..=bytes.len());
                let end = bytes.len().min(start + rng.usize(..3));
                let donor = &p.cases[rng.usize(..p.cases.len())].input;
                let patch = match rng.u8(..3) {
                    0 => vec![rng.u8(..)],
                    _ => donor
                        .iter()
                        .copied()
                        .skip(rng.usize(..=donor.len()))
                        .take(rng.usize(..6))
                        .collect(),
                };
                bytes.splice(start..end, patch);
            }
            assert_calm(p, &bytes);
        }
    }
}

#[test]
fn a_multi_byte_character_at_every_position() {
    for p in PROGRAMS.iter() {
        let texts = p.cases.iter().filter(|case| case.answer.is_some()).map(|case| &case.input);
        let longest = texts
            .filter(|bytes| bytes.len() < 300)
            .filter_map(|bytes| str::from_utf8(bytes).ok())
            .max_by_key(|text| text.len());
        for text in [str::from_utf8(&p.sample).unwrap(), longest.unwrap()] {
            let positions = (0..=text.len()).filter(|&i| text.is_char_boundary(i));
            for (i, c) in iproduct!(positions, ['В', '…', '\u{a0}', '🂡']) {
                assert_calm(p, format!("{}{c}{}", &text[..i], &text[i..]).as_bytes());
            }
        }
    }
}

/// Each of these ends in a fault, behind a long run that some rule has to walk. Unoptimised
/// and linear, that takes well under a second; quadratic, it would take hours, and `feed` stops it.
#[test]
fn junk_near_the_size_limit_is_refused_soon() {
    let runs = [
        ("", "\n"),
        ("", "9"),
        ("", "["),
        ("", "[FEN "),
        ("", "("),
        ("", "{"),
        ("", "()"),
        ("(", "\"\\"),
        ("", "[a \""),
        ("", "[a \\\"]"),
        ("[a \"", " \""),
        ("[a \"", "[\"a"),
        ("", "{}"),
        ("[GameType \"21", ","),
        ("1", "."),
        ("e2", "-"),
        ("e2-e4", " "),
        ("e2-e4", "!"),
        ("e2-e4", "."),
        ("e2-e4", " ."),
        ("e2-e4{}", "+"),
        ("e2-e4{}", "= "),
        ("(", ";"),
        ("", ";"),
        (";", "d4."),
        (";", "d4. "),
        (";", "+."),
        (";", "= "),
        (";", "e4,"),
        (";", "1."),
        (";", "e2e4*"),
        (";", "("),
        (";", "e4 x "),
        (";", "a,"),
        (";", "{"),
        (";", "[\\\""),
        ("", ";e4\n"),
        ("[a \"\"] ", "1-"),
        ("[a \"\"] 1", " - "),
        ("W:W", "1,"),
        ("W:W", "0"),
        ("W", ":"),
    ];
    let mut inputs = runs
        .map(|(start, unit)| [start, &unit.repeat(500_000 / unit.len()), "%"].concat().into_bytes())
        .to_vec();
    inputs.push(
        ["W:W", &"1,".repeat(200_000), "%", &" ".repeat(600_000), "\n%"].concat().into_bytes(),
    );
    inputs.extend(encodings(&"Ж…".repeat(200_000)));
    for (p, input) in PROGRAMS.iter().cartesian_product(&inputs) {
        p.feed(input).assert_refusal("line ");
    }
}

/// The same for a main line, in which only the last move is of another board.
#[test]
fn a_long_draughts_game_is_searched_soon() {
    for unit in ["1-2-", " - ", "1 ", "2   ", "()", "\"\"", ";", "{}"] {
        let input = format!("[FEN \"W:W1:B2\"] 3{}\n30-35", unit.repeat(500_000 / unit.len()));
        named("checkers-fen").feed(input.as_bytes()).assert_refusal("line 2: '30-35'");
    }
}
