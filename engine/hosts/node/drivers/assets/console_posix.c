/* The terminal and the clocks of Linux and macOS, for a game that draws with ANSI codes. */
#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <termios.h>
#include <unistd.h>

#include "console_runtime.h"

enum { EPOCH_SECONDS = 1700000000 };

static struct termios terminal = {.c_lflag = ICANON | ECHO, .c_cc = {[VMIN] = 1}};

static double ms_of(struct timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; }

static int would_give_nothing(void) {
  int waits = !(fcntl(0, F_GETFL) & O_NONBLOCK) && ((terminal.c_lflag & ICANON) || terminal.c_cc[VMIN] > 0);
  return !waits && !mino_has_key();
}

int tcgetattr(int file, struct termios *settings) { return *settings = terminal, 0; }
int tcsetattr(int file, int when, const struct termios *settings) { return terminal = *settings, 0; }
int isatty(int file) { return file <= 1; }
int getchar(void) { return would_give_nothing() ? EOF : mino_read_key(1); }

ssize_t read(int file, void *buffer, size_t size) {
  if (file != 0) return readv(file, &(struct iovec){buffer, size}, 1);
  if (would_give_nothing()) return fcntl(0, F_GETFL) & O_NONBLOCK ? (errno = EAGAIN, -1) : 0;
  size_t count = 0;
  do ((char *)buffer)[count++] = (char)mino_read_key(1);
  while (count < size && mino_has_more_bytes());
  return (ssize_t)count;
}

int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *timeout) {
  if (reading && mino_has_key()) return 1;
  if (reading) FD_ZERO(reading);
  if (timeout) mino_sleep(ms_of(*timeout));
  return 0;
}

int poll(struct pollfd *files, nfds_t count, int timeout) {
  int is_ready = count > 0 && mino_has_key();
  if (count > 0) files->revents = is_ready ? POLLIN : 0;
  if (!is_ready && timeout > 0) mino_sleep(timeout);
  return is_ready;
}

int ioctl(int file, unsigned long request, ...) {
  va_list arguments;
  va_start(arguments, request);
  void *result = va_arg(arguments, void *);
  va_end(arguments);
  if (request == FIONREAD) *(int *)result = mino_has_key();
  if (request == TIOCGWINSZ) *(struct winsize *)result = (struct winsize){.ws_row = 60, .ws_col = 160};
  return 0;
}

int usleep(useconds_t microseconds) { return mino_sleep(microseconds / 1e3), 0; }
unsigned sleep(unsigned seconds) { return mino_sleep(seconds * 1e3), 0; }
int nanosleep(const struct timespec *length, struct timespec *left) { return mino_sleep(length->tv_sec * 1e3 + length->tv_nsec / 1e6), 0; }
long random(void) { return rand(); }

int setitimer(int kind, const struct itimerval *timer, struct itimerval *old) {
  return mino_set_alarm(kind == ITIMER_VIRTUAL ? SIGVTALRM : SIGALRM, ms_of(timer->it_value), ms_of(timer->it_interval)), 0;
}

int clock_gettime(clockid_t kind, struct timespec *now) {
  long ms = (long)mino_now_ms();
  return *now = (struct timespec){EPOCH_SECONDS + ms / 1000, ms % 1000 * 1000000}, 0;
}

int gettimeofday(struct timeval *now, void *zone) {
  long ms = (long)mino_now_ms();
  return *now = (struct timeval){EPOCH_SECONDS + ms / 1000, ms % 1000 * 1000}, 0;
}

time_t time(time_t *result) {
  time_t now = EPOCH_SECONDS + (time_t)(mino_now_ms() / 1000);
  return result ? *result = now : now;
}
#endif
