//! A page for each student, and an index. Each holds its own style and no script, so it can be sent alone.

use std::collections::HashSet;

use oxo_text::{Text, printable, t};

use crate::{Finding, Mark, Row};

const STYLE: &str = include_str!("report.css");
const LONGEST_NAME: usize = 50;
/// The index, and names that Windows keeps for devices.
const RESERVED: [&str; 5] = ["index", "aux", "con", "nul", "prn"];

/// The name and the HTML of each student's page, and lastly of the index.
pub(crate) fn pages(text: Text, rows: &[Row], total: &str) -> Vec<(String, String)> {
    let mut taken: HashSet<String> = RESERVED.map(str::to_owned).into();
    let names: Vec<String> = rows.iter().map(|row| file_name(&row.student, &mut taken)).collect();
    let index = ("index.html".to_owned(), index(text, rows, &names, total));
    names.into_iter().zip(rows.iter().map(|row| student(text, row))).chain([index]).collect()
}

fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    let words: Vec<&str> = student.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_NAME).collect();
    let mut name = stem.clone();
    for copy in 2.. {
        if !name.is_empty() && taken.insert(name.clone()) {
            break;
        }
        name = format!("{stem}_{copy}");
    }
    name + ".html"
}

fn index(text: Text, rows: &[Row], names: &[String], total: &str) -> String {
    let criteria = rows.first().into_iter().flat_map(|row| &row.criteria);
    let titles: String = criteria
        .map(|criterion| format!("<th class=turned><span>{}</span>", escaped(&criterion.title(text))))
        .collect();
    let mut table =
        format!("<thead><tr><th>{}<th>{}{titles}<tbody>\n", say(text, "mark-student"), say(text, "mark-result"));
    for (row, name) in rows.iter().zip(names) {
        table += &format!("<tr><th><a href=\"{name}\">{}</a><td>{}", escaped(&row.student), verdict(text, row));
        match &row.obstacle {
            Some(obstacle) if !row.was_judged() => {
                table += &format!("<td colspan={} class=why>{}", row.criteria.len(), escaped(&obstacle.problem));
            }
            _ => table.extend(row.criteria.iter().map(|criterion| {
                let (mark, word) = (criterion.result, escaped(&criterion.result.word(text)));
                let title = escaped(&criterion.title(text));
                format!("<td class=\"sign {}\" title=\"{title}: {word}\">{}", mark.name(), sign(mark))
            })),
        }
        table.push('\n');
    }
    let key = [Mark::Passed, Mark::Failed, Mark::NotChecked].map(|mark| marked(text, mark)).join(" ");
    let title = say(text, "mark-class");
    let body = format!("<h1>{title}</h1>\n<p>{}\n<p>{key}\n<table class=class>{table}</table>", escaped(total));
    page(text, &title, "wide", &body)
}

fn student(text: Text, row: &Row) -> String {
    let name = escaped(&row.student);
    let mut body = format!("<h1>{name} {}</h1>\n", verdict(text, row));
    for (id, value) in [("mark-file", Some(&row.file)), ("mark-rules", row.rules.as_ref())] {
        body.extend(value.map(|value| format!("<p class=why>{}: <code>{}</code>\n", say(text, id), escaped(value))));
    }
    body.extend(row.obstacle.iter().map(|obstacle| section(text, "not-checked", &t!(text, "mark-obstacle"), obstacle)));
    for criterion in row.marked(Mark::Failed) {
        body.extend(criterion.finding.iter().map(|finding| section(text, "failed", &criterion.title(text), finding)));
    }
    if row.was_judged() {
        body += &format!("<h2>{}</h2>\n<table>\n", say(text, "mark-criteria"));
        for criterion in row.reached() {
            let why = criterion.finding.as_ref().map_or(String::new(), |finding| escaped(&finding.problem));
            let (title, mark) = (escaped(&criterion.title(text)), marked(text, criterion.result));
            body += &format!("<tr><th>{title}<td>{mark}<td class=why>{why}\n");
        }
        body += "</table>\n";
    }
    body.extend(row.notes.iter().map(|note| section(text, "note", &note.note_label(text), note)));
    page(text, &name, "narrow", &body)
}

fn section(text: Text, class: &str, title: &str, finding: &Finding) -> String {
    let figure = |(label, exhibit): &(String, String)| {
        let lines: Vec<String> = exhibit.lines().map(escaped).collect();
        // A browser drops the first line end inside <pre>, so one is there to be dropped.
        format!("<figure><figcaption>{}</figcaption><pre>\n{}</pre></figure>\n", escaped(label), lines.join("\n"))
    };
    let figures: String = finding.exhibits(text).iter().map(figure).collect();
    let advice = finding.advice.as_ref().map_or(String::new(), |advice| format!("<p>{}\n", escaped(advice)));
    let (title, problem) = (escaped(title), escaped(&finding.problem));
    format!(
        "<section class={class}><h2>{title}</h2>\n<p class=problem>{problem}\n<div>{figures}</div>{advice}</section>\n"
    )
}

fn page(text: Text, title: &str, class: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang={}>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<main class={class}>\n{body}</main>\n</html>\n",
        text.language().code()
    )
}

fn verdict(text: Text, row: &Row) -> String {
    format!("<span class=\"badge {}\">{}</span>", row.verdict.name(), escaped(&row.verdict.word(text)))
}

fn marked(text: Text, mark: Mark) -> String {
    format!("<span class=\"badge {}\">{} {}</span>", mark.name(), sign(mark), escaped(&mark.word(text)))
}

fn sign(mark: Mark) -> char {
    match mark {
        Mark::Passed => '✓',
        Mark::Failed => '✗',
        Mark::NotChecked => '–',
    }
}

fn say(text: Text, id: &str) -> String {
    escaped(&t!(text, id))
}

fn escaped(words: &str) -> String {
    printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
