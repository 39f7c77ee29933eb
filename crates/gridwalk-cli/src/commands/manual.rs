//! `gridwalk completions` and `gridwalk man`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::output::Out;
use crate::status::{Result, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples, to run now or to put in the shell's profile:
  eval \"$(gridwalk completions bash)\"
  gridwalk completions powershell | Out-String | Invoke-Expression")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        // The generator panics if it cannot write, as to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gridwalk", &mut script);
        out.write_all(&script)?;
        Ok(Status::Yes)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwalk man > gridwalk.1 && man ./gridwalk.1")]
pub struct ManArgs {}

impl ManArgs {
    /// One page for all commands, so that it is one file to install.
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        let page = Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_extra_section(out)?;
        for command in root.get_subcommands() {
            let (page, mut text) = (Man::new(command.clone()), Vec::new());
            page.render_synopsis_section(&mut text)?;
            page.render_description_section(&mut text)?;
            page.render_options_section(&mut text)?;
            page.render_extra_section(&mut text)?;
            let sections = String::from_utf8_lossy(&text).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
            write!(out, ".SH \"GRIDWALK {}\"\n{sections}", command.get_name().to_uppercase())?;
        }
        Ok(Status::Yes)
    }
}
