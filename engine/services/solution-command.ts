const RUNNERS: Readonly<Record<string, string>> = { py: 'python3', js: 'node', mjs: 'node', java: 'java', rb: 'ruby' };

/** A command that runs this source file, from its own folder. Compiled languages are taken to be built already. */
export function commandFor(fileName: string, neighbours: readonly string[]): string {
  const [, stem = '', extension = ''] = /^(.*)\.(\w+)$/.exec(fileName) ?? [];
  const quote = (word: string): string => (/\s/.test(word) ? `"${word}"` : word);
  if (extension === 'java' && neighbours.includes(`${stem}.class`)) return `java ${quote(stem)}`;
  if (Object.hasOwn(RUNNERS, extension)) return `${RUNNERS[extension]} ${quote(fileName)}`;
  return quote(`./${[stem, `${stem}.exe`, 'a.exe'].find((name) => neighbours.includes(name)) ?? 'a.out'}`);
}

const COMPILED = /\.(c|cc|cpp|cxx|rs|go|kt|cs)$/i;

/** What to write instead of a program that could not be started. `isHere` says that a file has that name. */
export function adviceOnProgram(program: string, isHere: boolean): string | undefined {
  if (!isHere) return /\s/.test(program) ? 'If this is a command and its arguments, leave out the quotes.' : undefined;
  if (COMPILED.test(program)) return 'This is source code. Compile it, and name the program that comes of it.';
  if (Object.hasOwn(RUNNERS, program.split('.').at(-1) ?? '')) return `Write: ${commandFor(program, [])}`;
  return /[\\/]/.test(program) ? undefined : `For the file in this folder, write: ./${program}`;
}
