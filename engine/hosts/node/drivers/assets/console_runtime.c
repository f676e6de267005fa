/* Linked into a console game, in place of the C library's keyboard, clocks and random numbers.
   A frame ends where the game finds no key waiting. Requests are lines of numbers on standard input, and each reply is
   a marked line on standard output. See console-driver.ts for both. */
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <execinfo.h>
#endif

#include "console_runtime.h"

enum { RESTART, ACT, DUMP };
enum { MAX_NUMBERS = 4096, STACK_BYTES = 32768, MAX_REGION_BYTES = 262144, REGIONS = 3 };
/* A game that sleeps this often and never looks for a key, as after a game over, still ends a frame. */
enum { MAX_SLEEPS = 300 };
/* A game that reads the clock this often in one frame is waiting for it, so the clock then runs. */
enum { MAX_CLOCK_READS = 500 };

typedef struct { int count; double at[MAX_NUMBERS]; } List;

/* This is on the heap, so that it is never taken for one of the game's variables. */
static struct {
  FILE *requests;
  List frames, first, writes, reads;
  int frame, draws, most_repeated_draws, looks_a_ms, looks_left, sleeps, clock_reads, held, waiting_key, byte_count;
  double rest, now_ms, slept_ms, alarm_at_ms, alarm_every_ms;
  int alarm_signal;
  unsigned long long seed;
  unsigned char bytes[64], polled[256];
  char *region[REGIONS], *stack_in_use;
  long region_size[REGIONS];
} *state;

int mino_columns;
short mino_cursor_x, mino_cursor_y;

static double read_number(void) {
  double number;
  if (fscanf(state->requests, "%lf", &number) != 1) _exit(0);
  return number;
}

static void read_list(List *list) {
  int count = (int)read_number();
  for (list->count = 0; count > 0; count--) {
    double number = read_number();
    if (list->count < MAX_NUMBERS) list->at[list->count++] = number;
  }
}

static void read_chance(void) {
  read_list(&state->first);
  state->rest = read_number();
  state->draws = 0;
  state->slept_ms = 0;
}

/* Null for a part of the stack that belongs to Mino's own calls. */
static unsigned char *byte_at(int region, long index) {
  char *address = state->region[region] + index;
  if (index >= state->region_size[region] || (region == 0 && address < state->stack_in_use)) return NULL;
  return (unsigned char *)address;
}

static int value_at(int region, long index) { return byte_at(region, index) ? *byte_at(region, index) : 0; }

static void reply(void) {
  printf("\1mino %d %.0f", state->draws, state->slept_ms);
  for (int at = 0; at < state->reads.count; at += 2) printf(" %d", value_at(state->reads.at[at], state->reads.at[at + 1]));
  printf("\n");
  fflush(stdout);
}

static void dump(void) {
  printf("\1mino");
  for (int region = 0; region < REGIONS; region++) {
    printf(" x");
    for (long index = 0; index < state->region_size[region]; index++) printf("%02x", value_at(region, index));
  }
  printf("\n");
  fflush(stdout);
}

static void end_frame(void) {
  int key = 0;
  state->stack_in_use = __builtin_frame_address(0);
  while (state->frame >= state->frames.count) {
    reply();
    while (read_number() == DUMP) dump();
    key = (int)read_number();
    read_list(&state->frames);
    read_chance();
    read_list(&state->writes);
    read_list(&state->reads);
    for (double *write = state->writes.at; write < state->writes.at + state->writes.count; write += 3)
      if (byte_at(write[0], write[1])) *byte_at(write[0], write[1]) = (unsigned char)write[2];
    state->frame = 0;
  }
  state->looks_left = (int)(state->looks_a_ms * state->frames.at[state->frame]);
  state->now_ms += state->frames.at[state->frame++];
  state->held = key;
  if (key) state->waiting_key = key;
  state->sleeps = state->clock_reads = 0;
  memset(state->polled, 0, sizeof state->polled);
#ifdef SIGALRM
  while (state->alarm_at_ms > 0 && state->alarm_at_ms <= state->now_ms) {
    state->alarm_at_ms = state->alarm_every_ms > 0 ? state->alarm_at_ms + state->alarm_every_ms : 0;
    raise(state->alarm_signal);
  }
#endif
}

int mino_has_key(void) {
  if (!state->waiting_key && !state->byte_count && state->looks_left-- <= 0) end_frame();
  return state->waiting_key || state->byte_count;
}

void mino_unread(int byte) {
  if (state->byte_count < (int)sizeof state->bytes) state->bytes[state->byte_count++] = (unsigned char)byte;
}

int mino_take_key(void) {
  while (!state->waiting_key) end_frame();
  int key = state->waiting_key;
  state->waiting_key = 0;
  return key;
}

int mino_read_key(int is_ansi) {
  if (!state->byte_count) {
    int key = mino_take_key(), arrow = key - MINO_LEFT;
    if (arrow < 0 || arrow > 3) return key == '\r' && is_ansi ? '\n' : key;
    mino_unread((is_ansi ? "DACB" : "KHMP")[arrow]);
    if (is_ansi) mino_unread('[');
    return is_ansi ? 27 : 224;
  }
  return state->bytes[--state->byte_count];
}

int mino_has_more_bytes(void) { return state->byte_count > 0; }

int mino_virtual_key(int key) { return key >= MINO_LEFT ? key - MINO_LEFT + 0x25 : key >= 'a' ? key - 'a' + 'A' : key; }

int mino_is_held(int virtual_key) {
  if (state->polled[virtual_key & 255]) end_frame();
  state->polled[virtual_key & 255] = 1;
  return state->held != 0 && virtual_key == mino_virtual_key(state->held);
}

/* Only frames advance the clock, so that a key press takes no time. */
void mino_sleep(double ms) {
  state->slept_ms += ms;
  state->looks_left = 0;
  if (++state->sleeps > MAX_SLEEPS) end_frame();
}

void mino_set_alarm(int signal, double after_ms, double every_ms) {
  state->alarm_signal = signal;
  state->alarm_at_ms = after_ms > 0 ? state->now_ms + after_ms : 0;
  state->alarm_every_ms = every_ms;
}

double mino_now_ms(void) {
  if (++state->clock_reads > MAX_CLOCK_READS) state->now_ms++, state->slept_ms++;
  return state->now_ms;
}

/* A chosen number picks the same one of seven pieces by rand() % 7 as by scaling. */
int rand(void) {
  int draw = state->draws++;
  double chosen = draw < state->first.count ? state->first.at[draw] : draw < state->most_repeated_draws ? state->rest : -1;
  if (chosen >= 0) return (int)(chosen * RAND_MAX) / 7 * 7 + (int)(chosen * 7);
  state->seed = state->seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (int)((state->seed >> 33) % ((unsigned long long)RAND_MAX + 1));
}

void srand(unsigned seed) { (void)seed; }

clock_t clock(void) { return (clock_t)(mino_now_ms() * (CLOCKS_PER_SEC / 1000)); }

void mino_put_wide(wchar_t character) {
  unsigned code = character & 0xffff;
  if (code < 0x80) putchar(code);
  else if (code < 0x800) printf("%c%c", 0xc0 | code >> 6, 0x80 | code & 63);
  else printf("%c%c%c", 0xe0 | code >> 12, 0x80 | code >> 6 & 63, 0x80 | code & 63);
}

int mino_wprintf(const wchar_t *format, ...) {
  wchar_t text[MAX_NUMBERS];
  va_list values;
  va_start(values, format);
  int count = vswprintf(text, MAX_NUMBERS, format, values);
  va_end(values);
  for (int at = 0; at < count; at++) mino_put_wide(text[at]);
  return count;
}

/* No command is run. */
int system(const char *command) {
  if (command && (!strncmp(command, "cls", 3) || !strncmp(command, "CLS", 3) || !strncmp(command, "clear", 5))) printf("\033[2J\033[H");
  if (command && strstr(command, "cols=")) mino_columns = atoi(strstr(command, "cols=") + 5);
  if (command && (!strncmp(command, "pause", 5) || !strncmp(command, "PAUSE", 5))) mino_read_key(0);
  return 0;
}

MINO_WEAK int kbhit(void) { return mino_has_key(); }
MINO_WEAK int _kbhit(void) { return mino_has_key(); }
MINO_WEAK int getch(void) { return mino_read_key(0); }
MINO_WEAK int _getch(void) { return mino_read_key(0); }

#ifdef __GLIBC__
static void print_trace(int number) {
  void *addresses[16];
  fprintf(stderr, "\nmino-trace %s:", strsignal(number));
  for (int count = backtrace(addresses, 16), at = 0; at < count; at++) fprintf(stderr, " %p", (char *)addresses[at] - 1);
  fprintf(stderr, "\n");
  signal(number, SIG_DFL);
  raise(number);
}
#endif

static void add_region(int region, char *start, char *end) {
  state->region[region] = start;
  state->region_size[region] = (end - start < MAX_REGION_BYTES ? end - start : MAX_REGION_BYTES) / 4 * 4;
}

/* This runs before the constructors of the game's own globals. */
__attribute__((constructor(101))) static void start(void) {
  char *top = (char *)__builtin_frame_address(0) + 256;
  state = calloc(1, sizeof *state);
  add_region(0, top - STACK_BYTES, top);
#if defined __linux__
  extern char __data_start[], _end[];
  add_region(1, __data_start, _end);
#elif defined _WIN32
  extern char __data_start__[], __data_end__[], __bss_start__[], __bss_end__[];
  add_region(1, __data_start__, __data_end__);
  add_region(2, __bss_start__, __bss_end__);
#endif
#ifdef __GLIBC__
  int fatal[] = {SIGSEGV, SIGFPE, SIGABRT, SIGBUS, SIGILL};
  for (int at = 0; at < 5; at++) signal(fatal[at], print_trace);
#endif
  state->requests = fdopen(dup(0), "r");
  /* scanf and cin read this file, which answers 1 to every menu. */
  dup2(open(getenv("MINO_TYPED"), O_RDONLY), 0);
  setvbuf(stdout, malloc(1 << 16), _IOFBF, 1 << 16);
  read_number();
  state->seed = (unsigned long long)read_number() * 2654435761ULL + 1;
  state->most_repeated_draws = (int)read_number();
  state->looks_a_ms = (int)read_number();
  read_chance();
}
