import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { compileFunction } from 'node:vm';
import type { Input } from '../../../../engine/checks/solution/judge';

/** Green's tiles and blue's, with a bit at `line * 4 + lane`, and the score. Bit 24 is for a cell that holds junk. */
export type Boards = [green: number, blue: number, score: number];

export interface Outcome {
  answer?: [score: number, tiles: number];
  /** After each drop, if they were asked for. */
  boards: Boards[];
  hangs?: boolean;
}

export type Run = (drops: Input, watches?: boolean) => Promise<Outcome>;

const limitMs = (drops: Input) => 50 + drops.length;
const triples = (drops: Input) => drops.map(({ t, x, y }) => [t, x, y]);

function cells(at: (line: number, lane: number) => unknown) {
  let set = 0;
  for (let bit = 0; bit < 24; bit++) {
    const value = at(bit >> 2, bit & 3);
    if (value) set |= value === 'junk' ? 1 << 24 : 1 << bit;
  }
  return set;
}

class Hang extends Error {}

/** Each loop pays for its turns, since a watchdog thread for each run would cost more than the run. */
export function javascript(source: string): Run {
  let turns = 0;
  const turn = () => {
    if (--turns < 0) throw new Hang();
    return true;
  };
  const metered = source
    .replace(/\bwhile \(|\bfor \(let [^;]*;/g, '$& turn() &&')
    .replaceAll('for (;;)', 'while (turn())');
  const solve = compileFunction(`${metered}\nreturn solve;`, ['turn'])(turn);
  return async (drops, watches) => {
    const boards: Boards[] = [];
    const watch = (green, blue, score) => watches && boards.push([cells(green), cells(blue), score]);
    turns = 20_000 + 2000 * drops.length;
    try {
      return { answer: solve(triples(drops), watch), boards };
    } catch (error) {
      return { boards, hangs: error instanceof Hang };
    }
  };
}

/** One interpreter for all the solutions. */
export class Python {
  private readonly child = spawn(
    process.platform === 'win32' ? 'py' : 'python3',
    ['-W', 'ignore', 'test/checks/solution/mutants/serve.py'],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  );
  private readonly replies = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  private loaded = '';

  load(source: string): Run {
    return async (drops, watches = false) => {
      const request = {
        drops: triples(drops),
        watches,
        limitMs: limitMs(drops),
        source: source === this.loaded ? undefined : source,
      };
      this.loaded = source;
      this.child.stdin.write(`${JSON.stringify(request)}\n`);
      return JSON.parse((await this.replies.next()).value);
    };
  }

  end() {
    this.child.stdin.end();
  }
}
