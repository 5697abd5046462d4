//! Finding the picture in a file: which lines are its rows, and which letters its squares.

/// A line such as `twists: warp`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// In lower case.
    pub name: String,
    pub value: String,
    /// Where the value is, from 1.
    pub line: usize,
    pub column: usize,
}

/// One line of the picture.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Each with its column.
    pub marks: Vec<(usize, char)>,
}

impl Row {
    pub fn letters(&self) -> impl Iterator<Item = char> + Clone {
        self.marks.iter().map(|&(_, mark)| mark)
    }

    pub fn indent(&self) -> usize {
        self.letters().take_while(|mark| mark.is_whitespace()).count()
    }

    pub fn is_blank(&self) -> bool {
        self.marks.is_empty()
    }

    fn trim_end(&mut self) {
        while self.marks.pop_if(|(_, mark)| mark.is_whitespace()).is_some() {}
    }

    /// Takes off the quotes, brackets and comma that it has as a line of a program or a spreadsheet.
    fn unwrap(&mut self) {
        let is_wrapping = |mark: char| "\"'[]{}(),".contains(mark);
        let first = self.indent();
        let opens =
            self.letters().skip(first).take_while(|&mark| is_wrapping(mark) && mark != ',').count();
        if opens > 0 {
            self.marks.drain(..first + opens);
        }
        while self.marks.pop_if(|(_, mark)| is_wrapping(*mark)).is_some() {}
    }

    /// Whether it is a title, a size or a remark. No row of a picture spells a word.
    fn is_prose(&self) -> bool {
        let text: String = self.letters().collect();
        let text = text.trim();
        let is_word = |word: &str| {
            let mut letters: Vec<char> = word.to_lowercase().chars().collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() >= 3 && letters.iter().any(|letter| !"abcdefghv".contains(*letter))
        };
        let numbers: Vec<&str> =
            text.split([' ', ',', 'x', '\t']).filter(|it| !it.is_empty()).collect();
        let is_size = (1..=2).contains(&numbers.len())
            && numbers.iter().all(|it| it.len() <= 3 && it.parse::<u16>().is_ok());
        is_size
            || text.starts_with("//")
            || text.starts_with("```")
            || text.split(|it: char| !it.is_alphabetic()).any(is_word)
    }

    fn field(&self) -> Option<Field> {
        let text: String = self.letters().collect();
        let (name, value) = text.split_once([':', '='])?;
        let is_name =
            name.trim().len() >= 3 && name.trim().chars().all(|it| it.is_alphabetic() || it == ' ');
        (is_name && self.is_prose()).then(|| Field {
            name: name.trim().to_lowercase(),
            value: value.trim().into(),
            line: self.line,
            column: text.chars().count() - value.trim_start().chars().count() + 1,
        })
    }
}

/// The rows from the picture's first to its last, blank ones included, and the fields round it.
pub fn split(text: &str) -> (Vec<Row>, Vec<Field>) {
    let mut rows = Vec::new();
    for (line, whole) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let before_comment = whole.split(';').next().unwrap_or_default();
        let is_all_comment = before_comment.trim().is_empty() && whole.contains(';');
        if !is_all_comment {
            let mut row = Row { line, marks: (1..).zip(before_comment.chars()).collect() };
            row.trim_end();
            rows.push(row);
        }
    }
    let mut fields = Vec::new();
    rows.retain(|row| {
        let field = row.field();
        fields.extend(field.clone());
        field.is_none()
    });
    for row in &mut rows {
        row.unwrap();
    }
    let is_picture = |row: &Row| row.indent() < row.marks.len() && !row.is_prose();
    rows.truncate(rows.iter().rposition(is_picture).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_picture).unwrap_or(0));
    remove_separators(&mut rows);
    (rows, fields)
}

/// From `1,0,1`, `'#', '.'` or `# . #`, if every row is like that.
fn remove_separators(rows: &mut [Row]) {
    let is_separator = |mark: char| mark == ',' || mark == '\t';
    let is_cell_by_cell = |row: &Row| {
        row.letters().skip(row.indent()).filter(|&mark| is_separator(mark)).count() >= 5
    };
    let mut drawn = rows.iter().filter(|row| !row.is_blank());
    if drawn.clone().all(is_cell_by_cell) {
        for row in rows.iter_mut().filter(|row| !row.is_blank()) {
            let mut marks = Vec::new();
            for cell in row.marks.split(|&(_, mark)| is_separator(mark)) {
                let is_content = |(_, mark): &&(usize, char)| !" \"'".contains(*mark);
                let before = marks.len();
                marks.extend(cell.iter().filter(is_content));
                // A spreadsheet leaves the floor's cells empty.
                if marks.len() == before {
                    marks.push((marks.last().map_or(1, |&(column, _)| column + 1), ' '));
                }
            }
            row.marks = marks;
            row.trim_end();
        }
        return;
    }
    let margin = drawn.clone().map(Row::indent).min().unwrap_or(0);
    if drawn.all(|row| row.letters().skip(margin + 1).step_by(2).all(|mark| mark == ' ')) {
        for row in rows {
            row.marks = row.marks.iter().copied().skip(margin).step_by(2).collect();
        }
    }
}
