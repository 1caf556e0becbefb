//! All that running and comparing need to know of a problem's input.

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}
