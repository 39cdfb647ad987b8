//! However a game is spelled, its screen is the one that cozy-chess gives.

use fastrand::Rng;

use crate::answer;
use crate::games::{assert_game, random_game, Ply};

const BLANKS: &[&str] = &[" ", "  ", "\t", "\u{a0}", "\u{202f}", "\u{200b}", "\u{feff}"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", " \n\n\t"];
const COMMAS: &[&str] = &[",", ", ", " , ", ",\r\n"];
const DASHES: &[&str] = &["-", "--", "‐", "‑", "‒", "–", "—", "―", "−", "﹘", "﹣", "－"];
const CAPTURES: &[&str] = &[":", "x", "X", "×", "х", "Х"];
const MARKS: &[&str] =
    &["+", "++", "#", "×", "х", ":", "!", "?", "!?", "e.p.", "e. p.", "e.p", "ep", "е.р."];
const RESULTS: &[&str] =
    &["", "1-0", "0–1", "1 : 0", "0:1", "1/2-1/2", "1/2:1/2", "½ — ½", "½:½", "1/2", "½", "*"];
const NAMES: &str = "K Q R B N P n b C Kp Кр КР кр К Ф ф Л л С с П п ♔ ♕ ♖ ♗ ♘ ♙ ♚ ♛ ♜ ♝ ♞ ♟";

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn maybe(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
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
        text += maybe(rng, BLANKS);
        text += pick(rng, MARKS);
    }
    let separators = rng.choice([BLANKS, LINE_ENDS, COMMAS]).unwrap();
    text + pick(rng, separators)
}

#[test]
fn respelling_never_changes_the_screen() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let plies = rng.usize(1..150);
        let game = random_game(&mut rng, plies);
        let mut moves: Vec<_> =
            game.iter().enumerate().map(|(i, ply)| respell(&mut rng, i, ply)).collect();
        *moves.last_mut().unwrap() += pick(&mut rng, RESULTS);
        assert_game(&game, &moves, answer);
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
