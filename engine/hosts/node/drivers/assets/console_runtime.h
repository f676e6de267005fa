/* Included before each of a console game's sources. */
#ifndef MINO_RUNTIME_H
#define MINO_RUNTIME_H
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

/* The arrow keys are 256 to 259: left, up, right and down. */
#define MINO_LEFT 256
/* A game for Linux often has a kbhit and a getch of its own, and those then win. */
#ifdef _WIN32
#define MINO_WEAK
#else
#define MINO_WEAK __attribute__((weak))
#endif

#ifndef _WIN32
/* Visual Studio has these words built in. */
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define __forceinline inline
#define __cdecl
#define __stdcall
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* The console's width, if the game has set one. */
extern int mino_columns;
/* Where the game last put the cursor. */
extern short mino_cursor_x, mino_cursor_y;
int mino_has_key(void);
int mino_take_key(void);
int mino_virtual_key(int key);
void mino_put_wide(wchar_t character);
int mino_wprintf(const wchar_t *format, ...);
int mino_has_more_bytes(void);
int mino_read_key(int is_ansi);
void mino_unread(int byte);
int mino_is_held(int virtual_key);
void mino_sleep(double ms);
void mino_set_alarm(int signal, double after_ms, double every_ms);
double mino_now_ms(void);
#ifdef __cplusplus
}

#include <cstdio>
#include <iostream>
#include <random>
namespace std {
struct mino_random_device {
  typedef unsigned result_type;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return RAND_MAX; }
  unsigned operator()() { return rand(); }
};
struct mino_wide_output : wstreambuf {
  int_type overflow(int_type character) { return mino_put_wide(character), character; }
};
inline wostream mino_wcout(new mino_wide_output);
}
#define random_device mino_random_device
#define wcout mino_wcout
/* cout must stay in step with stdout, where Mino's replies go. */
#define sync_with_stdio(wanted) sync_with_stdio(true)
#endif

/* One stream cannot take both bytes and wide characters, so these print UTF-8. */
#define wprintf mino_wprintf
#define ungetc(byte, file) ((file) == stdin ? (mino_unread(byte), (byte)) : ungetc(byte, file))
#endif
