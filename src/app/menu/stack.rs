use super::live_picture::LivePicture;
use super::{Command, Cursor, Page, Row};
use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::request::Request;
use crate::render::view::{BoardView, Body, PagePicture, PageView, View};
use crate::scene::Skin;

/// The open pages. The first is never closed.
pub struct MenuStack {
    top: Box<dyn Page>,
    cursor: Cursor,
    below: Vec<(Box<dyn Page>, Cursor)>,
    /// Of the first page's selected row.
    pub picture: Option<LivePicture>,
    /// How many rows the first page had when it last showed.
    first_page_rows: Option<usize>,
}

impl MenuStack {
    pub fn new(first: impl Page + 'static) -> Self {
        Self {
            top: Box::new(first),
            cursor: Cursor::default(),
            below: Vec::new(),
            picture: None,
            first_page_rows: None,
        }
    }

    pub fn top(&self) -> &dyn Page {
        &*self.top
    }

    pub fn top_mut(&mut self) -> &mut dyn Page {
        &mut *self.top
    }

    pub fn pages_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Page>> {
        self.below.iter_mut().map(|(page, _)| page).chain([&mut self.top])
    }

    pub fn is_on_first_page(&self) -> bool {
        self.below.is_empty()
    }

    pub fn open(&mut self, page: Box<dyn Page>, context: &mut Context) {
        let covered = std::mem::replace(&mut self.top, page);
        self.below.push((covered, std::mem::take(&mut self.cursor)));
        self.top.opened(context);
        self.read_mazes(context);
    }

    pub fn replace(&mut self, page: Box<dyn Page>) {
        self.top = page;
    }

    pub fn close(&mut self, context: &mut Context) {
        if let Some((page, cursor)) = self.below.pop() {
            self.top = page;
            self.cursor = cursor;
            self.top.uncovered(context);
        }
    }

    /// Starts the selected row's picture, unless that is the one that is playing.
    pub fn follow_cursor(&mut self, context: &Context) {
        if self.top.keeps_cursor_on_first_row() {
            self.cursor = Cursor::default();
        }
        let mut wanted = None;
        if self.is_on_first_page() {
            let mut rows = self.top.content(context).rows;
            // Continue comes and goes at the top, and the cursor stays with its own row.
            if let Some(before) = self.first_page_rows.replace(rows.len()) {
                self.cursor.0 = self.cursor.0.saturating_add(rows.len()).saturating_sub(before);
            }
            wanted = rows.swap_remove(self.cursor.place(&rows)).picture;
        }
        if wanted.as_ref() != self.picture.as_ref().map(|it| &it.picture) {
            self.picture = wanted.and_then(|picture| LivePicture::start(picture, 1));
        }
    }

    /// Asks for the player's mazes again, if they are on show.
    pub fn read_mazes(&self, context: &mut Context) {
        if self.top.uses_mazes() {
            context.requests.push(Request::ListMazes);
        }
    }

    pub fn menu(&mut self, context: &Context) -> (&mut Cursor, Vec<Row>) {
        (&mut self.cursor, self.top.content(context).rows)
    }

    pub fn press(&mut self, press: Press, context: &Context) -> Option<Command> {
        if press.action == Action::Back {
            return Some(Command::Back);
        }
        self.cursor.act(press.action, self.top.content(context).rows)
    }

    pub fn view(&self, context: &Context) -> View {
        let content = self.top.content(context);
        let usual_prompts =
            || self.cursor.prompts(&content.rows, !self.is_on_first_page(), context);
        let mut prompts = self.top.own_prompts(context).unwrap_or_else(usual_prompts);
        let mut menu = self.cursor.view(&content.rows, context);
        if context.is_touched {
            prompts.clear();
            // There is a button for that, which is always in the same place.
            if menu.items.len() > 1 && menu.items.pop_if(|item| item.label == "Back").is_some() {
                menu.selected = menu.selected.min(menu.items.len() - 1);
            }
        }
        let live = |it: &LivePicture| {
            let skin = if it.scene.snakes.len() == 1 {
                context.save.settings.skin
            } else {
                Skin::default()
            };
            PagePicture::Plain(BoardView { skin, ..BoardView::still(it.scene.clone()) })
        };
        let picture = self.picture.as_ref().map(live).or_else(|| self.top.picture(context));
        let page = PageView { blocks: content.blocks, menu, picture };
        View::new(Body::Page(page.into()), prompts, context.theme())
    }
}
