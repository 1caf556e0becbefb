//! What a problem's `Cargo.toml` says. This is no TOML parser: it reads a few keys, one a line.
//! `scripts/run-samples.sh` follows the same rules.

use crate::files;
use crate::running::fresh_folder::FileNames;
use crate::text::without_mark;
use std::path::Path;
use std::time::Duration;

const TABLE: &str = "package.metadata.judge";
const QUOTES: [char; 2] = ['"', '\''];
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);
/// Kattis's default.
const DEFAULT_MEMORY_MEBIBYTES: u64 = 2048;
/// Enough for any limit, and too few to overflow.
const MOST_DIGITS: usize = 9;

pub(crate) struct Settings {
    pub time_limit: Duration,
    pub memory_mebibytes: u64,
    pub files: FileNames,
    /// One for each line that seems to set a limit, and does not.
    pub warnings: Vec<String>,
}

/// The edition that a folder's manifest names.
pub(crate) fn edition(folder: &Path) -> Option<String> {
    for line in files::read_text(&folder.join("Cargo.toml")).ok()?.lines() {
        let (key, value) = line.split_once('=').unwrap_or_default();
        let quoted = value.trim().strip_prefix(QUOTES);
        if key.trim() == "edition" && quoted.is_some() {
            return Some(quoted?.get(..4)?.into());
        }
    }
    None
}

/// `name` is the problem's.
pub(crate) fn settings(name: &str, folder: &Path) -> Result<Settings, String> {
    let path = folder.join("Cargo.toml");
    if !path.exists() {
        return Ok(Settings::default_for(name));
    }
    files::require_file(&path)?;
    let bytes = files::read(&path)?;
    parse(name, &path, &String::from_utf8_lossy(without_mark(&bytes)))
}

/// `path` is for the messages.
fn parse(name: &str, path: &Path, manifest: &str) -> Result<Settings, String> {
    let mut settings = Settings::default_for(name);
    let mut table = String::new();
    let mut keys = Vec::new();
    for (number, line) in (1..).zip(manifest.lines()) {
        let line = without_comment(line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        let fault = |cause: &str| format!("{path:?}, line {number}: {cause}");
        let other_form = || {
            fault(&format!(
                "write the settings under [{TABLE}], one key a line"
            ))
        };
        if line.starts_with('[') {
            table = squeezed(line).replace(['[', ']'], "");
            if is_in_table(&table) && (table != TABLE || line.starts_with("[[")) {
                return Err(other_form());
            }
        } else if table == TABLE {
            let (key, value) = line.split_once('=').unwrap_or((line, ""));
            let key = key.trim_ascii().trim_matches(QUOTES);
            if keys.contains(&key.to_owned()) {
                return Err(fault(&format!("{key} is set twice")));
            }
            keys.push(key.into());
            settings
                .set(key, value.trim_ascii())
                .map_err(|cause| fault(&cause))?;
        } else if sets_table_from_outside(&table, line) {
            return Err(other_form());
        } else if let Some(key) = limit_in(line) {
            let cause = format!("{key} is ignored here: write it under [{TABLE}]");
            settings.warnings.push(fault(&cause));
        }
    }
    Ok(settings)
}

impl Settings {
    pub(crate) fn default_for(name: &str) -> Settings {
        let mut files = FileNames::default();
        let (upper, lower) = (name.to_ascii_uppercase(), name.to_ascii_lowercase());
        files.add(&format!("{upper}.IN"), &format!("{upper}.OUT"));
        files.add(&format!("{lower}.in"), &format!("{lower}.out"));
        Settings {
            time_limit: DEFAULT_TIME_LIMIT,
            memory_mebibytes: DEFAULT_MEMORY_MEBIBYTES,
            files,
            warnings: Vec::new(),
        }
    }

    /// For a problem with no folder, which cannot say how its statement spells the files.
    pub(crate) fn for_bare(name: &str) -> Settings {
        let mut settings = Settings::default_for(name);
        let (upper, lower) = (name.to_ascii_uppercase(), name.to_ascii_lowercase());
        let files = &mut settings.files;
        files.add(&format!("{upper}.in"), &format!("{upper}.out"));
        files.add(&format!("{lower}.IN"), &format!("{lower}.OUT"));
        for stem in [upper, lower] {
            files
                .inputs
                .extend([format!("{stem}.inp"), format!("{stem}.INP")]);
        }
        settings
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let needs = |wanted: &str| format!("{key} needs {wanted}, found `{value}`");
        match key {
            "time-limit" => {
                self.time_limit = seconds(value).ok_or(needs("seconds above 0, such as 2.5"))?;
            }
            "memory-limit" => {
                let mebibytes = whole_number(value).filter(|&number| number > 0);
                self.memory_mebibytes = mebibytes.ok_or(needs("whole MiB above 0, such as 256"))?;
            }
            "files" => {
                let wanted = "[] or two different file names with no path, on one line";
                self.files = file_names(value).ok_or(needs(wanted))?;
            }
            _ => {
                let known = "time-limit, memory-limit and files";
                return Err(format!("unknown key `{key}`; the settings are {known}"));
            }
        }
        Ok(())
    }
}

fn without_comment(line: &str) -> &str {
    let mut open_quote = None;
    for (at, found) in line.char_indices() {
        if open_quote == Some(found) {
            open_quote = None;
        } else if open_quote.is_none() && QUOTES.contains(&found) {
            open_quote = Some(found);
        } else if open_quote.is_none() && found == '#' {
            return &line[..at];
        }
    }
    line
}

/// Without the blanks and quotes that TOML allows around the parts of a key.
fn squeezed(text: &str) -> String {
    text.replace([' ', '\t', '"', '\''], "")
}

fn is_in_table(key: &str) -> bool {
    format!("{key}.").starts_with(&format!("{TABLE}."))
}

/// Cargo takes a dotted key or an inline table too, so these must not pass unseen.
fn sets_table_from_outside(table: &str, line: &str) -> bool {
    let line = squeezed(line);
    let (key, value) = line.split_once('=').unwrap_or_default();
    let key = format!("{table}.{key}");
    match key.trim_start_matches('.') {
        "package" | "package.metadata" => {
            let signs = [
                "{judge=", "{judge.", ",judge=", ",judge.", ".judge=", ".judge.",
            ];
            signs.iter().any(|sign| value.contains(sign))
        }
        // The second line of an inline table that has several.
        "package.judge" => true,
        key => is_in_table(key),
    }
}

/// The limit that a line sets, by a plain key, by a dotted one or in an inline table.
fn limit_in(line: &str) -> Option<&'static str> {
    let line = squeezed(line);
    let (key, value) = line.split_once('=')?;
    let mut keys = format!(".{key}=");
    if value.starts_with('{') {
        keys += &value.replace(['{', ','], ".");
    }
    let limits = ["time-limit", "memory-limit"];
    limits
        .into_iter()
        .find(|limit| keys.contains(&format!(".{limit}=")))
}

fn is_digits(text: &str) -> bool {
    (1..=MOST_DIGITS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn whole_number(value: &str) -> Option<u64> {
    if is_digits(value) {
        value.parse().ok()
    } else {
        None
    }
}

fn seconds(value: &str) -> Option<Duration> {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, "0"));
    if !is_digits(whole) || !is_digits(fraction) {
        return None;
    }
    let limit = Duration::from_secs_f64(value.parse().ok()?);
    if limit.is_zero() { None } else { Some(limit) }
}

fn file_names(value: &str) -> Option<FileNames> {
    let mut rest = value.strip_prefix('[')?.strip_suffix(']')?.trim_ascii();
    let mut names = Vec::new();
    while let Some(quote) = rest.chars().next() {
        let (name, after) = rest.strip_prefix(QUOTES)?.split_once(quote)?;
        let is_path = name.contains(['/', '\\']) || matches!(name, "" | "." | "..");
        if is_path || name.contains(|found: char| found.is_ascii_control()) {
            return None;
        }
        names.push(name);
        rest = after.trim_ascii();
        if !rest.is_empty() {
            rest = rest.strip_prefix(',')?.trim_ascii();
        }
    }
    let mut files = FileNames::default();
    match names[..] {
        [] => {}
        [input, output] if !input.eq_ignore_ascii_case(output) => files.add(input, output),
        _ => return None,
    }
    Some(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::folders::folder_of;

    fn read(manifest: &str) -> Settings {
        parse("sum", "Cargo.toml".as_ref(), manifest).unwrap()
    }

    #[test]
    fn the_limits_are_read_from_their_table_alone() {
        for (manifest, seconds, mebibytes) in [
            ("", 1.0, 2048),
            ("[package.metadata.judge]\ntime-limit = 2.5", 2.5, 2048),
            ("[ package.metadata.'judge' ]\n'memory-limit'=9#8", 1.0, 9),
            ("[package.metadata.judge]\n# time-limit = 2", 1.0, 2048),
            ("[package.metadata.judge]\n[a]\ntime-limit = 2", 1.0, 2048),
        ] {
            let settings = read(manifest);
            assert_eq!(settings.time_limit.as_secs_f64(), seconds, "{manifest}");
            assert_eq!(settings.memory_mebibytes, mebibytes, "{manifest}");
        }
    }

    #[test]
    fn our_problems_have_their_statements_files() {
        let files = |name| settings(name, &folder_of(name)).unwrap().files;
        assert_eq!(files("colonie").inputs, ["COLONIE.IN", "colonie.in"]);
        assert_eq!(files("colonie").outputs, ["COLONIE.OUT", "colonie.out"]);
        assert_eq!(files("jogo-tabuleiro").all().count(), 0);
    }

    #[test]
    fn what_looks_like_a_limit() {
        for (line, limit) in [
            ("time-limit = 3", Some("time-limit")),
            ("\"memory-limit\"=3", Some("memory-limit")),
            ("Judge.time-limit = 3", Some("time-limit")),
            ("a = { b = 1, memory-limit = 3 }", Some("memory-limit")),
            ("my-time-limit = 3", None),
            ("description = \"Sums, time-limit = 3\"", None),
        ] {
            assert_eq!(limit_in(line), limit, "{line}");
        }
    }
}
