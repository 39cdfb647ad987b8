//! However a position is spelled, its diagram is the same, and `solve` gets the statement's form.

use fastrand::Rng;
use itertools::Itertools;

use crate::positions::{name, Position, Run};
use crate::typed::statement_form;
use crate::{answer, statement};

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

fn item(rng: &mut Rng, run: Run) -> String {
    let king = if run.king { "K" } else { "" };
    let zero = pick(rng, &["", "", "0", "000"]);
    match (run.first == run.last, rng.bool()) {
        (true, true) => format!("{king}{}", name(run.first)),
        (true, false) => format!("{king}{zero}{}", run.first),
        (false, true) => {
            format!("{king}{}{}{king}{}", run.first, pick(rng, &["-", "--"]), run.last)
        }
        (false, false) => format!("{king}{}-{zero}{}", run.first, run.last),
    }
}

/// Black's letter and such an item look like a square of the b-file, which is refused among names.
fn could_be_a_rank(item: Option<&String>) -> bool {
    item.is_some_and(|item| matches!(item.parse(), Ok(2 | 4 | 6 | 8)))
}

fn fen(rng: &mut Rng, position: &Position) -> String {
    let lists = rng.choice([['W', 'B'], ['B', 'W']]).unwrap().map(|side| {
        let mut runs = position.runs(rng, side, 0.7);
        runs.extend(rng.choice(runs.clone()).filter(|_| rng.bool()));
        let mut items = runs.iter().map(|&run| item(rng, run)).collect_vec();
        if side == 'B' && could_be_a_rank(items.first()) {
            items[0] = name(runs[0].first);
        }
        format!("{side}{}", items.join(","))
    });
    let turn = match pick(rng, &["W:", "B:", "?:", ":", "", "W:B:", "B:B:"]) {
        // A lone `B` in front is the turn. Black then has no list, and `W18,B8` is refused.
        "" if lists[0] == "B" => "W:",
        turn => turn,
    };
    let counters = pick(rng, &["", "", ":H0:F1", ":H12:F140"]);
    [turn, &lists.join(":"), counters, pick(rng, &["", ".", ":", ","])].concat()
}

fn wrap(rng: &mut Rng, fen: &str) -> String {
    let game = pick(rng, &["21", "23", "25,W,8,8,A0,0", "26", "29"]);
    match rng.u8(..4) {
        0 => fen.into(),
        1 => format!("\n{fen}\n\n"),
        2 => format!("[FEN \"{fen}\"]"),
        _ => format!("[Event \"?\"]\n[GameType \"{game}\"][FEN \"{fen}\"]\n[Fence \"1\"]\n\n1. 9-14 {{W: ok}} *"),
    }
}

/// Swaps characters for their like, and puts blanks anywhere but inside a number.
fn retype(rng: &mut Rng, text: &str) -> String {
    let alike = [
        "-‐‑‒–—―−﹘﹣－",
        "\"“”„«»",
        "\n\r",
        "AaАа",
        "BbВвЬь",
        "CcСс",
        "EeЕе",
        "HhНн",
        "KkКк",
        "MmМм",
        "PpРр",
        "TtТт",
        "YyУу",
    ];
    let mut typed = String::new();
    for c in text.chars() {
        let cases = format!("{}{}", c.to_uppercase(), c.to_lowercase());
        let forms = alike.into_iter().find(|forms| forms.contains(c)).unwrap_or(&cases);
        if !c.is_ascii_digit() {
            typed += pick(rng, &["", "", "", "", "", " ", "\t", "\u{a0}"]);
        }
        typed.extend(rng.choice(forms.chars().collect_vec()));
    }
    typed
}

fn respell(rng: &mut Rng, position: &Position) -> String {
    let fen = fen(rng, position);
    let file = wrap(rng, &fen);
    retype(rng, &file)
}

#[test]
fn respelling_never_changes_the_diagram() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5_000 {
        let position = Position::random(&mut rng);
        let input = respell(&mut rng, &position);
        assert_eq!(answer(&input), Ok(position.diagram()), "{input}");
    }
}

#[test]
fn solve_gets_the_statements_form_if_both_sides_have_a_piece() {
    let mut rng = Rng::with_seed(3);
    let mut checked = 0;
    while checked < 2_000 {
        let position = Position::random(&mut rng);
        let diagram = position.diagram();
        if diagram.contains(['w', 'W']) && diagram.contains(['b', 'B']) {
            let input = respell(&mut rng, &position);
            let form = statement_form(&input).unwrap();
            let line = form.strip_suffix('\n').unwrap();
            // `statement::answer` allows this colon, but a right solution need not.
            assert!(!line.ends_with(':'), "{input} became {line}");
            assert_eq!(statement::answer(line), Ok(diagram), "{input}");
            checked += 1;
        }
    }
}
