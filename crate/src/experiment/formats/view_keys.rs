//! The keys of a link that say how a run is shown.

use super::Text;
use super::pairs::Pairs;
use crate::experiment::view::{PagePart, Speed, Zoom};
use crate::experiment::{Lesson, Neuron, Plan, ViewSettings, Weight};
use crate::limits;
use crate::names::Named;
use crate::problem::{Cause, Expected, Problem, Result, exactly, numbers, whole};

pub const KEYS: &[&str] = &[
    "speed",
    "autoplay",
    "show",
    "hide",
    "lang",
    "theme",
    "caption",
    "regions",
    "scale",
    "instant",
    "compare",
    "sweep",
    "values",
    "compare-seed",
    "compare-width",
    "compare-activation",
    "view",
    "tool",
    "whole",
    "present",
    "zoom",
    "hidden-pair",
    "enlarge",
    "stage",
    "follow",
    "axes",
];

const LAST_STAGE: &str = "last";

/// A wrong value is passed over, so that the page is still usable. The first is reported.
pub fn read(pairs: &Pairs, lesson: Option<Lesson>) -> (ViewSettings, Option<Box<Problem>>) {
    let (usual, mut reader) = (ViewSettings::usual(lesson), Reader { pairs, problem: None });
    let show = reader.list("show", read_parts).map(|lists| lists.concat());
    let hide = reader.list("hide", read_parts).unwrap_or_default().concat();
    let is_shown = |part: &PagePart| {
        let listed = show.as_ref().is_none_or(|show| show.contains(part));
        !hide.contains(part) && (listed || PagePart::STANDING.contains(part))
    };
    let plan = Plan {
        starts: reader.value("compare", read_starts),
        sweep: reader.value("sweep", Text::read),
        values: reader.list("values", Text::read),
        seed: reader.value("compare-seed", Text::read),
        width: reader.value("compare-width", Text::read),
        activation: reader.value("compare-activation", Text::read),
    };
    let view = ViewSettings {
        parts: usual.parts.into_iter().filter(is_shown).collect(),
        picked: show.is_some(),
        whole: reader.flag("whole"),
        present: reader.flag("present"),
        extras: reader.list("view", Text::read).unwrap_or(usual.extras),
        plan: (plan.starts.is_some() || plan.sweep.is_some()).then_some(plan),
        speed: reader.value("speed", read_speed).unwrap_or(usual.speed),
        autoplay: reader.flag("autoplay"),
        instant: reader.flag("instant"),
        lang: pairs.get("lang").unwrap_or_default().into(),
        caption: pairs.get("caption").unwrap_or_default().into(),
        theme: reader.value("theme", Text::read).unwrap_or(usual.theme),
        regions: reader.value("regions", Text::read).unwrap_or(usual.regions),
        scale: reader.value("scale", Text::read).unwrap_or(usual.scale),
        tool: reader.value("tool", Text::read).unwrap_or(usual.tool),
        zoom: reader.value("zoom", read_zoom),
        hidden_pair: reader.value("hidden-pair", read_hidden_pair),
        enlarge: reader.value("enlarge", Text::read),
        stage: reader.value("stage", read_stage).unwrap_or(usual.stage),
        follow: reader.value("follow", |text| count(text, 0, limits::POINTS)),
        axes: reader.value("axes", read_axes),
    };
    (view, reader.problem)
}

/// Only what differs from the usual view.
pub fn write(view: &ViewSettings, lesson: Option<Lesson>) -> Pairs {
    let (mut pairs, usual) = (all_pairs(view), all_pairs(&ViewSettings::usual(lesson)));
    pairs.0.retain(|pair| !usual.0.contains(pair));
    pairs
}

pub fn all_pairs(view: &ViewSettings) -> Pairs {
    let ViewSettings {
        parts,
        picked,
        whole,
        present,
        extras,
        plan,
        speed,
        autoplay,
        instant,
        lang,
        caption,
        theme,
        regions,
        scale,
        tool,
        zoom,
        hidden_pair,
        enlarge,
        stage,
        follow,
        axes,
    } = view;
    let names = |keep: &dyn Fn(&PagePart) -> bool| {
        let kept = PagePart::ALL.iter().filter(|part| keep(part));
        kept.map(|part| part.name()).collect::<Vec<_>>().join(",")
    };
    let is_implied = |part: &PagePart| !picked || PagePart::STANDING.contains(part);
    let mut pairs = Pairs::default();
    pairs.push("show", picked.then(|| names(&|part| parts.contains(part) && !is_implied(part))));
    pairs.push("hide", Some(names(&|part| !parts.contains(part) && is_implied(part))));
    let speed = match speed {
        Speed::Named(name) => name.write(),
        Speed::EpochsPerSecond(epochs) => epochs.write(),
    };
    for (key, value) in [
        ("speed", speed),
        ("autoplay", autoplay.write()),
        ("instant", instant.write()),
        ("lang", lang.clone()),
        ("theme", theme.write()),
        ("caption", caption.clone()),
        ("view", extras.write()),
        ("scale", scale.write()),
        ("regions", regions.write()),
        ("tool", tool.write()),
        ("whole", whole.write()),
        ("present", present.write()),
    ] {
        pairs.push(key, Some(value));
    }
    let counted = |[across, up]: [Neuron; 2]| {
        format!("{},{},{}", across.layer + 1, across.unit + 1, up.unit + 1)
    };
    pairs.push("zoom", zoom.map(|Zoom { x, y }| [x, y].concat().write()));
    pairs.push("hidden-pair", hidden_pair.map(counted));
    pairs.push("enlarge", enlarge.as_ref().map(Text::write));
    let axis = |Weight { layer, unit, input }| format!("{layer},{unit},{input}");
    pairs.push("stage", Some(stage.map_or(LAST_STAGE.into(), |stage| stage.to_string())));
    pairs.push("follow", follow.map(|row| row.to_string()));
    pairs.push("axes", axes.map(|axes| axes.map(axis).join(";")));
    if let Some(plan) = plan {
        let starts = plan.starts.or(plan.sweep.is_none().then(|| plan.starts()));
        pairs.push("compare", starts.as_ref().map(Text::write));
        pairs.push("sweep", plan.sweep.as_ref().map(Text::write));
        pairs.push("values", plan.values.as_ref().map(Text::write));
        pairs.push("compare-seed", plan.seed.as_ref().map(Text::write));
        pairs.push("compare-width", plan.width.as_ref().map(Text::write));
        pairs.push("compare-activation", plan.activation.as_ref().map(Text::write));
    }
    pairs
}

struct Reader<'a> {
    pairs: &'a Pairs,
    problem: Option<Box<Problem>>,
}

impl Reader<'_> {
    fn keep<T>(&mut self, key: &str, read: Result<T>) -> Option<T> {
        read.map_err(|problem| self.problem = self.problem.take().or(Some(problem.within(key))))
            .ok()
    }

    fn value<T>(&mut self, key: &str, read: fn(&str) -> Result<T>) -> Option<T> {
        self.keep(key, read(self.pairs.get(key)?))
    }

    /// Commas or spaces part the items.
    fn list<T>(&mut self, key: &str, read: fn(&str) -> Result<T>) -> Option<Vec<T>> {
        let words = self.pairs.get(key)?.split(|c: char| c == ',' || c.is_whitespace());
        Some(
            words
                .filter(|word| !word.is_empty())
                .filter_map(|word| self.keep(key, read(word)))
                .collect(),
        )
    }

    /// HTML also lets an attribute be switched on by its own name.
    fn flag(&mut self, key: &str) -> bool {
        self.pairs.get(key) == Some(key) || self.value(key, Text::read).unwrap_or(false)
    }
}

fn read_parts(word: &str) -> Result<Vec<PagePart>> {
    match PagePart::from_name(word) {
        Some(part) => Ok(vec![part]),
        None if word == "playback" => Ok(PagePart::PLAYBACK.into()),
        None => Err(Cause::unknown_value(word, &[PagePart::NAMES, &["playback"]].concat()).at("")),
    }
}

fn read_speed(text: &str) -> Result<Speed> {
    match f64::read(text) {
        Ok(epochs) if epochs > 0.0 && epochs < 1e9 => Ok(Speed::EpochsPerSecond(epochs)),
        _ => Text::read(text).map(Speed::Named),
    }
}

fn read_starts(text: &str) -> Result<f64> {
    let starts = if text.is_empty() { Plan::default().starts() } else { f64::read(text)? };
    whole("", starts, 1, limits::COMPARED_RUNS).map(|_| starts)
}

/// Far past any data, and short of overflow.
const FARTHEST_EDGE: f64 = 1e30;

/// Left, right, bottom and top.
fn read_zoom(text: &str) -> Result<Zoom> {
    let edges = Vec::<f64>::read(text)?;
    numbers("", &edges, 4, FARTHEST_EDGE)?;
    let (x, y) = ([edges[0], edges[1]], [edges[2], edges[3]]);
    // Across a narrower range, the pixels could not be told apart.
    let is_range = |[low, high]: [f64; 2]| high - low > 1e-13 * low.abs().max(1e-20);
    if is_range(x) && is_range(y) {
        Ok(Zoom { x, y })
    } else {
        Err(Cause::WrongType { expected: Expected::Interval }.at(""))
    }
}

/// A layer and two of its neurons, each counted from 1.
fn read_hidden_pair(text: &str) -> Result<[Neuron; 2]> {
    let counts = Vec::<f64>::read(text)?;
    exactly("", counts.len(), 3)?;
    let layer = whole("", counts[0], 1, limits::HIDDEN_LAYERS)? - 1;
    let neuron = |count| whole("", count, 1, limits::UNITS).map(|n| Neuron { layer, unit: n - 1 });
    Ok([neuron(counts[1])?, neuron(counts[2])?])
}

fn count(text: &str, min: usize, max: usize) -> Result<u32> {
    whole("", f64::read(text)?, min, max).map(|count| count as u32)
}

fn read_stage(text: &str) -> Result<Option<u32>> {
    (text != LAST_STAGE).then(|| count(text, 1, 100)).transpose()
}

/// Two weights, each as its layer, unit and input.
fn read_axes(text: &str) -> Result<[Weight; 2]> {
    let rows = Vec::<Vec<f64>>::read(text)?;
    exactly("", rows.len(), 2)?;
    let weight = |row: &[f64]| -> Result<Weight> {
        exactly("", row.len(), 3)?;
        let index = |i: usize| whole("", row[i], 0, limits::UNITS);
        Ok(Weight { layer: index(0)?, unit: index(1)?, input: index(2)? })
    };
    let axes = [weight(&rows[0])?, weight(&rows[1])?];
    if axes[0] == axes[1] { Err(Cause::SameWeight.at("")) } else { Ok(axes) }
}
