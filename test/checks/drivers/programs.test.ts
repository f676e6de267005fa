import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith } from '../../support/cli';
import { needs } from '../../support/needs';
import { ARROWS, fixture, lineOf, probed } from './support';

describe('a pygame script', () => {
  test('is read past its start screen, has no fault, and leaves its own files alone', (context) => {
    needs(context, 'pygame');
    const sounds =
      "sound = pygame.mixer.Sound('drop.wav'); pygame.mixer.Sound.play(sound); pygame.mixer.find_channel().play(sound); pygame.mouse.get_pressed(num_buttons=5)[4]; len(pygame.key.get_pressed())";
    const game = fixture('game.py', [
      '    while not game.is_over:\n',
      `    while not game.is_over:\n        ${sounds}\n`,
    ]);
    const { ids, json, keys, read, list } = probed({ 'main.py': game, 'best.txt': '990' }, '--game main.py');
    expect(ids).toEqual([]);
    expect(json.screen).toMatchObject({
      width: 10,
      height: 20,
      periodMs: 300,
      startKeys: ['Enter'],
      board: 'main().game.field',
    });
    expect(keys).toEqual(ARROWS);
    expect(read('best.txt')).toBe('990');
    expect(list().filter((name) => !name.startsWith('probe'))).toEqual(['best.txt', 'main.py']);
  });

  test('with a start button, that clears its screen before it polls, gets the line of its crash', (context) => {
    needs(context, 'pygame');
    const unchecked = 'if not any(self.field[j][i] for i, j in cells_of(box, self.x, self.y)):';
    const game = fixture(
      'game.py',
      ['if self.fits(box, self.x, self.y):', unchecked],
      [
        'event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN',
        'event.type == pygame.MOUSEBUTTONDOWN and button.collidepoint(event.pos)',
      ],
      [
        '    while not any(',
        "    button = screen.blit(pygame.font.Font(None, 20).render(open('words.txt').read(), True, 'white'), (200, 290))\n    while not any(",
      ],
      ['    while not game.is_over:\n', "    while not game.is_over:\n        screen.fill('black')\n"],
    );
    const { failing, json } = probed({ 'src/main.py': game, 'words.txt': 'Play' }, '--game src/main.py');
    expect(json.screen.startKeys).toEqual(['StartButton']);
    expect(failing.find(({ id }) => id === 'crash')?.message).toMatch(
      new RegExp(`IndexError.*\\(src.main\\.py:${lineOf(game, unchecked)}\\)`),
    );
  });
});

describe('a console game', () => {
  /** The same source as Korean Windows saves it, where each of these takes two bytes. Its other Hangul is left out. */
  const inCodePage949 = (text: string) =>
    Buffer.from(
      text
        .replaceAll('■', '\xa1\xe1')
        .replaceAll('□', '\xa1\xe0')
        .replace(/[가-힣]/g, '\xb0\xa1'),
      'latin1',
    );

  test('for Windows, in code page 949, is read although it falls at every fifth key', (context) => {
    needs(context, 'gcc and g++');
    const { ids, json, keys } = probed({ 'tetris.c': inCodePage949(fixture('windows-game.c')) }, '--game tetris.c');
    expect(ids).toEqual([]);
    expect(json.screen).toMatchObject({ width: 10, height: 20, periodMs: 500 });
    expect(keys).toEqual(ARROWS);
  });

  test('that asks where its cursor is, and has an old source beside its project, is read', (context) => {
    needs(context, 'gcc and g++');
    const place = 'SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);';
    const readBack = `${place} CONSOLE_SCREEN_BUFFER_INFO info; GetConsoleScreenBufferInfo(0, &info); at = info.dwCursorPosition;`;
    const files = {
      'tetris.c': fixture('windows-game.c', [place, `${readBack} ${place}`], ['{2 * x, y}', '{column_of(x), y}']),
      'column.c': 'int column_of(int x) { return 2 * x; }',
      'column-old.c': 'int column_of(int x) { return 0; }',
      'tetris.vcxproj': '<ClCompile Include="tetris.c" /><ClCompile Include="column.c" />',
    };
    expect(probed(files, '--game tetris.c', 600).json.screen).toMatchObject({ width: 10, height: 20 });
  });

  test('whose gravity counts the turns of a busy loop is read', (context) => {
    needs(context, 'gcc and g++');
    const game = fixture(
      'windows-game.c',
      ['look < 5', 'look < 10000'],
      ['draw();\n      Sleep(100);', 'if (key) draw();'],
    );
    const { ids, json } = probed({ 'tetris.c': game }, '--game tetris.c', 1000);
    expect(ids).toEqual([]);
    expect(json.screen).toMatchObject({ width: 10, height: 20, periodMs: 400 });
  });

  test('that never checks a rotation has that fault and no other', (context) => {
    needs(context, 'gcc and g++');
    const game = fixture('windows-game.c', ['key == 72 && fits((turns + 1) % 4, left, top)', 'key == 72']);
    const { ids } = probed({ 'tetris.c': game }, '--game tetris.c', 12_000);
    // Its record of what it has drawn looks like a second board. Writing tiles there would add a false fault in clearing.
    expect(ids.sort()).toEqual(['through-wall', 'turn-into-stack']);
  });

  test('that writes a buffer of wide characters, and is written for Visual Studio, is read', (context) => {
    needs(context, 'gcc and g++');
    const shapes = `#include <MMsystem.h>;
      #include <StdIO.h>
      #include "MMSystem.h"
      const __int32 HELP = VK_F1, SHAPES[2][4][2] = {{{0,0}, {1,0}, {0,1}, {1,1}}, {{0,0}, {0,1}, {0,2}, {1,2}}};`;
    const { ids, json, keys } = probed(
      { 'main.cpp': fixture('buffer-game.cpp'), 'shapes.h': shapes },
      '--game main.cpp',
      1000,
    );
    expect(ids).toEqual([]);
    expect(json.screen).toMatchObject({ width: 10, height: 16, periodMs: 500 });
    expect(keys).toEqual({ left: 'ArrowLeft', right: 'ArrowRight' });
  });

  test('with ANSI codes and its board on the heap is played by keys', (context) => {
    needs(context, 'gcc and g++', 'a pty');
    const { ids, json, keys } = probed({ 'tetris.cpp': fixture('ansi-game.cpp') }, '--game tetris.cpp');
    expect(ids).toEqual([]);
    expect(json.screen).toMatchObject({ width: 10, height: 18, periodMs: 600 });
    expect(json.screen.board).toBeUndefined();
    expect(keys).toEqual({ left: 'a', right: 'd', cw: 'w' });
  });
});

test.for([
  ['probe main.py', {}, 'mino probe --game main.py'],
  ['probe tetris.c', {}, 'mino probe --game tetris.c'],
  ['probe --game Main.java', {}, 'a web page (.html), a pygame script (.py), or a C or C++ console program'],
  ['probe --game main.py adapter.js', {}, 'Name one game, or one adapter'],
  ['probe --commands 0 index.html', {}, 'Write a whole number of 1 or more'],
  ['probe missing.html', {}, 'missing.html: error:'],
  ['probe index.html', { MINO_BROWSER: 'no-such-browser' }, 'needs Google Chrome, Microsoft Edge or Chromium'],
  ['probe --game main.py', { MINO_PYTHON: 'no-such-python' }, '-m pip install pygame'],
] as const)('mino %s says what to do', ([args, env, advice]) => {
  const { cwd } = folderWith({
    'main.py': fixture('game.py'),
    'tetris.c': fixture('windows-game.c'),
    'index.html': '',
  });
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args.split(' ')], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
});
