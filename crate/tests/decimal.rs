//! Numbers survive being written as text.

use neuroline::decimal::{read, shortened, write};
use neuroline::random::Stream;
use rand::RngExt;

#[test]
fn any_number_reads_back_with_the_same_bits() {
    let mut random = Stream::Picture.open(1);
    let numbers = (0..20_000).map(|_| f64::from_bits(random.random())).filter(|x| x.is_finite());
    for number in numbers.chain([0.0, -0.0, 1e-6, 1e21]) {
        assert_eq!(read(&write(number)).map(f64::to_bits), Some(number.to_bits()));
    }
}

#[test]
fn any_weight_narrows_back_to_the_same_bits() {
    let mut random = Stream::Picture.open(2);
    let weights = (0..20_000).map(|_| f32::from_bits(random.random())).filter(|x| x.is_finite());
    for weight in weights.chain([-0.0, 7.038531e-26]) {
        assert_eq!((shortened(weight) as f32).to_bits(), weight.to_bits());
    }
    assert_eq!(shortened(0.1), 0.1);
}

#[test]
fn words_are_not_numbers() {
    for text in ["", ".", "-", "e5", "inf", "NaN", "infinity", "0x10", " 1", "1_0", "1.2.3", "１"]
    {
        assert_eq!(read(text), None, "{text}");
    }
}
