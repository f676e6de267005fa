const RUNNERS: Readonly<Record<string, string>> = { py: 'python3', js: 'node', mjs: 'node', java: 'java', rb: 'ruby' };

/** A command that runs this source file, from its own folder. Compiled languages are taken to be built already. */
export function commandFor(fileName: string, neighbours: readonly string[]): string {
  const [, stem = '', extension = ''] = /^(.*)\.(\w+)$/.exec(fileName) ?? [];
  const quote = (word: string): string => (/\s/.test(word) ? `"${word}"` : word);
  if (extension === 'java' && neighbours.includes(`${stem}.class`)) return `java ${quote(stem)}`;
  if (Object.hasOwn(RUNNERS, extension)) return `${RUNNERS[extension]} ${quote(fileName)}`;
  return quote(`./${[stem, `${stem}.exe`, 'a.exe'].find((name) => neighbours.includes(name)) ?? 'a.out'}`);
}
