/* Stands in for the parts of windows.h that console games use. Drawing becomes ANSI codes, all on one screen. */
#ifndef MINO_WINDOWS_H
#define MINO_WINDOWS_H
#include "conio.h"

typedef int BOOL, INT;
typedef short SHORT;
typedef long LONG;
typedef char CHAR, TCHAR, *LPSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
typedef float FLOAT;
typedef const char *LPCSTR, *LPCTSTR;
typedef unsigned char BYTE, UCHAR;
typedef unsigned short WORD, USHORT;
typedef unsigned UINT;
typedef unsigned long DWORD, ULONG, *LPDWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef void VOID, *HANDLE, *HWND, *LPVOID;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; COORD dwMaximumWindowSize; } CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { union { WCHAR UnicodeChar; CHAR AsciiChar; } Char; WORD Attributes; } CHAR_INFO;
typedef struct _CONSOLE_FONT_INFOEX { ULONG cbSize; DWORD nFont; COORD dwFontSize; UINT FontFamily, FontWeight; WCHAR FaceName[32]; } CONSOLE_FONT_INFOEX;
typedef struct { BOOL bKeyDown; WORD wRepeatCount, wVirtualKeyCode; union { WCHAR UnicodeChar; CHAR AsciiChar; } uChar; } KEY_EVENT_RECORD;
typedef struct { WORD EventType; struct { KEY_EVENT_RECORD KeyEvent; } Event; } INPUT_RECORD;
typedef union { LONGLONG QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define TEXT(text) text
#define _T(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ZeroMemory(start, size) memset(start, 0, size)
#if !defined __cplusplus && !defined max
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, GENERIC_READ = 1, GENERIC_WRITE = 2, FILE_SHARE_READ = 1, FILE_SHARE_WRITE = 2 };
enum { CONSOLE_TEXTMODE_BUFFER = 1, CP_UTF8 = 65001, SND_ASYNC = 1, SND_LOOP = 8, SND_FILENAME = 0x20000 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { VK_BACK = 8, VK_TAB, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL, VK_ESCAPE = 27, VK_SPACE = 32, VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN };
enum { VK_LBUTTON = 1, VK_RBUTTON, VK_MENU = 18, VK_PAUSE, VK_CAPITAL, VK_PRIOR = 33, VK_NEXT, VK_END, VK_HOME, VK_INSERT = 45, VK_DELETE };
enum { VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9 };
enum { VK_MULTIPLY = 106, VK_ADD, VK_SUBTRACT = 109, VK_DECIMAL, VK_DIVIDE };
enum { VK_F1 = 112, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12 };
enum { VK_LSHIFT = 160, VK_RSHIFT, VK_LCONTROL, VK_RCONTROL, VK_LMENU, VK_RMENU };
enum { KEY_EVENT = 1, FF_DONTCARE = 0, FW_NORMAL = 400, FW_BOLD = 700 };
enum { IDOK = 1, IDCANCEL, IDYES = 6, IDNO };
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

static inline BOOL mino_ignore(void) { return TRUE; }
static inline HANDLE mino_screen(void) { return (HANDLE)1; }
#define GetStdHandle(...) mino_screen()
#define GetConsoleWindow() mino_screen()
#define CreateConsoleScreenBuffer(...) mino_screen()
#define SetConsoleActiveScreenBuffer(...) mino_ignore()
#define SetConsoleCursorInfo(...) mino_ignore()
#define GetConsoleCursorInfo(...) mino_ignore()
#define SetConsoleTitle(...) mino_ignore()
#define SetConsoleTitleA(...) mino_ignore()
#define SetConsoleTitleW(...) mino_ignore()
#define SetConsoleOutputCP(...) mino_ignore()
#define SetConsoleCP(...) mino_ignore()
#define GetConsoleMode(...) mino_ignore()
#define SetConsoleMode(...) mino_ignore()
#define SetCurrentConsoleFontEx(...) mino_ignore()
#define GetCurrentConsoleFontEx(...) mino_ignore()
#define SetWindowLong(...) mino_ignore()
#define SetWindowPos(...) mino_ignore()
#define DeleteMenu(...) mino_ignore()
#define timeBeginPeriod(...) mino_ignore()
#define timeEndPeriod(...) mino_ignore()
#define WriteConsoleOutputAttribute(...) mino_ignore()
#define GetLastError() 0
#define StringCchPrintf snprintf
#define MessageBeep(...) mino_ignore()
#define PlaySoundW(...) mino_ignore()
#define sndPlaySoundA(...) mino_ignore()
#define mciSendStringA(...) mino_ignore()
#define FlushConsoleInputBuffer(...) mino_ignore()
#define FillConsoleOutputAttribute(...) mino_ignore()
#define GetWindowRect(...) mino_ignore()
#define MoveWindow(...) mino_ignore()
#define ShowWindow(...) mino_ignore()
#define CloseHandle(...) mino_ignore()
#define Beep(...) mino_ignore()
#define PlaySound(...) mino_ignore()
#define PlaySoundA(...) mino_ignore()
#define sndPlaySound(...) mino_ignore()
#define mciSendString(...) mino_ignore()
#define MessageBox(...) (exit(0), 0)

static inline void Sleep(DWORD ms) { mino_sleep(ms); }
static inline DWORD GetTickCount(void) { return (DWORD)mino_now_ms(); }
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { return rate->QuadPart = 1000, TRUE; }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { return now->QuadPart = GetTickCount(), TRUE; }
static inline SHORT GetAsyncKeyState(int key) { return mino_is_held(key) ? (SHORT)0x8001 : 0; }
#define GetKeyState GetAsyncKeyState

static inline BOOL GetNumberOfConsoleInputEvents(HANDLE keyboard, DWORD *count) { return *count = mino_has_key(), TRUE; }

static inline BOOL ReadConsoleInput(HANDLE keyboard, INPUT_RECORD *record, DWORD most, DWORD *count) {
  int key = mino_take_key();
  memset(record, 0, sizeof *record);
  record->EventType = KEY_EVENT;
  record->Event.KeyEvent.bKeyDown = record->Event.KeyEvent.wRepeatCount = 1;
  record->Event.KeyEvent.wVirtualKeyCode = mino_virtual_key(key);
  record->Event.KeyEvent.uChar.UnicodeChar = key < MINO_LEFT ? key : 0;
  return *count = 1, TRUE;
}
#define ReadConsoleInputA ReadConsoleInput
#define ReadConsoleInputW ReadConsoleInput

static inline BOOL SetConsoleScreenBufferSize(HANDLE screen, COORD size) { return mino_columns = size.X, TRUE; }

static inline BOOL SetConsoleWindowInfo(HANDLE screen, BOOL is_absolute, const SMALL_RECT *window) {
  return mino_columns = mino_columns ? mino_columns : window->Right - window->Left + 1, TRUE;
}

static inline BOOL SetConsoleCursorPosition(HANDLE screen, COORD at) {
  if (at.X < 0 || at.Y < 0) return FALSE;
  mino_cursor_x = at.X, mino_cursor_y = at.Y;
  return printf("\033[%d;%dH", at.Y + 1, at.X + 1);
}

static inline BOOL SetConsoleTextAttribute(HANDLE screen, WORD colours) {
  return printf("\033[38;5;%d;48;5;%dm", colours & 15, colours >> 4 & 15);
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE screen, CONSOLE_SCREEN_BUFFER_INFO *info) {
  CONSOLE_SCREEN_BUFFER_INFO fixed = {{120, 30}, {mino_cursor_x, mino_cursor_y}, 7, {0, 0, 119, 29}, {120, 30}};
  return *info = fixed, TRUE;
}

static inline BOOL WriteFile(HANDLE screen, const void *text, DWORD size, void *written, void *unused) {
  return fwrite(text, 1, size, stdout), TRUE;
}
#define WriteConsole WriteFile
#define WriteConsoleA WriteFile
static inline BOOL WriteConsoleW(HANDLE screen, const wchar_t *text, DWORD size, void *written, void *unused) {
  while (size-- > 0) mino_put_wide(*text++);
  return TRUE;
}

/* Games use this to clear the screen, or a part of one row. */
static inline BOOL FillConsoleOutputCharacter(HANDLE screen, char character, DWORD count, COORD at, void *written) {
  printf("\0337\033[%d;%dH", at.Y + 1, at.X + 1);
  if (count > 120) printf("\033[J");
  else while (count-- > 0) putchar(character);
  return printf("\0338");
}
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define FillConsoleOutputCharacterW FillConsoleOutputCharacter

/* A wide character is printed as one byte, which is enough to tell a game's few kinds of cell apart. */
static inline void mino_put_cell(unsigned character) {
  putchar(character > 126 ? 128 | character & 127 : character < 32 ? ' ' : character);
}

/* The text wraps at the console's width. A game that sets none expects the usual 120 columns, or 80 if its text fits those. */
static inline BOOL mino_write_cells(const void *text, int is_wide, int count, COORD start, void *written) {
  int x = start.X, y = start.Y, columns = mino_columns ? mino_columns : count == 80 * 25 || count == 80 * 30 ? 80 : 120;
  printf("\0337");
  for (int at = 0; at < count; at++) {
    if (at == 0 || (x + at) % columns == 0) printf("\033[%d;%dH", y + (x + at) / columns + 1, (x + at) % columns + 1);
    mino_put_cell(is_wide ? ((const wchar_t *)text)[at] : ((const unsigned char *)text)[at]);
  }
  return printf("\0338");
}
#define WriteConsoleOutputCharacter(screen, text, ...) mino_write_cells(text, sizeof *(text) > 1, __VA_ARGS__)
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
#define WriteConsoleOutputCharacterW WriteConsoleOutputCharacter

static inline BOOL WriteConsoleOutput(HANDLE screen, const CHAR_INFO *cells, COORD size, COORD from, SMALL_RECT *to) {
  for (int y = 0; y < size.Y; y++) {
    printf("\033[%d;%dH", to->Top + y + 1, to->Left + 1);
    for (const CHAR_INFO *cell = cells + y * size.X; cell < cells + (y + 1) * size.X; cell++) {
      if (cell == cells || cell->Attributes != cell[-1].Attributes) SetConsoleTextAttribute(screen, cell->Attributes);
      mino_put_cell(cell->Char.UnicodeChar);
    }
  }
  return TRUE;
}
#define WriteConsoleOutputA WriteConsoleOutput
#define WriteConsoleOutputW WriteConsoleOutput
#endif
