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

/// Inputs of 1 MiB that aim at whatever a program might keep for each byte, line, word or item.
pub fn largest() -> Vec<Vec<u8>> {
    let fill = |start: &[u8], unit: &[u8]| {
        start.iter().chain(unit.iter().cycle()).take(MIB).copied().collect()
    };
    let repeated: [&[u8]; 5] = [b"........\n", b"W", b"\n", b"\0", b"\x85"];
    let mut inputs = vec![game(MIB / 6), fill(b"W:B32:W", b"1,")];
    inputs.extend(repeated.map(|unit| fill(b"", unit)));
    inputs
}
