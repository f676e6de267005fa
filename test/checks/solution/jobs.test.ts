import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hunt } from '../../../engine/checks/solution/hunt';
import { PROBLEMS } from '../../../engine/checks/solution/judge';
import type { Program } from '../../../engine/checks/solution/program';
import { folderWith } from '../../support/cli';
import { stateOf } from '../../support/games';
import { needs } from '../../support/needs';

type Misbehaviour = (run: { drops: number; others: number }) => object | false;

/** A right program that lives in this process, and knows how many other runs of it are going on. */
function huntOf(misbehave: Misbehaviour, jobs: number, source?: string) {
  let running = 0;
  const program: Program = {
    source: source && { file: source, text: '', edits: () => [], tracer: async () => undefined },
    async run(input) {
      running++;
      await new Promise((resolve) => setTimeout(resolve, 1));
      const { score, tiles } = stateOf(input);
      const right = { stdout: `${score}\n${tiles}\n`, stderr: '' };
      return { ...right, ...misbehave({ drops: parseInt(input), others: --running }) };
    },
  };
  return hunt(PROBLEMS[0], program, { seed: 1, timeoutSeconds: 5, jobs, onProgress: () => {} });
}

test.each([undefined, 'a.py'])('a failure is the same for any number of jobs (source: %s)', async (source) => {
  const crashes: Misbehaviour = ({ drops }) => drops > 30 && { crash: { id: 'stress.status', args: { status: 1 } } };
  const alone = await huntOf(crashes, 1, source);
  expect(alone.finding?.drops).toHaveLength(31);
  expect(await huntOf(crashes, 5, source)).toEqual(alone);
});

test('a program that is slow only in company has no time-out', async () => {
  const result = await huntOf(({ others }) => others > 0 && { stopped: 'timeout' }, 4, 'a.py');
  expect(result.finding).toBeUndefined();
  expect(result.slowRuns).toBeGreaterThan(0);
});

test('a command whose runs spoil one another passes, with a warning', async () => {
  const result = await huntOf(({ others }) => others > 0 && { stdout: '7 7' }, 4);
  expect(result).toMatchObject({ finding: undefined, failsInParallel: true });
});

test('each run of a source has its own input.txt, and a pass is the same for any number of jobs', (context) => {
  needs(context, 'gcc and g++');
  const text = readFileSync('test/fixtures/solutions/boj20061.c', 'utf8');
  const source = text.replace(/main\(.*\) {/, '$& freopen("input.txt", "r", stdin);');
  const { mino } = folderWith({ 'a.c': source });
  const [alone, together] = [1, 4].map((jobs) => JSON.parse(mino(`stress --json --no-fix --jobs ${jobs} a.c`).stdout));
  expect(alone).toMatchObject({ verdict: 'ok', needsFile: true, bounds: 'clean' });
  expect({ ...together, slowest: null }).toEqual({ ...alone, slowest: null });
});
