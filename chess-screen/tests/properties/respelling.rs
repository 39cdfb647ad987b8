//! However a game is spelled, `solve` gets it as a jury writes it, and its screen is the one that
//! cozy-chess gives.

use fastrand::Rng;

use crate::games::{assert_game, random_game, Ply};
use crate::typed::statement_form;
use crate::{answer, statement};

const BLANKS: &[&str] = &[" ", "  ", "\t", "\u{a0}", "\u{202f}", "\u{200b}", "\u{feff}"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", " \n\n\t"];
const COMMAS: &[&str] = &[",", ", ", " , ", ",\r\n"];
const DASHES: &[&str] = &["-", "--", "‐", "‑", "‒", "–", "—", "―", "−", "﹘", "﹣", "－"];
const CAPTURES: &[&str] = &[":", "x", "X", "×", "х", "Х"];
pub const MARKS: &[&str] = &[
    "+", "++", "#", "×", "х", ":", "!", "?", "!?", "e.p.", "e. p.", "e.p", "ep", "е.р.", "†", "‡",
    "‼", "⁇", "⁈", "⁉", "□",
];
pub const EVALUATIONS: &[&str] =
    &["=", "+=", "=+", "+/=", "=/+", "+-", "-+", "+/-", "-/+", "±", "∓", "⩲", "⩱", "∞", "=/∞", "≈"];
const RESULTS: &[&str] =
    &["", "1-0", "0–1", "1 : 0", "0:1", "1/2-1/2", "1/2:1/2", "½ — ½", "½:½", "1/2", "½", "*"];
const NAMES: &str = "K Q R B N P n b C Kp Кр КР кр К Ф ф Л л С с П п ♔ ♕ ♖ ♗ ♘ ♙ ♚ ♛ ♜ ♝ ♞ ♟";

pub fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

pub fn maybe(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    if rng.bool() {
        pick(rng, choices)
    } else {
        ""
    }
}

fn spaced(rng: &mut Rng, signs: &[&'static str]) -> String {
    [maybe(rng, BLANKS), pick(rng, signs), maybe(rng, BLANKS)].concat()
}

fn respell_character(rng: &mut Rng, c: char, is_promotion: bool) -> String {
    let forms = match c {
        '-' => return spaced(rng, DASHES),
        ':' => return spaced(rng, CAPTURES),
        'Q' => "QqФф♕",
        'R' => "RrЛл♜",
        'N' => "NnКк♘",
        'B' if is_promotion => "BbВвСсCc♗",
        '0' => "0OoОо",
        'A' => "AaАа",
        'B' => "BbВвЬь",
        'C' => "CcСс",
        'E' => "EeЕе",
        'H' => "HhНн",
        _ => &format!("{c}{}", c.to_lowercase()),
    };
    let equals = if is_promotion { maybe(rng, &["=", " = ", " "]) } else { "" };
    format!("{equals}{}", rng.choice(forms.chars().collect::<Vec<_>>()).unwrap())
}

fn respell(rng: &mut Rng, index: usize, ply: &Ply) -> String {
    let home = ["1", "8"][index % 2];
    let mut plain = match &*ply.text {
        "0-0" if rng.bool() => format!("E{home}-{}{home}", pick(rng, &["G", "H"])),
        "0-0-0" if rng.bool() => format!("E{home}-{}{home}", pick(rng, &["C", "A"])),
        text => text.into(),
    };
    let is_step = !plain.starts_with('0');
    if is_step {
        plain.replace_range(2..3, pick(rng, &["-", ":"]));
    }

    let mut text = String::new();
    if rng.bool() {
        let dots = pick(rng, &[".", " .", "...", "…", ". ...", ". …"]);
        text += &format!("{}{dots}{}", index / 2 + 1, maybe(rng, BLANKS));
    } else if rng.bool() {
        let gap = if is_step { maybe(rng, BLANKS) } else { pick(rng, BLANKS) };
        text += &format!("{}{gap}", index / 2 + 1);
    }
    if is_step {
        text += maybe(rng, &NAMES.split(' ').collect::<Vec<_>>());
    }
    for (i, c) in plain.chars().enumerate() {
        let drop_sign = is_step && i == 2 && rng.u8(..4) == 0;
        if !drop_sign {
            text += &respell_character(rng, c, i == 5);
        }
    }
    for _ in 0..rng.usize(..3) {
        let mark = pick(rng, &[MARKS, EVALUATIONS].concat());
        let needs_blank = plain == "0-0" && mark.starts_with('-');
        text += if needs_blank { pick(rng, BLANKS) } else { maybe(rng, BLANKS) };
        text += mark;
    }
    let separators = rng.choice([BLANKS, LINE_ENDS, COMMAS]).unwrap();
    text + pick(rng, separators)
}

/// A random game, and each of its moves as it is typed.
fn respelled_game(rng: &mut Rng) -> (Vec<Ply>, Vec<String>) {
    let plies = rng.usize(1..150);
    let game = random_game(rng, plies);
    let mut moves: Vec<_> = game.iter().enumerate().map(|(i, ply)| respell(rng, i, ply)).collect();
    *moves.last_mut().unwrap() += pick(rng, RESULTS);
    (game, moves)
}

#[test]
fn respelling_never_changes_the_screen() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let (game, moves) = respelled_game(&mut rng);
        assert_game(&game, &moves, answer);
    }
}

#[test]
fn solve_gets_the_clean_text_back() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        let (game, moves) = respelled_game(&mut rng);
        let input = moves.concat();
        let form = statement_form(&input).unwrap();
        let clean: String = game.iter().map(|ply| format!("{}\n", ply.text)).collect();
        assert_eq!(form, clean, "{input}");
    }
}

/// The same squares, by a king, a rook and a queen of each colour.
#[test]
fn solve_gets_zeros_for_the_king_alone() {
    let developed = "E2-E4 E7-E5 D2-D4 D7-D5 G1-F3 G8-F6 B1-C3 B8-C6 F1-D3 F8-D6 C1-E3 C8-E6";
    let king = "D1-E2 D8-E7";
    let rook = "D1-E2 D8-E7 E1-D2 E8-D7 H1-E1 H8-E8";
    let queen = "E1-D2 E8-D7 D1-E1 D8-E8";
    let endings = [
        (king, "e1g1 e8c8", "0-0 0-0-0"),
        (king, "e1c1 e8g8", "0-0-0 0-0"),
        (king, "e1h1 e8a8", "0-0 0-0-0"),
        (king, "e1a1 e8h8", "0-0-0 0-0"),
        (rook, "e1g1 e8c8", "E1-G1 E8-C8"),
        (rook, "e1c1 e8g8", "E1-C1 E8-G8"),
        (rook, "e1h1 e8h8", "E1-H1 E8-H8"),
        (queen, "e1g1 e8c8", "E1-G1 E8-C8"),
        (queen, "e1c1 e8g8", "E1-C1 E8-G8"),
    ];
    for (preparation, typed, clean) in endings {
        let game = |ending| format!("{developed} {preparation} {ending} ").replace(' ', "\n");
        assert_eq!(statement_form(&game(typed)), Ok(game(clean)));
        statement::answer(&game(clean)).expect(clean);
    }
}

#[test]
fn a_star_may_be_joined_to_the_last_move() {
    let mut rng = Rng::with_seed(4);
    for plies in 1..150 {
        let game = random_game(&mut rng, plies);
        let mut moves: Vec<_> = game.iter().map(|ply| format!(" {}", ply.text)).collect();
        *moves.last_mut().unwrap() += pick(&mut rng, &["*", "+*"]);
        assert_game(&game, &moves, answer);
    }
}
