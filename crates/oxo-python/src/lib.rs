//! `oxo._native`: the native half of the Python package in `python/`.

mod arrays;
mod board;
mod coach;
mod constants;
mod dataset;
mod engine;
mod game;
mod marks;
mod match_play;
mod names;
mod options;
mod rules;
mod solving;
mod window;
mod words;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::board::{Board, set_board_up};
    #[pymodule_export]
    use crate::coach::{Puzzles, diagram, hint, review, strategy};
    #[pymodule_export]
    use crate::dataset::{RowPositions, accuracy, dataset};
    #[pymodule_export]
    use crate::engine::{analyze, computer_move, solve};
    #[pymodule_export]
    use crate::game::{Game, IllegalMoveError};
    #[pymodule_export]
    use crate::marks::{board_rubric, mark_boards};
    #[pymodule_export]
    use crate::match_play::Match;
    #[pymodule_export]
    use crate::options::rule_flags;
    #[pymodule_export]
    use crate::rules::Rules;
    #[pymodule_export]
    use crate::solving::{census, prove};
    #[pymodule_export]
    use crate::window::WindowGame;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
