//! No request body makes the server panic while it reads and checks it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    oxo_web::parse_message(bytes);
});
