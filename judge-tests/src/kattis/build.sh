#!/bin/sh
cd -- "$(dirname -- "$0")" || exit 1
# DOMjudge builds where there is no /tmp.
export TMPDIR="$PWD"
# Its rustc may be older than the manifest's edition. There is one every three years.
edition=YEAR
while [ "$edition" -gt 2015 ] && ! rustc --edition="$edition" --print sysroot >/dev/null 2>&1; do
    edition=$((edition - 3))
done
rustc -O --edition="$edition" checker.rs
