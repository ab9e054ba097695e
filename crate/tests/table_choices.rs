//! Guesses are sensible, choices are checked, and refusals name their cause.

mod tables;

use neuroline::data::Task::{self, Classification, Regression};
use neuroline::data::table::{Column, ColumnKind, Table, TableChoices};
use neuroline::limits;
use neuroline::problem::ForeignFormat;
use neuroline::problem::TableFault;
use serde_json::json;
use tables::*;

#[track_caller]
fn assert_guess(text: &str, inputs: &[usize], target: usize, task: Task) {
    let picked = read(text).picked;
    assert_eq!((&picked.inputs[..], picked.target, picked.task), (inputs, target, task));
}

#[test]
fn guesses_columns_and_task() {
    let birds = "bird,isle,bill,wing,year\na,P,1.5,7,2007\nb,Q,2.5,8,2007\na,P,3,9,2008\n";
    assert_guess(birds, &[2, 3], 0, Classification);
    assert_guess("x,y\n1,2\n2,4\n3,6\n", &[0], 1, Regression);
    assert_guess("x,y,z\n1,2,3\n2,4,1\n3,6,2\n", &[0, 1], 2, Regression);
    assert_guess("y,a,b\n0.5,2,3\n2,4,1\n3,6,2\n", &[1, 2], 0, Regression);
    assert_guess("0,0,0\n0,1,1\n1,0,1\n1,1,0\n", &[0, 1], 2, Classification);
    assert_guess(
        "90417,5,1,2\n10356,3,2,4\n77123,4,4,2\n10356,1,7,4\n",
        &[1, 2],
        3,
        Classification,
    );
    assert_guess("name,userId,age,pay\nAl,7,30,1.5\nBo,3,40,2.5\nCy,9,35,2\n", &[2], 3, Regression);
    assert_guess("0.5,0.000\n0.6,1.000\n0.7,0.000\n0.8,1.000\n", &[0], 1, Classification);
    let alternating: String = (0..2000).map(|n| format!("{n}.5,{n},{}\n", n % 2)).collect();
    assert_guess(&alternating, &[0, 1], 2, Classification);
    assert_guess("day,sales\n2024-01-01,5\n2024-01-02,7\n", &[0], 1, Regression);
}

#[test]
fn tells_the_kinds_of_column() {
    let table =
        Table::parse("id,a,b,c,d\n7,1.5,x,,2024-01-01\n9,NA,y,,2024-01-02\n", None).unwrap();
    let kinds: Vec<_> = table.columns().iter().map(|column| column.kind).collect();
    use ColumnKind::*;
    assert_eq!(kinds, [Id, Numbers, Text, Empty, Dates]);
}

#[test]
fn checks_the_choices() {
    let text = "Bill Length,depth,kind\n1,2,a\n3,4,b\n";
    let fault = |choices| try_read(text, &choices).unwrap_err();
    let choices = serde_json::from_value(json!({"inputs": [1, "bill_length"], "keepApart": []}));
    assert_eq!(read_with(text, &choices.unwrap()).picked.inputs, [1, 0]);

    let target = Some(Column::Name("sex".into()));
    let unknown = TableFault::UnknownColumn { column: "sex".into() };
    assert_eq!(fault(TableChoices { target, ..TableChoices::default() }), unknown);
    assert_eq!(fault(columns(&[3], 2)), TableFault::UnknownColumn { column: "3".into() });
    assert_eq!(fault(columns(&[], 2)), TableFault::InputCount { count: 0 });
    assert_eq!(fault(columns(&[1], 1)), TableFault::SameColumn { column: "depth".into() });
    let no_numbers = json!({"fault": "noNumbers", "column": "kind", "line": 2, "value": "a"});
    assert_eq!(serde_json::to_value(fault(columns(&[2], 0))).unwrap(), no_numbers);
}

#[test]
fn refuses_what_holds_no_points() {
    for text in ["", " \n,,\n", "# nothing\n", "a,b,c\n"] {
        assert_eq!(fault(text), TableFault::Empty, "{text:?}");
    }
    assert_eq!(fault("a\n1\n2\n"), TableFault::OneColumn { line: 1, value: "a".into() });
    let one_class = TableFault::OneClass { column: "b".into(), value: "x".into() };
    assert_eq!(fault("a,b\n1,x\n2,x\n"), one_class);
    let gaps = TableFault::NoCompleteRows { column: "b".into(), line: 2, value: "".into() };
    assert_eq!(fault("a,b\n1,\n,2\n"), gaps);
    assert!(matches!(fault("a,b\nx,y\nz,w\n"), TableFault::NoNumbers { line: 2, .. }));
}

#[test]
fn refuses_an_unclosed_quote() {
    for text in ["a,b\n1,x\n2,\"y\n3,x\n", "a;b\n1;\"x\"\n2;\"y\n3;\"x\"\n"] {
        assert_eq!(fault(text), TableFault::UnclosedQuote { line: 3 });
    }
    assert_eq!(read("a,b\n1,5\" nail\n2,screw\n").labels.unwrap(), ["5\" nail", "screw"]);
}

#[test]
fn recognises_other_formats() {
    for (text, format) in [
        ("PK\x03\x04\x14\0", ForeignFormat::Workbook),
        ("a\0,\0b\0\n\0", ForeignFormat::Utf16),
        ("%PDF-1.7\n", ForeignFormat::Binary),
        ("[\n {\"a\": 1, \"b\": 2}]", ForeignFormat::Json),
        ("\n<!DOCTYPE html>", ForeignFormat::Html),
    ] {
        assert_eq!(fault(text), TableFault::NotATable { format });
    }
    assert_eq!(read("[mm],<b>\n1,2\n3,5\n").names, ["[mm]", "<b>"]);
}

#[test]
fn keeps_to_the_limits() {
    let (bytes, limit) = (limits::BYTES + 1, limits::BYTES);
    assert_eq!(fault(&"1".repeat(bytes)), TableFault::TooLarge { bytes, limit });
    let full = ["a,b\n", &"1,2\n".repeat(limits::POINTS)].concat();
    assert_eq!(read(&full).notes.kept, limits::POINTS);
    assert_eq!(fault(&(full + "1,2\n")), TableFault::TooManyRows { limit: limits::POINTS });

    let rows: String = ('a'..='k').map(|label| format!("1,{label}\n")).collect();
    let many = TableFault::TooManyClasses { column: "x2".into(), count: 11, limit: 10 };
    assert_eq!(fault(&rows), many);
    let TableFault::OneColumn { value, .. } = fault(&"é".repeat(1000)) else { panic!() };
    assert_eq!(value.chars().count(), 61);
}

#[test]
fn reads_a_very_wide_table() {
    let text = ["a,", "1.5,", "2.5,"].map(|cell| cell.repeat(100_000)).join("\n");
    assert_eq!(read(&text).picked.target, 99_999);
    assert!(matches!(fault(&"1,".repeat(300_000)), TableFault::TooManyColumns { .. }));
}

#[test]
fn student_numbers_are_not_taken_for_an_input() {
    let first_input = |title: &str, first: usize, step: usize| {
        let row = |i: usize| {
            format!("{},{}.5,{},{}\n", first + step * i, i % 7, i % 5, ["pass", "fail"][i % 2])
        };
        read(&format!("{title},hours,sleep,result\n{}", (0..30).map(row).collect::<String>())).names
            [0]
        .clone()
    };
    for title in ["學號", "学号", "編號", "Student number"] {
        assert_eq!(first_input(title, 1001, 3), "hours", "{title}");
    }
    assert_eq!(first_input("roll", 1001, 1), "hours");
    assert_eq!(first_input("Matric", 20_271_003, 17), "hours");
    assert_eq!(first_input("price", 250_000, 17), "price");
    assert_eq!(first_input("age", 18, 1), "age");
    assert_eq!(first_input("year", 1990, 1), "year");
}
