import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { race, under, type Row } from './measure';

/** The example game, played as a page and through its adapter. Both must find its two faults. */
export function* probePage(): Generator<Row> {
  const cwd = mkdtempSync(join(tmpdir(), 'mino-bench-'));
  const probing = (file: string) => () => {
    const args = [resolve('dist/cli.js'), 'probe', '--json', resolve('examples/own-game', file)];
    const { findings } = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
    assert.equal(findings.filter(({ grade }: { grade: string }) => grade === 'fault').length, 2);
  };
  const [page, adapter] = race(1, probing('index.html'), probing('adapter.cjs'));
  rmSync(cwd, { recursive: true });
  yield under(30_000, 'A probe of the example page, with no adapter', page, 'with its adapter', adapter);
}
