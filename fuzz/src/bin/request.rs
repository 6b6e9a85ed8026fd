//! The page's requests, one to a line: the method, the path and the body, in which a tab stands for a line end.
//! None fails inside the service, and every game that they leave saved can be read.
#![no_main]

use oxo_fuzz::Tab;
use oxo_records::{MemoryStorage, Store};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let store = Store::over(MemoryStorage::default());
    let mut tab = Tab::over(store.clone());
    for line in text.lines() {
        let mut parts = line.splitn(3, ' ');
        let [method, path, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let (status, answer) = tab.ask_in_room(method, path, &body.replace('\t', "\n"));
        assert_ne!(status, 500, "{answer}");
    }
    assert_eq!(store.page(None, usize::MAX).unwrap().unreadable, []);
});
