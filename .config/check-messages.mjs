// Fails the build on a message that is missing or unused, in either language.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

const CATALOG = 'engine/core/messages/catalog';
const LANGUAGES = ['en', 'ko'];

const read = (path) => readFileSync(path, 'utf8');

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts'));
}

async function catalogTroubles() {
  const { outputFiles } = await build({ entryPoints: [`${CATALOG}.ts`], bundle: true, format: 'esm', write: false });
  const { CATALOG: entries } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const users = ['engine', 'extension'].flatMap(sourcesIn).filter((path) => !path.startsWith(CATALOG));
  const calls = users.flatMap((path) => read(path).match(/\bmsg\([^{;]*?(?=[{;]|\)|$)/g) ?? []);
  const used = new Set(calls.flatMap((call) => call.match(/(?<=')[a-z-]+\.[\w.-]+(?=')/g) ?? []));
  const strays = sourcesIn(CATALOG).flatMap((path) =>
    (read(path).match(/(?<=^ {2}')[a-z-]+\.[\w.-]+(?=':)/gm) ?? [])
      .filter((id) => !id.startsWith(`${basename(path, '.ts')}.`) || !(id in entries))
      .map((id) => `${path}: ${id} does not start with the file's name, or the file is not in the catalog`),
  );
  return [
    ...strays,
    ...[...used].filter((id) => !(id in entries)).map((id) => `${id} is used, but is not in the catalog`),
    ...Object.entries(entries).flatMap(([id, entry]) => [
      ...(used.has(id) ? [] : [`${id} is never used`]),
      // A template without arguments is a fixed text, which may have been left out or empty.
      ...LANGUAGES.filter((language) => !entry[language] || (entry[language].length === 0 && !entry[language]())).map(
        (language) => `${id} has no text in ${language}`,
      ),
    ]),
  ];
}

/** VS Code takes the titles of commands and settings from these files, before any of Mino runs. */
function manifestTroubles() {
  const used = read('package.json').match(/(?<="%)[\w.-]+(?=%")/g);
  return ['package.nls.json', 'package.nls.ko.json'].flatMap((file) => {
    const texts = JSON.parse(read(file));
    return [
      ...used.filter((key) => !texts[key]).map((key) => `${file} has no text for ${key}`),
      ...Object.keys(texts)
        .filter((key) => !used.includes(key))
        .map((key) => `${file}: ${key} is never used`),
    ];
  });
}

const troubles = [...(await catalogTroubles()), ...manifestTroubles()];
for (const trouble of troubles) console.error(`Messages: ${trouble}.`);
if (troubles.length > 0) process.exit(1);
