use crate::app::context::Context;
use crate::app::input::bindings::{self, Keymap, Slot};
use crate::app::input::{Action, Device, Input};
use crate::app::menu::{Command, Content, Page, Row};
use crate::render::view::{Block, Prompt};
use crate::store::Edit;

/// Rebinding the keys, or a pad's buttons.
pub struct Controls {
    on_pad: bool,
    /// The job that is waiting for its new control.
    waiting: Option<&'static Slot>,
}

impl Controls {
    pub fn new(on_pad: bool) -> Self {
        Self { on_pad, waiting: None }
    }

    /// Select and back cancel, and so does the other kind of device.
    fn bind(&self, slot: &'static Slot, device: Device, control: &str, context: &mut Context) {
        let action = context.keymap().interpret(device, control).map(|press| press.action);
        if device.is_pad() != self.on_pad || matches!(action, Some(Action::Back | Action::Confirm))
        {
            return;
        }
        let control = control.to_owned();
        let labels = context.key_labels.clone();
        context.edit(Edit::settings(move |settings| {
            let keymap = Keymap { bindings: &settings.bindings, labels: &labels };
            settings.bindings = keymap.rebound(slot, &control);
        }));
    }
}

impl Page for Controls {
    fn content(&self, context: &Context) -> Content {
        let on_pad = self.on_pad;
        let mut rows = Vec::new();
        for slot in bindings::slots(on_pad) {
            let value = match self.waiting == Some(slot) {
                true => if on_pad { "Press a button" } else { "Press a key" }.into(),
                false => context.keymap().name_in(slot),
            };
            let wait = Command::replace(Self { on_pad, waiting: Some(slot) });
            rows.push(Row::button(slot.label, wait).value(value));
        }
        let reset = Command::change_settings(move |it| bindings::reset(on_pad, &mut it.bindings));
        rows.push(Row::button("Reset all", reset));
        rows.push(Row::button("Done", Command::Back));
        let heading = if on_pad { "Pad buttons" } else { "Keys" };
        Content { blocks: vec![Block::Heading(heading.into())], rows }
    }

    fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let Some(slot) = self.waiting else { return false };
        match input {
            Input::Press(device, control) => self.bind(slot, *device, control, context),
            Input::Click(_) | Input::Shortcut(_) => {}
            Input::Point(_) | Input::Repeat(..) => return true,
            _ => return false,
        }
        self.waiting = None;
        true
    }

    fn own_prompts(&self, context: &Context) -> Option<Vec<Prompt>> {
        self.waiting.map(|_| vec![context.prompt(Action::Back, "cancel")])
    }
}
