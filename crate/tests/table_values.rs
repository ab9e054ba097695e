//! Numbers, dates and classes come out right, or the fault says why they cannot.

mod tables;

use neuroline::data::Task;
use neuroline::data::table::{Decimal, Merge, Reading, TableChoices};
use neuroline::problem::TableFault;
use tables::*;

fn try_numbers(cells: &[&str], decimal: Option<Decimal>) -> Result<Vec<f64>, TableFault> {
    let rows: String = cells.iter().map(|cell| format!("{cell};1\n")).collect();
    let choices = TableChoices { decimal, ..columns(&[0], 1) };
    try_read(&format!("a;b\n{rows}"), &choices).map(|reading| column(&reading, 0))
}

#[track_caller]
fn numbers(cells: &[&str]) -> Vec<f64> {
    try_numbers(cells, None).unwrap()
}

fn classes(counts: &[(&str, usize)], keep_apart: &[&str]) -> Reading {
    let rows: String = counts.iter().map(|(label, n)| format!("1;{label}\n").repeat(*n)).collect();
    let choices = TableChoices {
        task: Some(Task::Classification),
        keep_apart: Some(keep_apart.iter().map(|&spelling| spelling.into()).collect()),
        ..columns(&[0], 1)
    };
    read_with(&format!("a;b\n{rows}"), &choices)
}

fn labels(counts: &[(&str, usize)]) -> Vec<String> {
    classes(counts, &[]).labels.unwrap()
}

#[test]
fn reads_numbers_as_they_are_written() {
    for (cell, value) in [
        ("+1.5e3", 1500.0),
        ("1,5E-2", 0.015),
        (".5", 0.5),
        ("0,125", 0.125),
        ("−2.5", -2.5),
        ("１２．５", 12.5),
        ("٣٫٥", 3.5),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1.234.567", 1_234_567.0),
        ("12,34,567", 1_234_567.0),
        ("1\u{202f}234,5", 1234.5),
        ("1’234.5", 1234.5),
        ("-$1,200.50", -1200.5),
        ("($7.50)", -7.5),
        ("12,5\u{a0}€", 12.5),
        ("7.50-", -7.5),
        ("45%", 45.0),
        ("3.5 kg", 3.5),
        ("'7'", 7.0),
    ] {
        assert_eq!(numbers(&[cell]), [value], "{cell}");
    }
}

#[test]
fn skips_what_only_resembles_a_number() {
    for cell in ["10²", "5k", "1st", "1/2", "1-2", "<5", "1 2", "1.2.3", "inf", "NaN", "2023-02-29"]
    {
        assert_eq!(numbers(&["1", "2", cell, "3"]), [1.0, 2.0, 3.0], "{cell}");
    }
}

#[test]
fn an_ambiguous_number_needs_evidence_or_a_choice() {
    for cell in ["1,234", "1.234"] {
        let fault = TableFault::AmbiguousNumber { column: "a".into(), line: 3, value: cell.into() };
        assert_eq!(try_numbers(&["7", cell], None), Err(fault));
    }
    assert_eq!(try_numbers(&["1,234"], Some(Decimal::Point)).unwrap(), [1234.0]);
    assert_eq!(try_numbers(&["1,234"], Some(Decimal::Comma)).unwrap(), [1.234]);
    assert_eq!(numbers(&["1,234", "2,5"]), [1.234, 2.5]);
    assert_eq!(numbers(&["1,234", "2.5"]), [1234.0, 2.5]);
    assert!(try_numbers(&["1,234", "2.5", "2,5"], None).is_err());
    assert_eq!(column(&read("a;b\n1.234;0,5\n2.000;1,5\n"), 0), [1234.0, 2000.0]);
    assert_eq!(column(&read("a,b\n1.234,5\n2.000,6\n"), 0), [1.234, 2.0]);
}

#[test]
fn a_column_has_one_unit() {
    assert_eq!(numbers(&["$5", "6"]), [5.0, 6.0]);
    for (other, value) in [("5 kg", "500 g"), ("0.5", "45%"), ("2024-01-01", "45000")] {
        let fault = try_numbers(&[other, value], None);
        let (other, value) = (other.into(), value.into());
        assert_eq!(
            fault,
            Err(TableFault::MixedUnits { column: "a".into(), line: 3, value, other })
        );
    }
}

#[test]
fn large_close_values_keep_their_differences() {
    let times = numbers(&["1700000000001", "1700000000002"]);
    assert_eq!(times[1] - times[0], 1.0);
    for cell in ["2e19", "-1e999"] {
        let fault = try_numbers(&["1", cell], None);
        assert!(matches!(fault, Err(TableFault::NumberTooLarge { line: 3, .. })));
    }
}

#[test]
fn dates_become_years() {
    let years = numbers(&[
        "1970-01-01",
        "2024-02-28",
        "2024/3/1",
        "2024-03-01 00:00:01",
        "2024-03-01T01:30:00+01:30",
    ]);
    let days = |at: usize| (years[at] - 1970.0) * 365.2425;
    assert_eq!(years[0], 1970.0);
    assert!((days(1) - 19_781.0).abs() < 1e-8);
    assert!((days(2) - 19_783.0).abs() < 1e-8);
    assert!(((days(3) - days(2)) * 86_400.0 - 1.0).abs() < 1e-4);
    assert_eq!(years[4], years[2]);
}

#[test]
fn classes_sort_by_value_or_by_text() {
    assert_eq!(labels(&[("10", 1), ("9", 1), ("-1", 1)]), ["-1", "9", "10"]);
    assert_eq!(labels(&[("2", 1), ("3+", 1), ("10", 1)]), ["10", "2", "3+"]);
    assert_eq!(labels(&[("1.0", 2), ("1", 1), ("0.0e+00", 1)]), ["0", "1"]);
}

#[test]
fn spacing_and_unicode_form_make_no_class() {
    let counts = [("café noir", 3), ("cafe\u{301}  noir", 2), ("A", 2), ("Ａ", 1), (" A\0", 1)];
    let reading = classes(&counts, &[]);
    assert_eq!(column(&reading, 1), [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(reading.labels.unwrap(), ["A", "café noir"]);
    assert_eq!(reading.notes.merges.len(), 2);
}

#[test]
fn only_a_rare_stray_is_merged_and_it_can_be_undone() {
    let counts = [("Yes", 1), ("yes", 20), ("no", 20)];
    let reading = classes(&counts, &[]);
    assert_eq!(reading.labels.unwrap(), ["no", "yes"]);
    assert_eq!(
        reading.notes.merges,
        [Merge { spelling: "Yes".into(), into: "yes".into(), count: 1 }]
    );
    let undone = classes(&counts, &["Yes"]);
    assert_eq!(undone.labels.unwrap(), ["Yes", "no", "yes"]);
    assert_eq!(undone.notes.merges, []);

    assert_eq!(labels(&[("да", 20), ("Да", 1), ("да.", 1), ("нет", 5)]), ["да", "нет"]);
    assert_eq!(labels(&[("AA", 81), ("Aa", 18), ("aa", 1)]), ["AA", "Aa", "aa"]);
}

#[test]
fn some_marks_of_a_missing_value_can_be_classes() {
    assert_eq!(labels(&[("None", 2), ("Mild", 2), ("NA", 2), ("?", 1)]), ["Mild", "None"]);
    assert_eq!(labels(&[("0", 2), ("1", 2), ("None", 1), ("-", 1)]), ["0", "1"]);
    assert_eq!(labels(&[("+", 2), ("-", 2)]), ["+", "-"]);
    assert_eq!(labels(&[("Na", 2), ("K", 2)]), ["K", "Na"]);
    assert_eq!(classes(&[("EU", 2), ("NA", 2)], &["NA"]).labels.unwrap(), ["EU", "NA"]);
}
