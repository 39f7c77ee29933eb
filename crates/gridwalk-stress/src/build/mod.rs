//! From a source file to a program. All that is built goes into a temporary folder.

mod java;
mod script;

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use gridwalk::{Error, Remedy, decode_text};

use crate::process::{self, Allowance, Ending};
use crate::{Solution, Stress, Unfinished};

const SOURCE_BYTES: u64 = 16 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);

type Built<T = Solution> = Result<T, Unfinished>;

struct Workshop<'a> {
    stress: &'a Stress,
    /// The user's file, in a form that no program takes for an option.
    path: PathBuf,
    text: String,
    folder: &'a Path,
}

impl Stress {
    /// Compiles a `.java`, `.cpp`, `.c` or `.rs` file, or checks the syntax of a `.py` or `.js` file.
    ///
    /// If the problem asks for a function, and Java, Python or JavaScript source has that function and is no program
    /// that reads its input, it is wrapped in one.
    ///
    /// # Errors
    /// If the compiler is missing or refuses the file; the error has the compiler's message.
    pub fn build(&self, source: &Path) -> Result<Solution, Unfinished> {
        let built = || {
            let text = read(source)?;
            let folder = tempfile::Builder::new().prefix("gridwalk-").tempdir().map_err(no_room)?;
            let is_like_option = source.to_string_lossy().starts_with(['-', '@']);
            let path = if is_like_option { Path::new(".").join(source) } else { source.to_owned() };
            let mut solution = Workshop { stress: self, path, text, folder: folder.path() }.build()?;
            solution.folder = Some(folder);
            Ok(solution)
        };
        built().map_err(|unfinished| match unfinished {
            Unfinished::Failed(error) => error.in_file(source.display()).into(),
            stopped => stopped,
        })
    }
}

/// Comments in a legacy encoding are common, and do no harm.
fn read(source: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    match fs::File::open(source).and_then(|file| file.take(SOURCE_BYTES + 1).read_to_end(&mut bytes)) {
        Err(cause) => Err(Error::new(format!("cannot be read: {cause}"))),
        Ok(length) if length as u64 > SOURCE_BYTES => {
            Err(Error::new(format!("this is past the limit of {SOURCE_BYTES} bytes in a source file")))
        }
        Ok(_) => Ok(decode_text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned()),
    }
}

fn no_room(cause: io::Error) -> Error {
    Error::new(format!("a temporary file cannot be written: {cause}"))
}

impl Workshop<'_> {
    fn build(&self) -> Built {
        const C_FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-lm"];
        match &*self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "java" => self.java(),
            "py" => self.python(),
            "js" => self.javascript(),
            "cpp" | "cc" | "cxx" => {
                self.native(&["g++", "clang++", "c++"], &[&C_FLAGS[..], &["-std=gnu++2a"]].concat())
            }
            "c" => self.native(&["gcc", "clang", "cc"], &C_FLAGS),
            "rs" => self.native(&["rustc"], &["-O", "--edition=2021", "--crate-name=solution", "-Awarnings"]),
            _ => Err(Error::new("this is not a .java, .py, .cpp, .c, .rs or .js file")
                .with_remedy("give any other program as a command", Remedy::Command)
                .into()),
        }
    }

    fn native(&self, compilers: &[&str], flags: &[&str]) -> Built {
        let program = self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION);
        self.compile(compilers, |command| command.arg(&self.path).args(flags).arg("-o").arg(&program))?;
        Ok(Solution::command::<OsString>(program, []))
    }

    /// Runs the first of `tools` that is installed, and returns what it printed.
    fn compile(&self, tools: &[&str], fill: impl Fn(&mut Command) -> &mut Command) -> Built<String> {
        let is_wanted = || self.stress.go_on().is_ok();
        let allowance = Allowance { time: COMPILE_TIME, output_bytes: 1 << 20, is_wanted: &is_wanted };
        for tool in tools {
            let mut command = Command::new(tool);
            // A compiler that is ended leaves its own temporary files behind, so they go where ours are removed.
            fill(command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder))));
            let run = match process::run(command, "", &allowance) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => continue,
                run => run.map_err(|cause| Error::new(format!("`{tool}` cannot be started: {cause}")))?,
            };
            self.stress.go_on()?;
            let said = (run.stdout.clone() + &run.stderr).replace(|c: char| c.is_control() && !"\n\t".contains(c), "");
            let message = match run.ending {
                Ending::Exited(status) if status.success() => return Ok(run.stdout),
                Ending::TimedOut => format!("`{tool}` is past the limit of {} seconds", COMPILE_TIME.as_secs()),
                _ => format!("`{tool}` refuses it:\n{}", said.trim_end()),
            };
            return Err(Error::new(message).into());
        }
        let message = format!("this needs `{}`, which was not found", tools.join("` or `"));
        Err(Error::new(message).with_remedy("install it, or give a command of your own", Remedy::Command).into())
    }

    fn write(&self, name: impl AsRef<OsStr>, text: &str) -> Built<PathBuf> {
        let path = self.folder.join(name.as_ref());
        fs::write(&path, text).map_err(no_room)?;
        Ok(path)
    }
}

/// The places where `name` stands as a whole word before an opening bracket.
fn calls<'a>(code: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    code.match_indices(name)
        .map(|(at, _)| at)
        .filter(move |&at| !code[..at].ends_with(is_name_part) && code[at + name.len()..].trim_start().starts_with('('))
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}
