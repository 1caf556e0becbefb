//! Its trailing blanks take the output past the 8 MiB that a package allows by default.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", "SIM   \n".repeat(input.trim().parse().unwrap()));
}
