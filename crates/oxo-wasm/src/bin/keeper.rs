//! The keeper's module.

#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "the module's one export")]
#[unsafe(no_mangle)]
extern "C" fn run() {
    oxo_wasm::keeper::obey();
}

fn main() {}
