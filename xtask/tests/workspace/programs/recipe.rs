//! The manual's recipe for short notation, run as it is printed.
#![cfg(unix)]

use std::env;

use assert_cmd::Command;

use crate::helpers::fixture::{code_block, real};
use crate::helpers::program::{folder, named, Run};

/// pgn-extract quotes single bytes, so its warnings need not be UTF-8.
fn convert(game: &[u8]) -> Run {
    let page = real("docs/chess-screen.md");
    let recipe = code_block(&page, "sh");

    let programs = named("chess-screen").path.parent().unwrap().display();
    let path = format!("{programs}:{}:/usr/games", env::var("PATH").unwrap());
    let folder = folder(&[("game.pgn", game)]);
    let mut shell = Command::new("sh");
    let mut output =
        shell.args(["-c", recipe]).env("PATH", path).current_dir(&folder).output().unwrap();
    output.stderr.retain(u8::is_ascii);
    output.into()
}

/// The statement's sample. The second has Russian text in Windows-1251, on lines with moves too.
#[test]
#[ignore = "needs pgn-extract"]
fn a_sound_game_gives_its_board() {
    let url = format!("https://example.org/{}", "game".repeat(20));
    let with_url = format!("1. e4 {{{url}}} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n");
    let games: [&[u8]; 3] = [
        b"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n",
        b"[Event \"\xca\xf3\xe1\xee\xea\"]\r\n\r\n\
          1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# {\xec\xe0\xf2} 1-0\r\n",
        with_url.as_bytes(),
    ];
    for game in games {
        assert_eq!(convert(game), Run::success(&named("chess-screen").answer));
    }
}

/// The boards are python-chess's.
#[test]
#[ignore = "needs pgn-extract"]
fn a_mate_or_a_stalemate_may_end_with_a_star() {
    let games = [
        (
            "1. f3 e5 2. g4 Qh4# *",
            "RbNbBb//KbBbNbRb\n\
             PbPbPbPb//PbPbPb\n\
             ..//..//..//..//\n\
             //..//..Pb..//..\n\
             ..//..//..//PwQb\n\
             //..//..//Pw//..\n\
             PwPwPwPwPw//..Pw\n\
             RwNwBwQwKwBwNwRw\n",
        ),
        (
            "1. e3 a5 2. Qh5 Ra6 3. Qxa5 h5 4. h4 Rah6 5. Qxc7 f6 6. Qxd7+ Kf7 7. Qxb7 Qd3 \
             8. Qxb8 Qh7 9. Qxc8 Kg6 10. Qe6 *",
            "..//..//..BbNbRb\n\
             //..//..Pb..PbQb\n\
             ..//..//QwPbKbRb\n\
             //..//..//..//Pb\n\
             ..//..//..//..Pw\n\
             //..//..Pw..//..\n\
             PwPwPwPw..PwPw//\n\
             RwNwBw..KwBwNwRw\n",
        ),
    ];
    for (game, board) in games {
        assert_eq!(convert(game.as_bytes()), Run::success(board), "{game}");
    }
}

#[test]
#[ignore = "needs pgn-extract"]
fn any_other_gives_the_warning_and_no_board() {
    let games = [
        ("1. e4 e5 ½-½", "Unknown character"),
        ("1. e4 e5 2. Кf3 Nc6 *", "Unknown character"),
        ("1. e4 e5 ; the open game\n2. Nf3 *", "Unknown character"),
        ("1. e4 e5", "Missing result"),
        ("1. e4 e5 2. Ke3 *", "Failed to make move"),
        ("1. e4 e5 *\n1. d4 Ke3 *", "Failed to make move"),
        ("1. e4 e5 *\n1. d4 *", "second game"),
        ("", "no game was converted"),
    ];
    for (game, warning) in games {
        let run = convert(game.as_bytes());
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{game}");
        assert!(run.stderr.contains(warning), "{run:?}");
    }
}
