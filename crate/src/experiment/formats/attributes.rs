//! The element's attributes. They are a link's keys, laid over the link in the attribute `link`.

use super::link::{self, OMITTED};
use super::pairs::Pairs;
use super::{Text, playground, view_keys};
use crate::data::table::{Column, Decimal, Table, TableChoices, TableNotes};
use crate::experiment::{DataChoice, Experiment, KEYS, Lesson, Position, Settings, ViewSettings};
use crate::problem::{Cause, Problem, Result};

/// With `src`, these choose from its table.
const TABLE_KEYS: &[&str] = &["src", "inputs", "target", "decimal", "header"];
/// Attributes that are read together, so that a change to one is a change to all.
const TOGETHER: &[&[&str]] = &[
    &["show", "hide"],
    &["compare", "sweep", "values", "compare-seed", "compare-width", "compare-activation"],
];

pub struct Attributes {
    own: Pairs,
    /// The link's keys, and then the attributes that override them.
    all: Pairs,
    /// The link could not be read.
    damage: Option<Box<Problem>>,
    /// For a link of TensorFlow Playground's: its keys that have no equivalent.
    pub lost_in_import: Option<Vec<String>>,
}

impl Attributes {
    pub fn new(attributes: Vec<(String, String)>) -> Self {
        let own = Pairs(attributes);
        let link = own.get("link").unwrap_or_default().trim();
        let imported = playground::import(link);
        let keys = match &imported {
            Some(imported) => &imported.link,
            None if !link.contains('#')
                && (link.starts_with("http:") || link.starts_with("https:")) =>
            {
                ""
            }
            None => link,
        };
        let (mut all, damage) =
            Pairs::read(keys).map_or_else(|p| (Pairs::default(), Some(p)), |all| (all, None));
        let known = [&link::run_keys(), view_keys::KEYS].concat();
        let of_table = |name: &str| own.get("src").is_some() && TABLE_KEYS.contains(&name);
        let overrides =
            |(name, _): &&(String, String)| known.contains(&name.as_str()) && !of_table(name);
        all.0.extend(own.0.iter().filter(overrides).cloned());
        Self { own, all, damage, lost_in_import: imported.map(|imported| imported.lost) }
    }

    /// Whether a change to this attribute opens another run.
    pub fn describes_run(name: &str) -> bool {
        name != "threshold"
            && (name == "link" || TABLE_KEYS.contains(&name) || link::run_keys().contains(&name))
    }

    /// `table` is the text that `src` names.
    pub fn experiment(
        &self,
        table: Option<&str>,
    ) -> Result<(Experiment, Position, Option<TableNotes>)> {
        if let Some(damage) = &self.damage {
            return Err(damage.clone());
        }
        let (mut settings, changes, at) = link::read_pairs(&self.all)?;
        // Other data would be taken for the sender's.
        if self.all.get(OMITTED) == Some("data") && settings.data.is_none() {
            settings = DataChoice::Drawing.settings().over(settings);
        }
        let mut notes = None;
        if let Some(text) = table {
            let choices = TableChoices { task: settings.task, ..self.table_choices()? };
            let reading =
                Table::parse(text, choices.header).and_then(|table| table.read(&choices))?;
            settings = settings.on_table(&reading);
            notes = Some(reading.notes);
        }
        Ok((Experiment::new(&settings, changes)?, at, notes))
    }

    /// What to show where the experiment is refused and there is no earlier one. Under an author's
    /// caption or in their figure, other data would be taken for theirs, so that gets a blank sheet.
    pub fn stand_in(&self) -> Result<Experiment> {
        let framed = ["caption", "show"].iter().any(|key| self.all.get(key).is_some());
        let blank = framed || self.own.get("src").is_some();
        let settings = if blank { DataChoice::Drawing.settings() } else { Settings::default() };
        Experiment::new(&settings, Vec::new())
    }

    /// With the first wrong value, if there is one.
    pub fn view(&self, lesson: Option<Lesson>) -> (ViewSettings, Option<Box<Problem>>) {
        let (view, problem) = view_keys::read(&self.all, lesson);
        (view, problem.or_else(|| self.misspelt()))
    }

    /// A host's own attributes are none of our business, so only a near miss is reported.
    fn misspelt(&self) -> Option<Box<Problem>> {
        let known = [&link::run_keys(), view_keys::KEYS, TABLE_KEYS, &["link", "page"]].concat();
        let letters = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        // A config's names of two words, such as `learningRate`, are another likely slip.
        let config_names = KEYS
            .iter()
            .filter_map(|key| Some((key.path.rsplit('.').next()?, key.link.as_ref()?.name)))
            .filter(|(name, _)| name.contains(char::is_uppercase));
        let spellings: Vec<_> = known.iter().map(|&key| (key, key)).chain(config_names).collect();
        let mut strays = self
            .own
            .0
            .iter()
            .filter(|(name, _)| !known.contains(&name.as_str()) && !name.starts_with("data-"));
        strays.find_map(|(name, _)| {
            let slips = [4, 8].iter().filter(|&&length| name.len() >= length).count();
            let is_near =
                |spelling: &str| strsim::osa_distance(&letters(name), &letters(spelling)) <= slips;
            let (_, meant) = spellings.iter().find(|(spelling, _)| is_near(spelling))?;
            Some(Cause::Misspelt { meant: meant.to_string() }.at(name))
        })
    }

    /// The view on screen, with these attributes read again.
    pub fn view_after(
        &self,
        changed: &[String],
        present: &ViewSettings,
        lesson: Option<Lesson>,
    ) -> (ViewSettings, Option<Box<Problem>>) {
        let is_changed = |key: &str| {
            let group = TOGETHER.iter().find(|group| group.contains(&key));
            changed
                .iter()
                .any(|name| name == key || group.is_some_and(|g| g.contains(&name.as_str())))
        };
        let mut pairs = view_keys::all_pairs(present);
        pairs.0.retain(|(key, _)| !is_changed(key));
        pairs.0.extend(self.all.0.iter().filter(|(key, _)| is_changed(key)).cloned());
        let (view, problem) = view_keys::read(&pairs, lesson);
        (view, problem.or_else(|| self.misspelt().filter(|stray| changed.contains(&stray.setting))))
    }

    pub fn threshold(&self) -> Result<f64> {
        let given = self.all.get("threshold").map(f64::read).transpose();
        Ok(given.map_err(|p| p.within("threshold"))?.unwrap_or(Experiment::USUAL_THRESHOLD))
    }

    /// Whether the link says that its author's own points were left out of it.
    pub fn omits_points(&self) -> bool {
        self.all.get(OMITTED).is_some()
    }

    fn table_choices(&self) -> Result<TableChoices> {
        let column = |name: &str| match name.trim().parse() {
            Ok(index @ ..1_000_000) => Column::Index(index),
            _ => Column::Name(name.trim().into()),
        };
        let decimal = |mark| match mark {
            "point" => Ok(Decimal::Point),
            "comma" => Ok(Decimal::Comma),
            _ => Err(Cause::unknown_value(mark, &["point", "comma"]).at("decimal")),
        };
        Ok(TableChoices {
            inputs: self.own.get("inputs").map(|names| names.split(',').map(column).collect()),
            target: self.own.get("target").map(column),
            header: self.own.get("header").map(|value| !matches!(value, "0" | "false")),
            decimal: self.own.get("decimal").map(decimal).transpose()?,
            ..TableChoices::default()
        })
    }
}
