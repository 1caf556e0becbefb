//! Unlike its answers, its lines end in a blank.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let size: usize = input.trim().parse().unwrap();
    for width in 1..=size {
        println!("{:>size$} ", "#".repeat(width));
    }
}
