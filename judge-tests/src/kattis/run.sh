#!/bin/sh
# The judge calls this as `run INPUT ANSWER FEEDBACK_FOLDER/ <OUTPUT`, and takes status 42 for right
# and 43 for wrong. The checker is called as testlib's are.
output=$3/solution-output
cat >"$output" || exit 1
"$(dirname -- "$0")/checker" "$1" "$output" "$2" >"$3/judgemessage.txt" 2>&1
status=$?
rm -f -- "$output"
case $status in
0) exit 42 ;;
1 | 2) exit 43 ;;
*) exit 1 ;;
esac
