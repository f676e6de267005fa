import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { atMost, type Row } from './measure';

const CLI = resolve('dist/cli.js');
/** The largest ratios to the baseline's whole hunt: until the boards and lines are shown, and until the end. */
const LANGUAGES = [
  ['Python', 'py', 0.35, 1.5],
  ['Java', 'java', 0.35, 1.5],
  ['C++', 'cpp', 1, 3],
] as const;

async function timeHunt(cli: string, file: string, text: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'mino-bench-'));
  writeFileSync(join(cwd, file), text);
  const start = performance.now();
  const child = spawn(process.execPath, [cli, 'stress', file], { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  const [first, end] = await Promise.all(
    [once(child.stdout, 'data'), once(child, 'close')].map((event) => event.then(() => performance.now() - start)),
  );
  rmSync(cwd, { recursive: true });
  return { first, end };
}

/** `MINO_BASELINE` names the `dist/cli.js` of version 0.1.0. */
export async function* hunts(): AsyncGenerator<Row> {
  const baseline = process.env.MINO_BASELINE;
  if (!baseline) return console.error('Hunts are not timed, since MINO_BASELINE is not set.');
  for (const [name, extension, firstLimit, endLimit] of LANGUAGES) {
    const [file, right] = [
      `Main.${extension}`,
      readFileSync(`test/fixtures/solutions/mutated/plain.${extension}`, 'utf8'),
    ];
    const wrong = right.replace(/while( \(count| any)/, 'if$1');
    const [now, before] = [await timeHunt(CLI, file, wrong), await timeHunt(baseline, file, wrong)];
    yield atMost(firstLimit, `A wrong ${name} solution, until its boards and lines`, now.first, '0.1.0', before.end);
    yield atMost(endLimit, 'The same, until its verified fix', now.end, '0.1.0', before.end);
    const [pass, oldPass] = [await timeHunt(CLI, file, right), await timeHunt(baseline, file, right)];
    yield atMost(2, `A complete pass in ${name}`, pass.end, '0.1.0', oldPass.end);
  }
}
