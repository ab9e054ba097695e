//! Blanks the file, line and column that Rust stores for each place that can panic.
//!
//! There are hundreds, nearly all of them for the checks that `traps` silences, and they add 3 KB
//! to the download. The other panics are told apart by their messages.

use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// A `core::panic::Location`: its file name's address and length, its line and its column.
const RECORD: usize = 16;

pub fn blank(module: &mut Module) {
    let ids: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for id in ids {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_within(&mut data.value, base as usize);
        }
    }
}

/// `bytes` are loaded at the address `base`.
fn blank_within(bytes: &mut [u8], base: usize) {
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|i| bytes[at + i])) as usize;
    let location = |at: usize| {
        let start = word(at).checked_sub(base)?;
        // The name is followed by a zero, which Rust's ordinary strings are not.
        let name = bytes.get(start..=start + word(at + 4))?;
        let is_path = name.ends_with(b".rs\0") && name.iter().filter(|&&b| b == 0).count() == 1;
        let is_place = (1..100_000).contains(&word(at + 8)) && (1..1000).contains(&word(at + 12));
        (is_path && is_place).then_some([at..at + RECORD, start..start + name.len()])
    };
    let records = (0..bytes.len().saturating_sub(RECORD - 1)).step_by(4);
    let found: Vec<_> = records.filter_map(location).flatten().collect();
    for range in found {
        bytes[range].fill(0);
    }
}
