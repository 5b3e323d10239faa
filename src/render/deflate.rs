//! A zlib stream (RFC 1950 and 1951) for flat-colored pictures.
//!
//! Nearly every repeat in a board is of the pixel to the left or of the row above. Trying only
//! those two needs no hash table, which is where a general compressor spends its time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

const LONGEST: usize = 258;
const SIGHT: usize = 56;
/// Tokens below `LEFT` are literal bytes. From `LEFT` and from `ABOVE` they count a repeat's length.
const LEFT: usize = 256;
const ABOVE: usize = LEFT + LONGEST + 1;
const TOKENS: usize = 1024;
const END: usize = 256;
const SYMBOLS: usize = 286;

/// Some bits, lowest first, and how many.
#[derive(Clone, Copy, Default)]
struct Code(u32, u32);

impl Code {
    fn then(self, next: Self) -> Self {
        Self(self.0 | next.0 << self.1, self.1 + next.1)
    }

    /// Huffman codes go highest bit first.
    fn huffman(value: u32, length: u32) -> Self {
        Self(value.reverse_bits() >> (32 - length), length)
    }
}

/// `stride` is the length of a row, from 5 to 4,096.
pub fn compress(rows: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokenize(rows, stride);
    let mut token_counts = [0; TOKENS];
    tokens
        .iter()
        .for_each(|&token| token_counts[usize::from(token) % TOKENS] += 1);
    let mut counts = [0; SYMBOLS];
    counts[..LEFT].copy_from_slice(&token_counts[..LEFT]);
    counts[END] = 1;
    for length in 3..=LONGEST {
        counts[length_symbol(length).0] +=
            token_counts[LEFT + length] + token_counts[ABOVE + length];
    }
    let symbols = huffman(&counts);
    let (above, above_extra) = bucket(stride - 1, 1);
    let mut codes = [Code::default(); TOKENS];
    codes[..LEFT].copy_from_slice(&symbols[..LEFT]);
    for length in 3..=LONGEST {
        let (symbol, extra) = length_symbol(length);
        codes[LEFT + length] = symbols[symbol].then(extra).then(Code(0, 1));
        codes[ABOVE + length] = symbols[symbol]
            .then(extra)
            .then(Code(1, 1))
            .then(above_extra);
    }

    // zlib's header, then one last block with its own codes. Their lengths take four bits each.
    let mut header = vec![
        Code(0x0178, 16),
        Code(0b101, 3),
        Code(SYMBOLS as u32 - 257, 5),
        Code(above as u32, 5),
        Code(15, 4),
    ];
    header.extend((0..19).map(|index| Code(if index < 3 { 0 } else { 4 }, 3)));
    let distances = (0..=above).map(|symbol| u32::from(symbol == 0 || symbol == above));
    header.extend(
        symbols
            .iter()
            .map(|code| code.1)
            .chain(distances)
            .map(|length| Code::huffman(length, 4)),
    );

    let bits: usize = codes
        .iter()
        .zip(token_counts)
        .map(|(code, count)| (code.1 * count) as usize)
        .sum();
    let body = tokens
        .iter()
        .map(|&token| codes[usize::from(token) % TOKENS]);
    let mut stream = pack(
        header.into_iter().chain(body).chain([symbols[END]]),
        bits / 8 + 256,
    );
    stream.extend(simd_adler32::adler32(&rows).to_be_bytes());
    stream
}

/// One bit a byte: whether it equals the byte `back` places before it.
struct Repeats(Vec<u8>);

impl Repeats {
    fn new(rows: &[u8], back: usize) -> Self {
        let (mut bits, skipped) = (
            vec![0; rows.len() / 8 + 16],
            back.next_multiple_of(64).min(rows.len()),
        );
        let (blocks, sources) = (
            rows[skipped..].as_chunks::<64>().0,
            rows[skipped.saturating_sub(back)..].as_chunks::<64>().0,
        );
        for (bits, (block, source)) in bits[skipped / 8..]
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(blocks.iter().zip(sources))
        {
            let mut equal = [0; 64];
            equal
                .iter_mut()
                .zip(block.iter().zip(source))
                .for_each(|(equal, (a, b))| *equal = u8::from(a == b));
            for (bits, eight) in bits.iter_mut().zip(equal.as_chunks().0) {
                // The product gathers the low bit of each byte in its top byte.
                *bits =
                    (u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            }
        }
        Self(bits)
    }

    /// At least the next `SIGHT` bits.
    fn from(&self, at: usize) -> u64 {
        u64::from_le_bytes(*self.0[at / 8..].first_chunk().unwrap_or(&[0; 8])) >> (at % 8)
    }

    fn length(&self, at: usize) -> usize {
        let mut length = 0;
        loop {
            let more = SIGHT.min(self.from(at + length).trailing_ones() as usize);
            length += more;
            if more < SIGHT || length >= LONGEST {
                return length.min(LONGEST);
            }
        }
    }
}

fn tokenize(rows: &[u8], stride: usize) -> Vec<u16> {
    let (lefts, aboves) = (Repeats::new(rows, 1), Repeats::new(rows, stride));
    let (mut tokens, mut at) = (Vec::with_capacity(rows.len() / 6), 0);
    // A step takes up to eight literals and the repeat behind them, almost without branching.
    while let Some(next) = rows[at..].first_chunk::<8>() {
        let three = |bits: u64| bits & bits >> 1 & bits >> 2;
        let literals =
            (three(lefts.from(at)) | three(aboves.from(at)) | 1 << 8).trailing_zeros() as usize;
        let kept = tokens.len() + literals;
        tokens.extend(next.iter().map(|&byte| u16::from(byte)));
        tokens.truncate(kept);
        at += literals;
        if literals < 8 {
            let (left, above) = (lefts.length(at), aboves.length(at));
            // The longer distance costs more bits, so it has to be worth it.
            let (length, kind) = select_unpredictable(
                (above > left + 1) | (left < 3),
                (above, ABOVE),
                (left, LEFT),
            );
            tokens.push((kind + length) as u16);
            at += length;
        }
    }
    tokens.extend(rows[at..].iter().map(|&byte| u16::from(byte)));
    tokens
}

fn length_symbol(length: usize) -> (usize, Code) {
    let (symbol, extra) = if length == LONGEST {
        (28, Code::default())
    } else {
        bucket(length - 3, 2)
    };
    (257 + symbol, extra)
}

/// Deflate writes a number as its magnitude with `kept` bits below the top one, and the rest as is.
fn bucket(value: usize, kept: u32) -> (usize, Code) {
    let extra = value.max(1).ilog2().saturating_sub(kept);
    (
        ((extra as usize) << kept) + (value >> extra),
        Code(value as u32 & ((1 << extra) - 1), extra),
    )
}

fn huffman(counts: &[u32; SYMBOLS]) -> [Code; SYMBOLS] {
    // No symbol counts as very rare, which keeps every code within deflate's 15 bits.
    let mut floor = counts.iter().sum::<u32>() / 8192 + 1;
    let lengths = loop {
        let mut heap: BinaryHeap<_> = counts
            .iter()
            .zip(0..)
            .map(|(&count, node)| Reverse((count.max(floor), node)))
            .collect();
        let mut parents = vec![0; SYMBOLS];
        while let (Some(Reverse(a)), Some(Reverse(b))) = (heap.pop(), heap.pop()) {
            (parents[a.1], parents[b.1]) = (parents.len(), parents.len());
            heap.push(Reverse((a.0 + b.0, parents.len())));
            parents.push(0);
        }
        let mut depths = vec![0; parents.len()];
        (0..parents.len() - 1)
            .rev()
            .for_each(|node| depths[node] = depths[parents[node]] + 1);
        if depths.iter().all(|&depth| depth <= 15) {
            break depths;
        }
        floor *= 2;
    };
    let (mut codes, mut next) = ([Code::default(); SYMBOLS], 0);
    for length in 1..=15 {
        for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = Code::huffman(next, length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

fn pack(codes: impl Iterator<Item = Code>, room: usize) -> Vec<u8> {
    let mut bytes = vec![0; room];
    let (at, _, waiting) = codes.fold((0, 0_u64, 0), |(at, bits, waiting), code| {
        let (bits, waiting) = (bits | u64::from(code.0) << waiting, waiting + code.1);
        bytes[at..at + 8].copy_from_slice(&bits.to_le_bytes());
        (
            at + waiting as usize / 8,
            bits >> (waiting & !7),
            waiting & 7,
        )
    });
    bytes.truncate(at + usize::from(waiting > 0));
    bytes
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::rules::testing::seeded(300))]

        #[test]
        fn zlib_reads_back_what_was_compressed(
            runs in prop::collection::vec((prop_oneof![0..3u8, any::<u8>()], prop_oneof![1..4usize, 1..700usize]), 0..200),
            stride in prop_oneof![5..20usize, 5..=4096usize],
        ) {
            let rows: Vec<u8> = runs.into_iter().flat_map(|(byte, count)| vec![byte; count]).collect();
            let mut back = Vec::new();
            flate2::read::ZlibDecoder::new(&super::compress(&rows, stride)[..]).read_to_end(&mut back).unwrap();
            prop_assert!(back == rows);
        }
    }
}
