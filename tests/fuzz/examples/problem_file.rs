//! Problem files. One that is accepted also opens as a maze, which is its example.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match mazewright::Problem::read(bytes) {
        Ok(_) => mazewright_fuzz::check_reading(bytes, None),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
