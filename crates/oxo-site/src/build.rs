//! The files of one build. All but three lie in a folder named after their contents, so that two builds never mix.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::num::NonZeroU64;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use oxo_engine::{Engine, Job};
use oxo_rules::Rules;
use serde_json::json;

use crate::Result;
use crate::comments::without_comments;

pub(crate) const PREFIX: &str = "build-";
/// Tells the page which transport to use, and this program that an `index.html` is its own.
pub(crate) const MARK: &str = "data-build=";
/// Folders of the source, and where each goes in the build's.
const SOURCES: [(&str, &str); 4] =
    [("../oxo-web/page", ""), ("../oxo-web/page/site", "site/"), ("workers", WORKERS), ("static", "")];
const WORKERS: &str = "workers/";
const TABLES: &str = "tables/";

pub(crate) struct Build {
    /// The name of its folder.
    pub(crate) name: String,
    /// What goes in that folder.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// What goes beside it, in the order in which to write it.
    pub(crate) entries: [(&'static str, String); 3],
}

impl Build {
    pub(crate) fn new<'a>(keeper: &[u8], thinker: &[u8], presets: impl Iterator<Item = &'a str>) -> Result<Build> {
        let mut files = sources()?;
        files.insert("api.js".to_owned(), b"export * from './site/api.js';\n".to_vec());
        // Packed here, since a host may not compress, and not named `.gz`, which some hosts would unpack.
        for (name, module) in [("keeper", keeper), ("thinker", thinker)] {
            files.insert(format!("{WORKERS}{name}.wasm.bin"), gzip_hard(module)?);
        }
        let mut catalogue = BTreeMap::new();
        for preset in presets {
            let rules: Rules = preset.parse().map_err(|error| format!("--tables {preset}: {error}"))?;
            eprintln!("Solving {preset}");
            let table =
                Engine::new().solve(rules, &Job::new()).map_err(|error| format!("cannot solve {preset}: {error}"))?;
            let (path, bytes) = (format!("{TABLES}{}.bin", catalogue.len()), gzip(|file| table.write(file))?);
            catalogue.insert(table.rules().to_string(), json!({"path": path, "bytes": bytes.len()}));
            files.insert(path, bytes);
        }
        files.insert("workers/tables.json".to_owned(), json!(catalogue).to_string().into_bytes());

        let mut hasher = DefaultHasher::new();
        (&files, include_str!("build.rs")).hash(&mut hasher);
        let name = format!("{PREFIX}{:016x}", hasher.finish());
        let mut take = |path: &str| -> Result<String> {
            let text = String::from_utf8(files.remove(path).ok_or_else(|| format!("{path} is missing"))?)?;
            Ok(text.replace("\"./", &format!("\"./{name}/")))
        };
        let (page, head) = (take("index.html")?, take("head.html")?);
        let (manifest, offline) = (take("manifest.json")?, take("workers/offline.js")?);

        let modules = files.keys().filter(|path| path.ends_with(".js") && !path.starts_with(WORKERS));
        let preloads: String =
            modules.map(|path| format!("    <link rel=\"modulepreload\" href=\"./{name}/{path}\">\n")).collect();
        let page = page.replacen("<html ", &format!("<html {MARK}\"{name}\" "), 1);
        let page = page.replacen("    <title>", &format!("{head}{preloads}    <title>"), 1);
        let kept: Vec<_> = files.keys().filter(|path| !path.starts_with(TABLES)).collect();
        let offline = format!("self.build = {};\n{offline}", json!({"name": name, "files": kept, "page": page}));
        Ok(Build { name, files, entries: [("manifest.json", manifest), ("index.html", page), ("offline.js", offline)] })
    }
}

fn sources() -> io::Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for (from, to) in SOURCES {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(from))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_for_tools = name.starts_with('.') || ["types.js", "tsconfig.json"].contains(&&*name);
            if entry.file_type()?.is_file() && !is_for_tools {
                let bytes = if name.ends_with(".js") || name.ends_with(".css") {
                    without_comments(&fs::read_to_string(entry.path())?).into_bytes()
                } else {
                    fs::read(entry.path())?
                };
                files.insert(format!("{to}{name}"), bytes);
            }
        }
    }
    Ok(files)
}

fn gzip(write: impl FnOnce(&mut GzEncoder<Vec<u8>>) -> io::Result<()>) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    write(&mut encoder)?;
    encoder.finish()
}

/// Takes seconds, and saves a twentieth of what every first visit waits for.
fn gzip_hard(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (options, mut packed) =
        (zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() }, Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed).map(|()| packed)
}
