//! A damaged table is never believed.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oxo_engine::fuzz_table_file(bytes));
