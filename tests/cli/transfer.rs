use super::*;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;

const MAZE: &str = "########\n#      #\n#>     #\n#   #  #\n#      #\n########\n";

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn put(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap()))
        .collect()
}

#[test]
fn an_import_adds_to_a_folder_takes_nothing_from_it_and_can_be_repeated() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (from, to) = (from.path(), to.path());
    put(
        from,
        "save.json",
        r#"{"version":1,"best":{"classic":50,"arcade":2},"settings":{"volume":10}}"#,
    );
    put(from, "replays/recent-1.json", &fixture("1/duel-1"));
    put(from, "replays/best-classic.json", &fixture("1/classic-1"));
    put(from, "mazes/mine.txt", MAZE);
    put(
        to,
        "save.json",
        r#"{"version":2,"best":{"classic":7,"arcade":9},"settings":{"volume":90}}"#,
    );
    put(to, "replays/recent-1.json", &fixture("1/solo-1"));
    put(to, "mazes/mine.txt", &MAZE.replace("#   #  #", "#  #   #"));
    let own = [files(&to.join("replays")), files(&to.join("mazes"))];

    stdout(from, "export all.json");
    assert_fails(from, "export all.json", 2, "--force");
    fs::copy(from.join("all.json"), to.join("all.json")).unwrap();
    assert!(stdout(to, "import all.json").contains("New replays: 2. New mazes: 1."));
    assert_eq!(json(to, "stats --json")["best"], json!({ "classic": 50, "arcade": 9 }));
    let save = fs::read_to_string(to.join("save.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&save).unwrap()["settings"]["volume"], 90);
    let now = [files(&to.join("replays")), files(&to.join("mazes"))];
    for (own, now) in own.iter().zip(&now) {
        assert!(own.iter().all(|(name, text)| now[name] == *text));
    }
    assert!(now[0].values().any(|text| *text == fixture("1/duel-1")));

    assert!(stdout(to, "import all.json").contains("New replays: 0. New mazes: 0."));
    assert_eq!(fs::read_to_string(to.join("save.json")).unwrap(), save);
}

#[test]
fn a_name_in_an_export_is_never_a_path_and_a_bad_part_costs_only_itself() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("data");
    let bundle = json!({
        "version": 1,
        "replays": { "../../out": fixture("1/classic-1"), "torn": "{", "recent-9": fixture("1/solo-1") },
        "mazes": { "/etc/NUL.txt": MAZE },
    });
    put(&folder, "in.json", &bundle.to_string());
    assert!(stdout(&folder, "import in.json").contains("Passed over: 1, such as torn"));
    let names: Vec<String> = files(&folder.join("replays")).into_keys().collect();
    assert!(names[0] == "out.json" && names[1].starts_with("solo-"), "{names:?}");
    assert!(folder.join("mazes/etc-NUL.txt").exists());
    assert_eq!(fs::read_dir(outer.path()).unwrap().count(), 1);
}

#[test]
fn each_kind_of_file_is_taken_or_else_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (text, cause) in [
        (fixture("1/weights"), "not an export, a save, a replay or a maze"),
        (r#"{"version":9,"replays":[]}"#.into(), "newer Pixel Snake"),
        (fixture("1/classic-1").replacen("\"seed\":", "\"seed\":1", 1), "checksum"),
        (fixture("2/save")[..200].into(), "cut short"),
        ("hello".into(), "as a maze it has a fault"),
    ] {
        put(folder, "in", &text);
        assert_fails(folder, "import in", 1, cause);
    }
    assert!(!folder.join("save.json").exists());
    for text in [fixture("1/save"), fixture("2/export"), fixture("2/rush-1"), MAZE.into()] {
        put(folder, "in", &text);
        assert!(!stdout(folder, "import in").contains("Passed over"));
    }
}
