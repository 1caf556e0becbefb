//! A colony's history, a row a generation.

use super::next_generation;
use crate::problems::built_in::Drawing;
use crate::svg::{self, Svg};

pub(crate) fn draw(colony: &[bool]) -> Drawing {
    let (rows, ending) = history(colony);
    let digits = (rows.len() - 1).to_string().len();
    let mut text = String::new();
    for (generation, row) in rows.iter().enumerate() {
        let cells: String = row
            .iter()
            .map(|&alive| if alive { '#' } else { '.' })
            .collect();
        text += &format!("{generation:digits$} {cells}\n");
    }
    text += &format!("{ending}\n");

    let mut picture = Svg::default();
    let cells = || svg::grid(rows.len(), colony.len());
    picture.squares("#e4e1d8", cells().filter(|&(row, cell)| !rows[row][cell]));
    picture.squares("#14683a", cells().filter(|&(row, cell)| rows[row][cell]));
    picture.number_rows(0..rows.len());
    let svg = picture.finish(rows.len(), colony.len(), &[&ending]);
    Drawing { text, svg }
}

/// The generations worth drawing, and why there are no more.
fn history(colony: &[bool]) -> (Vec<Vec<bool>>, String) {
    let mut rows = vec![colony.to_vec()];
    loop {
        let last = rows.len() - 1;
        let next = next_generation(&rows[last]);
        let ending = if next == rows[last] {
            format!("Generation {last} is stable. Answer: DA {last}")
        } else if let Some(earlier) = rows[..last].iter().position(|row| *row == rows[last]) {
            format!("Generation {last} repeats generation {earlier}. Answer: NU")
        } else if last == colony.len() {
            format!("Still changing after N = {last} generations. Answer: NU")
        } else {
            rows.push(next);
            continue;
        };
        return (rows, ending);
    }
}
