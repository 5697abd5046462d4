//! A private X display with the real game on it.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

/// A child in a process group of its own, all of which gets `kill -9` when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .process_group(0)
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; run ./test")),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = Command::new("sh").args(["-c", &format!("kill -9 -{}", self.0.id())]).status();
            let _ = self.0.wait();
        }
    }
}

/// Polls until there is a value. The deadline is only there to end a test that has failed.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(25), "never saw {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

pub struct Desk {
    pub connection: RustConnection,
    display: String,
    data: TempDir,
    pub server: Process,
}

impl Desk {
    pub fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process::spawn(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let connection = x11rb::connect(Some(&display)).unwrap().0;
        Self { connection, display, data: tempfile::tempdir().unwrap(), server }
    }

    pub fn folder(&self) -> &Path {
        self.data.path()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", self.folder());
        command
    }

    pub fn open(&self, args: &str) -> Game<'_> {
        self.open_with(&mut self.command(SNAKE), args)
    }

    /// `command` is the game, or something that runs it.
    pub fn open_with(&self, command: &mut Command, args: &str) -> Game<'_> {
        eventually("the last window go", || self.find_window().is_none().then_some(()));
        // Most tests look for the exact colours of the 1986 look.
        command.args(["--look", "1986"].into_iter().filter(|_| !args.contains("--look")));
        let process =
            Process::spawn(command.args(["--data-dir", "."]).args(args.split_whitespace()));
        let window = eventually("a window", || self.find_window());
        // With no window manager, nothing else gives a window the focus.
        if !self.has_manager() {
            self.xdotool(&format!("windowfocus --sync {window}"));
        }
        Game { desk: self, window, process }
    }

    pub fn start_manager(&self) -> Process {
        let manager =
            Process::spawn(self.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()));
        eventually("the window manager", || self.has_manager().then_some(()));
        manager
    }

    /// Runs a program to its end.
    pub fn run(&self, line: &str) {
        let mut words = line.split(' ');
        assert!(
            self.command(words.next().unwrap()).args(words).status().unwrap().success(),
            "{line}"
        );
    }

    /// A JSON file of the data folder, or null.
    pub fn json(&self, name: &str) -> serde_json::Value {
        let bytes = std::fs::read(self.folder().join(name)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    #[track_caller]
    pub fn saves_setting(&self, name: &str, value: impl Into<serde_json::Value>) {
        let value = value.into();
        let is_saved = || self.json("save.json")["settings"][name] == value;
        eventually(&format!("{name} become {value}"), || is_saved().then_some(()));
    }

    pub fn has_manager(&self) -> bool {
        self.command("xdotool").arg("get_num_desktops").output().unwrap().status.success()
    }

    pub fn find_window(&self) -> Option<u32> {
        self.xdotool("search --onlyvisible --name Snake").trim().parse().ok()
    }

    pub fn xdotool(&self, args: &str) -> String {
        String::from_utf8(self.command("xdotool").args(args.split(' ')).output().unwrap().stdout)
            .unwrap()
    }

    pub fn stats(&self) -> serde_json::Value {
        let output =
            self.command(SNAKE).args(["stats", "--json", "--data-dir", "."]).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub struct Game<'a> {
    desk: &'a Desk,
    pub window: u32,
    pub process: Process,
}

#[derive(PartialEq)]
pub struct Shot {
    pub size: (u32, u32),
    pub pixels: Vec<u32>,
}

impl Game<'_> {
    pub fn keys(&self, keys: &str) {
        self.desk.xdotool(&format!("key --delay 1 {keys}"));
    }

    pub fn title(&self) -> String {
        self.desk.xdotool(&format!("getwindowname {}", self.window))
    }

    #[track_caller]
    pub fn has_in_title(&self, words: &str) {
        eventually(words, || self.title().contains(words).then_some(()));
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desk.xdotool(&format!("windowsize --sync {} {width} {height}", self.window));
    }

    pub fn shot(&self) -> Option<Shot> {
        let connection = &self.desk.connection;
        let shape = connection.get_geometry(self.window).ok()?.reply().ok()?;
        let request = connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            0,
            0,
            shape.width,
            shape.height,
            !0,
        );
        let image = request.ok()?.reply().ok()?;
        let pixels = image
            .data
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_le_bytes(bytes) & 0xff_ffff)
            .collect();
        Some(Shot { size: (shape.width.into(), shape.height.into()), pixels })
    }

    #[track_caller]
    pub fn sees(&self, what: &str, check: impl Fn(&Shot) -> bool) -> Shot {
        eventually(what, || self.shot().filter(&check))
    }

    pub fn exits_cleanly(mut self) {
        assert!(eventually("it exit", || self.process.0.try_wait().unwrap()).success());
    }
}

impl Shot {
    /// The middle of all the pixels of one colour.
    pub fn find(&self, colour: u32) -> Option<(u32, u32)> {
        let places =
            (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel == colour).map(|(index, _)| index);
        let add = |(count, x, y), index: u32| {
            (count + 1, x + index % self.size.0, y + index / self.size.0)
        };
        let (count, x, y) = places.fold((0, 0, 0), add);
        (count > 0).then(|| (x / count, y / count))
    }

    pub fn count(&self, colour: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    pub fn has(&self, colour: u32) -> bool {
        self.pixels.contains(&colour)
    }
}
