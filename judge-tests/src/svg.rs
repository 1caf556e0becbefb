//! A picture of a grid with a caption. It brings its own background, so any page will do.

/// The side of a cell, in pixels. Coordinates start at the grid's top left corner.
pub(crate) const CELL: usize = 24;
pub(crate) const INK: &str = "#1f2328";
const PAPER: &str = "#fbfaf7";
/// Leaves room for a row's number on the left.
const LEFT: usize = 44;
const MARGIN: usize = 14;

#[derive(Default)]
pub(crate) struct Svg(String);

impl Svg {
    /// One shape out of many pieces of path data, which keeps a large picture small.
    pub(crate) fn path(&mut self, style: &str, pieces: impl IntoIterator<Item = String>) {
        let data: String = pieces.into_iter().collect();
        if !data.is_empty() {
            self.0 += &format!("<path {style} d=\"{data}\"/>\n");
        }
    }

    /// Squares on the cells at (row, column), with a hairline between them.
    pub(crate) fn squares(&mut self, colour: &str, cells: impl Iterator<Item = (usize, usize)>) {
        let side = CELL - 2;
        let square = |(row, column)| {
            format!(
                "M{} {}h{side}v{side}h-{side}z",
                column * CELL + 1,
                row * CELL + 1
            )
        };
        self.path(&format!("fill=\"{colour}\""), cells.map(square));
    }

    /// Discs around the points (x, y): lines of no length with round ends.
    pub(crate) fn discs(&mut self, colour: &str, diameter: usize, centres: &[(usize, usize)]) {
        let style =
            format!("stroke=\"{colour}\" stroke-width=\"{diameter}\" stroke-linecap=\"round\"");
        self.path(&style, centres.iter().map(|(x, y)| format!("M{x} {y}h0")));
    }

    pub(crate) fn number_rows(&mut self, numbers: impl Iterator<Item = usize>) {
        for (row, number) in numbers.enumerate() {
            let y = row * CELL + 17;
            self.0 += &format!("<text x=\"-8\" y=\"{y}\" text-anchor=\"end\">{number}</text>\n");
        }
    }

    pub(crate) fn finish(mut self, rows: usize, columns: usize, caption: &[&str]) -> String {
        // A page shrinks a wide picture, so its caption starts larger.
        let font = (columns * CELL / 56).max(14);
        let (mut width, mut height) = (columns * CELL, rows * CELL);
        for line in caption {
            width = width.max(line.len() * font * 5 / 8);
            height += font * 3 / 2;
            self.0 += &format!("<text y=\"{height}\" font-size=\"{font}\">{line}</text>\n");
        }
        let (width, height) = (LEFT + width + MARGIN, MARGIN + height + font);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n\
             <g transform=\"translate({LEFT} {MARGIN})\" fill=\"{INK}\" \
             font-family=\"monospace\" font-size=\"14\">\n{}</g>\n</svg>\n",
            caption.join(" "),
            self.0
        )
    }
}

/// Every (row, column) of a grid.
pub(crate) fn grid(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}
