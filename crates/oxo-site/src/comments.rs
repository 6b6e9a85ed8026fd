//! Comments are over a quarter of the page's compressed JavaScript, and its types are all in them.

/// Empties the lines that hold only a comment, so that the others keep their numbers. It reads no strings: a template
/// literal must not have a line that looks like a comment.
pub(crate) fn without_comments(script: &str) -> String {
    let mut inside = false;
    let code = |line: &str| {
        let line = line.trim_start();
        if inside || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            inside = rest.is_none();
            format!("{}\n", rest.unwrap_or_default().trim_start())
        } else {
            format!("{}\n", if line.starts_with("//") { "" } else { line })
        }
    };
    script.lines().map(code).collect()
}

#[test]
fn only_comments_that_open_a_line_go() {
    let script = "// Why.\n/** One.\n * Two. */\nf(\n  /** @type {T} */ (a),\n  'http://b', // c\n  2\n  * 3);";
    assert_eq!(without_comments(script), "\n\n\nf(\n(a),\n'http://b', // c\n2\n* 3);\n");
}
