#!/bin/sh
# Compiles each problem's one file as a judge does, and runs it on its samples.
# The rules are those of cases/stored.rs, text.rs, judging/compare.rs, judging/further_answers.rs,
# judging/layout.rs and problems/manifest.rs in judge-tests/src/.
set -u
export LC_ALL=C
cr=$(printf '\r') ctrl_z=$(printf '\032')
script=$(readlink -f -- "$0") || exit 2
problems=${script%/*/*}/problems
# Where there is setsid, whatever a program starts can be ended with it.
setsid=$(command -v setsid)

stop() {
    printf 'run-samples: %s\n' "$1" >&2
    exit 2
}

# One line, in which a file's name cannot steer the terminal.
say() {
    printf '%-4s %s' "$1" "$2" | tr '[:cntrl:]' '?'
    echo
}

fail() {
    say "$1" "$2"
    failed=$((failed + 1))
}

# The first lines of a file under a title, cut to the given width and safe for a terminal.
excerpt() {
    echo "$1"
    head -n 10 "$2" | cut -c "1-$3" | tr -c ' -~\n' '?' | awk 1
}

# Shows a file under a title, if there is anything in it.
quote() {
    [ ! -s "$2" ] || excerpt "$1" "$2" 200 | sed 's/^/     /'
}

# Whether the file $1 starts with one of the hexadecimal patterns $2.
starts_with() {
    od -An -N3 -tx1 <"$1" | tr -d ' ' | grep -Eq "^($2)"
}

without_mark() {
    if starts_with "$1" efbbbf; then tail -c +4 <"$1"; else cat <"$1"; fi
}

# The file $1 as a program gets it: without a byte-order mark, a final Ctrl-Z, and every CR next to
# an LF. If it has no LF, each CR becomes one.
tidied() {
    if starts_with "$1" 'fffe|feff' || ! grep -q "[$cr$ctrl_z]" <"$1"; then
        without_mark "$1"
        return
    fi
    [ "$(wc -l <"$1")" -gt 0 ] && lone_cr='\r' || lone_cr='\n'
    # The x is taken off again. It keeps sed from changing a last line that has no line end.
    { without_mark "$1" && echo x; } |
        sed -e "\$s/${ctrl_z}x\$/x/" -e "s/$cr*\$//" -e "1!s/^$cr*//" |
        tr '\r' "$lone_cr" >"$scratch/tidied"
    head -c "$(($(wc -c <"$scratch/tidied") - 2))" <"$scratch/tidied"
}

has_layout() {
    tidied "$1" | tr '\000' '\001' | awk '
        { gsub(/[\r\f]/, "\t") }
        NF > 0 { lines++ }
        /^[^ \t]/ { at_margin = 1 }
        /^  +[^ \t]/ { has_indent = 1 }
        /[^ \t:=]   +[^ \t]/ || (/^ / && /[^ \t:=]  +[^ \t]/) { has_wide_gap = 1 }
        END { exit !(lines > 1 && (at_margin && has_indent || has_wide_gap)) }'
}

# Sets layout to the name of the first of the given inputs whose answer has one, or to nothing.
find_layout() {
    layout=''
    [ ! -e "$folder/checker.rs" ] || return 0
    for input; do
        if [ ! -d "$input" ] && find_answer "${input%.*}" && [ -f "$partner" ] &&
            [ -r "$partner" ] && has_layout "$partner"; then
            layout=${input##*/}
            return
        fi
    done
}

# Keeps what a judge compares of the file $1, up to the last line that has a word: the words of each
# line or, if $2 is not empty, the line up to its last word.
normalise() {
    tr '\000' '\001' <"$1" | awk -v blanks_count="${2:+yes}" '
        { line = $0; gsub(/[\r\f]/, " ") }
        NF == 0 { blank++; next }
        { for (; blank > 0; blank--) print "" }
        blanks_count == "" { $1 = $1; print; next }
        {
            end = length($0)
            while (substr($0, end, 1) ~ /[ \t]/) end--
            print substr(line, 1, end)
        }'
}

# Compiles the problem's file $1, alone, into the program $2.
compile() {
    cp "$folder/$1" "$scratch/main.rs" &&
        (cd "$scratch" && rustc -O ${edition:+"--edition=$edition"} main.rs -o "$2") && return
    fail FAIL "$problem does not compile: $1"
    return 1
}

end_program() {
    [ -s "$scratch/pid" ] || return 0
    read -r pid <"$scratch/pid"
    kill -9 "-$pid" "$pid" 2>/dev/null
    rm -f "$scratch/pid"
}

# Runs a command in a fresh folder on $scratch/input, for at most $1 seconds. Sets output to its
# output's file, and status to its exit status or to "late".
run() {
    [ "$cpu_seconds" = unlimited ] || awk "BEGIN { exit $cpu_seconds < $1 }" ||
        stop "a hard ulimit -t of $cpu_seconds s could end a program within its limit: lift it"
    rm -rf "$scratch/case"
    mkdir "$scratch/case" && cp "$scratch/input" "$scratch/stdin" || exit 2
    for copy in "$input_file" "$other_input_file"; do
        [ -z "$copy" ] || cp "$scratch/input" "$scratch/case/$copy" || exit 2
    done
    sleep "$1" >/dev/null 2>&1 &
    timer=$!
    shift
    (
        cd "$scratch/case" || exit
        # shellcheck disable=SC3045 # every sh has these, and a program can do without them
        ulimit -s 262144 || ulimit -s "$(ulimit -H -s)"
        ulimit -f 524288
        # shellcheck disable=SC3045 # as above
        ulimit -c 0
        ${setsid:+"$setsid"} "$@" <../stdin >../stdout 2>../stderr &
        echo $! >../pid
        wait $!
        status=$?
        kill -9 "$timer"
        exit "$status"
    ) 2>/dev/null &
    runner=$!
    wait "$timer" 2>/dev/null && late=late || late=''
    end_program
    wait "$runner"
    status=${late:-$?} timer=''
    output=$scratch/case/$output_file
    [ -f "$output" ] || output=$scratch/case/$other_output_file
    [ -f "$output" ] || output=$scratch/stdout
}

# Reports that the helper $1 has just failed on $2.
helper_fault() {
    [ "$status" = late ] && cause='it did not end' || cause="exit status $status"
    fail FAIL "$problem/$2: $1 failed: $cause"
    quote 'standard error:' "$scratch/stderr"
}

# Sets verdict by output and status, and writes any reason to $scratch/why. Fails if the checker
# does, and then reports that under the name $1.
find_verdict() {
    # As in the judge: four times the answer, in whole MiB.
    most=$(((4 * $(wc -c <"$scratch/answer") + 1048575) / 1048576 * 1048576))
    [ "$most" -gt 0 ] || most=1048576
    head -c "$((most + 1))" <"$output" >"$scratch/output"
    normalise "$scratch/output" "$layout" >"$scratch/actual"
    normalise "$scratch/answer" "$layout" >"$scratch/expected"
    : >"$scratch/why"
    verdict=WA
    if [ "$(wc -c <"$scratch/output")" -gt "$most" ]; then
        echo 'too much output' >"$scratch/why"
    elif [ "$status" = late ]; then
        verdict=TLE
    elif [ "$status" -ne 0 ]; then
        verdict=RE
        echo "exit status $status" >"$scratch/why"
    elif starts_with "$scratch/output" efbbbf; then
        echo 'the output starts with a byte-order mark' >"$scratch/why"
    elif [ -e "$folder/checker.rs" ]; then
        run "$helper_seconds" ../checker "$scratch/input" "$scratch/output" "$scratch/answer"
        case $status in
        0) verdict=AC ;;
        1 | 2) cat "$scratch/stdout" "$scratch/stderr" >"$scratch/why" ;;
        *)
            helper_fault checker.rs "$1"
            return 1
            ;;
        esac
    elif cmp -s "$scratch/expected" "$scratch/actual"; then
        verdict=AC
    elif [ -n "$layout" ]; then
        echo "The first difference is on line $(first_other_line)." >"$scratch/why"
        printf 'Here blanks count, since the answer of %s has a layout.\n' "$layout" >>"$scratch/why"
    fi
    return 0
}

# Runs the solver on the sample $1, which is in $scratch as input and answer.
judge() {
    run "$seconds" ../solver
    mv "$scratch/stderr" "$scratch/errors"
    find_verdict "$1" && report "$1"
}

# Sets verdict to that of the stored file $1 against the stored answer $2, which are $both.
judge_stored() {
    output=$scratch/stored status=0
    tidied "$1" >"$output"
    tidied "$2" >"$scratch/answer"
    find_verdict "$both"
}

# Sets verdict to AC if the file $1 and the sample's own answer each get that against the other.
compare_answers() {
    samples_layout=$layout
    [ -n "$layout" ] || ! has_layout "$1" || layout=${1##*/}
    judge_stored "$1" "$partner" && { [ "$verdict" != AC ] || judge_stored "$partner" "$1"; }
    compared=$? layout=$samples_layout
    return "$compared"
}

# Fails unless each of the given files, but for the sample's own answer, agrees with that.
check_further_answers() {
    failed_before=$failed
    for further; do
        if [ "$further" != "$partner" ] && is_candidate "$further" && check_answer "$further"; then
            both="${partner##*/} and ${further##*/}"
            compare_answers "$further" || return
            [ "$verdict" = AC ] ||
                fail FAIL "$problem/$both disagree: copy the true answer over the other file"
        fi
    done
    [ "$failed" = "$failed_before" ]
}

# Fails, and reports why, unless the file $1 can serve as an answer.
check_answer() {
    if [ ! -r "$1" ]; then
        fault='cannot be read'
    elif [ ! -f "$1" ]; then
        fault='is not a file'
    elif starts_with "$1" 'fffe|feff'; then
        fault='is UTF-16: save it as UTF-8'
    else
        return 0
    fi
    fail FAIL "$problem/${1##*/} $fault"
    return 1
}

# Prints the number of the first line that differs. A line that is missing is empty.
first_other_line() {
    ACTUAL=$scratch/actual awk '
        { found = ""; getline found <ENVIRON["ACTUAL"] }
        found "" != $0 "" { line = NR; exit }
        END {
            if (!line) {
                line = NR + 1
                while ((getline found <ENVIRON["ACTUAL"]) > 0 && found == "") line++
            }
            print line
        }' <"$scratch/expected"
}

report() {
    if [ "$verdict" = AC ]; then
        say AC "$problem/$1"
        passed=$((passed + 1))
        return
    fi
    fail "$verdict" "$problem/$1"
    excerpt expected "$scratch/expected" 30 >"$scratch/left"
    excerpt actual "$scratch/actual" 30 | paste "$scratch/left" - |
        awk -F '\t' '{ printf "     %-30s | %s\n", $1, $2 }'
    quote '' "$scratch/why" | sed 1d
    quote 'standard error:' "$scratch/errors"
    # Any other status means that iconv is missing.
    iconv -f UTF-8 -t UTF-16 <"$scratch/input" >/dev/null 2>&1
    [ $? -ne 1 ] || say '' 'The input is not UTF-8, which may be the cause: save the case as UTF-8.'
}

# Whether anything but a folder has that name.
is_candidate() {
    [ ! -d "$1" ] && { [ -e "$1" ] || [ -L "$1" ]; }
}

# Sets partner to the last of the given files that exists: of X.OUT and X.out, the second.
find_partner() {
    partner=''
    for candidate; do
        if is_candidate "$candidate"; then
            partner=$candidate
        fi
    done
    [ -n "$partner" ]
}

# Sets partner to the answer of the input whose path is $1 and an ending.
find_answer() {
    find_partner "$1".[sS][oO][lL] "$1".[aA][nN][sS] "$1".[oO][uU][tT]
}

# Judges the file $1 if it is an input, and otherwise sees that it has one.
check_file() {
    stem=${1%.*} name=${1##*/}
    case $name in
    *.[iI][nN]) ;;
    *.[oO][uU][tT] | *.[aA][nN][sS] | *.[sS][oO][lL])
        find_partner "$stem".[iI][nN] || fail FAIL "$problem/$name has no .in file"
        return
        ;;
    *)
        [ ! -e "$1" ] || others="$others $name"
        return
        ;;
    esac
    inputs=$((inputs + 1))
    if ! find_answer "$stem"; then
        fail FAIL "$problem/$name has no .out, .ans or .sol file"
    elif [ ! -r "$1" ] || [ ! -r "$partner" ]; then
        fail FAIL "$problem/$name or ${partner##*/} cannot be read"
    elif [ ! -f "$1" ]; then
        fail FAIL "$problem/$name is not a file"
    elif check_answer "$partner"; then
        ! starts_with "$1" 'fffe|feff' ||
            say warning: "$problem/$name is UTF-16: save it as UTF-8" >&2
        tidied "$1" >"$scratch/input"
        check_further_answers "$stem".[oO][uU][tT] "$stem".[aA][nN][sS] "$stem".[sS][oO][lL] ||
            return
        tidied "$partner" >"$scratch/answer"
        judge "${name%.*}"
    fi
}

# The positions of the arguments, by name and with numbers in numeric order.
in_order() {
    awk 'BEGIN {
        for (i = 1; i < ARGC; i++) {
            rest = ARGV[i]; key = ""; gsub(/[\t\n]/, " ", rest)
            while (match(rest, /[0-9]+/)) {
                zeros = substr("00000000000000000000", RLENGTH + 1)
                key = key substr(rest, 1, RSTART - 1) zeros substr(rest, RSTART, RLENGTH)
                rest = substr(rest, RSTART + RLENGTH)
            }
            printf "%s\t%9d\n", key rest, i
        }
    }' "$@" | sort | cut -f 2
}

# The generated cases are the judge's work. This only sees that the first can be made.
check_generator() {
    if [ ! -e "$folder/simulation.rs" ]; then
        fail FAIL "$problem: generator.rs needs a simulation.rs beside it"
        return
    fi
    compile generator.rs generator && compile simulation.rs simulation || return
    : >"$scratch/input"
    helper=generator.rs
    run "$helper_seconds" ../generator 1
    if [ "$status" = 0 ]; then
        mv "$output" "$scratch/input"
        helper=simulation.rs
        run "$helper_seconds" ../simulation
    fi
    [ "$status" = 0 ] || helper_fault "$helper" seed-1
}

# Prints the settings that the manifest on standard input gives, one a line: the seconds for a
# solution and for a helper, and two pairs of file names. Any warnings follow. On a fault it prints
# that and fails.
parse_settings() {
    PROBLEM=$problem awk -v ours=package.metadata.judge -v quotes="\"'" '
    function refuse(cause) { print "line " NR ": " cause; refused = 1; exit 1 }
    function other_form() { refuse("write the settings under [" ours "], one key a line") }
    function needs(wanted) { refuse(key " needs " wanted ", found `" value "`") }
    function trimmed(text) { gsub(/^[ \t\r]+|[ \t\r]+$/, "", text); return text }
    function squeezed(text) { gsub("[ \t" quotes "]", "", text); return text }
    function is_in_table(name) { return index(name ".", ours ".") == 1 }
    function is_digits(text) { return text ~ /^[0-9]+$/ && length(text) <= 9 }
    function without_comment(text,    at, found, open) {
        for (at = 1; at <= length(text); at++) {
            found = substr(text, at, 1)
            if (found == open) open = ""
            else if (open == "" && index(quotes, found)) open = found
            else if (open == "" && found == "#") return substr(text, 1, at - 1)
        }
        return text
    }
    function take_files(rest,    count, quote, end, name) {
        if (rest !~ /^\[.*\]$/) return 0
        file[1] = file[2] = file[3] = file[4] = ""
        for (rest = trimmed(substr(rest, 2, length(rest) - 2)); rest != ""; ) {
            quote = substr(rest, 1, 1); end = index(substr(rest, 2), quote)
            name = substr(rest, 2, end - 1); rest = trimmed(substr(rest, end + 2))
            if (!index(quotes, quote) || end < 2 || rest ~ /^[^,]/) return 0
            if (name ~ /^\.\.?$|\/|\\|[\001-\037\177]/) return 0
            file[++count] = name; rest = trimmed(substr(rest, 2))
        }
        return count == 0 || count == 2 && tolower(file[1]) != tolower(file[2])
    }
    BEGIN {
        limit = 1
        file[3] = tolower(ENVIRON["PROBLEM"]) ".in"; file[1] = toupper(file[3])
        file[4] = tolower(ENVIRON["PROBLEM"]) ".out"; file[2] = toupper(file[4])
    }
    { line = trimmed(without_comment($0)); equals = index(line "=", "=") }
    { key = trimmed(substr(line, 1, equals - 1)); value = trimmed(substr(line, equals + 1)) }
    line == "" { next }
    line ~ /^\[/ {
        table = squeezed(line); gsub(/\[|\]/, "", table)
        if (is_in_table(table) && (table != ours || line ~ /^\[\[/)) other_form()
        next
    }
    table != ours {
        key = (table == "" ? "" : table ".") squeezed(key)
        if (is_in_table(key) || key == "package.judge") other_form()
        if (key ~ /^package(\.metadata)?$/ && squeezed(value) ~ /[{,.]judge[=.]/) other_form()
        keys = "." key "=" (value ~ /^\{/ ? squeezed(value) : "")
        stray = keys ~ /[{,.]time-limit=/ ? "time" : keys ~ /[{,.]memory-limit=/ ? "memory" : ""
        if (stray != "" && line ~ /=/)
            warnings = warnings "line " NR ": " stray "-limit is ignored here: write it under [" ours "]\n"
        next
    }
    {
        gsub("^[" quotes "]+|[" quotes "]+$", "", key)
        if (seen[key]++) refuse(key " is set twice")
        if (key == "time-limit") {
            parts = split(value, part, "."); limit = value + 0
            if (parts > 2 || !is_digits(part[1]) || !is_digits(part[parts]) || limit == 0)
                needs("seconds above 0, such as 2.5")
        } else if (key == "memory-limit") {
            if (!is_digits(value) || value + 0 == 0) needs("whole MiB above 0, such as 256")
        } else if (key == "files") {
            if (!take_files(value)) needs("[] or two different file names with no path, on one line")
        } else refuse("unknown key `" key "`; the settings are time-limit, memory-limit and files")
    }
    END {
        if (refused) exit 1
        printf "%.3f\n%.3f\n", (limit > 1 ? 2 * limit : 2), (limit > 5 ? 2 * limit : 10)
        for (at = 1; at <= 4; at++) print file[at]
        printf "%s", warnings
    }'
}

read_settings() {
    manifest=$folder/Cargo.toml
    [ -e "$manifest" ] || manifest=/dev/null
    if ! without_mark "$manifest" | parse_settings >"$scratch/settings"; then
        fail FAIL "$problem/Cargo.toml, $(cat "$scratch/settings")"
        return 1
    fi
    {
        read -r seconds
        read -r helper_seconds
        IFS='' read -r input_file
        IFS='' read -r output_file
        IFS='' read -r other_input_file
        IFS='' read -r other_output_file
        while read -r warning; do
            say warning: "$problem/Cargo.toml, $warning" >&2
        done
    } <"$scratch/settings"
}

warn_of_other_languages() {
    for file in "$folder"/*.* "$folder"/wrong/*.*; do
        name=${file#"$folder"/}
        case ${name%.*} in
        checker | generator | simulation | wrong/*) ;;
        *) continue ;;
        esac
        case $(printf %s "${name##*.}" | tr '[:upper:]' '[:lower:]') in
        c | cc | cpp | cxx | c++ | py | py3 | java | js | pas)
            say warning: "$problem/$name is ignored: only Rust is used there" >&2
            ;;
        esac
    done
}

check_problem() {
    folder=$problems/$problem inputs=0 others=''
    read_settings || return
    warn_of_other_languages
    edition=$(sed -n "s/^[[:blank:]]*edition[[:blank:]]*=[[:blank:]]*[\"']\(....\).*/\1/p" \
        "$folder/Cargo.toml" 2>/dev/null | head -n 1)
    compile src/main.rs solver || return
    [ ! -e "$folder/checker.rs" ] || compile checker.rs checker || return
    find_layout "$folder"/samples/*.[iI][nN]
    set -- "$folder"/samples/*
    for position in $(in_order "$@"); do
        eval "file=\${$position}"
        # shellcheck disable=SC2154 # set just above
        [ -d "$file" ] || check_file "$file"
    done
    [ "$inputs" -gt 0 ] || fail FAIL "$problem has no samples${others:+; in no case:$others}"
    [ ! -e "$folder/generator.rs" ] || check_generator
}

# Sets problem to the one named $1, or else to the one whose folder is $1.
find_problem() {
    problem=$1
    case $1 in
    '' | .* | */*) ;;
    *) [ ! -d "$problems/$1" ] || return 0 ;;
    esac
    for folder in "$problems"/*/; do
        if [ -d "$1" ] && [ "$(readlink -f -- "$folder")" = "$(readlink -f -- "$1")" ]; then
            problem=$(basename "$folder")
            return
        fi
    done
    stop "unknown problem '$1'; known:$known"
}

known=''
for folder in "$problems"/*/; do
    [ ! -d "$folder" ] || known="$known $(basename "$folder")"
done
for word; do
    if [ "$word" = --help ]; then
        echo "usage: run-samples.sh [PROBLEM...]"
        echo "Runs the samples of the given problems, or of all:$known"
        echo "Status: 0 all passed, 1 any failed or none found, 2 wrong call."
        exit
    fi
    find_problem "$word"
    shift
    set -- "$@" "$problem"
done
if [ $# -eq 0 ]; then
    for folder in "$problems"/*/; do
        [ ! -d "$folder" ] || set -- "$@" "$(basename "$folder")"
    done
fi
command -v rustc >/dev/null || stop 'rustc is not on the PATH'
# shellcheck disable=SC3045 # every sh has this
cpu_seconds=$(ulimit -H -t) && ulimit -S -t "$cpu_seconds"
for flag in -v -d; do
    # shellcheck disable=SC3045 # as above, and a program can do without them
    ulimit -S "$flag" "$(ulimit -H "$flag")"
done 2>/dev/null

scratch=$(mktemp -d) && scratch=$(readlink -f -- "$scratch") || exit 2
passed=0 failed=0 timer=''
trap 'end_program; kill -9 $timer 2>/dev/null; wait; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT PIPE TERM
printf '#!/bin/sh\n' >"$scratch/empty" && chmod +x "$scratch/empty" || exit 2
"$scratch/empty" 2>/dev/null ||
    stop "no program can start in '${scratch%/*}', which may be mounted noexec: set TMPDIR to another folder"
for problem; do
    check_problem
done
[ $# -gt 0 ] || fail FAIL 'no samples found'
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
