//! The large inputs of the benchmark.

const MIB: usize = 1 << 20;

/// A game of any length in the statement's form: the knights go out and back.
pub fn game(moves: usize) -> Vec<u8> {
    ["G1-F3\n", "G8-F6\n", "F3-G1\n", "F6-G8\n"]
        .iter()
        .cycle()
        .take(moves)
        .flat_map(|m| m.bytes())
        .collect()
}

/// Inputs at the size limit that aim at each buffer: the bytes, the decoded text, and
/// whatever a parser might keep for each line, word or item. The last is over the limit.
pub fn largest() -> Vec<(&'static str, Vec<u8>)> {
    let fill = |start: &[u8], unit: &[u8]| {
        start.iter().chain(unit.iter().cycle()).take(MIB).copied().collect()
    };
    vec![
        ("chess moves", game(MIB / 6)),
        ("chess moves on one line", fill(b"", b"g1f3 g8f6 f3g1 f6g8 ")),
        ("FEN items", fill(b"W:B32:W", b"1,")),
        ("FEN tags", fill(b"", b"[a]")),
        ("board rows", fill(b"", b"........\n")),
        ("one word", fill(b"", b"W")),
        ("blank lines", fill(b"", b"\n")),
        ("zero bytes", fill(b"", b"\0")),
        ("Windows-1251 ellipses", fill(b"", b"\x85")),
        ("UTF-16 dashes", fill(b"\xff\xfe", b"\x14\x20")),
        ("16 MiB of text", vec![b'W'; 16 * MIB]),
    ]
}
