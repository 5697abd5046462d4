//! A flag for each option that a mode declares. Modes that name an option alike share its flag.

use super::usage;
use crate::modes::{Mode, ModeOption, Values};
use crate::os::calendar;
use crate::rules::snake::Twist;
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Value, json};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use strum::VariantArray;

/// The flags that were given, not yet read as any one mode's.
pub struct ModeFlags(ArgMatches);

impl ModeFlags {
    /// Each of `mode`'s options that was given, with its value. Another mode's flag is an error.
    pub fn values_for(&self, mode: Mode) -> Result<Vec<(&'static ModeOption, Value)>> {
        let mut values = Vec::new();
        for flag in flags() {
            let Some(given_as) = self.given_as(flag) else { continue };
            let option = options_with_flags(mode).find(|option| option.name == flag.name);
            let option =
                option.ok_or_else(|| usage(format!("--{given_as} does not apply to {mode}")))?;
            // A flag that can be repeated has several.
            let words =
                self.0.get_raw(option.name).into_iter().flatten().map(OsStr::to_string_lossy);
            let text =
                Some(words.collect::<Vec<_>>()).filter(|it| !it.is_empty()).map(|it| it.join(","));
            let value = match (option.values, &text) {
                (Values::Switch { .. }, _) => Ok(json!(given_as == option.name)),
                (Values::Day, None) => Ok(json!(calendar::today())),
                _ => option.parse(text.as_deref().unwrap_or_default()),
            };
            let text = text.unwrap_or_default();
            let invalid =
                |cause| usage(format!("invalid value '{text}' for {mode}'s --{given_as}: {cause}"));
            values.push((option, value.map_err(invalid)?));
        }
        Ok(values)
    }

    /// Apart from the rest, since a path need not be text.
    pub fn maze(&self) -> Option<&Path> {
        self.0.get_raw(ModeOption::MAZE.name)?.next().map(Path::new)
    }

    /// The name of the flag that gave an option, if one did.
    fn given_as(&self, option: &ModeOption) -> Option<&'static str> {
        let Values::Switch { off_flag, .. } = option.values else {
            return self.0.contains_id(option.name).then_some(option.name);
        };
        let mut names = [option.name].into_iter().chain(off_flag.map(|(name, _)| name));
        names.find(|name| self.0.get_flag(name))
    }
}

fn options_with_flags(mode: Mode) -> impl Iterator<Item = &'static ModeOption> {
    mode.declaration().options.iter().filter(|option| option.flag_help.is_some())
}

fn all_options() -> impl Iterator<Item = &'static ModeOption> {
    Mode::VARIANTS.iter().flat_map(|&mode| options_with_flags(mode))
}

/// The first option of each name.
fn flags() -> Vec<&'static ModeOption> {
    let mut flags: Vec<&ModeOption> = Vec::new();
    for option in all_options() {
        if flags.iter().all(|flag| flag.name != option.name) {
            flags.push(option);
        }
    }
    flags
}

/// Every value that any mode has for this flag, for `--help` and completions.
fn names_for(flag: &ModeOption) -> Vec<&'static str> {
    let mut all = Vec::new();
    for option in all_options().filter(|option| option.name == flag.name) {
        let Values::Named(names) = option.values else { continue };
        for name in names.iter().filter_map(|it| it.name) {
            if !all.contains(&name) {
                all.push(name);
            }
        }
    }
    all
}

fn arguments(flag: &'static ModeOption) -> Vec<Arg> {
    let arg = Arg::new(flag.name).long(flag.name).help(flag.flag_help);
    let others = || flags().into_iter().map(|it| it.name).filter(|name| *name != flag.name);
    vec![match flag.values {
        Values::Switch { off_flag: Some((name, help)), .. } => {
            let off = Arg::new(name).long(name).help(help).conflicts_with(flag.name);
            return [arg, off].map(|arg| arg.action(ArgAction::SetTrue)).into();
        }
        Values::Switch { .. } => arg.action(ArgAction::SetTrue),
        Values::Number { .. } | Values::BotCount | Values::Wins => arg.value_name("N"),
        Values::Named(_) => {
            arg.value_name("NAME").value_parser(PossibleValuesParser::new(names_for(flag)))
        }
        Values::Twists => {
            let names = Twist::VARIANTS
                .iter()
                .map(|&it| PossibleValue::new(<&str>::from(it)).help(it.help()));
            let arg = arg.value_name("NAME").action(ArgAction::Append).value_delimiter(',');
            arg.value_parser(PossibleValuesParser::new(names))
        }
        Values::Size => arg.value_name("WxH"),
        Values::Maze => {
            let arg = arg.value_name("NAME|FILE").value_hint(clap::ValueHint::AnyPath);
            arg.value_parser(clap::value_parser!(OsString))
        }
        Values::Level => arg.value_name("N").conflicts_with_all(others()).conflicts_with("walls"),
        Values::Day => {
            let arg = arg.value_name("DATE").num_args(0..=1);
            arg.conflicts_with_all(others()).conflicts_with_all(["walls", "seed"])
        }
    }]
}

impl clap::Args for ModeFlags {
    fn augment_args(command: Command) -> Command {
        command.args(flags().into_iter().flat_map(arguments))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ModeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}
