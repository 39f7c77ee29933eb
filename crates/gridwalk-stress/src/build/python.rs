//! Python. A syntax error is a fault in the file, not a crash on some input.

use super::script::Wrapper;
use super::{Built, Workshop};

const PYTHONS: [&str; 3] = ["python3", "python", "py"];

impl Workshop<'_> {
    pub(super) fn python(&self) -> Built {
        let script = self.write("run.py", include_str!("../../wrappers/run.py"))?;
        let copy = self.write("solution.txt", &self.text)?;
        let mut wrapper = Wrapper {
            interpreter: String::new(),
            before_mode: vec!["-B".into(), "-Xutf8".into(), script.into()],
            after_mode: vec![copy.into(), self.path.clone().into()],
        };
        if let Some(function) = self.stress.problem.function() {
            let arguments = self.stress.problem.argument_types().len();
            wrapper.after_mode.extend([function.into(), arguments.to_string().into()]);
            wrapper.after_mode.extend(self.stress.is_leetcode().then(|| "free".into()));
        }
        // The check prints the interpreter's own path, because a version manager's shim may take longer than the solution.
        wrapper.interpreter = self.run_tool(&PYTHONS, "", |python| python.args(wrapper.arguments("check")))?;
        self.program_or_function(&wrapper, "#")
    }
}
