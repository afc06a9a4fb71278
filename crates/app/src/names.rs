//! A list of children's names, as a teacher types it or saves it from a spreadsheet.

use amazons_words::{Language, say};

use crate::error::{Error, LONGEST_NAME, MAX_NAMES};

const CELL_SEPARATORS: [char; 3] = [';', ',', '\t'];

/// One name from each line that has any, without its number. A single line may have them all. If there is a heading,
/// all before it is a title, and only the columns that it calls names are read.
pub fn read_names(text: &str) -> Result<Vec<String>, Error> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut rows: Vec<(Vec<String>, usize)> = lines.map(cells).zip(1..).collect();
    rows.retain(|(row, _)| row.iter().any(|cell| !cell.is_empty()));
    if let [(only, line)] = &rows[..] {
        rows = only.iter().map(|name| (vec![name.clone()], *line)).collect();
    }
    let heading = rows.iter().position(|(row, _)| row.iter().any(|cell| is_heading(cell)));
    let columns = heading.map(|index| &rows[index].0).filter(|columns| columns.len() > 1);
    let is_of_the_name = |column: usize| columns.is_none_or(|all| all.get(column).is_some_and(|cell| is_heading(cell)));
    let mut names: Vec<String> = Vec::new();
    for &(ref row, line) in &rows[heading.map_or(0, |index| index + 1)..] {
        let parts = row.iter().enumerate().filter(|&(column, cell)| is_of_the_name(column) && !cell.is_empty());
        let name = parts.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            continue;
        }
        if name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
            return Err(Error::NotAName { line });
        }
        if names.iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase()) {
            return Err(Error::SameName { line, name });
        }
        if names.len() == MAX_NAMES {
            return Err(Error::NameCount);
        }
        names.push(name);
    }
    if names.len() < 2 { Err(Error::NameCount) } else { Ok(names) }
}

/// What leads up to a cell's first letter is a number, a dash or a quotation mark.
fn cells(line: &str) -> Vec<String> {
    let tidy = |cell: &str| {
        let words = cell.trim_start_matches(|symbol: char| !symbol.is_alphabetic()).trim_end().trim_end_matches('"');
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    line.split(CELL_SEPARATORS).map(tidy).collect()
}

fn is_heading(cell: &str) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    Language::ALL.iter().any(|&language| say!(language, "names-headings").split(", ").any(|heading| heading == cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_the_same_names_however_it_is_typed() {
        let lists = [
            "Аня К.\nБоря\nВера\n",
            "\u{feff} 1. Аня  К.\r\n\r\n2) Боря\r\n3\tВера",
            "№;Имя\r1;\"Аня К.\"\r2;Боря;\r3;Вера",
            "Список:\n- Аня\u{a0}К.\n- Боря,\n• Вера",
            "Аня К., Боря, Вера",
            "Кружок 4А\n\nИмя\tКласс\nАня К.\t4А\nБоря\t4Б\nВера\t4А",
        ];
        for list in lists {
            assert_eq!(read_names(list).unwrap(), ["Аня К.", "Боря", "Вера"], "{list}");
        }
    }

    #[test]
    fn a_list_that_cannot_be_paired_says_where() {
        assert_eq!(read_names("Аня\n\nБоря\nаня"), Err(Error::SameName { line: 4, name: "аня".to_owned() }));
        assert_eq!(read_names("Аня\nБо\u{1b}ря"), Err(Error::NotAName { line: 2 }));
        let crowd: String = (0..=MAX_NAMES).map(|number| format!("Аня {number}\n")).collect();
        assert_eq!([read_names("Аня"), read_names(&crowd)], [Err(Error::NameCount), Err(Error::NameCount)]);
    }
}
