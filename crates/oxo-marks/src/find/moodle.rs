//! The names in Moodle's "Download all submissions".

/// `Name_101_assignsubmission_file`, which is a folder, or the same followed by `_` and a file's own name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoodleName {
    pub(super) student: String,
    pub(super) participant: String,
    /// The name that the student gave the file. A folder has none.
    pub(super) file: String,
}

impl MoodleName {
    pub(super) fn parse(name: &str) -> Option<MoodleName> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, participant) = owner.rsplit_once('_')?;
        let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
        let is_number = !participant.is_empty() && participant.bytes().all(|byte| byte.is_ascii_digit());
        // A name of dots alone would lead out of the student's folder.
        let file = file.trim_start_matches('.').to_owned();
        is_number.then(|| MoodleName { student: student.to_owned(), participant: participant.to_owned(), file })
    }
}
