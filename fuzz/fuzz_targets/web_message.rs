//! No request body makes the service panic while it reads and checks it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    oxo_service::parse_message(bytes);
});
