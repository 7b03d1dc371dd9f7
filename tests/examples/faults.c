// Loaded into `play`, this makes the file system misbehave in the way that FAULT names.
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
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
    if (is_fault("slow") && S_ISREG(status.st_mode)) {
        usleep(500000);
    }
    errno = EINVAL;
    return is_fault("folder") && S_ISDIR(status.st_mode) ? -1 : 0;
}

// A file system with no links, and no rename that refuses to replace. Those calls do not go through
// the C library, so the kernel is asked to refuse them.
__attribute__((constructor)) static void refuse_careful_renames(void) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_renameat2, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_linkat, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EINVAL),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (is_fault("rename")) {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
    }
}
