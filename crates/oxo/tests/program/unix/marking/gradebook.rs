//! From a download to the table, the CSV file and the pages.

use super::{edited, graded, marked};
use crate::harness::{Oxo, assert_has};

#[test]
fn a_class_gets_the_table_and_the_files_and_is_left_as_it_was() {
    let oxo = Oxo::new();
    oxo.write("class/Anna_7_assignsubmission_file/p1/oxo.sh", edited(&[("BASE=1", ". ./ayuda.sh")]));
    oxo.write("class/Anna_7_assignsubmission_file/p1/ayuda.sh", "BASE=1\r\n");
    oxo.write("class/Anna_7_assignsubmission_file/p1/oxo.log", "mine");
    oxo.write("class/Anna_7_assignsubmission_onlinetext/onlinetext.html", "");
    oxo.write("class/=biel.sh", edited(&[("E)ESTADÍSTICAS", "E)ESTADISTICAS"), ("j) jugar", "j) :")]));
    oxo.write("class/carla.rar", "");
    let ended = oxo.run("check --script class --csv marks.csv --report pages --timeout 120", "").with(1);
    assert_eq!(ended.err, "");
    assert_has(
        &ended.out,
        "Result        Student  Mark   By hand  Passed\n\
        FAIL          =biel     5.40   3.50    12/22   failed: The menu; J plays a game\n\
        PASS          Anna     10.00           22/22\n\
        NOT ASSESSED  carla           10.00    -       carla.rar is neither source code nor a zip\n",
    );
    assert_has(&oxo.read("marks.csv"), "\r\n\"'=biel\",\"\",5.40,3.50,\"FAIL\",");
    assert_has(&oxo.read("marks.csv"), "\r\n\"Anna\",7,10.00,\"\",\"PASS\",");
    assert_has(&oxo.read("pages/biel.html"), "E)ESTADISTICAS");
    assert_eq!(oxo.read("class/Anna_7_assignsubmission_file/p1/oxo.log"), "mine");

    let catalan = oxo.run("check --script class/=biel.sh --lang ca --csv ca.csv --separator tab --timeout 120", "");
    assert_has(&catalan.out, "línia 3, caràcter 8");
    assert_has(&oxo.read("ca.csv"), "\t\"5,40\"\t");
    oxo.run("check a.log --csv marks.csv", "").with(2);
}

#[test]
fn a_rubric_changes_the_weights_and_can_make_wording_a_matter_of_points() {
    let oxo = Oxo::new();
    oxo.write("oxo.sh", edited(&[("“OXO”", "OXO")]));
    let default = oxo.run("check --script --print-rubric", "").cleanly();
    oxo.write(
        "rubric.toml",
        default.replace("\noptional = []", "\noptional = ['menu']").replace("menu = 3", "menu = 24.25"),
    );
    let report = &marked(&oxo, "oxo.sh --rubric rubric.toml")[0];
    assert_eq!(
        (&report["verdict"], &report["mark"], &*graded(report, "failed")),
        (&"pass".into(), &8.0.into(), "menu")
    );

    for (rubric, cause) in [
        ("[weights]\nmenus = 1", "\"menus\" is no criterion"),
        ("[weights]\nmenu = -1", "weight of menu"),
        ("[weights]\nmenu = nan", "weight of menu"),
        ("[weights]\n\nmenu = 1,5", "line 3, \"menu = 1,5\""),
        ("[weights]\noptional = ['menu']", "line 2"),
        ("menu = 1", "line 1"),
    ] {
        oxo.write("rubric.toml", rubric);
        assert_has(&oxo.run("check --script oxo.sh --rubric rubric.toml", "").refused(2), cause);
    }
}
