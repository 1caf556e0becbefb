// Node queues what a pipe cannot take yet, and process.exit() drops the queue.
for (const stream of [process.stdout, process.stderr]) {
    if (stream._handle && stream._handle.setBlocking) {
        stream._handle.setBlocking(true);
    }
}

// Confined, setting times always reports success. A usual way to touch a file makes it only on failure.
const fs = require("fs");
const { utimesSync } = fs;
fs.utimesSync = (path, ...times) => {
    fs.statSync(path);
    utimesSync(path, ...times);
};
