//! Carrying out what the app asks for.

use super::sharing;
use super::shell::Shell;
use crate::app::{Input, Request, Rumble, synth};
use crate::store::{Notice, transfer};

impl Shell {
    pub(super) fn carry_out_requests(&mut self) {
        loop {
            let requests = self.app.take_requests();
            if requests.is_empty() {
                break;
            }
            for request in requests {
                self.carry_out(request);
            }
        }
        self.write_to_storage();
        self.bots.pass_on_moves(&self.host);
    }

    pub(super) fn write_to_storage(&mut self) {
        self.storage.write(|notice| self.app.handle(Input::Notice(notice)));
    }

    fn carry_out(&mut self, request: Request) {
        let host = &self.host;
        match request {
            Request::Save(edit) => self.storage.backlog.edits.push(edit),
            Request::Keep(game) => self.storage.backlog.add_game(game),
            Request::ListReplays => self.list_replays(),
            Request::ListMazes => self.app.handle(Input::Mazes(self.storage.list_mazes())),
            Request::SaveMaze { target, text } => {
                self.app.handle(Input::Notice(match self.storage.save_maze(&target, &text) {
                    Ok(name) => Notice::new("Saved", format!("As \"{name}\", in this browser.")),
                    Err(error) => Notice::new("The maze was not saved", error),
                }));
                self.carry_out(Request::ListMazes);
            }
            Request::Copy(text) => host.copy(&text),
            Request::Paste => host.paste(),
            Request::Export(name, json) => {
                host.download(&format!("{name}.json"), &format!("{json:#}\n"))
            }
            Request::ExportAll => self.export(),
            Request::Import => host.choose_file(),
            Request::Share(job) => sharing::start(&job, host),
            Request::ShareLink(link) => match link.fragment() {
                Ok(fragment) => host.share_link(&fragment),
                Err(error) => {
                    self.app.handle(Input::Notice(Notice::new("No link was made", error)))
                }
            },
            Request::GoToRooms => host.go_to_rooms(),
            Request::RunBots(task) => self.bots.start(task, host),
            Request::Sound(sound, volume) => host.play_sound(&synth::samples(sound, volume)),
            Request::Rumble(pad, rumble) => host.rumble(pad, rumble == Rumble::Crash),
            // This is for `--record`.
            Request::Record(_) => {}
            // A browser's menus offer none of these.
            Request::OpenSharedFolder
            | Request::Connect { .. }
            | Request::Send(_)
            | Request::HangUp
            | Request::Quit => {}
        }
    }

    pub(super) fn list_replays(&mut self) {
        self.write_to_storage();
        let mut faults = Vec::new();
        let kept =
            self.storage.library.list(|name, error| faults.push((name.into(), error.to_string())));
        self.app.handle(Input::Replays(kept));
        self.app.handle(Input::FaultyReplays(faults));
    }

    /// The app's own save has everything, even if the storage has refused it.
    fn export(&mut self) {
        match transfer::export(self.app.save(), &self.storage.library, &self.storage.list_mazes()) {
            Ok(text) => self.host.download(&format!("{}.json", transfer::FILE_NAME), &text),
            Err(error) => self.app.handle(Input::Notice(Notice::new("The export failed", error))),
        }
    }
}
