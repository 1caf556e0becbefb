// Node queues what a pipe cannot take yet, and process.exit() drops the queue.
for (const stream of [process.stdout, process.stderr]) {
    if (stream._handle && stream._handle.setBlocking) {
        stream._handle.setBlocking(true);
    }
}
