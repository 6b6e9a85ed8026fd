//! Has the linker write addresses in as few bytes as they need, which it otherwise pads to five.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-all");
    }
}
