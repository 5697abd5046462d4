//! Imports point one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only from the rows before its own.
const LAYERS: &[&[&str]] = &[
    &["calendar", "float", "grid", "signals", "terminal", "timings"],
    &["rules"],
    &["bots", "scene"],
    &["play"],
    &["render", "protocol", "store"],
    &["app", "server", "train"],
    &["desktop"],
    &["cli"],
];
const LAST_PURE_LAYER: usize = 3;
const IMPURE: [&str; 8] = [
    "calendar::",
    "Instant",
    "SystemTime",
    "std::fs",
    "std::net",
    "std::thread",
    "rand::random",
    "HashMap",
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(&path).map_or(vec![path], |entries| {
        entries.flat_map(|entry| sources(entry.unwrap().path())).collect()
    })
}

#[test]
fn imports_point_one_way_and_the_core_is_pure() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(root.clone())
        .into_iter()
        .filter(|file| !file.ends_with("lib.rs") && !file.ends_with("main.rs"))
    {
        let top = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap());
        let (module, text) =
            (top.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&file).unwrap());
        let own = layer(module).unwrap_or_else(|| panic!("{module} has no layer"));
        for path in text.split("crate::").skip(1) {
            let target = path
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .next()
                .unwrap();
            let is_allowed = target == module
                || target == "seeded_cases"
                || layer(target).is_some_and(|other| other < own);
            assert!(is_allowed, "{} imports {target}", file.display());
        }
        let impure = IMPURE.iter().find(|name| text.contains(**name));
        assert!(own > LAST_PURE_LAYER || impure.is_none(), "{} uses {impure:?}", file.display());
    }
}
