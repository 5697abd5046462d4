use super::*;
use std::fs;

#[test]
fn the_built_in_weights_and_those_of_every_release_fill_a_board() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.json"), include_str!("../fixtures/1/weights.json")).unwrap();
    for weights in ["", "--weights 1.json"] {
        let report = json(
            folder.path(),
            &format!("sim classic --bot neural --size 12 --games 4 --json {weights}"),
        );
        assert_eq!(report["summary"]["outcomes"]["won"], 4);
        assert!(report["summary"]["ticks"]["mean"].as_f64().unwrap() < 2500.0, "{report}");
    }
}

#[test]
fn faulty_weights_get_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    let whole = include_str!("../fixtures/1/weights.json");
    for (text, cause) in [
        (&whole[..5000], "cut short"),
        (r#"{"version": 1, "layers": []}"#, "3 layers, not 0"),
        (r#"{"version": 2}"#, "newer"),
    ] {
        fs::write(folder.path().join("w.json"), text).unwrap();
        assert_fails(folder.path(), "sim classic --bot neural --weights w.json", 1, cause);
    }
    assert_fails(
        folder.path(),
        "sim classic --bot greedy --weights w.json",
        2,
        "needs --bot neural",
    );
}

#[test]
#[cfg(feature = "train")]
fn training_goes_on_after_being_killed_and_replaces_nothing_unasked() {
    use std::io::BufRead;
    const TRAIN: &str = "train --rounds 3 --positions 1500";
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let curve = stdout(folder.path(), &format!("{TRAIN} --out whole.json"));
    assert_eq!(curve.lines().count(), 4);

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_snake"));
    let command =
        command.current_dir(&folder).args(TRAIN.split(' ')).stdout(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    std::io::BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(1);
    child.kill().and(child.wait()).unwrap();
    assert_fails(folder.path(), &format!("{TRAIN} --seed 2"), 2, "--seed 1 --rounds 3");
    assert_eq!(stdout(folder.path(), TRAIN), curve);
    assert!(read("weights.json") == read("whole.json"));
    assert_fails(folder.path(), TRAIN, 2, "exists");
    stdout(folder.path(), "sim classic --bot neural --weights weights.json --max-ticks 100");
}
