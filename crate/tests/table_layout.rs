//! A file as people really save it gives the same points as a clean one.

mod tables;

use ndarray::array;
use neuroline::data::table::{Table, TableChoices};
use neuroline::problem::TableFault;
use tables::*;

const HEADER: &str = "width,height,kind\n";
const ROWS: &str = "1.5,20,oak\n-2.25,30,elm\n3.5,45,oak\n4.75,50,elm\n";

fn clean() -> String {
    [HEADER, ROWS].concat()
}

#[track_caller]
fn assert_same(text: &str) {
    assert_eq!(read(text), read(&clean()), "{text:?}");
}

#[test]
fn reads_a_clean_table() {
    let reading = read(&clean());
    assert_eq!(reading.names, ["width", "height", "kind"]);
    assert_eq!(reading.labels.unwrap(), ["elm", "oak"]);
    let rows = array![[1.5, 20.0, 1.0], [-2.25, 30.0, 0.0], [3.5, 45.0, 1.0], [4.75, 50.0, 0.0]];
    assert_eq!(reading.rows, rows);
    assert_eq!((reading.notes.kept, reading.notes.skipped), (4, 0));
}

#[test]
fn separators_and_line_ends_do_not_matter() {
    for separator in [";", "\t", "|", " ", "    ", " , ", "，", "\t\t", "\u{3000}"] {
        let text = clean().replace(',', separator);
        assert_eq!(read(&text).rows, read(&clean()).rows, "{text:?}");
    }
    for separator in [";", "\t", " "] {
        assert_same(&clean().replace(',', separator).replace('.', ","));
    }
    for end in ["\r\n", "\r", "\r\r\n", "\n\n", ",\n", ",,,\n", "  \n", "\n,,\n"] {
        assert_same(&clean().replace('\n', end));
    }
    assert_same(clean().trim_end());
    assert_same(&format!("\u{feff}{}", clean()));
}

#[test]
fn passes_over_what_stands_above_the_header() {
    for above in [
        "Trees of the park\n",
        "Trees, measured in 2020\n\n",
        "Trees,,\n,,\n",
        "sep=,\n",
        "# made by hand, with care, today\n# 4 rows\n",
        "Exported:,2024-01-05\nRows:,4\n\n",
        "Author,Ada,\nRows,4,\n",
        "Size,,Tree\n",
        "Size,Size,Tree\n",
        "```csv\n",
    ] {
        assert_same(&[above, HEADER, ROWS].concat());
        let headless = [above, ROWS].concat();
        if !above.contains("Size") && !above.contains("Author") {
            assert_eq!(read(&headless), read(ROWS), "{headless:?}");
        }
    }
}

#[test]
fn reads_markdown_numpy_and_joined_files() {
    let bordered = |text: &str| -> String {
        text.lines().map(|line| format!("| {} |\n", line.replace(',', " | "))).collect()
    };
    assert_same(&[&bordered(HEADER), "|---|--:|:-:|\n", &bordered(ROWS)].concat());
    assert_same(&format!("# {}", clean()));
    assert_same(&format!("# {}", clean().replace(',', " ")));
    assert_same(&clean().replace("3.5", "\u{feff}width,height,kind\n# second day\n3.5"));
}

#[test]
fn row_names_are_not_inputs() {
    let numbered: String =
        ROWS.lines().zip(1..).map(|(row, n)| format!("\"{n}\",{row}\n")).collect();
    for header in ["\"\",width,height,kind\n", "Unnamed: 0,width,height,kind\n", HEADER] {
        for separator in [",", " "].into_iter().take(if header.contains(' ') { 1 } else { 2 }) {
            let reading = read(&[header, &numbered].concat().replace(',', separator));
            assert_eq!(reading.names, ["width", "height", "kind"]);
            assert_eq!(reading.rows, read(&clean()).rows);
        }
    }
}

#[test]
fn aligned_cells_may_hold_single_spaces() {
    let reading =
        read("leaf size   tree\n      1.5   red oak\n     12.5   elm\n      3.0   red oak\n");
    assert_eq!(reading.names, ["leaf size", "tree"]);
    assert_eq!(reading.labels.unwrap(), ["elm", "red oak"]);
}

#[test]
fn quotes_protect_separators_and_line_breaks() {
    let reading = read("\"a\nb\", \"<i>\"\"c\"\"</i>\"\r1, \"x, y\"\r?, z\r3, \"z\"\r");
    assert_eq!(reading.names, ["a b", "<i>\"c\"</i>"]);
    assert_eq!(skipped_lines(&reading), [4]);
    assert_eq!(reading.labels.unwrap(), ["x, y", "z"]);
}

#[test]
fn a_header_is_guessed_or_given() {
    let table = Table::parse(ROWS, None).unwrap();
    assert!(!table.has_header());
    assert_eq!(table.row_count(), 4);
    assert_eq!(table.first_rows(1), [["1.5", "20", "oak"]]);
    assert_eq!(read(ROWS).names, ["x1", "x2", "x3"]);

    let with = |header| TableChoices { header: Some(header), ..TableChoices::default() };
    assert_eq!(read_with(ROWS, &with(true)).names, ["1.5", "20", "oak"]);
    assert_eq!(skipped_lines(&read_with(&clean(), &with(false))), [1]);
}

#[test]
fn a_spoilt_first_row_is_not_a_header() {
    for first in ["?,?,oak\n", "1.5,,oak\n", "1.5,oops,oak\n"] {
        let reading = read(&[first, ROWS].concat());
        assert_eq!((reading.names[0].as_str(), skipped_lines(&reading)), ("x1", vec![1]));
    }
    assert_eq!(skipped_lines(&read("1,about 2\n3,4\n5,7\n")), [1]);
}

#[test]
fn numbers_can_be_titles() {
    assert_eq!(read(&["0,1,2\n", ROWS].concat()).names, ["0", "1", "2"]);
    assert_eq!(read("land,2019,2020\nA,5,6\nB,7,9\nC,1,2\n").names, ["2019", "2020"]);
    assert_eq!(read("0,1\n0.5,1.6\n1.5,4.5\n2.5,12.2\n").notes.kept, 4);
    assert_eq!(read("0,1,2\n3,4,5\n6,7,8\n9,9,9\n").notes.kept, 4);
}

#[test]
fn names_are_made_unique() {
    let table = Table::parse("a,a,,x3\n1,2,3,4\n", None).unwrap();
    let names: Vec<String> = table.columns().into_iter().map(|column| column.name).collect();
    assert_eq!(names, ["a", "a (2)", "x3 (3)", "x3"]);
}

#[test]
fn units_totals_and_notes_are_skipped_and_reported() {
    let text = "tree,width,height\n,cm,m\nA,1,2\nB,3,5\nC,4,9\nTotal,8,16\nSource: a, b, c, d\n";
    let reading = read(text);
    assert_eq!(reading.rows, array![[1.0, 2.0], [3.0, 5.0], [4.0, 9.0]]);
    assert_eq!(skipped_lines(&reading), [2, 6, 7]);
    assert_eq!(reading.notes.skipped_rows[1].value, "Total");
    assert_eq!(read("grade,mark\ngood,8\naverage,5\ngood,9\naverage,6\n").notes.kept, 4);
}

#[test]
fn a_total_with_no_label_is_skipped_and_reported() {
    for text in [
        "x,y\n1,2.5\n2,4\n4,7\n6,9.5\n13,23\n",
        "x;y\n1;2,5\n2;4\n4;7\n6;9,5\n13;23\n",
        "id,x,y\nA,1,2.5\nB,2,4\nC,4,7\nD,6,9.5\n,13,23\n",
    ] {
        let reading = read(text);
        assert_eq!((reading.notes.kept, skipped_lines(&reading)), (4, vec![6]), "{text}");
    }
    for text in [
        "x,y\n0,0\n1,2\n2,4\n3,6\n",
        "x,y\n1,2\n2,4\n4,7\n6,9\n13,21\n",
        "x,y\n-1,0\n1,1\n-2,2\n2,3\n0,6\n",
    ] {
        assert_eq!(read(text).notes.skipped, 0, "{text}");
    }
    let doubling: String = (0..17).map(|i| format!("{},{}\n", 1 << i, 8 << i)).collect();
    assert_eq!(read(&doubling).notes.kept, 17);
    assert_eq!(read("a,b,c\n0,0,no\n0,1,no\n1,0,no\n0,0,no\n1,1,yes\n").notes.kept, 5);
    assert_eq!(read("x,y\n-1,-2\n1,2\n2,4\n3,6\n5,10\n").notes.kept, 5);
}

#[test]
fn only_chosen_columns_cost_a_row() {
    let text = "a,b,c,d\n1,NA,2,5\n2,3,#DIV/0!,6\n\n3,4,5\n4,5,6,7.5\n";
    assert_eq!(skipped_lines(&read_with(text, &columns(&[0], 1))), [2]);
    let reading = read_with(text, &columns(&[2], 3));
    assert_eq!(skipped_lines(&reading), [3, 5]);
    let first = &reading.notes.skipped_rows[0];
    assert_eq!((first.column.as_str(), first.value.as_str()), ("c", "#DIV/0!"));

    let notes = read(&(clean() + &"?,1,oak\n".repeat(300))).notes;
    assert_eq!((notes.kept, notes.skipped, notes.skipped_rows.len()), (4, 300, 200));
}

#[test]
fn rows_that_cannot_be_lined_up_are_refused() {
    let ragged = |line, cells, expected| TableFault::RaggedRow { line, cells, expected };
    assert_eq!(fault(&clean().replace("3.5", "3,5")), ragged(4, 4, 3));
    assert_eq!(fault("x,y\n1,5,2,5\n3,5,4,5\n"), ragged(2, 4, 2));
    assert_eq!(fault("a b c\n1 2 3\n4   6\n7 8 9\n"), ragged(3, 2, 3));
}
