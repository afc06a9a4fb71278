//! Bytes to text.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// The texts that `bytes` may stand for, likeliest first, with `\n` for every line end.
pub fn readings(bytes: &[u8]) -> impl Iterator<Item = String> + '_ {
    let (encodings, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (vec![encoding], &bytes[mark..]),
        None => (candidates(bytes), bytes),
    };
    encodings
        .into_iter()
        .filter_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .map(|text| unify_line_ends(&text))
}

pub fn unify_line_ends(text: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if 10 * (even + odd) > bytes.len() {
        return vec![if odd > even { UTF_16LE } else { UTF_16BE }, UTF_8];
    }
    if std::str::from_utf8(bytes).is_ok() {
        return vec![UTF_8];
    }
    // A file that claims UTF-8 and is not was saved again by an editor.
    if let Some(declared) = declared(bytes).filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible()) {
        return vec![declared];
    }
    if bytes.trim_ascii_start().starts_with(b"#[") || looks_chinese(bytes) {
        vec![GBK, WINDOWS_1251, WINDOWS_1252]
    } else if looks_western(bytes) {
        vec![WINDOWS_1252, WINDOWS_1251, GBK]
    } else {
        vec![WINDOWS_1251, GBK, WINDOWS_1252]
    }
}

/// An SGF's `CA` property.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = &bytes[bytes.windows(3).position(|window| window == b"CA[")? + 3..];
    Encoding::for_label(label.split(|&byte| byte == b']').next()?)
}

/// Russian words are in lower case, capitalised or in capitals; GBK read as Windows-1251 seldom is.
/// Only where that test is silent does the statistical detector decide.
fn looks_chinese(bytes: &[u8]) -> bool {
    const SAMPLE: usize = 1 << 16;
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let sample = &bytes[first..bytes.len().min(first + SAMPLE)];
    let (as_russian, _) = WINDOWS_1251.decode_without_bom_handling(sample);
    let words = as_russian.split(|c: char| c.is_ascii() || "«»—–…·№\u{a0}".contains(c)).filter(|word| !word.is_empty());
    let russian = |word: &str| {
        let lower = |c| matches!(c, 'а'..='я' | 'ё');
        let upper = |c| matches!(c, 'А'..='Я' | 'Ё');
        word.chars().all(upper) || word.strip_prefix(upper).unwrap_or(word).chars().all(lower)
    };
    // A sign from outside the Russian alphabet is odder than a capital out of place.
    let oddness = |word: &str| {
        usize::from(!russian(word))
            + usize::from(word.contains(|c| !"ёЁіІїЇєЄўЎ".contains(c) && !('А'..='я').contains(&c)))
    };
    let (count, odd) = words.fold((0, 0), |(count, odd), word| (count + 1, odd + oddness(word)));
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(sample, first + SAMPLE >= bytes.len());
    2 * odd > count || detector.guess(Some(b"ru"), false) == GBK
}

/// Accented letters stand alone inside Latin words, as in "Müller".
fn looks_western(bytes: &[u8]) -> bool {
    let accents = bytes.windows(3).filter(|w| w[1] >= 0xC0 && w[0].is_ascii_alphabetic() && w[2].is_ascii()).count();
    2 * accents > bytes.iter().filter(|&&byte| byte >= 0xC0).count()
}
