//! Which keys and pads belong to which of the people at this machine.

use crate::app::input::Controller;

#[derive(Default)]
pub struct Couch {
    /// The first person also has every controller that nobody else has.
    first: Option<Controller>,
    /// For each further person. A pad that is unplugged leaves a gap for the next one.
    others: Vec<Option<Controller>>,
    /// Whether the next free controller to be pressed is a newcomer's.
    pub is_adding: bool,
}

impl Couch {
    pub fn wait_for_newcomer(&mut self, asker: Controller) {
        if !self.others.contains(&Some(asker)) {
            self.first = Some(asker);
        }
        self.is_adding = true;
    }

    /// Ends the wait. Returns whether the press was a newcomer's.
    pub fn try_to_add(&mut self, controller: Controller) -> bool {
        self.is_adding = false;
        let is_free = self.first != Some(controller) && !self.others.contains(&Some(controller));
        self.others.extend(is_free.then_some(Some(controller)));
        is_free
    }

    /// The room's count stands, after a refusal or a return to an old place.
    pub fn set_companions(&mut self, count: usize) {
        self.others.resize(count, None);
    }

    pub fn companions(&self) -> usize {
        self.others.len()
    }

    pub fn person_of(&mut self, controller: Controller) -> usize {
        let place_of = |wanted| self.others.iter().position(|&other| other == wanted);
        if let Some(place) = place_of(Some(controller)) {
            return place + 1;
        }
        match place_of(None) {
            Some(gap) if *self.first.get_or_insert(controller) != controller => {
                self.others[gap] = Some(controller);
                gap + 1
            }
            _ => 0,
        }
    }

    pub fn controller_of(&self, person: usize) -> Option<Controller> {
        person.checked_sub(1).map_or(self.first, |other| *self.others.get(other)?)
    }

    pub fn unplugged(&mut self, pad: usize) {
        for controller in self.others.iter_mut().chain([&mut self.first]) {
            controller.take_if(|it| *it == Controller::Pad(pad));
        }
    }
}
