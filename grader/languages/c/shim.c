/* Linked into every compiled submission. It does for C and C++ what child/python/console.py and
 * child/python/crashes.py do for Python, and writes the same events. That needs glibc. */
#define _GNU_SOURCE
#include <stdio.h>

#ifdef __linux__
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);
#endif

#ifdef __GLIBC__
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Only reserved or unlikely names are used, since the student's own would take their place:
 * a variable named `write` is common, and so is a home-made `strcmp`. */
int __open(const char *path, int flags, ...), __close(int fd), __dup2(int fd, int target);
ssize_t __read(int fd, void *buffer, size_t size);
long __lseek(int fd, long offset, int whence);
int __sigaction(int number, const struct sigaction *action, struct sigaction *old);

enum { REPORT_FD = 99, EVENTS_FOR_DISPLAY = 200 };

/* std::cout and std::ostream::flush, where the program has them. */
extern void *_ZSt4cout __attribute__((weak));
extern void *_ZNSo5flushEv(void *) __attribute__((weak));

static FILE *paced_stdin;
static int is_terminal, looks_ahead, in_conversation, may_wait, stack_filling;
static uintptr_t stack_top;

static void note_read(long input_offset) {
    static long last_offset, events;
    if (&_ZSt4cout && _ZSt4cout && _ZNSo5flushEv) _ZNSo5flushEv(&_ZSt4cout);
    fflush(stdout);
    long offset = __lseek(1, 0, SEEK_CUR);
    if (offset >= 0 && (in_conversation || offset != last_offset || ++events < EVENTS_FOR_DISPLAY))
        dprintf(REPORT_FD, "\n[\"read\",%ld,%ld]", last_offset = offset, input_offset);
}

/* Read as from a terminal, which never gives more than a line. */
static ssize_t read_line(void *unused, char *buffer, size_t size) {
    static long begun_line = -1;
    long length = __read(0, buffer, size < 4096 ? size : 4096);
    int is_rest_of_line = begun_line >= 0;
    if (is_rest_of_line) note_read(begun_line);
    begun_line = -1;
    if (length == 0 && in_conversation) {
        note_read(__lseek(0, 0, SEEK_CUR));
        if (may_wait) _exit(0);
        in_conversation = 0; /* A loop that misses the end would flood the report. */
    }
    if (length <= 0) return length;
    long line = 1, blanks = 0;
    while (line < length && buffer[line - 1] != '\n') line++;
    while (blanks < line && (unsigned char)buffer[blanks] <= ' ') blanks++;
    int is_new_value = (blanks < line || in_conversation) && !is_rest_of_line;
    /* scanf("%d\n") looks at the next line before its prompt is printed. Such a program gets the
     * first character alone, and has really taken the line only when it asks for the rest. */
    if (is_new_value && looks_ahead) line = blanks + 1;
    long position = __lseek(0, line - length, SEEK_CUR);
    if (position < 0) return length;
    if (is_new_value && looks_ahead) begun_line = position - line;
    else if (is_new_value) note_read(position - line);
    return line;
}

/* A terminal cannot seek, so rewind(stdin) is a common way to skip the rest of a line. */
static int seek_input(void *unused, off64_t *offset, int whence) {
    if (is_terminal) return errno = ESPIPE, -1;
    *offset = __lseek(0, *offset, whence);
    return *offset < 0 ? -1 : 0;
}

/* std::cin comes here after sync_with_stdio(false). */
__attribute__((weak)) ssize_t read(int fd, void *buffer, size_t size) {
    if (fd != 0 || !paced_stdin) return __read(fd, buffer, size);
    if (size == BUFSIZ - 1) return read_line(NULL, buffer, size); /* libstdc++'s buffer */
    if (in_conversation) return read_line(NULL, buffer, size);
    long length = __read(0, buffer, size);
    if (length > 0) note_read(0);
    return length;
}

static void explain_fault(int number, siginfo_t *fault, void *context) {
    struct rlimit stack;
    uintptr_t address = (uintptr_t)fault->si_addr;
    getrlimit(RLIMIT_STACK, &stack);
    int overflow = address < stack_top && stack_top - address < stack.rlim_cur * 2;
    const char *kind = overflow ? "StackOverflow" : address < 65536 && fault->si_code > 0
        && fault->si_code != SI_KERNEL ? "NullPointer" : "BadAddress";
    dprintf(REPORT_FD, "\n[\"crash\",\"main\",[\"%s\"],\"\",[]]", kind);
    raise(number);
}

static int starts_with(const char *text, const char *start) {
    while (*start && *start == *text) start++, text++;
    return !*start;
}

static void start(int count, char **arguments, char **environment) {
    static char signal_stack[65536];
    stack_top = (uintptr_t)arguments;
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    struct sigaction action = {.sa_sigaction = explain_fault};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    __sigaction(SIGSEGV, &action, NULL);
    for (; *environment; environment++)
        if (starts_with(*environment, "PACED_INPUT=")) {
            is_terminal = starts_with(*environment, "PACED_INPUT=terminal");
            cookie_io_functions_t functions = {.read = read_line, .seek = seek_input};
            stdin = paced_stdin = fopencookie(NULL, "r", functions);
            stdin->_fileno = 0;
        } else if (starts_with(*environment, "LOOKS_AHEAD=")) {
            looks_ahead = 1;
        } else if (starts_with(*environment, "CONVERSATION=")) {
            in_conversation = 1;
            may_wait = starts_with(*environment, "CONVERSATION=may_wait");
        } else if (starts_with(*environment, "STACK_FILLING=")) {
            stack_filling = starts_with(*environment, "STACK_FILLING=junk") ? 0x1A5 : 0x100;
        }
}

__attribute__((noinline)) static void fill_stack(void) {
    volatile long below[8192];
    for (int i = 0; i < 8192; i++) below[i] = (unsigned char)stack_filling * (~0UL / 255);
}

/* For a compiler that cannot zero locals: at least main finds no traces of the start-up. */
__attribute__((constructor)) static void before_main(void) {
    if (stack_filling) fill_stack();
}

/* glibc's own makes its file in /tmp, which is closed. */
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int fd = mkostemp(name, 0);
    if (fd < 0) return NULL;
    unlinkat(AT_FDCWD, name, 0);
    return fdopen(fd, "w+");
}

__attribute__((weak)) FILE *tmpfile64(void) { return tmpfile(); }

/* Earlier than a constructor, because the C++ library takes hold of stdin in its own. */
__attribute__((section(".preinit_array"), used))
static void (*const before_all)(int, char **, char **) = start;

/* glibc cannot reopen a stream made by fopencookie. */
FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    if (stream != paced_stdin) return __real_freopen(path, mode, stream);
    if (!path) return stream;
    int fd = __open(path, O_RDONLY);
    if (fd < 0) return NULL;
    is_terminal = in_conversation = may_wait = 0;
    fflush(stream);
    clearerr(stream);
    if (fd) __dup2(fd, 0), __close(fd);
    __close(REPORT_FD); /* What follows is a file, not a dialogue. */
    return stream;
}
#elif defined __linux__
FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    return __real_freopen(path, mode, stream);
}
#endif

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

/* Lines end as they do on the teacher's machine. */
__attribute__((constructor)) static void keep_line_ends(void) { _setmode(1, _O_BINARY); }
#endif

#ifdef __linux__
FILE *__wrap_freopen64(const char *path, const char *mode, FILE *stream) {
    return __wrap_freopen(path, mode, stream);
}

/* Chance falls the same way in every run, as in running/child/python/chance.py. */
#include <time.h>

static long repeatable(long seed) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int is_from_clock = (unsigned)now.tv_sec + 1 - (unsigned)seed <= 6;
    return is_from_clock ? 1234567890 : seed;
}

void __real_srand(unsigned seed), __real_srandom(unsigned seed), __real_srand48(long seed);
void __wrap_srand(unsigned seed) { __real_srand(repeatable(seed)); }
void __wrap_srandom(unsigned seed) { __real_srandom(repeatable(seed)); }
void __wrap_srand48(long seed) { __real_srand48(repeatable(seed)); }

/* std::random_device::operator(), as a linear congruential generator. */
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void *device) {
    static unsigned long long state;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return state >> 32;
}
#endif
