//! What the framework needs to know about an assignment.

/// One assignment's files and criteria.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// The file that students are asked for, such as `oxo.sh`. Other source files have its extension.
    pub main_file: &'static str,
    /// From a source file's name and text: whether it may be the main file, and if so a rank, lower for a likelier.
    pub rank: fn(name: &str, source: &str) -> Option<u8>,
    /// Whether only the files of the best rank are tried. The others are then helpers, and not other versions.
    pub only_likeliest: bool,
    /// Whether a name is that of a file that the course hands out, which is never a student of its own.
    pub is_course_file: fn(name: &str) -> bool,
    /// A file that a class's folder may supply to the students who lack it.
    pub shared_file: Option<&'static str>,
    /// The message that says that nothing handed in can be the main file.
    pub nothing_found: &'static str,
    /// Each criterion in the order of the reports, with its default weight.
    pub criteria: &'static [(&'static str, u32)],
    /// The criteria that by default cost their points when they fail, and not the pass.
    pub optional: Vec<&'static str>,
    /// The criteria that this run's flags leave out. A rubric may still name them.
    pub unused: Vec<&'static str>,
}

impl Assignment {
    pub(crate) fn is_source(&self, name: &str) -> bool {
        let extension = |name: &str| name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        extension(name) == extension(self.main_file)
    }
}
