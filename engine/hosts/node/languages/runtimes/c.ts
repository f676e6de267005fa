// The code that is compiled together with a C or C++ solution.

/** It includes no header, since a solution may give its variables names such as `index` or `y1`. */
export const C_HEADER = String.raw`
typedef int mino_handle;
typedef void (*mino_writer)(const void *);
/* An array of integers in C, which may be one field of each struct in an array. */
struct mino_shape { const void *start; long size, rank, lengths[4], strides[4]; };
#ifdef __cplusplus
extern "C" {
#endif
extern int mino_variant;
mino_handle mino_watch(const char *scope, const char *name, const void *value, mino_writer write);
void mino_forget(mino_handle *handle);
int mino_step(int line, const char *scope, int result);
void mino_text(const char *text);
void mino_number(long long number);
long mino_kept(long length, int is_nested);
void mino_write_shape(const void *shape);
#ifdef __cplusplus
}
namespace mino {
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
typedef rank<6> best;
/* The overload with the highest rank that fits the type is taken. */
template <class T> auto write(const T &value, int depth, rank<6>) -> decltype(value.mino_fields(depth)) {
  mino_text("{\"\":0");
  value.mino_fields(depth);
  mino_text("}");
}
template <class T> void field(const char *label, const T &value, int depth) {
  mino_text(label);
  write(value, depth, best());
}
template <class Iterator> void items(Iterator item, long length, int depth) {
  mino_text("[");
  for (long index = 0; index < mino_kept(length, depth); index++, ++item) field(index ? "," : "", *item, depth + 1);
  mino_text("]");
}
template <class T, decltype(sizeof 0) N> void write(const T (&value)[N], int depth, rank<5>) { items(value, N, depth); }
template <class T> auto write(const T &value, int depth, rank<4>) -> decltype(void(value.begin()), void(value.size())) {
  items(value.begin(), value.size(), depth);
}
template <class T> auto write(const T &value, int depth, rank<3>) -> decltype(void(value.second)) {
  field("[", value.first, depth + 1);
  field(",", value.second, depth + 1);
  mino_text("]");
}
template <class T> auto write(const T &value, int, rank<2>) -> decltype(void(value.to_ullong())) {
  mino_number(value.size() < 64 ? value.to_ullong() : 0);
}
template <class T> auto write(const T &value, int, rank<1>) -> decltype(void(static_cast<long long>(value))) {
  mino_number(static_cast<long long>(value));
}
template <class T> void write(const T &, int, rank<0>) { mino_text("null"); }
template <class T> void writer(const void *value) { write(*static_cast<const T *>(value), 0, best()); }
template <class T> auto watch(const char *scope, const char *name, const T *value, int) -> decltype(sizeof(T), 0) {
  return mino_watch(scope, name, value, writer<T>);
}
/* For an array of variable length, and for what only looked like a variable. */
inline mino_handle watch(const char *, const char *, ...) { return -1; }
}
#endif
`;

export const C_RUNTIME = String.raw`
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX_VARIABLES 4096
#define MAX_TEXT 32768
int mino_variant;
static struct { const char *scope, *name; const void *value; mino_writer write; char *last; } watched[MAX_VARIABLES];
static int count, used, is_started;
static long steps, first_step, last_step, only_line;
static const char *only_names;
static char text[MAX_TEXT];
static FILE *trace;

static long setting(const char *name) { return getenv(name) ? atol(getenv(name)) : 0; }
static void finish(void) { fprintf(trace, "N %ld\n", steps); fflush(trace); }
__attribute__((constructor)) static void choose_variant(void) { mino_variant = setting("MINO_VARIANT"); }

void mino_text(const char *added) {
  while (*added && used < MAX_TEXT - 1) text[used++] = *added++;
}
void mino_number(long long number) {
  char digits[24] = {(char)('0' + number)};
  if (number < 0 || number > 9) snprintf(digits, sizeof digits, "%lld", number);
  mino_text(digits);
}
long mino_kept(long length, int is_nested) { return length <= (is_nested ? 24 : 100) ? length : 12; }

static void write_part(const struct mino_shape *shape, const char *at, int depth) {
  long index;
  if (depth == shape->rank) {
    if (shape->size == 0) mino_text("null");
    else mino_number(shape->size == 1 ? *at : shape->size == 2 ? *(short *)at : shape->size == 4 ? *(int *)at : *(long long *)at);
    return;
  }
  mino_text("[");
  for (index = 0; index < mino_kept(shape->lengths[depth], shape->rank > 1); index++) {
    mino_text(index ? "," : "");
    write_part(shape, at + index * shape->strides[depth], depth + 1);
  }
  mino_text("]");
}
void mino_write_shape(const void *value) {
  const struct mino_shape *shape = (const struct mino_shape *)value;
  write_part(shape, (const char *)shape->start, 0);
}

mino_handle mino_watch(const char *scope, const char *name, const void *value, mino_writer write) {
  if (count == MAX_VARIABLES) return -1;
  watched[count].scope = scope, watched[count].name = name, watched[count].value = value;
  watched[count].write = write, watched[count].last = NULL;
  return count++;
}
void mino_forget(mino_handle *handle) {
  int index;
  if (*handle < 0) return;
  count = *handle;
  if (!watched[count].last) return;
  fprintf(trace, "G %s:%s\n", watched[count].scope, watched[count].name);
  free(watched[count].last);
  /* A variable of the same name, which this one hid, must be written again. */
  for (index = 0; index < count; index++)
    if (watched[index].last && !strcmp(watched[index].name, watched[count].name)) watched[index].last[0] = 0;
}

int mino_step(int line, const char *scope, int result) {
  int index;
  if (!is_started++) {
    trace = fopen("mino.trace", "wb");
    first_step = setting("MINO_FIRST_STEP"), last_step = setting("MINO_LAST_STEP");
    only_line = setting("MINO_ONLY_LINE"), only_names = getenv("MINO_ONLY_NAMES");
    atexit(finish);
  }
  is_started = 1;
  if ((only_line && line != only_line) || ++steps < first_step) return result;
  if (steps > last_step) { finish(); _Exit(1); }
  for (index = 0; index < count; index++) {
    if (only_line && !strstr(only_names, watched[index].name)) continue;
    used = 0;
    watched[index].write(watched[index].value);
    text[used] = 0;
    if (used == MAX_TEXT - 1 || !strcmp(text, watched[index].last ? watched[index].last : "null")) continue;
    watched[index].last = strcpy((char *)realloc(watched[index].last, used + 1), text);
    fprintf(trace, "V %s:%s %s\n", watched[index].scope, watched[index].name, text);
  }
  fprintf(trace, "S %d %s\n", line, scope);
  /* A crash must not lose the steps that led to it. */
  if (!only_line) fflush(trace);
  return result;
}
`;
