use super::*;
use std::fs;

#[test]
fn stats_reads_the_save_and_never_changes_it() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, save) = (folder.path(), folder.path().join("save.json"));
    assert_eq!(json(folder, "stats --json")["best"], serde_json::json!({}));

    fs::write(&save, r#"{"version": 1, "best": {"classic": 12, "\u001b[2J": 1}}"#).unwrap();
    assert_eq!(json(folder, "stats --json")["best"]["classic"], 12);
    assert!(stdout(folder, "stats").contains(r"\u{1b}[2J"));

    fs::write(&save, "{").unwrap();
    assert_fails(folder, "stats", 1, "cut short");
    assert_eq!(fs::read_to_string(&save).unwrap(), "{");
}
