/* Stands in for conio.h, and for what else a Windows compiler adds to the C library. */
#ifndef MINO_CONIO_H
#define MINO_CONIO_H
#include <ctype.h>
#include <stdarg.h>
#include <string.h>
#include <wchar.h>

#ifdef __cplusplus
extern "C" {
#endif
int kbhit(void);
int _kbhit(void);
int getch(void);
int _getch(void);
#ifdef __cplusplus
}
#endif
#define getche getch
#define _getche getch
#define _getwch getch
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf

#ifndef _WIN32
/* On Windows, clock() counts milliseconds, and games rely on that. */
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000
#define CLK_TCK 1000
#define clock() ((clock_t)mino_now_ms())
#define printf_s printf
#define scanf_s scanf
#define fscanf_s fscanf
#define fprintf_s fprintf
#define swprintf_s swprintf
#define _countof(array) (sizeof(array) / sizeof *(array))
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define _sleep(ms) mino_sleep(ms)
#define _setmode(...) 0
#define sscanf_s sscanf
#define strtok_s strtok_r
#define _strdup strdup
#define _stricmp strcasecmp
#define localtime_s(result, time) (localtime_r(time, result) == NULL)
/* Games use this only to name the console's font. */
#define wcscpy_s(...) 0
#define itoa(number, text, base) (sprintf(text, "%d", number), text)
#define _itoa itoa
typedef int errno_t;
#ifdef __cplusplus
template <size_t size, class... Values> int sprintf_s(char (&text)[size], const char *format, Values... values) {
  return snprintf(text, size, format, values...);
}
template <class... Values> int sprintf_s(char *text, size_t size, const char *format, Values... values) {
  return snprintf(text, size, format, values...);
}
template <size_t size> int strcpy_s(char (&text)[size], const char *from) { return snprintf(text, size, "%s", from), 0; }
inline int strcpy_s(char *text, size_t size, const char *from) { return snprintf(text, size, "%s", from), 0; }
inline int strcat_s(char *text, size_t size, const char *more) { return strncat(text, more, size - strlen(text) - 1), 0; }
template <size_t size> int strcat_s(char (&text)[size], const char *more) { return strcat_s(text, size, more); }
#else
#define strcat_s(text, size, more) (strncat(text, more, (size) - strlen(text) - 1), 0)
#define sprintf_s snprintf
#define strcpy_s(text, size, from) snprintf(text, size, "%s", from)
#endif
#endif
#endif
