#!/bin/sh
# Builds the judge if need be, and starts it in the caller's folder. Try --help.
script=$(readlink -f -- "$0") || exit 2
export JUDGE_CALLER_FOLDER="$PWD"
# Cargo adds its own folders to this list, so the judge puts the caller's value back.
unset JUDGE_CALLER_LIBRARIES
[ -z "${LD_LIBRARY_PATH+set}" ] || export JUDGE_CALLER_LIBRARIES="$LD_LIBRARY_PATH"
case ${CARGO_TARGET_DIR:-/} in
/*) ;;
*) CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;;
esac
# Cargo starts in the checkout, so a toolchain or settings in the caller's folder play no part.
cd -- "${script%/*/*}/judge-tests" || exit 2

# A setting that is not even TOML stops cargo before the judge can name it.
if ! workspace=$(cargo metadata --quiet --no-deps --format-version 1 2>&1); then
    cause=$(printf %s "$workspace" | tr -s '[:cntrl:] ' ' ')
    printf 'judge: cargo cannot read the workspace: %s\n' "$cause" >&2
    exit 2
fi
judge=${workspace##*'"target_directory":"'}
judge=${judge%%'"'*}/debug/judge
if [ ! -e "$judge" ] || [ -n "$(find src -name '*.rs' -newer "$judge")" ]; then
    echo 'judge: the judge is being built, which may take a minute' >&2
fi
exec cargo run --quiet --bin judge -- "$@"
