//! How each kind of value is written in a link.

use super::packing;
use crate::decimal;
use crate::experiment::{
    BatchSize, Inputs, LayerConfig, LayerWeights, PointEdit, Position, Rows, Switch, WeightEdit,
};
use crate::limits;
use crate::names::Named;
use crate::problem::{Cause, Expected, Result, at_most, exactly, whole};

pub trait Text: Sized {
    /// What goes between the items of a list of these.
    const SEPARATOR: char = ',';

    fn read(text: &str) -> Result<Self>;
    fn write(&self) -> String;
}

impl Text for f64 {
    fn read(text: &str) -> Result<Self> {
        decimal::read(text.trim())
            .ok_or_else(|| Cause::WrongType { expected: Expected::Number }.at(""))
    }

    fn write(&self) -> String {
        decimal::write(*self)
    }
}

impl Text for bool {
    fn read(text: &str) -> Result<Self> {
        match text.trim() {
            "" | "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(Cause::WrongType { expected: Expected::Boolean }.at("")),
        }
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

/// An option that a link holds by its name.
pub trait Word: Named {}

impl Word for crate::data::Task {}
impl Word for crate::experiment::DataKind {}
impl Word for crate::experiment::Lesson {}
impl Word for crate::net::Activation {}
impl Word for crate::net::Init {}
impl Word for crate::net::Loss {}
impl Word for crate::net::OptimizerName {}

impl<T: Word> Text for T {
    fn read(text: &str) -> Result<Self> {
        T::from_name(text.trim()).ok_or_else(|| Cause::unknown_value(text, T::NAMES).at(""))
    }

    fn write(&self) -> String {
        self.name().into()
    }
}

impl Text for String {
    fn read(text: &str) -> Result<Self> {
        Ok(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

/// Separators inside brackets, or after a backslash, belong to the item.
impl<T: Text> Text for Vec<T> {
    const SEPARATOR: char = if T::SEPARATOR == ',' { ';' } else { '/' };

    fn read(text: &str) -> Result<Self> {
        let items = split(text, T::SEPARATOR)?;
        let read =
            |(index, item): (usize, &String)| T::read(item).map_err(|p| p.within_item("", index));
        items.iter().enumerate().map(read).collect()
    }

    fn write(&self) -> String {
        join(self.iter().map(T::write).collect(), T::SEPARATOR)
    }
}

fn split(text: &str, separator: char) -> Result<Vec<String>> {
    let (mut items, mut item, mut depth) = (Vec::new(), String::new(), 0);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        depth += i32::from(character == '(') - i32::from(character == ')');
        match character {
            '\\' => item.extend(characters.next()),
            _ if character == separator && depth <= 0 => {
                items.push(std::mem::take(&mut item));
                at_most("", items.len(), limits::POINTS)?;
            }
            _ => item.push(character),
        }
    }
    items.extend((!text.is_empty()).then_some(item));
    Ok(items)
}

fn join(items: Vec<String>, separator: char) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text.extend((index > 0).then_some(separator));
        let special = |c: char| c == separator || matches!(c, '\\' | '(' | ')');
        let followed = || {
            split(&format!("{item}{separator}"), separator).is_ok_and(|parts| parts == [item, ""])
        };
        let safe = !item.contains(special)
            || (followed() && item.matches('(').count() == item.matches(')').count());
        for character in item.chars() {
            text.extend((!safe && special(character)).then_some('\\'));
            text.push(character);
        }
    }
    text
}

impl Text for BatchSize {
    fn read(text: &str) -> Result<Self> {
        if text.trim() == "full" { Ok(Self::Full) } else { f64::read(text).map(Self::Rows) }
    }

    fn write(&self) -> String {
        if let Self::Rows(rows) = self { rows.write() } else { "full".into() }
    }
}

/// `42`, or `42:3` for three batches into the next epoch.
impl Text for Position {
    fn read(text: &str) -> Result<Self> {
        let (epoch, batch) = text.split_once(':').unwrap_or((text, "0"));
        let count = |text, max| Ok::<_, Box<_>>(whole("", f64::read(text)?, 0, max)? as u32);
        Ok(Self {
            epoch: count(epoch, limits::EPOCHS as usize)?,
            batch: count(batch, limits::POINTS)?,
        })
    }

    fn write(&self) -> String {
        if self.batch == 0 {
            self.epoch.to_string()
        } else {
            format!("{}:{}", self.epoch, self.batch)
        }
    }
}

impl Text for Rows {
    fn read(text: &str) -> Result<Self> {
        Vec::read(text).map(Self::from)
    }

    fn write(&self) -> String {
        self.packed.get_or_init(|| packing::pack(self.values.write())).clone()
    }
}

/// Only the rows of `arrays`. A table is reduced to its points before it reaches a link.
impl Text for Inputs {
    fn read(text: &str) -> Result<Self> {
        Rows::read(text).map(Self::Rows)
    }

    fn write(&self) -> String {
        if let Self::Rows(rows) = self { rows.write() } else { String::new() }
    }
}

/// Its units. A link gives the activations under a key of their own.
impl Text for LayerConfig {
    fn read(text: &str) -> Result<Self> {
        f64::read(text).map(|units| Self { units, activation: None })
    }

    fn write(&self) -> String {
        self.units.write()
    }
}

/// A row for each neuron: its weights, and then its bias.
impl Text for LayerWeights {
    const SEPARATOR: char = '/';

    fn read(text: &str) -> Result<Self> {
        let neurons = Vec::<Vec<f64>>::read(text)?;
        let length = neurons.first().map_or(0, Vec::len);
        for (index, neuron) in neurons.iter().enumerate() {
            exactly("", neuron.len(), length).map_err(|problem| problem.within_item("", index))?;
        }
        let mut kernel: Vec<Vec<_>> =
            (0..length).map(|i| neurons.iter().map(|n| n[i]).collect()).collect();
        Ok(Self { bias: kernel.pop().unwrap_or_default(), kernel })
    }

    fn write(&self) -> String {
        let neuron = |unit: usize| {
            self.kernel.iter().chain([&self.bias]).map(|row| short(row[unit])).collect()
        };
        (0..self.bias.len()).map(neuron).collect::<Vec<Vec<f64>>>().write()
    }
}

/// A weight is an `f32`, which needs only half the digits.
fn short(weight: f64) -> f64 {
    decimal::shortened(weight as f32)
}

/// The leading whole numbers of a row, and the rest of it.
fn indices<const N: usize>(text: &str, rest: Option<usize>) -> Result<([usize; N], Vec<f64>)> {
    let mut row = Vec::<f64>::read(text)?;
    exactly("", row.len(), rest.map_or(row.len().max(N), |rest| N + rest))?;
    let mut indices = [0; N];
    for (index, value) in indices.iter_mut().zip(row.drain(..N)) {
        *index = whole("", value, 0, limits::POINTS)?;
    }
    Ok((indices, row))
}

impl Text for WeightEdit {
    const SEPARATOR: char = ';';

    fn read(text: &str) -> Result<Self> {
        let ([layer, unit, input], rest) = indices(text, Some(1))?;
        Ok(Self { layer, unit, input, value: rest[0] })
    }

    fn write(&self) -> String {
        vec![self.layer as f64, self.unit as f64, self.input as f64, short(self.value)].write()
    }
}

impl Text for Switch {
    const SEPARATOR: char = ';';

    fn read(text: &str) -> Result<Self> {
        let ([layer, unit, on], _) = indices(text, Some(0))?;
        Ok(Self { layer, unit, on: on > 0 })
    }

    fn write(&self) -> String {
        format!("{},{},{}", self.layer, self.unit, self.on.write())
    }
}

impl Text for PointEdit {
    const SEPARATOR: char = ';';

    fn read(text: &str) -> Result<Self> {
        indices(text, None).map(|([id], values)| Self { id, values })
    }

    fn write(&self) -> String {
        [&[self.id as f64], &self.values[..]].concat().write()
    }
}
