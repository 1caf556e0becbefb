fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let count = 1 + seed % 100;
    let mut colours = Vec::new();
    for place in 1..=count {
        colours.push((1 + (seed + place * place) % 7).to_string());
    }
    println!("{count}\n{}", colours.join(" "));
}
