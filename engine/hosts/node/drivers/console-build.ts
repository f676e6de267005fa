// Builds a copy of a C or C++ console game against Mino's own windows.h, conio.h, clocks and random numbers.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Run } from '../../../checks/shared';
import { FailureError, msg } from '../../../core';
import { errorCode, systemError } from '../errors';
import { sourceLanguageOf } from '../languages';
import { IS_WINDOWS } from '../shell';
import { driverAsset } from './assets';
import { copyGameFolder } from './copy-folder';
import type { GameSetting } from './game-setting';

const BUILD_MS = 120_000;
const LINES_SHOWN = 20;
const RUNTIME = ['console_runtime.c', 'console_posix.c'];
/** Mino's windows.h stands in for each of these too. */
const WINDOWS_HEADERS = [
  ...['wincon', 'winuser', 'winbase', 'windef', 'winnt', 'synchapi', 'consoleapi', 'consoleapi2', 'processenv'],
  ...['mmsystem', 'digitalv', 'tchar', 'strsafe', 'sdkddkver', 'crtdbg'],
  ...(IS_WINDOWS ? [] : ['process', 'io', 'dos', 'direct']),
];
/** On Windows, this name may have capital letters, and Visual Studio ignores whatever follows it on the line. */
const SYSTEM_HEADER = /(?<=^[ \t]*#[ \t]*include[ \t]*)(<[\w./]+>)(?:(?!\/\*).)*/gm;
/** On Windows, this name may have backslashes, or letters of the wrong case. */
const INCLUDED_FILE = /(?<=#\s*include\s*")[ !#-~]+(?=")/g;
const UNLINKED = /undefined (reference|symbol)/i;
const HAS_MAIN = /\bmain\s*\([^)]*\)\s*\{/;

export interface ConsoleBuild {
  readonly program: string;
  /** The copy of the game's folder. */
  readonly folder: string;
  readonly isUtf8: boolean;
  /** Whether ■ and the like take two columns, as in an old Korean console. A game for a newer one pads them with a space. */
  readonly hasWideShapes: boolean;
}

/** Sources are read and written as Latin-1, which keeps their bytes. Visual Studio may have saved them as UTF-16. */
function mendSource(folder: string, name: string, files: readonly string[]): string {
  const path = join(folder, name);
  const bytes = readFileSync(path);
  const text = (bytes[0] === 0xff ? Buffer.from(bytes.toString('utf16le')) : bytes).toString('latin1');
  const realName = (included: string): string => {
    const wanted = join(dirname(name), included.replaceAll('\\', '/')).toLowerCase();
    const file = files.find((each) => each.toLowerCase() === wanted);
    if (file !== undefined) return relative(dirname(name), file).replaceAll('\\', '/');
    const isStandIn = ['windows', 'conio', ...WINDOWS_HEADERS].some((each) => `${each}.h` === included.toLowerCase());
    return isStandIn ? included.toLowerCase() : included;
  };
  const isOwn = (included: string): boolean => files.some((each) => basename(each) === basename(included));
  const mended = text
    .replace(/\bvoid(\s+main\s*\()/, 'int $1')
    .replace(INCLUDED_FILE, realName)
    .replace(SYSTEM_HEADER, (_, header: string) => (isOwn(header.slice(1, -1)) ? header : header.toLowerCase()));
  writeFileSync(path, mended, 'latin1');
  return mended;
}

/** The sources that a Visual Studio project in this folder builds. An old copy of one often lies beside them. */
function listedSources(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.vcxproj'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/(?<=<ClCompile Include=")[^"]+/g) ?? [])
    .map((name) => join(...name.split('\\')));
}

export async function buildConsoleGame({ workspace, cwd, file }: GameSetting): Promise<ConsoleBuild> {
  const folder = join(workspace.folder, 'game');
  const files = copyGameFolder(dirname(resolve(cwd, file)), folder).filter((name) =>
    /\.(c|cc|cpp|cxx|h|hpp)$/i.test(name),
  );
  const texts = new Map(files.map((name) => [name, mendSource(folder, name, files)]));
  const include = join(workspace.folder, 'include');
  for (const name of WINDOWS_HEADERS) workspace.write(`include/${name}.h`, '#include "windows.h"\n');
  for (const name of [...RUNTIME, 'console_runtime.h', 'windows.h', 'conio.h'])
    workspace.write(`include/${name}`, driverAsset(name));

  const language = sourceLanguageOf(file) === 'c' ? 'c' : 'cpp';
  const tool = (words: readonly string[]): Promise<Run> =>
    workspace.run({ words, cwd: folder }, '', BUILD_MS).catch((error: unknown) => {
      const [name = ''] = words;
      if (errorCode(error) !== 'ENOENT') throw systemError(error, 'run', name);
      throw new FailureError(
        'usage',
        msg('program.install', { tool: name, language, platform: process.platform }),
        file,
      );
    });
  const runtime = await tool(['gcc', '-w', '-U_FORTIFY_SOURCE', '-c', ...RUNTIME.map((name) => join(include, name))]);
  const program = join(workspace.folder, 'game.exe');
  const compiler =
    language === 'c' ? ['gcc', '-std=gnu11', '-fcommon', '-fgnu89-inline'] : ['g++', '-std=gnu++17', '-Wno-narrowing'];
  // A project often keeps its headers in a folder of their own, inside the sources' folder or beside it.
  const headerFolders = new Set([include, '.', ...files.map(dirname), resolve(cwd, dirname(file), '../include')]);
  const headers = [...[...headerFolders].flatMap((each) => ['-I', each]), '-include', 'console_runtime.h'];
  // With no optimization, each of the game's variables stays in memory, where Mino can find it.
  const flags = ['-O0', '-g', '-w', '-fpermissive', ...headers];
  const linking = [
    ...RUNTIME.map((name) => name.replace(/c$/, 'o')),
    '-lm',
    ...(IS_WINDOWS ? ['-static'] : process.platform === 'linux' ? ['-no-pie'] : []),
  ];
  const newer: string[] = [];
  const build = (sources: readonly string[]): Promise<Run> =>
    tool([...compiler, ...newer, ...flags, ...sources.map((name) => `./${name}`), ...linking, '-o', program]);

  const main = basename(file);
  const others = files.filter(
    (name) => sourceLanguageOf(name) === language && name !== main && !HAS_MAIN.test(texts.get(name) ?? ''),
  );
  let run = runtime.crash ? runtime : await build([main]);
  // C++20 is the second choice, since old compilers lack it and some old code does not build with it. That
  // attempt also includes <algorithm>, which a game written in Visual Studio may use without including it.
  if (run.crash && language === 'cpp' && !UNLINKED.test(run.stderr)) {
    newer.push('-std=gnu++20', '-include', 'algorithm');
    const again = await build([main]);
    if (!again.crash || UNLINKED.test(again.stderr)) run = again;
  }
  // The sources beside it come before the rest, since a subfolder may hold another copy of the game.
  const listed = listedSources(folder).filter((name) => others.includes(name));
  for (const more of [listed, others.filter((name) => dirname(name) === '.'), others])
    if (run.crash && more.length > 0 && UNLINKED.test(run.stderr)) run = await build([main, ...more]);
  if (run.crash || run.stopped)
    throw new FailureError(
      'usage',
      msg('screen.doesNotBuild'),
      file,
      run.stderr.trim().split(/\r?\n/).slice(0, LINES_SHOWN),
    );

  const bytes = Buffer.from([...texts.values()].join('\n'), 'latin1');
  const text = bytes.toString();
  const count = (pattern: RegExp): number => bytes.toString('latin1').match(pattern)?.length ?? 0;
  return {
    program,
    folder,
    isUtf8: isUtf8(bytes),
    hasWideShapes: isUtf8(bytes)
      ? /"[■-◿★☆]"/.test(text) && /"( {2}|\u3000)"/.test(text)
      : count(/"[\xa1\xa2][\xa1-\xfe]"/g) >= count(/"[\xa1\xa2][\xa1-\xfe] "/g),
  };
}
