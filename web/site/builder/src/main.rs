//! The parts of building the static site that need Rust. `build.js` runs them.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use oxo_engine::{Engine, Job};
use oxo_rules::Rules;
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
enum Command {
    /// Run wasm-bindgen on a module. As a library it needs no installing, and has the version that the module used.
    Bindings { module: PathBuf, folder: PathBuf },
    /// Solve some rules, write their table to a file, and print the rules as the site names that table
    Table { rules: Rules, file: PathBuf },
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Bindings { module, folder } => {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(module).web(true)?.omit_default_module_path(true);
            bindgen.demangle(false).remove_name_section(true).remove_producers_section(true).generate(folder)?;
        }
        Command::Table { rules, file } => {
            let table = Engine::new().solve(rules, &Job::new())?;
            let mut file = BufWriter::new(File::create(file)?);
            table.write(&mut file)?;
            file.flush()?;
            println!("{}", table.rules());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Command::parse()).map_or_else(
        |error| {
            eprintln!("oxo-site: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
