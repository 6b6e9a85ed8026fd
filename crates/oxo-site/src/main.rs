//! Puts the static site together from the page, the workers, the WebAssembly modules and solved tables.
//! `scripts/build-site` runs it, and `docs/site.md` describes the result.

mod build;
mod comments;
mod folder;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::build::Build;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Write the static site
#[derive(Parser)]
#[command(name = "scripts/build-site")]
struct Args {
    /// Where to write it. An earlier build there is replaced, and other files are left alone.
    dir: PathBuf,
    /// The presets whose tables to solve and offer for download, or `none`
    #[arg(long, value_name = "PRESETS", value_delimiter = ',', default_value = "teeko,grand,grand-misere")]
    tables: Vec<String>,
    /// The folder of the two modules
    #[arg(long, hide = true)]
    wasm: PathBuf,
}

fn run(Args { dir, tables, wasm }: Args) -> Result<()> {
    folder::check(&dir)?;
    let read = |name: &str| fs::read(wasm.join(name)).map_err(|error| format!("cannot read {name}: {error}"));
    let build = Build::new(
        &read("keeper.wasm")?,
        &read("thinker.wasm")?,
        tables.iter().map(String::as_str).filter(|&name| name != "none"),
    )?;
    folder::write(&dir, &build).map_err(|error| format!("cannot write to {}: {error}", dir.display()))?;
    println!("Wrote {} to {}", build.name, dir.display());
    Ok(())
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("build-site: {error}");
            ExitCode::FAILURE
        }
    }
}
