import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { guideline } from '../../engine/game/rules/tetromino/presets';
import { botText, judgeInput } from './games';
import { atMost, compared, race, type Row } from './measure';

const CLI = resolve('dist/cli.js');

const PARSE_LINES = `let rest = '';
require('fs').createReadStream(process.argv[1], 'utf8').on('data', (chunk) => {
  const lines = (rest + chunk).split('\\n');
  rest = lines.pop();
  for (const line of lines) JSON.parse(line);
});`;

const mebibytes = (mib: number) => `${Math.round(mib)} MiB`;

// With this set, every start of Node loads certificates, which would flatter the start-up ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Whole processes, start-up included. */
export function* commandLine(): Generator<Row> {
  const cwd = mkdtempSync(join(tmpdir(), 'mino-bench-'));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const fed = (file: string, program: string, ...args: string[]) => {
    const input = openSync(join(cwd, file), 'r');
    const output = execFileSync(program, args, {
      stdio: [input, 'pipe', 'inherit'],
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    closeSync(input);
    return output;
  };
  const peak = (...args: string[]) => {
    const { stderr, status } = spawnSync(process.execPath, ['-r', './peak.cjs', CLI, ...args], {
      cwd,
      encoding: 'utf8',
    });
    assert.equal(status, 0, stderr);
    return Number(stderr) / 1024;
  };

  try {
    execFileSync('g++', ['-O2', '-o', join(cwd, 'baseline'), 'test/bench/baseline.cpp']);
    const million = judgeInput(1_000_000);
    const drops = million.slice(million.indexOf('\n') + 1);
    const files = {
      '10k.txt': judgeInput(10_000),
      '1m.txt': million,
      '10m.txt': drops.repeat(10),
      'guideline.txt': `rules guideline\n${botText(guideline, 20_000).repeat(50)}`,
      // Linux carries `maxRSS` over from the parent, which here is large, so its own high-water mark comes first.
      'peak.cjs': `process.on('exit', () => console.error(process.platform === 'linux' ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1] : process.resourceUsage().maxRSS))`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

    const [ours, theirs] = [
      () => fed('1m.txt', process.execPath, CLI, 'run'),
      () => fed('1m.txt', join(cwd, 'baseline')),
    ];
    assert.equal(ours(), theirs());
    const [run, cpp] = race(9, ours, theirs);
    yield atMost(2, '`mino run`, 1,000,000 drops', run, 'C++', cpp);
    const starts = [
      [CLI, 'run'],
      ['-e', '0'],
    ].map((args) => () => fed('10k.txt', process.execPath, ...args));
    const [small, empty] = race(41, ...starts);
    yield compared('`mino run`, 10,000 drops', small, '`node -e 0`', empty);

    for (const [name, rules] of [
      ['1m', 'boj-20061'],
      ['guideline', 'guideline'],
    ]) {
      node(CLI, 'record', `${name}.txt`, '-o', `${name}.jsonl`);
      const [replay, parse] = race(
        3,
        () => node(CLI, 'replay', `${name}.jsonl`),
        () => node('-e', PARSE_LINES, `${name}.jsonl`),
      );
      yield atMost(2.5, `\`mino replay\`, 1,000,000 steps of ${rules}`, replay, '`JSON.parse`', parse);
    }

    const growing = {
      '`mino run`, N `queue` lines': [40_000, 'run', (n: number) => `rules pivot\n${'queue T\n'.repeat(n)}`],
      '`mino run`, a queue of N refilled N times': [
        40_000,
        'run',
        (n: number) => `rules pivot queue ${'T'.repeat(n)}\n${'drop\nboard\nqueue T\n'.repeat(n)}`,
      ],
      '`mino fmt`, N drops': [100_000, 'fmt', (n: number) => `${judgeInput(n)}\n\n`],
    } as const;
    for (const [work, [size, command, textOf]] of Object.entries(growing)) {
      const [once, tenTimes] = race(
        5,
        ...[size, 10 * size].map((n) => {
          writeFileSync(join(cwd, `${n}.txt`), textOf(n));
          return () => fed(`${n}.txt`, process.execPath, CLI, command);
        }),
      );
      const [small, large] = [size, 10 * size].map((n) => n.toLocaleString('en'));
      yield atMost(10, `${work}, N = ${large}`, tenTimes, `N = ${small}`, once);
    }
    const [fmtLarge, fmtSmall] = ['1000000.txt', '100000.txt'].map((file) => peak('fmt', file));
    yield atMost(3, 'Peak memory of `fmt`, 1,000,000 drops', fmtLarge, '100,000', fmtSmall, mebibytes);

    const uses = {
      run: (size: string) => [`${size}.txt`],
      record: (size: string) => [`${size}.txt`, '-o', `${size}.jsonl`],
      replay: (size: string) => [`${size}.jsonl`],
    };
    for (const [command, args] of Object.entries(uses)) {
      yield atMost(
        1.5,
        `Peak memory of \`${command}\`, 10,000,000 drops`,
        peak(command, ...args('10m')),
        '1,000,000',
        peak(command, ...args('1m')),
        mebibytes,
      );
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
