//! What only the page sees of links: TensorFlow Playground's keys, and what is kept private.

mod runs;

use neuroline::experiment::formats::{link, playground};
use runs::{open, settings};

/// As its own page writes it, with every key.
const USUAL: &str = "https://playground.tensorflow.org/#activation=tanh&batchSize=10\
    &dataset=circle&regDataset=reg-plane&learningRate=0.03&regularizationRate=0&noise=0\
    &networkShape=4,2&seed=0.5&showTestData=false&discretize=false&percTrainData=50&x=true&y=true\
    &xTimesY=false&xSquared=false&ySquared=false&cosX=false&sinX=false&cosY=false&sinY=false\
    &collectStats=false&problem=classification&initZero=false&hideText=false";
const OURS: &str = "data=circle&points=500&noise=0&test=0.5&layers=4,2&activation=tanh\
    &output=tanh&loss=mse&optimizer=sgd&rate=0.015&batch=10&epochs=1000";

fn import(keys: &str) -> playground::Imported {
    playground::import(&format!("{USUAL}&{keys}")).unwrap()
}

#[test]
fn playground_settings_become_ours() {
    for (theirs, ours) in [
        ("", ""),
        ("dataset=gauss&noise=25&percTrainData=90", "data=blobs&noise=0.25&test=0.1"),
        ("problem=regression&regDataset=reg-gauss", "data=bumps&points=1200&output=linear"),
        ("networkShape=&activation=relu&batchSize=3", "layers=none&activation=relu&batch=3"),
        ("regularization=L1&regularizationRate=0.1&learningRate=1", "l1=0.2&rate=0.5"),
        ("regularization=L2&regularizationRate=0.1", "l2=0.1"),
        ("regularization=none&regularizationRate=0.1", ""),
        ("y=false&xTimesY=true&sinY=true", "features=x1,x1*x2,sin(2x2)"),
        ("x_hide=true&y_hide=false", "features=x2"),
        ("xSquared=&initZero=&x=", ""),
        ("initZero=true", "init=zero"),
    ] {
        let imported = import(theirs);
        assert_eq!(settings(&imported.link), settings(&format!("{OURS}&{ours}")), "{theirs}");
        assert_eq!(imported.lost, [""; 0], "{theirs}");
        open(&imported.link);
    }
}

#[test]
fn the_bare_playground_address_is_its_usual_setup() {
    let imported = playground::import("https://playground.tensorflow.org/").unwrap();
    assert_eq!((settings(&imported.link), imported.lost), (settings(OURS), Vec::new()));
}

#[test]
fn hidden_controls_stay_hidden_and_the_rest_is_reported() {
    let imported = import(
        "noise_hide=true&dataset_hide=false&regularization_hide=true&regularizationRate_hide=true\
         &discretize=true&cosX=true&dropoutRate=0.5&batchSize=NaN&showTestData_hide=true",
    );
    assert!(imported.link.ends_with("&regions=hard&hide=l1,l2,noise"), "{}", imported.link);
    for key in ["cosX", "dropoutRate", "batchSize", "showTestData_hide"] {
        assert!(imported.lost.iter().any(|lost| lost == key), "{key}");
    }
}

#[test]
fn our_own_links_are_not_imported() {
    for ours in ["", OURS, "activation=relu&noise=0.1&seed=3", "v=1&dataset=xor"] {
        assert!(playground::import(ours).is_none(), "{ours}");
    }
}

fn public_link(private: &str) -> Option<String> {
    link::write_public(&open(private).experiment).inspect(|public| drop(open(public)))
}

#[test]
fn nothing_private_is_left_in_a_public_link() {
    for (private, public) in [
        (
            "data=points&columns=age,ill&labels=no,yes&rows=77,0;78,1&range=70,80&features=x-77\
             &layers=none&weights=77,78&rate=0.1&changes=0:point:2,79,1",
            Some("v=1&layers=none&rate=0.1&omitted=data"),
        ),
        ("data=arrays&inputs=1,2,3&targets=4&loss=mae", Some("v=1&omitted=data")),
        ("changes=0:point:0,77,78,1~3:l2:0.1:point:1", Some("v=1&changes=3:l2:0.1&omitted=points")),
        (
            "data=arrays&inputs=1;2&targets=0;1&dropout=0.1&schedule=step&validation=0.4&patience=3",
            Some("v=1&validation=0.4&dropout=0.1&schedule=step&patience=3&omitted=data"),
        ),
        (
            "data=arrays&inputs=1;2&targets=0;1&validation=0.9",
            Some("v=1&validation=0.4&omitted=data"),
        ),
        ("lesson=rings&changes=3:l2:0.1", None),
        ("data=xor_gate&output=step", None),
    ] {
        assert_eq!(public_link(private).as_deref(), public);
    }
}
