//! A run that borrows an earlier run's points is the run that it would have been alone.

use neuroline::config::{LayerWeights, link};
use neuroline::train::Run;

#[test]
fn borrowed_points_change_nothing() {
    let config = |keys: &str| link::read(&format!("data=moons&epochs=3&{keys}")).unwrap().0;
    let variants = [
        "",
        "layers=3,3",
        "seed=2",
        "seed=2&data-seed=1",
        "noise=0.3",
        "test=0.5",
        "standardize=1",
        "features=x1,x1*x2",
        "output=tanh",
        "changes=0:point:400,9,9,1",
        "standardize=1&changes=1:point:3",
    ];
    let outcome = |mut run: Run| {
        run.seek(run.end());
        (LayerWeights::of(run.network()), run.series())
    };
    for before in variants {
        let mut earlier = Run::new(config(before)).unwrap();
        earlier.seek(earlier.end());
        for keys in variants {
            let borrowed = outcome(Run::after(Some(&earlier), config(keys)).unwrap());
            assert_eq!(borrowed, outcome(Run::new(config(keys)).unwrap()), "{keys} after {before}");
        }
    }
}
