//! `oxo check --script`: runs students' `oxo.sh` on a terminal, plays it, and marks it.
//!
//! The assignment leaves the dialogues free and fixes the files. So `prompt` only guesses what a screen asks for,
//! and the verdicts rest on what reaches `oxo.log` and `oxo.cfg`.

mod evidence;
mod figures;
mod games;
mod play;
mod prompt;
mod results;
mod run;
mod sample_log;
mod screen;
mod settings;
mod source;
mod startup;
mod statistics;
mod terminal;
mod wording;

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io, thread};

use oxo_marks::{Assessment, Assignment, Canary, Checker, Detail, Finding, Grade, MarkError, Options, Sandbox};
use oxo_marks::{Scratch, Submission, SubmittedFile, words};
use oxo_records::log::Dialect;
use oxo_text::Text;

use self::results::{CRITERIA, Results};
use self::run::Runner;
use self::source::Script;
use super::flags::Args;
use crate::failure::Failure;
use crate::{output, signals};

const MAIN_FILE: &str = "oxo.sh";
const CANARY: &str = r#"cat "$1" >copy; (echo >>"$1"); (: >"/dev/tcp/127.0.0.1/$2"); : >done"#;

struct ScriptChecker {
    assignment: Assignment,
    /// How long a script may take over one answer.
    timeout: Duration,
}

pub(super) fn mark(args: &Args, text: Text) -> Result<(), Failure> {
    let flags = &args.marking;
    let checker = ScriptChecker { assignment: assignment(), timeout: Duration::from_secs(flags.timeout) };
    if flags.print_rubric {
        return Ok(output::say!("{}", checker.assignment.default_rubric(text).trim_end())?);
    }
    let options = Options {
        files: args.files.clone(),
        text,
        detail: (!args.json).then(|| Detail::asked(flags.details, flags.notes)),
        rubric: flags.rubric.clone(),
        csv: flags.csv.clone(),
        separator: flags.separator,
        report: flags.report.clone(),
        unconfined: flags.unconfined,
    };
    let marked = signals::cancellable(|job| oxo_marks::mark(&checker, &options, || job.is_cancelled()));
    let sheet = marked.map_err(|error| match error {
        MarkError::Usage(message) => Failure::Usage(message),
        MarkError::Refused(message) => Failure::Data(message),
        MarkError::Interrupted => Failure::Interrupted,
    })?;
    if args.json {
        // A reader that has gone does not stop the files from being saved.
        let _ = output::json(&sheet.json());
    }
    sheet.save().map_err(Failure::Data)?;
    if sheet.all_pass() { Ok(()) } else { Err(Failure::Reported) }
}

fn assignment() -> Assignment {
    Assignment {
        main_file: MAIN_FILE,
        rank: |name, _| Some(u8::from(!name.eq_ignore_ascii_case(MAIN_FILE))),
        only_likeliest: true,
        is_course_file: |_| false,
        shared_file: None,
        nothing_found: "script-none",
        criteria: &CRITERIA,
        optional: Vec::new(),
        unused: Vec::new(),
    }
}

impl Checker for ScriptChecker {
    fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The launcher that `oxo classic --init` writes starts this program.
    fn runtime(&self) -> Vec<PathBuf> {
        env::current_exe().into_iter().collect()
    }

    fn run_canary(&self, canary: &Canary, sandbox: &Sandbox) -> io::Result<()> {
        let (scratch, shell) = (Scratch::new()?, find_shell("bash", sandbox).unwrap_or("/bin/sh".into()));
        let mut command = sandbox.command(shell, &scratch);
        command.args(["-c", CANARY, "canary"]).arg(canary.file()).arg(canary.port().to_string());
        let mut process = sandbox.start(command, &scratch, None)?;
        while process.status().is_none() {
            thread::sleep(Duration::from_millis(2));
        }
        canary.inspect(&scratch);
        Ok(())
    }

    fn judge(&self, submission: &Submission, main: &SubmittedFile, sandbox: &Sandbox) -> io::Result<Assessment> {
        let script = Script::new(submission.read(main)?);
        let under = |shell: &str| match find_shell(shell, sandbox) {
            Some(shell) => judge_all(&Runner::new(&script, shell, self.timeout, sandbox)),
            None => Ok(Assessment::stopped(run::missing_command(shell))),
        };
        let shell = script.shell().unwrap_or("bash".to_owned());
        let mut found = under(&shell)?;
        // On many systems sh is bash, and a script that was written there needs it.
        if shell == "sh" && found.count(Grade::Passed) < CRITERIA.len() {
            let again = under("bash")?;
            if again.count(Grade::Passed) > found.count(Grade::Passed) {
                found = again;
                found.notes.push(Finding::assumption(words!("script-assumed-bash")));
            }
        }
        found.notes.extend(script.assumptions.iter().map(|id| Finding::assumption(words!(id))));
        Ok(found)
    }
}

fn judge_all(runner: &Runner) -> io::Result<Assessment> {
    let mut results = Results::default();
    if let Some(accepted) = startup::judge(runner, &mut results)? {
        let dialect = games::judge(runner, &accepted, &mut results)?;
        statistics::judge(runner, accepted.log, dialect.unwrap_or(Dialect::Plain), &mut results)?;
        settings::judge(runner, &mut results)?;
    }
    Ok(results.into())
}

fn find_shell(name: &str, sandbox: &Sandbox) -> Option<PathBuf> {
    sandbox.search_path().into_iter().map(|folder| folder.join(name)).find(|path| path.is_file())
}
