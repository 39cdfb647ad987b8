//! A game as a book prints it: in running text or in columns, with dots, signs and variations.

use fastrand::Rng;
use itertools::Itertools;

use crate::decode::decode;
use crate::games::{random_game, Ply};
use crate::respelling::{maybe, pick, EVALUATIONS, MARKS};
use crate::saving::{encodings, windows_1251};
use crate::{answer, statement};

const DOTS: &[&str] = &[".", "...", "…", ". . ."];
const ASIDES: &[&str] = &[
    "$2",
    "{a quiet move}",
    "(2. f2-f4; 2. d2-d4)",
    "(или 3. d2—d4 ± ; 3. c2-c3 (3. a2-a3; {a; b} 3. h2-h3); 3. 0-0.)",
];
const RESULTS: &[&str] = &["1-0.", "0—1.", "1/2.", "1/2-1/2.", "*.", "1:0"];

/// The game on one line, with only the marks and evaluations that `is_in_font` allows.
fn print(rng: &mut Rng, game: &[Ply], is_in_font: fn(&&str) -> bool) -> String {
    let marks = MARKS.iter().copied().filter(is_in_font).filter(|mark| !mark.contains(' '));
    let marks = marks.collect_vec();
    let evaluations = EVALUATIONS.iter().copied().filter(is_in_font).collect_vec();
    let mut words = Vec::new();
    for (index, ply) in game.iter().enumerate() {
        if rng.bool() {
            words.push(format!("{}. {}", index / 2 + 1, ["", "..."][index % 2]));
        }
        let played = ply.text.to_lowercase().replace('-', pick(rng, &["-", "—"]));
        let mut sign = maybe(rng, &evaluations);
        if played.starts_with('0') && sign.starts_with('-') {
            sign = ""; // it would read as a lost zero
        }
        words.push([&played, maybe(rng, &marks), sign, maybe(rng, DOTS)].concat());
        for _ in 0..rng.usize(..4) {
            let kind = rng.choice([DOTS, ASIDES, &evaluations]).unwrap();
            words.push(pick(rng, kind).into());
        }
    }
    words.push(maybe(rng, RESULTS).into());
    words.join(" ")
}

fn wrap(text: &str, width: usize) -> String {
    let fill = |line: String, word: String| match line.len() + word.len() < width {
        true => Ok(line + " " + &word),
        false => Err((line, word)),
    };
    text.split_whitespace().map(String::from).coalesce(fill).join("\r\n")
}

#[test]
fn a_printed_game_gives_its_screen_at_any_width_and_in_every_encoding() {
    let mut rng = Rng::with_seed(6);
    let fonts: [fn(&&str) -> bool; 2] = [|_| true, |sign| windows_1251(sign).is_some()];
    let mut in_windows_1251 = 0;
    for font in fonts.repeat(300) {
        let plies = rng.usize(1..150);
        let game = random_game(&mut rng, plies);
        let text = wrap(&print(&mut rng, &game, font), rng.usize(..120));
        let screen = &game.last().unwrap().screen_after;
        for bytes in encodings(&text) {
            assert_eq!(answer(&decode(&bytes)).as_ref(), Ok(screen), "{text}");
        }
        in_windows_1251 += usize::from(windows_1251(&text).is_some());
    }
    assert!(in_windows_1251 >= 300, "only {in_windows_1251} games");
}

#[test]
fn dots_and_signs_change_nothing() {
    let forms = [
        "e2-e4 e7-e5.",
        "e2-e4... e7-e5!…",
        "e2-e4., e7-e5.*",
        "e2-e4 e7-e5 1-0.",
        "e2-e4 e7-e5 1/2.",
        "1. e2-e4 ...\n1. ... e7-e5",
        "1 e2-e4 …\n1\n. . . e7-e5",
        "1. e2-e4 ...e7-e5",
        "e2-e4 e7-e5 (c7-c5) ±",
        "e2-e4 e7-e5 (c7-c5).",
        "e2-e4 e7-e5 $2 +=",
        "e2-e4 e7-e5 {a} =+",
        "e2-e4 {a} ±, e7-e5\n=/∞.",
    ];
    for form in forms {
        assert_eq!(answer(form), Ok(statement::answer("E2-E4\nE7-E5").unwrap()), "{form}");
    }
}

#[test]
fn dots_and_signs_make_no_game_and_hide_no_move() {
    let refusals = [
        ("...", "not a move"),
        ("... e2-e4", "not a move"),
        ("±", "not a move"),
        ("1. {a} ± e2-e4", "not a move"),
        ("e2-e4\n# e7-e5", "not a move"),
        ("e2-e4 // e7-e5", "not a move"),
        ("e2-e4\n?-?", "not a move"),
        ("e2-e4\n???", "not a move"),
        ("e2-e4.e7-e5", "not a move"),
        ("e2-e4\n±e7-e5", "not a move"),
        ("e2-e4\n+0.35 e7-e5", "not a move"),
        ("e2-e4 e5.", "both squares"),
        ("e2-e4 1-0. e7-e5", "one game only"),
        ("e2-e4 1-0 ±", "one game only"),
        ("e2-e4 5755 ±", "without a dot"),
        ("1. e2-e4 ...\n2. d2-d4", "is a move missing"),
    ];
    for (input, cause) in refusals {
        let error = answer(input).expect_err(input);
        assert!(error.contains(cause), "{input}: {error}");
    }
}

#[test]
fn dots_and_signs_make_no_comment_of_the_moves_behind_a_semicolon() {
    for behind in [
        "e5 {a} ±",
        "e5 $2 =+",
        "e5. 2. Nf3",
        "e5…",
        "e5†",
        "e5 ±. Nf3",
        "e5 Ф.",
        "e5 e.p. Nf3",
        "e5 e. p. Nf3",
    ] {
        let error = answer(&format!("e2-e4; {behind}")).expect_err(behind);
        assert!(error.contains("separator"), "{error}");
    }
}

#[test]
fn an_initial_or_a_score_behind_a_semicolon_is_prose() {
    let comments = ["e7-e5 с. 25", "e5 p. 25", "e7 — e5 g1 — f3 В. Смыслов", "e7-e5 +0.35"];
    for comment in comments {
        let input = format!("e2-e4 ; {comment}");
        assert_eq!(answer(&input), Ok(statement::answer("E2-E4").unwrap()), "{input}");
    }
}
