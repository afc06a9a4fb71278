#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| amazons_fuzz::round_trips(&[b"(;", bytes].concat()));
