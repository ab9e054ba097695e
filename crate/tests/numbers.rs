//! Numbers read exactly as the standard library reads them.

use neuroline::host::read_number;
use neuroline::random::Stream;
use rand::RngExt;

fn agrees(text: &str) {
    assert_eq!(
        format!("{:?}", read_number(text)),
        format!("{:?}", text.parse::<f64>().ok()),
        "{text:?}"
    );
}

#[test]
fn odd_spellings() {
    "|.|-|+|-0|+1|1.|.5|-.5|--1|+-1|1e|1e5|1E-400|1e400|e5|0x10| 1|1_0|1.2.3|１"
        .split('|')
        .for_each(agrees);
}

#[test]
fn random_figures() {
    let (mut random, figures) =
        (Stream::Picture.open(1), b"0123456789012345678901234567890123456789...-e");
    for _ in 0..100_000 {
        let length = random.random_range(1..20);
        let mut figure = || char::from(figures[random.random_range(0..figures.len())]);
        agrees(&(0..length).map(|_| figure()).collect::<String>());
    }
}
