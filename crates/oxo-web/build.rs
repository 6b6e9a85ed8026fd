//! Lists the page's files for `src/assets.rs`. Folders in `page/` belong to the static site alone.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut entries = Vec::new();
    for entry in fs::read_dir("page")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if [".html", ".css", ".js", ".svg"].iter().any(|ending| name.ends_with(ending)) && !name.starts_with('.') {
            entries.push(format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/page/{name}\")))"));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("page.rs"), format!("&[{}]", entries.join(",")))
}
