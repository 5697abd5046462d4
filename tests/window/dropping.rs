//! Files dropped on the window, by the XDND protocol that file managers use.

use super::*;
use std::path::Path;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

fn drop_file(desk: &Desk, game: &Game, file: &Path) {
    let x11 = &desk.connection;
    let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let source = x11.generate_id().unwrap();
    let root = x11.setup().roots[0].root;
    x11.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &Default::default(),
    )
    .unwrap();
    x11.set_selection_owner(source, atom("XdndSelection"), 0_u32).unwrap();
    let tell = |name: &str, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, game.window, atom(name), data);
        x11.send_event(false, game.window, EventMask::NO_EVENT, message).unwrap();
        x11.flush().unwrap();
    };
    tell("XdndEnter", [source, 5 << 24, atom("text/uri-list"), 0, 0]);
    tell("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")]);

    let request = eventually("the game ask for the file's name", || match x11.poll_for_event() {
        Ok(Some(Event::SelectionRequest(request))) => Some(request),
        _ => None,
    });
    let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
    let list = format!("file://{}\r\n", file.display());
    x11.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let answer = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    x11.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
    tell("XdndDrop", [source, 0, 0, 0, 0]);
}

#[test]
fn a_dropped_replay_can_be_raced_and_any_other_file_is_refused() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1");
    let desk = Desk::new();
    let game = desk.open("play arcade --present software --record .");
    game.sees("the board", is_board);
    drop_file(&desk, &game, &fixtures.join("save.json"));
    game.sees("a notice over the board", |shot| shot.has(GOLD) && !is_menu(shot));

    let replay = fixtures.join("classic-1.json");
    drop_file(&desk, &game, &replay);
    game.sees("the replay's page", is_menu);
    game.keys("Down Return Up");
    let recorded = desk.folder().join("classic-1.json");
    eventually("a race on the replay's seed", || recorded.exists().then_some(()));
}
