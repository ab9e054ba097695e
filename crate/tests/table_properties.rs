//! Seeded random tables: none makes the reader panic, and every dialect reads back the same.

mod tables;

use neuroline::data::Task;
use neuroline::data::table::{Table, TableChoices};
use neuroline::limits;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tables::*;

fn pick<T: Copy>(random: &mut Xoshiro256PlusPlus, options: &[T]) -> T {
    options[random.random_range(0..options.len())]
}

#[test]
fn any_text_is_read_or_refused() {
    let pieces = ",~,~,~;~\t~ ~  ~|~，~\n~\n~\n~\r~\"~\"\"~'~0~1~2~12~345~1,2\n~1,2,3\n~.~-~+~e~1e99~\
        a~A~é~NA~#~# ~%~$~(~)~−~５~\0~\x1f~\u{feff}~\u{a0}~Total~sep=~---~2024-01-01~T10:30~:";
    let pieces: Vec<&str> = pieces.split('~').collect();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..30_000 {
        let text: String = (0..random.random_range(0..40)).map(|_| pick(random, &pieces)).collect();
        let header = pick(random, &[None, None, Some(true), Some(false)]);
        let Ok(table) = Table::parse(&text, header) else { continue };
        assert!(table.first_rows(3).iter().all(|row| row.len() == table.columns().len()));
        let task = pick(random, &[None, Some(Task::Classification), Some(Task::Regression)]);
        let chosen = columns(&[random.random_range(0..3)], random.random_range(0..3));
        for choices in [TableChoices::default(), TableChoices { task, ..chosen }] {
            let Ok(reading) = table.read(&choices) else { continue };
            assert_eq!(reading.notes.kept + reading.notes.skipped, table.row_count(), "{text:?}");
            assert_eq!(reading.rows.dim(), (reading.notes.kept, reading.names.len()));
            assert!(reading.rows.iter().all(|value| value.abs() <= limits::MAGNITUDE), "{text:?}");
        }
    }
}

#[test]
fn every_dialect_reads_back() {
    let labels = ["a, b", "red oak", "say \"hi\"", "x;y", "樹"];
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..3000 {
        let separator = pick(random, &[",", ", ", ";", "\t", " | ", " ", "   "]);
        let end = pick(random, &["\n", "\r\n", "\r", "\n\n"]);
        let mark = pick(random, &[".", ","]);
        let quotes_all = random.random_bool(0.3);
        let line = |cells: [&str; 3]| {
            let written = cells.map(|cell| {
                let is_risky = cell.contains('"') || cell.contains(&separator[..1]);
                let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
                if quotes_all || is_risky { quoted } else { cell.to_owned() }
            });
            written.join(separator) + end
        };
        let mut text = pick(random, &["", "\u{feff}", "Survey\n\n", "# a, b; c\n"]).to_owned();
        if random.random_bool(0.5) {
            text += &line(["leaf size", "age", "tree"]);
        }
        let mut points = Vec::new();
        for row in 0..random.random_range(3..12) {
            let size = f64::from(random.random_range(-99_999..99_999)) / 100.0;
            let age = random.random_range(0..100);
            let label = if row < 2 { labels[row] } else { pick(random, &labels) };
            text += &line([&format!("{size:.2}").replace('.', mark), &age.to_string(), label]);
            points.push((size, f64::from(age), label));
        }
        let reading = read_with(&text, &columns(&[0, 1], 2));
        let found = reading.labels.as_ref().expect(&text);
        let rows = reading.rows.rows().into_iter();
        let rows: Vec<_> = rows.map(|row| (row[0], row[1], &*found[row[2] as usize])).collect();
        assert_eq!(rows, points, "{text:?}");
    }
}
