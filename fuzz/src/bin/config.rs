//! An `oxo.cfg` that loads is saved as one that loads the same.
#![no_main]

use oxo_records::config::Config;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(config) = Config::parse(bytes) {
        assert_eq!(Config::parse(config.to_string().as_bytes()).unwrap(), config);
    }
});
