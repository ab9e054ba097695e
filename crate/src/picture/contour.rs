//! Traces where a grid of values crosses zero, by marching squares.
//!
//! Lines stay open at the grid's edge, and each runs with the positive side on its left.

use super::buffers::Floats;
use crate::train::leaders;

/// `values` is row by row, top first. Cells that touch a NaN hold no line.
pub fn trace(values: &[f32], columns: usize, path: &mut Floats) {
    let rows = values.len() / columns;
    let field = Field { values, columns, rows };
    // Each crossing leads from the edge where a line enters a cell to the edge where it leaves.
    let mut links = Vec::new();
    for row in 0..rows - 1 {
        let (upper, lower) = values[row * columns..][..2 * columns].split_at(columns);
        let mut left = (upper[0] > 0.0, lower[0] > 0.0);
        for column in 1..columns {
            let right = (upper[column] > 0.0, lower[column] > 0.0);
            if left != right || left.0 != left.1 {
                field.link_cell(row * columns + column - 1, &mut links);
            }
            left = right;
        }
    }
    let mut exits: Vec<_> = links.iter().map(|&(from, to)| (to, from)).collect();
    exits.sort();
    links.sort();
    let find =
        |list: &[(u32, u32)], edge: u32| list.binary_search_by_key(&edge, |link| link.0).ok();

    // Open lines first, each from its true start; what is left are loops.
    let mut used = vec![false; links.len()];
    let starts = (0..links.len()).filter(|&i| find(&exits, links[i].0).is_none());
    for start in starts.chain(0..links.len()) {
        if used[start] {
            continue;
        }
        path.line_to(field.crossing(links[start].0));
        let mut next = Some(start);
        while let Some(index) = next.filter(|&index| !used[index]) {
            used[index] = true;
            path.line_to(field.crossing(links[index].1));
            next = find(&links, links[index].1);
        }
        path.lift();
    }
}

/// Edge `2 n` runs right from node `n`, and edge `2 n + 1` runs down from it.
struct Field<'a> {
    values: &'a [f32],
    columns: usize,
    rows: usize,
}

impl Field<'_> {
    fn link_cell(&self, node: usize, links: &mut Vec<(u32, u32)>) {
        let below = node + self.columns;
        // Anticlockwise from the top left. Edge i leads from corner i to corner i + 1.
        let corners = [node, below, below + 1, node + 1].map(|corner| self.values[corner]);
        let edges = [2 * node + 1, 2 * below, 2 * node + 3, 2 * node];
        let total: f32 = corners.iter().sum();
        if total.is_nan() {
            return;
        }
        let positive = |i: usize| corners[i % 4] > 0.0;
        for entry in (0..4).filter(|&i| positive(i) && !positive(i + 1)) {
            // At a saddle there are two ways out, and the middle of the cell decides.
            let order = if total > 0.0 { [1, 2, 3] } else { [3, 2, 1] };
            let exit = order
                .map(|step| entry + step)
                .into_iter()
                .find(|&i| !positive(i) && positive(i + 1));
            links.extend(exit.map(|exit| (edges[entry] as u32, edges[exit % 4] as u32)));
        }
    }

    fn crossing(&self, edge: u32) -> [f32; 2] {
        let (node, down) = (edge as usize / 2, edge % 2 == 1);
        let (from, to) =
            (self.values[node], self.values[node + if down { self.columns } else { 1 }]);
        let part = from / (from - to);
        let column = (node % self.columns) as f32 + if down { 0.0 } else { part };
        let row = (node / self.columns) as f32 + if down { part } else { 0.0 };
        [column / (self.columns - 1) as f32, 1.0 - row / (self.rows - 1) as f32]
    }
}

/// The boundaries between classes, given each class's score at each node.
///
/// Each is traced from both of its sides, unless `once` is set. That suits a dotted line, though
/// it leaves a gap of a cell where three classes meet.
pub fn class_boundaries(scores: &[&[f32]], columns: usize, once: bool) -> Floats {
    let mut path = Floats::default();
    let leaders: Vec<_> = (0..scores[0].len())
        .map(|node| leaders(scores.len(), |class| scores[class][node]))
        .collect();
    // The last class's edges are all shared with others.
    for class in 0..scores.len() - 1 {
        let lead = |(node, &(best, top, second)): (usize, &(usize, f32, f32))| {
            let rival = if best == class { second } else { top };
            let traced = once && scores[..class].iter().any(|earlier| earlier[node] == rival);
            if traced { f32::NAN } else { scores[class][node] - rival }
        };
        trace(&leaders.iter().enumerate().map(lead).collect::<Vec<_>>(), columns, &mut path);
    }
    path
}
