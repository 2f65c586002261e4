//! Maze files of every version.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mazewright_fuzz::check_reading(bytes, None));
