//! The keys of a link that say how a run is shown.

use super::Text;
use super::pairs::Pairs;
use crate::experiment::view::{PagePart, Speed};
use crate::experiment::{Lesson, Plan, ViewSettings};
use crate::limits;
use crate::names::Named;
use crate::problem::{Cause, Problem, Result, whole};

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
];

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
        None => {
            Err(Cause::unknown_value(word, &[PagePart::names(), vec!["playback"]].concat()).at(""))
        }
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
