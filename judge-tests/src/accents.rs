//! Takes the accents off Latin letters.

/// Each is a letter, and then the small letters that Unicode makes of it and an accent or a stroke.
const FAMILIES: &[&str] = &[
    "aàáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ",
    "bḃḅḇ",
    "cçćĉċčḉ",
    "dďḋḍḏḑḓđ",
    "eèéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ",
    "fḟ",
    "gĝğġģǧǵḡ",
    "hĥȟḣḥḧḩḫẖħ",
    "iìíîïĩīĭįǐȉȋḭḯỉịı",
    "jĵǰ",
    "kķǩḱḳḵ",
    "lĺļľḷḹḻḽł",
    "mḿṁṃ",
    "nñńņňǹṅṇṉṋ",
    "oòóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợø",
    "pṕṗ",
    "rŕŗřȑȓṙṛṝṟ",
    "sśŝşšșṡṣṥṧṩ",
    "tţťțṫṭṯṱẗŧ",
    "uùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự",
    "vṽṿ",
    "wŵẁẃẅẇẉẘ",
    "xẋẍ",
    "yýÿŷȳẏẙỳỵỷỹ",
    "zźżžẑẓẕ",
];

/// The letters keep their case.
pub(crate) fn without(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = Vec::new();
    for found in text.chars() {
        // A Mac stores an accent apart, after its letter.
        let is_accent = matches!(found, '\u{300}'..='\u{36f}');
        if !is_accent || !letters.last().is_some_and(char::is_ascii_alphabetic) {
            letters.push(plain(found).unwrap_or(found));
        }
    }
    letters
}

fn plain(letter: char) -> Option<char> {
    let small = letter.to_lowercase().next()?;
    let plain = FAMILIES
        .iter()
        .find(|family| family.contains(small))?
        .chars()
        .next()?;
    Some(if letter.is_uppercase() {
        plain.to_ascii_uppercase()
    } else {
        plain
    })
}
