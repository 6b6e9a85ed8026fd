//! `oxo check --script`. The scripts are put together from `testdata/marking/scripts`.

mod confinement;
mod criteria;
mod gradebook;

use serde_json::Value;

use crate::harness::Oxo;

macro_rules! testdata {
    ($name:expr) => {
        include_str!(concat!("../../../../../../testdata/marking/scripts/", $name))
    };
}

const GAME: &str = testdata!("game.sh");
const BUGS: &str = testdata!("bugs.tsv");
const STYLES: [&str; 6] = [
    testdata!("styles/plain.sh"),
    testdata!("styles/keys.sh"),
    testdata!("styles/chatty.sh"),
    testdata!("styles/zero.sh"),
    testdata!("styles/grid.sh"),
    testdata!("styles/unplaced.sh"),
];

/// The correct script in the plainest style, with these replacements.
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(format!("{GAME}{}", STYLES[0]), |script, (old, new)| {
        assert!(script.contains(old), "{old}");
        script.replace(old, new)
    })
}

/// The report on each script, which are handed in as one class.
fn reports(scripts: &[String], flags: &str) -> Vec<Value> {
    let oxo = Oxo::new();
    for (index, script) in scripts.iter().enumerate() {
        oxo.write(&format!("class/{index:02}/oxo.sh"), script);
    }
    let reports = marked(&oxo, &format!("class {flags}"));
    assert_eq!(reports.len(), scripts.len());
    reports
}

fn marked(oxo: &Oxo, args: &str) -> Vec<Value> {
    // No test is timed, however busy the machine.
    let timeout = if args.contains("--timeout") { "" } else { "--timeout 120" };
    let ended = oxo.run(&format!("check --script --json {args} {timeout}"), "");
    let reports: Vec<Value> = serde_json::from_str(&ended.out).expect(&ended.err);
    ended.with(reports.iter().any(|report| report["status"] == "fail").into());
    reports
}

/// The names of the criteria with this result, between spaces.
fn graded(report: &Value, result: &str) -> String {
    let criteria = report["criteria"].as_array().unwrap().iter().filter(|criterion| criterion["result"] == result);
    Vec::from_iter(criteria.map(|criterion| criterion["name"].as_str().unwrap())).join(" ")
}

fn notes(report: &Value) -> String {
    Vec::from_iter(report["notes"].as_array().unwrap().iter().map(|note| note["problem"].as_str().unwrap())).join("\n")
}
