//! The rule flags that every command shares.

use oxo_rules::{Centre, Movement, Options, Preset, Rules, Size};

use crate::context::Context;
use crate::failure::Failure;

#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// A preset, which the other flags override; `oxo rules` lists them [default: standard]
    #[arg(long, value_name = "NAME")]
    game: Option<Preset>,
    /// Columns and rows, 3 to 11 each [default: 3]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// Stones for each player [default: as many as fit]
    #[arg(long, value_name = "S")]
    stones: Option<usize>,
    /// Adjacent stones that make a line [default: 3, 4 or 5, by the shorter side]
    #[arg(long, value_name = "K")]
    line: Option<usize>,
    /// How stones move: jump, king, orthogonal, lines or none [default: jump]
    #[arg(long, value_name = "HOW")]
    movement: Option<Movement>,
    /// Whoever makes a line loses
    #[arg(long)]
    misere: bool,
    /// free; locked (a stone there never moves); or late (not for the first stone) [default: free]
    #[arg(long, visible_alias = "center", value_name = "RULE")]
    centre: Option<Centre>,
    /// Diagonals are not lines
    #[arg(long)]
    no_diagonals: bool,
    /// A 2x2 block counts as a line too
    #[arg(long)]
    squares: bool,
    /// No draw by repetition
    #[arg(long)]
    endless: bool,
}

impl RuleFlags {
    /// Whether any rule flag was given.
    pub(crate) fn given(&self) -> bool {
        *self != RuleFlags::default()
    }

    pub(crate) fn rules(&self, context: &Context) -> Result<Rules, Failure> {
        let mut options = Options::default();
        options.game = self.game;
        options.size = self.size;
        options.stones = self.stones;
        options.line = self.line;
        options.movement = self.movement;
        options.misere = self.misere.then_some(true);
        options.centre = self.centre;
        options.diagonals = self.no_diagonals.then_some(false);
        options.squares = self.squares.then_some(true);
        options.endless = self.endless.then_some(true);
        options.build().map_err(|error| Failure::Usage(context.text.describe(&error)))
    }
}
