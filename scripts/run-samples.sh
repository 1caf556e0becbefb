#!/bin/sh
# Compiles each problem's one file as a judge does, and runs it on its samples.
set -u
export LC_ALL=C
seconds=2
problems=$(CDPATH='' cd -- "$(dirname -- "$0")/../problems" && pwd) || exit 2

stop() {
    printf 'run-samples: %s\n' "$1" >&2
    exit 2
}

# Keeps what a judge compares: the words of each line, up to the last line that has any.
normalise() {
    tr '\r\t\000' '  ?' <"$1" | awk -v mark="$(printf '\357\273\277')" '
        NR == 1 && index($0, mark) == 1 { $0 = substr($0, 4) }
        NF == 0 { blank++; next }
        { for (; blank > 0; blank--) print ""; $1 = $1; print }'
}

# The first lines of a file under a title, cut to the given width and safe for a terminal.
excerpt() {
    echo "$1"
    head -n 10 "$2" | cut -c "1-$3" | tr -c '[:print:]\n' '?'
}

# Runs the solver on the input $1 in a fresh folder, and sets verdict.
judge() {
    rm -rf "$scratch/case" "$scratch/late"
    mkdir "$scratch/case" && cp "$1" "$scratch/case/$stem.IN" || exit 2
    (cd "$scratch/case" && ulimit -f 2048 && exec ../solver) \
        <"$1" >"$scratch/stdout" 2>"$scratch/stderr" &
    solver=$!
    (sleep "$seconds" && : >"$scratch/late" && kill -9 "$solver") >/dev/null 2>&1 &
    watchdog=$!
    wait "$solver" 2>/dev/null
    status=$?
    kill -9 "$watchdog" 2>/dev/null
    wait "$watchdog" 2>/dev/null
    solver='' watchdog=''

    output=$scratch/case/$stem.OUT
    [ -f "$output" ] || output=$scratch/stdout
    normalise "$output" >"$scratch/actual"
    normalise "${1%.in}.out" >"$scratch/expected"
    if [ -f "$scratch/late" ]; then
        verdict=TLE
    elif [ "$status" -gt 128 ] && [ "$(kill -l "$status" 2>/dev/null)" = XFSZ ]; then
        verdict=WA # it printed without end
    elif [ "$status" -ne 0 ]; then
        verdict=RE
    elif cmp -s "$scratch/expected" "$scratch/actual"; then
        verdict=AC
    else
        verdict=WA
    fi
}

explain() {
    excerpt expected "$scratch/expected" 30 >"$scratch/left"
    excerpt actual "$scratch/actual" 30 | paste "$scratch/left" - |
        awk -F '\t' '{ printf "     %-30s | %s\n", $1, $2 }'
    [ "$verdict" != RE ] || echo "     exit status $status"
    [ ! -s "$scratch/stderr" ] ||
        excerpt 'standard error:' "$scratch/stderr" 200 | awk '{ print "     " $0 }'
}

fail() {
    printf '%-4s %s\n' "$1" "$2"
    failed=$((failed + 1))
}

check_problem() {
    stem=$(printf %s "$1" | tr '[:lower:]' '[:upper:]')
    if ! rustc -O -o "$scratch/solver" "$problems/$1/src/main.rs"; then
        fail FAIL "$1 does not compile"
        return
    fi
    for input in "$problems/$1"/samples/*.in; do
        name=$1/$(basename "$input" .in)
        if [ ! -f "$input" ]; then
            fail FAIL "$1 has no samples"
        elif [ ! -f "${input%.in}.out" ]; then
            fail FAIL "$name has no .out file"
        elif judge "$input" && [ "$verdict" = AC ]; then
            printf 'AC   %s\n' "$name"
            passed=$((passed + 1))
        else
            fail "$verdict" "$name"
            explain
        fi
    done
}

known=''
for folder in "$problems"/*/; do
    [ ! -d "$folder" ] || known="$known $(basename "$folder")"
done
for problem; do
    case $problem in
    --help)
        echo "usage: run-samples.sh [PROBLEM...]"
        echo "Runs the samples of the given problems, or of all:$known"
        echo "Status: 0 all passed, 1 any failed or none found, 2 wrong call."
        exit
        ;;
    '' | .* | */*) ;;
    *) [ ! -d "$problems/$problem" ] || continue ;;
    esac
    stop "unknown problem '$problem'; known:$known"
done
if [ $# -eq 0 ]; then
    for folder in "$problems"/*/; do
        [ ! -d "$folder" ] || set -- "$@" "$(basename "$folder")"
    done
fi
command -v rustc >/dev/null || stop 'rustc is not on the PATH'

scratch=$(mktemp -d) || exit 2
passed=0 failed=0 solver='' watchdog=''
trap 'kill -9 $solver $watchdog 2>/dev/null; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT PIPE TERM
for problem; do
    check_problem "$problem"
done
[ $# -gt 0 ] || fail FAIL 'no samples found'
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
