//! Judge text and Moving AI maps. The first byte says which problem is asked for, if any.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&first, text)) = bytes.split_first() {
        let problem = mazewright::Problem::all().get(usize::from(first) % 64).copied();
        mazewright_fuzz::check_reading(text, problem);
    }
});
