// std::filesystem creates a copy without the right to read it, and then sets its mode. Confined, that
// has no effect. These replace the C library's functions, so that a new file can always be read.
#ifdef __linux__
const int in_own_folder = -100; // AT_FDCWD
const unsigned owner_reads = 0400;

extern "C" int openat(int folder, const char *path, int flags, ...);

extern "C" __attribute__((weak)) int open(const char *path, int flags, unsigned mode) {
    return openat(in_own_folder, path, flags, mode | owner_reads);
}

extern "C" __attribute__((weak)) int open64(const char *path, int flags, unsigned mode) {
    return openat(in_own_folder, path, flags, mode | owner_reads);
}
#endif
