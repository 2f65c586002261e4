#![no_main]

mod invariants;

// The opening keeps every input in the reader of maze files.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&[b"(version:", bytes].concat()));
