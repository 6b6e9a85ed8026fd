//! The `oxo` program: it parses the command line and hands over to one command.

mod check;
mod classic;
mod cli;
mod context;
mod diagram;
mod failure;
mod full_screen;
mod games;
mod given_game;
mod help;
mod input;
mod line;
mod manual;
mod match_play;
mod output;
mod perft;
mod play;
mod presets;
mod progress;
mod puzzle;
mod resume;
mod review;
mod rule_flags;
mod signals;
mod solver;
mod stats;
mod strategy;
mod table;
mod web;

use std::process::ExitCode;

fn main() -> ExitCode {
    signals::survive_file_size_limit();
    failure::exit_code(cli::Cli::from_command_line().run())
}
