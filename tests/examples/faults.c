// Loaded into `play`, this makes the file system misbehave in the way that FAULT names.
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int is_fault(const char *name) { return strcmp(getenv("FAULT"), name) == 0; }

int fchmod(int file, mode_t mode) {
    errno = EPERM;
    return is_fault("mode") ? -1 : 0;
}

int fsync(int file) {
    struct stat status;
    fstat(file, &status);
    if (is_fault("signal") && S_ISREG(status.st_mode)) {
        kill(getpid(), SIGTERM);
        usleep(200000);
    }
    errno = EINVAL;
    return is_fault("folder") && S_ISDIR(status.st_mode) ? -1 : 0;
}
