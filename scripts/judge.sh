#!/bin/sh
# Builds the judge if need be, and starts it in the caller's folder. Try --help.
exec cargo run --quiet --manifest-path "$(dirname -- "$0")/../judge-tests/Cargo.toml" --bin judge -- "$@"
