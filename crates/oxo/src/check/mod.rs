//! `oxo check`: the logs of a classic OXO program, or the shell script itself.

mod flags;
mod log;
#[cfg(unix)]
mod script;

pub(crate) use self::flags::Args;
use crate::context::Context;
use crate::failure::Failure;

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        match self.script {
            false => log::check(&self, context.text),
            #[cfg(unix)]
            true => script::mark(&self, context.text),
            #[cfg(not(unix))]
            true => Err(Failure::Data(oxo_text::t!(context.text, "script-needs-unix"))),
        }
    }
}
