//! `oxo-check-board` on the marking framework. The criteria are in `python/oxo/_check`, which runs in a confined
//! child process for each board: it reads a request, and writes an assessment.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{io, thread};

use oxo_marks::{Assessment, Assignment, Canary, Checker, Detail, Finding, MarkError, Options, Sandbox, Scratch};
use oxo_marks::{Submission, SubmittedFile, words};
use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::words::{text_in, value_error};

const BOARD: &str = "abs_board.py";
const TEMPLATE: &str = "abs_board_h.py";
const CONSTANTS: &str = "constants.py";
/// The child keeps its own time. This allows for its start, and ends one that cannot.
const GRACE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);
const CANARY_TIMEOUT: Duration = Duration::from_secs(60);

/// With their default weights. Without `other-ends` and `strict`, which only flags bring, they add up to 100.
const CRITERIA: [(&str, u32); 24] = [
    ("starts", 5),
    ("placing", 9),
    ("turns", 6),
    ("occupied", 6),
    ("off-board", 5),
    ("selecting", 8),
    ("moving", 9),
    ("row-placing", 2),
    ("column-placing", 2),
    ("diagonal-placing", 2),
    ("antidiagonal-placing", 2),
    ("row-moving", 2),
    ("column-moving", 2),
    ("diagonal-moving", 2),
    ("antidiagonal-moving", 2),
    ("other-ends", 4),
    ("false-end", 5),
    ("drawing", 7),
    ("winner", 4),
    ("text-driver", 5),
    ("pygame-driver", 5),
    ("larger", 5),
    ("misere", 5),
    ("strict", 10),
];

const ENVIRONMENT: [(&str, &str); 7] = [
    ("SDL_VIDEODRIVER", "dummy"),
    ("SDL_AUDIODRIVER", "dummy"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("FORCE_COLOR", "1"),
    // NumPy would start a thread for each core, and these count as processes.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("OMP_NUM_THREADS", "1"),
];

/// The command's flags, as `argparse` gives them.
#[derive(FromPyObject)]
pub(crate) struct Flags {
    files: Vec<PathBuf>,
    lang: Option<String>,
    json: bool,
    details: bool,
    notes: bool,
    rubric: Option<PathBuf>,
    csv: Option<PathBuf>,
    separator: Option<String>,
    report: Option<PathBuf>,
    unconfined: bool,
    constants: Option<PathBuf>,
    timeout: f64,
}

/// How to start a child: `Interpreter` in `command.py`.
#[derive(FromPyObject)]
pub(crate) struct Interpreter {
    executable: PathBuf,
    readable: Vec<PathBuf>,
    environment: Vec<(OsString, OsString)>,
}

struct BoardChecker {
    assignment: Assignment,
    interpreter: Interpreter,
    /// The part of a request that is the same for the whole class.
    settings: Value,
    /// The teacher's `--constants`.
    constants: Option<Vec<u8>>,
    timeout: Duration,
}

/// The default rubric as a file, with comments in `language`.
#[pyfunction]
pub(crate) fn board_rubric(language: Option<&str>) -> PyResult<String> {
    Ok(assignment(&[]).default_rubric(text_in(language)?))
}

/// Marks the boards, printing each as it is done, and saves the files that `flags` ask for. `asked` names the
/// criteria that flags bring or require. Returns the JSON, whether all passed, and why a file could not be saved.
#[pyfunction]
pub(crate) fn mark_boards(
    py: Python<'_>,
    flags: Flags,
    interpreter: Interpreter,
    settings: &str,
    asked: Vec<String>,
) -> PyResult<(String, bool, Option<String>)> {
    let checker = BoardChecker {
        assignment: assignment(&asked),
        interpreter,
        settings: serde_json::from_str(settings).map_err(value_error)?,
        constants: flags.constants.map(std::fs::read).transpose()?,
        timeout: Duration::from_secs_f64(flags.timeout),
    };
    let options = Options {
        files: flags.files,
        text: text_in(flags.lang.as_deref())?,
        detail: (!flags.json).then(|| Detail::asked(flags.details, flags.notes)),
        rubric: flags.rubric,
        csv: flags.csv,
        separator: flags.separator.as_deref().map(oxo_marks::separator).transpose().map_err(value_error)?,
        report: flags.report,
        unconfined: flags.unconfined,
    };
    let interrupted = || Python::attach(|py| py.check_signals().is_err());
    let sheet = py.detach(|| oxo_marks::mark(&checker, &options, interrupted)).map_err(|error| match error {
        MarkError::Usage(message) => value_error(message),
        MarkError::Refused(message) => PyOSError::new_err(message),
        MarkError::Interrupted => PyKeyboardInterrupt::new_err(()),
    })?;
    Ok((serde_json::to_string(&sheet.json()).map_err(value_error)?, sheet.all_pass(), sheet.save().err()))
}

fn assignment(asked: &[String]) -> Assignment {
    let unasked =
        |names: [&'static str; 2]| names.into_iter().filter(|name| !asked.iter().any(|one| one == name)).collect();
    Assignment {
        main_file: BOARD,
        rank,
        only_likeliest: false,
        is_course_file: |name| {
            [CONSTANTS, TEMPLATE].contains(&name) || name.starts_with("main") && name.ends_with(".py")
        },
        shared_file: Some(CONSTANTS),
        nothing_found: "board-obstacle-no-board",
        criteria: &CRITERIA,
        optional: unasked(["larger", "misere"]),
        unused: unasked(["other-ends", "strict"]),
    }
}

fn rank(name: &str, source: &str) -> Option<u8> {
    // `abs_board.py` may import the function. Any other file that does so is a driver.
    let mut before_each = source.match_indices("set_board_up").map(|(at, _)| source[..at].trim_end());
    let defines = before_each.any(|before| name == BOARD || before.ends_with("def"));
    defines.then(|| match name {
        BOARD => 0,
        _ if name != TEMPLATE && name.to_lowercase().starts_with("abs_board") => 1,
        TEMPLATE => 2,
        _ => 3,
    })
}

impl BoardChecker {
    /// Runs a child on `request`. If it does not end by itself, returns why not.
    fn run(&self, mut request: Value, scratch: &Scratch, sandbox: &Sandbox, limit: Duration) -> io::Result<Finding> {
        let shown = |path: &PathBuf| path.to_string_lossy().into_owned();
        request["readable"] = json!(sandbox.readable().map(|paths| Vec::from_iter(paths.iter().map(shown))));
        request["root"] = json!(scratch.root().to_string_lossy());
        request["writable"] = json!(scratch.writable().each_ref().map(shown));
        let file = scratch.tools().join("request.json");
        scratch.write(&file, request.to_string())?;
        let mut command = sandbox.command(&self.interpreter.executable, scratch);
        // It starts away from the student's files, where no oxo.py or random.py can hide the real one.
        command.args(["-B", "-m", "oxo._check.child"]).arg(file).current_dir(scratch.home());
        command.envs(ENVIRONMENT).envs(self.interpreter.environment.iter().cloned());
        let (mut process, deadline) = (sandbox.start(command, scratch, None)?, Instant::now() + limit + GRACE);
        while process.status().is_none() && Instant::now() < deadline && !sandbox.is_cancelled() {
            thread::sleep(POLL);
        }
        Ok(match (process.exceeded(), process.status()) {
            (Some(cap), _) => Finding::new(cap.words()).advising(words!("board-help-died")),
            (_, Some(status)) => Finding::new(words!("board-obstacle-died", status = status.to_string()))
                .advising(words!("board-help-died")),
            _ => Finding::new(words!("board-obstacle-time", seconds = limit.as_secs_f64()))
                .advising(words!("board-help-time")),
        })
    }
}

impl Checker for BoardChecker {
    fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    fn runtime(&self) -> Vec<PathBuf> {
        self.interpreter.readable.clone()
    }

    fn run_canary(&self, canary: &Canary, sandbox: &Sandbox) -> io::Result<()> {
        let request = json!({"canary": {"file": canary.file().to_string_lossy(), "port": canary.port()}});
        let scratch = Scratch::new()?;
        self.run(request, &scratch, sandbox, CANARY_TIMEOUT)?;
        canary.inspect(&scratch);
        Ok(())
    }

    fn judge(&self, submission: &Submission, main: &SubmittedFile, sandbox: &Sandbox) -> io::Result<Assessment> {
        let (scratch, files) = (Scratch::new()?, submission.read(main)?);
        files.iter().try_for_each(|(path, bytes)| scratch.write(&scratch.work().join(path), bytes))?;
        let (given, answer) = (scratch.tools().join(CONSTANTS), scratch.temporary().join("assessment.json"));
        self.constants.as_ref().map_or(Ok(()), |constants| scratch.write(&given, constants))?;
        // The files come nearest first.
        let own = files.iter().map(|(path, _)| scratch.work().join(path)).find(|path| path.ends_with(CONSTANTS));
        let mut request = self.settings.clone();
        request["file"] = json!(scratch.work().join(&main.relative).to_string_lossy());
        request["own_constants"] = json!(own.as_ref().map(|path| path.to_string_lossy()));
        request["given_constants"] = json!(self.constants.as_ref().map(|_| given.to_string_lossy()));
        request["answer"] = json!(answer.to_string_lossy());
        let unfinished = self.run(request, &scratch, sandbox, self.timeout)?;
        let assessment = scratch.read(&answer).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Ok(assessment.unwrap_or_else(|| Assessment::stopped(unfinished)))
    }
}
