#!/bin/sh
# Builds the judge if need be, and starts it in the caller's folder. Try --help.
script=$(readlink -f -- "$0") || exit 2
export JUDGE_CALLER_FOLDER="$PWD"
case ${CARGO_TARGET_DIR:-/} in
/*) ;;
*) CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;;
esac
# Cargo starts in the checkout, so a toolchain or settings in the caller's folder play no part.
cd -- "${script%/*/*}/judge-tests" || exit 2
exec cargo run --quiet --bin judge -- "$@"
