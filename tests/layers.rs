//! Imports point one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only from the rows before its own.
type Layers = &'static [&'static [&'static str]];

/// These touch no clock, file, socket, thread or system randomness, so any shell can run them.
const PURE: Layers = &[
    &["grid", "math"],
    &["rules"],
    &["bots", "scene"],
    &["game"],
    &["modes"],
    &["play"],
    &["render", "protocol", "store"],
    &["app"],
];
const IMPURE: Layers =
    &[&["os", "browser"], &["disk"], &["server", "train"], &["desktop"], &["cli"]];
const INSIDE_APP: Layers = &[
    &["share", "platform"],
    &["input", "sound", "perf", "bot_task"],
    &["plan", "request"],
    &["context"],
    &["menu"],
    &["game", "pages"],
    &["room", "replay_exporter"],
    &["screen"],
    // These are `App` itself.
    &["commands", "lessons", "routing", "mod"],
];

const MACHINE: [&str; 12] = [
    "Instant",
    "SystemTime",
    "Timestamp",
    "Zoned",
    "std::fs",
    "std::net",
    "std::env",
    "thread::",
    "rand::random",
    "tokio",
    "winit",
    "rayon",
];

fn layer(layers: &[&[&str]], module: &str) -> Option<usize> {
    layers.iter().position(|modules| modules.contains(&module))
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Each file under a folder, with the child of that folder that it belongs to, and its code less
/// comments and tests.
fn sources(folder: &str) -> Vec<(PathBuf, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut sources = Vec::new();
    for file in files_in(root.clone()) {
        let relative = file.strip_prefix(&root).unwrap();
        let child =
            Path::new(relative.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: Vec<&str> = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let is_test =
            ["tests", "web_types"].iter().any(|it| relative.to_str().unwrap().contains(it));
        if !is_test && !["lib", "main"].contains(&child) {
            sources.push((file.clone(), child.into(), code.join("\n")));
        }
    }
    sources
}

/// The first name after each `prefix`.
fn imports<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code.split(prefix).skip(1).map(move |path| path.split(is_end).next().unwrap())
}

#[test]
fn imports_point_one_way() {
    let layers = [PURE, IMPURE].concat();
    for (file, module, code) in sources("src") {
        let own = layer(&layers, &module).unwrap_or_else(|| panic!("{module} has no layer"));
        for target in imports(&code, "crate::").filter(|target| *target != module) {
            let is_above = layer(&layers, target).is_some_and(|other| other < own);
            assert!(is_above, "{} imports {target}", file.display());
        }
    }
}

#[test]
fn nothing_up_to_the_app_touches_the_machine() {
    for (file, module, code) in sources("src") {
        let used = MACHINE.iter().find(|name| code.contains(**name));
        assert!(
            layer(PURE, &module).is_none() || used.is_none(),
            "{} uses {used:?}",
            file.display()
        );
        // Its order differs from run to run.
        let is_deterministic =
            layer(PURE, &module).is_some_and(|it| it <= layer(PURE, "play").unwrap());
        assert!(!is_deterministic || !code.contains("HashMap"), "{}", file.display());
    }
}

#[test]
fn the_app_has_no_circle_of_imports() {
    for (file, module, code) in sources("src/app") {
        let own = layer(INSIDE_APP, &module).unwrap_or_else(|| panic!("{module} has no layer"));
        let is_child = file.ends_with(format!("app/{module}.rs"))
            || file.ends_with(format!("{module}/mod.rs"));
        assert!(!is_child || !code.contains("super::"), "{} hides an import", file.display());
        for target in imports(&code, "crate::app::").filter(|target| *target != module) {
            let other = layer(INSIDE_APP, target).unwrap_or(INSIDE_APP.len() - 1);
            assert!(
                other < own || own == INSIDE_APP.len() - 1,
                "{} imports {target}",
                file.display()
            );
        }
    }
}

#[test]
fn only_a_mode_knows_which_mode_it_is() {
    for (file, module, code) in sources("src") {
        let asks = ["mode == Mode::", "mode() == Mode::", "match mode {", "match self.mode {"];
        assert!(
            module == "modes" || !asks.iter().any(|it| code.contains(it)),
            "{}",
            file.display()
        );
    }
}
