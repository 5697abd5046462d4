//! What the page tells the shell. Points are in the screen's own pixels.

use super::sharing;
use super::shell::Shell;
use crate::app::{Action, Device, Input, TextEdit};
use crate::grid::Direction;
use crate::store::transfer::{self, Import, ImportError};
use crate::store::{Edit, Folder, Link, Notice, ReadError};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
impl Shell {
    /// `code` is its place on a US keyboard. Returns whether the key is the game's.
    pub fn key(&mut self, code: String, label: Option<char>, is_repeat: bool) -> bool {
        if let Some(label) = label {
            self.app.handle(Input::KeyLabel(code.clone(), label));
        }
        let is_used = self.app.uses_key(&code);
        self.send(if is_repeat {
            Input::Repeat(Device::Keyboard, code)
        } else {
            Input::Press(Device::Keyboard, code)
        });
        is_used
    }

    /// Whether it steers or pauses now, even with Ctrl held.
    #[wasm_bindgen(js_name = isGameKey)]
    pub fn is_game_key(&self, code: &str) -> bool {
        self.app.is_game_key(code)
    }

    pub fn shortcut(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = r#""up" | "down" | "confirm" | "undo" | "copy" | "back""#
        )]
        name: &str,
    ) {
        self.send(Input::Shortcut(match name {
            "up" => Action::Steer(Direction::Up),
            "down" => Action::Steer(Direction::Down),
            "confirm" => Action::Confirm,
            "undo" => Action::Undo,
            "copy" => Action::Copy,
            _ => Action::Back,
        }));
    }

    /// All of the text field, as it now is.
    pub fn typed(&mut self, text: String) {
        self.send(Input::Text(TextEdit::SelectAll));
        self.send(Input::Text(TextEdit::Type(text)));
    }

    pub fn pasted(&mut self, text: String) {
        self.send(Input::Text(TextEdit::Paste(text)));
    }

    /// Shows the controls for fingers, before one has come down.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.send(Input::Touched);
    }

    /// `event` is the type of a pointer event.
    pub fn finger(&mut self, event: &str, id: i32, x: f32, y: f32) {
        let input = match event {
            "pointerdown" => {
                self.expect_touch();
                self.fingers.down(id, (x, y), &self.glass)
            }
            "pointermove" => self.fingers.moved(id, (x, y), &self.glass),
            "pointerup" => self.fingers.lifted(id, (x, y), &self.glass),
            _ => return self.fingers.forget(id),
        };
        if let Some(input) = input {
            self.send(input);
        }
    }

    pub fn mouse(&mut self, event: &str, is_held: bool, x: f32, y: f32) {
        let Some(target) = self.glass.renderer.target_at((x, y), self.glass.window) else { return };
        self.send(match event {
            "pointerdown" => Input::Click(target),
            "pointermove" if is_held => Input::Drag(target),
            "pointermove" => Input::Point(target),
            // That ends a drag across a board.
            _ if target.square.is_some() => Input::Point(target),
            _ => return,
        });
    }

    /// Returns whether anything was pressed.
    pub fn pad(
        &mut self,
        number: usize,
        is_standard: bool,
        buttons: Vec<u8>,
        axes: &[f32],
    ) -> bool {
        let inputs = self.pads.read(number, is_standard, buttons, axes, self.host.now());
        let is_pressed = !inputs.is_empty();
        for input in inputs {
            self.send(input);
        }
        is_pressed
    }

    pub fn unplugged(&mut self, number: usize) {
        self.pads.unplug(number);
        self.send(Input::Unplugged(number));
    }

    /// Losing it pauses the game and stores it, since a hidden tab may be discarded with no warning.
    pub fn attention(&mut self, has_attention: bool) {
        self.storage.hurry();
        self.send(Input::Attention(has_attention));
    }

    #[wasm_bindgen(js_name = fullScreenChanged)]
    pub fn full_screen_changed(&mut self, is_full: bool) {
        self.send(Input::Edit(Edit::settings(move |it| it.fullscreen = is_full)));
    }

    pub fn notice(&mut self, headline: &str, detail: &str) {
        self.send(Input::Notice(Notice::new(headline, detail)));
    }

    /// Another tab has written the save.
    #[wasm_bindgen(js_name = saveChanged)]
    pub fn save_changed(&mut self) {
        let Ok(mut stored) = self.storage.current_save() else { return };
        let own = self.app.save().clone();
        stored.settings.fullscreen = own.settings.fullscreen;
        let mut raised = stored.clone();
        raised.raise_records(&own);
        // The storage has no lock, so the other tab may have written over a record that it had not yet seen.
        let has_lost_a_record = raised != stored;
        self.app.replace_save(raised);
        if has_lost_a_record {
            self.send(Input::Edit(Edit::new(move |save| save.raise_records(&own))));
        }
    }

    /// Returns whether it was meant for the game.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> bool {
        let Some(link) = Link::read(link) else { return false };
        self.send(match link {
            Ok(Link::Maze(maze)) => Input::OpenMaze(maze),
            Ok(Link::Race(replay)) => Input::OpenReplay(replay),
            Err(error) => Input::Notice(Notice::new("That link cannot be opened", error)),
        });
        true
    }

    #[wasm_bindgen(js_name = mostImportBytes)]
    pub fn most_import_bytes() -> u32 {
        (transfer::LIMIT_MIB << 20) as u32
    }

    /// With no text, the file was over that limit.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, name: &str, text: Option<String>) {
        let too_large = ImportError::Read(ReadError::TooLarge(transfer::LIMIT_MIB));
        let import = match text.ok_or(too_large).and_then(|text| Import::read(name, &text)) {
            Ok(import) => import,
            Err(error) => {
                return self.notice("That file cannot be imported", &format!("{name}: {error}"));
            }
        };
        if let Some(edit) = import.edit() {
            self.send(Input::Edit(edit));
        }
        let mazes = self.storage.list_mazes();
        let storage = &mut self.storage;
        let added = import.add_files(&mut storage.library, &mazes, |name, text| {
            storage.mazes.add(name, text.as_bytes()).map(drop)
        });
        self.app.handle(Input::Mazes(self.storage.list_mazes()));
        let lone_replay = import.lone_replay();
        if added.is_err() || lone_replay.is_none() {
            self.send(Input::Notice(
                added.unwrap_or_else(|error| Notice::new("Not all of it was imported", error)),
            ));
        }
        if let Some(replay) = lone_replay {
            self.send(Input::OpenReplay(replay));
        }
    }

    /// From the bots' worker.
    pub fn thoughts(&mut self, moves: &[u32], reasons: &str) {
        self.bots.hear(moves, reasons);
    }

    #[wasm_bindgen(js_name = botsFailed)]
    pub fn bots_failed(&mut self, cause: &str) {
        // The pause stores the game, so that Continue can try again.
        self.send(Input::Interrupted);
        self.bots.end();
        self.notice("The bots cannot play", cause);
    }

    /// How many percent of a file are made, or nothing once it is done with.
    pub fn sharing(&mut self, kind: u8, percent: Option<u32>) {
        self.send(Input::Sharing(sharing::KINDS[usize::from(kind)], percent));
    }
}
