//! The commands that need no display, run as a user runs them.

mod export;
mod hosting;
mod mazes;
mod neural;
#[cfg(unix)]
mod own_bots;
mod replay;
mod sim;
mod stats;
mod transfer;

use assert_cmd::Command;
use serde_json::Value;
use std::path::Path;

/// Runs in `folder`, which is also the data directory.
fn snake(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.current_dir(folder).args(["--data-dir", "."]).args(args.split_whitespace());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn stdout(folder: &Path, args: &str) -> String {
    String::from_utf8(snake(folder, args).assert().success().stderr("").get_output().stdout.clone())
        .unwrap()
}

fn json(folder: &Path, args: &str) -> Value {
    serde_json::from_str(&stdout(folder, args)).unwrap()
}

#[track_caller]
fn assert_fails(folder: &Path, args: &str, status: i32, cause: &str) {
    let output = snake(folder, args).assert().code(status).stdout("").get_output().clone();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause) && message.lines().count() == 1, "{args}: {message}");
    assert!(!message.trim_end().contains(char::is_control), "{message:?}");
}

#[test]
fn usage_errors_are_one_line_that_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (args, cause) in [
        ("sim classic", "--bot"),
        ("sim chess --bot greedy", "possible values: classic, arcade"),
        ("sim classic --bot clever", "possible values: random"),
        ("sim classic --bot greedy --size 5", "6 to 100"),
        ("sim classic --bot cycle --size 7x9", "even side"),
        ("sim classic --bot greedy --bot greedy", "seats for 1"),
        ("sim arcade --bot greedy --walls", "--walls does not apply to arcade"),
        ("sim classic --bot greedy --games 0", "--games"),
        ("sim duel --bot easy --bot easy --size 9", "--size does not apply"),
        ("sim duel --bot easy --bot cycle", "does not play this mode"),
        ("sim solo --bot random --difficulty expert", "easy or normal"),
        ("sim arena", "1 to 8 snakes, not 0"),
        (
            "sim arena --size 6 --bot greedy --bot greedy --bot greedy --bot greedy --bot greedy --bot greedy --bot greedy",
            "1 to 6 snakes",
        ),
        ("sim arena --bot perfect", "does not play"),
        ("join ftp://host", "an address is like"),
        ("replay", "<FILE>"),
    ] {
        assert_fails(folder.path(), args, 2, cause);
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn with_no_display_it_says_so() {
    assert_fails(tempfile::tempdir().unwrap().path(), "play classic", 1, "no display");
}

#[test]
fn every_command_has_examples_completions_and_a_section_of_the_manual() {
    let folder = tempfile::tempdir().unwrap();
    let [help, manual, script] =
        ["--help", "manual", "completions bash"].map(|args| stdout(folder.path(), args));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<&str> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(names.contains(&"sim"), "{help}");
    for name in names {
        assert!(stdout(folder.path(), &format!("{name} --help")).contains("Examples:"), "{name}");
        assert!(
            manual.contains(&format!("SNAKE {}", name.to_uppercase())) && script.contains(name),
            "{name}"
        );
    }
    assert!(manual.contains("max\\-ticks") && script.contains("--max-ticks"));
}
