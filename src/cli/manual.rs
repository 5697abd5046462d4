//! The manual page and shell completions, both made from the command line's own definition.

use super::{Cli, print};
use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::Write;

pub fn completions(shell: Shell) -> Result<()> {
    // `generate` would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "snake", &mut script);
    print(|out| Ok(out.write_all(&script)?))
}

/// One page, with a section for each subcommand.
pub fn page() -> Result<()> {
    let command = Cli::command();
    print(|out| {
        let man = Man::new(command.clone()).manual("Pixel Snake");
        man.render_title(out)?;
        man.render_name_section(out)?;
        man.render_synopsis_section(out)?;
        man.render_description_section(out)?;
        man.render_options_section(out)?;
        write_examples(out, &command)?;
        for subcommand in command.get_subcommands().filter(|it| !it.is_hide_set()) {
            let man = Man::new(subcommand.clone().disable_help_flag(true));
            let mut section = Vec::new();
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let usage = subcommand
                .clone()
                .bin_name(format!("snake {}", subcommand.get_name()))
                .render_usage();
            let heading =
                format!(".SH \"SNAKE {}\"\n{usage}\n.PP", subcommand.get_name().to_uppercase());
            let section = String::from_utf8(section)?.replace(".SH DESCRIPTION", &heading);
            out.write_all(section.replace(".SH OPTIONS\n", "").as_bytes())?;
            write_examples(out, subcommand)?;
        }
        Ok(())
    })
}

fn write_examples(out: &mut impl Write, command: &clap::Command) -> Result<()> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Ok(writeln!(out, ".PP\n.nf\n{}\n.fi", examples.replace('-', "\\-"))?)
}
