//! `check --draw`: a picture for each level.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gridwalk::{Check, Puzzle};
use gridwalk_draw::Picture;
use gridwalk_text::printable;
use rayon::prelude::*;

use super::{Args, Finding};
use crate::drawing::{self, Target};
use crate::output::{Out, remark};
use crate::status::{Result, Status};

/// Bytes of a level's name that go into its file's name.
const NAME_BYTES: usize = 120;

impl Finding {
    fn drawable(&self) -> Option<(&Puzzle, &Check)> {
        self.puzzle.as_ref().zip(self.result.as_ref().ok())
    }
}

impl Args {
    /// For a person who checks one level.
    pub(super) fn show(&self, out: &mut Out, finding: &Finding) -> Result<()> {
        let Some((puzzle, check)) = finding.drawable().filter(|_| drawing::screen().is_some()) else { return Ok(()) };
        drawing::write(out, &Picture::of_check(puzzle, check).search_options(drawing::brief(&self.search)))
    }

    /// A picture that fails is reported, and does not hold up the others.
    pub(super) fn draw(&self, asked: &Path, findings: &[Finding]) -> Status {
        let paths = if findings.len() == 1 { vec![asked.to_owned()] } else { self.paths(asked, findings) };
        let options = self.search.shared_by(findings.len().min(rayon::current_num_threads()));
        let save = |(finding, path): (&Finding, &PathBuf)| {
            let (puzzle, check) = finding.drawable()?;
            let picture = Picture::of_check(puzzle, check).named(self.short_name(finding));
            Some(Target::new(path, &self.maps).and_then(|target| target.save(picture, options.clone())))
        };
        let results: Vec<_> = findings.par_iter().zip(&paths).map(save).collect();
        for (result, path) in results.iter().zip(&paths) {
            let path = printable(&path.display().to_string());
            match result {
                None => remark(format_args!("{path} is not drawn, since its level could not be checked")),
                Some(Err(error)) => remark(format_args!("error: {error}")),
                Some(Ok(())) if findings.len() > 1 => remark(format_args!("drew {path}")),
                Some(Ok(())) => {}
            }
        }
        if results.iter().flatten().all(Result::is_ok) { Status::Yes } else { Status::BadInput }
    }

    /// The level's name, with its file's unless that is the only one.
    fn short_name(&self, finding: &Finding) -> String {
        let file = Path::new(&finding.file).file_stem().unwrap_or_default().to_string_lossy();
        match &finding.level {
            Some(level) if self.maps.len() == 1 => level.clone(),
            Some(level) => format!("{file} {level}"),
            None if file == "-" => "input".to_owned(),
            None => file.into_owned(),
        }
    }

    /// `out.png` becomes `out-NAME.png`, numbered where names are alike, as a file system that ignores case sees them.
    fn paths(&self, asked: &Path, findings: &[Finding]) -> Vec<PathBuf> {
        let mut taken = HashSet::new();
        let path = |finding| {
            let mut name = self.short_name(finding).replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
            while name.len() > NAME_BYTES {
                name.pop();
            }
            let (mut unique, mut number) = (name.clone(), 1);
            while !taken.insert(unique.to_lowercase()) {
                number += 1;
                unique = format!("{name}-{number}");
            }
            let mut file = asked.file_stem().unwrap_or_default().to_owned();
            file.push(format!("-{unique}."));
            file.push(asked.extension().unwrap_or_default());
            asked.with_file_name(file)
        };
        findings.iter().map(path).collect()
    }
}
