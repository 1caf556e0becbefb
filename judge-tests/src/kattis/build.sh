#!/bin/sh
cd -- "$(dirname -- "$0")" && rustc -O --edition=YEAR checker.rs
