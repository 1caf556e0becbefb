//! Like its answers, its output has no final line end.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let size: usize = input.trim().parse().unwrap();
    let mut steps = Vec::new();
    for width in 1..=size {
        steps.push(format!("{:>size$}", "#".repeat(width)));
    }
    print!("{}", steps.join("\n"));
}
