//! The files beside a source that give it the judge's libraries, and no others.

use super::BuildFile;
use super::languages::{ProgramLanguage, WarmRunner};
use crate::problems::Judge;

const LODASH: &[u8] = include_bytes!("../../../assets/judge/libraries/lodash.min.js");
const SORTED_CONTAINERS: &[u8] =
    include_bytes!("../../../assets/judge/libraries/sortedcontainers-2.4.0-py2.py3-none-any.whl");

pub(super) fn files(language: &ProgramLanguage, judge: Judge) -> Vec<BuildFile> {
    let mut files: Vec<BuildFile> =
        language.support_files.iter().map(|&(path, text)| BuildFile::new(path, text)).collect();
    files.extend(language.warm.map(|WarmRunner { file: (path, text), .. }| BuildFile::new(path, text)));
    let library = match language.endings[0] {
        "js" => Some(("node_modules/lodash.js", LODASH)),
        "py" => Some(("sortedcontainers.zip", SORTED_CONTAINERS)),
        _ => None,
    };
    if judge.is_like_leetcode {
        files.extend(library.map(|(path, bytes)| BuildFile { path: path.to_owned(), bytes: bytes.into() }));
    }
    if judge.lacks_packages {
        // A file beside the source hides an installed package of its name.
        let absent = |name: &&str| {
            BuildFile::new(
                &format!("{name}.py"),
                &format!("raise ModuleNotFoundError(\"No module named '{name}'\")\n"),
            )
        };
        files.extend(language.packages.iter().map(absent));
    }
    files
}
