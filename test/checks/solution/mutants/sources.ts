// npm run mutants:sources -- [--every N] [--no-fix] [LANGUAGE…]
// Records one-token mutants in all five languages, and looks for their fixes. The true boards come from a print that is
// added to each mutant, and the right ones from the same print in the unchanged solution.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../../../engine/checks/shared/random';
import { shrink } from '../../../../engine/checks/shared/shrink';
import { findFix } from '../../../../engine/checks/solution/fix';
import { answerOfRun, isSameAnswer, judgeText, PROBLEMS, rightAnswer } from '../../../../engine/checks/solution/judge';
import { randomDrops } from '../../../../engine/checks/solution/random-drops';
import { record } from '../../../../engine/checks/solution/recording/record';
import { wrongLinesOf } from '../../../../engine/checks/solution/recording/recording';
import { mutantsOf } from './mutate';
import { withSource } from './with-source';

const [problem] = PROBLEMS;
const LANGUAGES = ['c', 'cpp', 'java', 'py', 'js'];
const LENGTHS = [1, 2, 3, 5, 8, 12, 20, 40, 200];
const TIMEOUT_MS = 2000;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '10' }, 'no-fix': { type: 'boolean' } },
});

/** Each fixture has a commented-out line that prints both boards after a drop. */
const withPrint = (text: string) => text.replace(/(\/\/|#) truth: /, '');

const boardsAfterEach = async (program, drops): Promise<string[][]> =>
  (await program.run(judgeText(drops), TIMEOUT_MS)).stderr
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));

/** An edit that brings the unchanged solution back needs no hunt. Any other is checked again, on another seed. */
async function fixOf(source, originalText: string, search) {
  const restored = new Error();
  let mended;
  const built = async (text: string) =>
    text === originalText ? Promise.reject(restored) : (mended = await source.built(text));
  const options = { ...search, timeoutMs: 10_000, onProgress() {} };
  const fix = await findFix(problem, { ...source, built }, options).catch((error) =>
    error === restored ? 'restored' : Promise.reject(error),
  );
  if (typeof fix !== 'object') return fix && { fix };
  const drops = randomDrops(seededRandom(2), 10_000);
  const answer = answerOfRun(await mended.run(judgeText(drops), 10_000));
  return { fix: fix.after.trim(), isFixWrong: !isSameAnswer(answer, rightAnswer(problem, drops)) };
}

/** Undefined unless the mutant's first failure is a wrong answer. */
async function examine(program, original) {
  const ask = async (drops) =>
    answerOfRun(await (program.runWarm ?? program.run)(judgeText(drops), 500 + drops.length));
  const isWrong = async (drops) =>
    ((answer) => answer && !isSameAnswer(answer, rightAnswer(problem, drops)))(await ask(drops));
  const random = seededRandom(1);
  for (const length of LENGTHS) {
    const long = randomDrops(random, length);
    const verdict = await isWrong(long);
    if (verdict === undefined) return undefined;
    if (!verdict) continue;
    const failing = await shrink(long, async (drops) => (await isWrong(drops)) === true);
    const [yours, right] = [await boardsAfterEach(program, failing), await boardsAfterEach(original, failing)];
    const at = right.findIndex((boards, index) => boards.join() !== yours[index]?.join());
    const sides = ['green', 'blue'].filter((_, side) => right[at]?.[side] !== yours[at]?.[side]);
    const truth = at === -1 ? 'none' : `${at + 1} ${sides.length > 1 ? 'both' : sides[0]}`;
    const recording = await record(problem, program.source, failing, ask, { timeoutMs: TIMEOUT_MS, jobs: 2 });
    const said = recording && (recording.where ? `${recording.where.drop} ${recording.where.board}` : 'none');
    const search = { failing, suspectLines: recording ? wrongLinesOf(recording) : [], isWarm: true, seed: 1, jobs: 2 };
    return { truth, said, ...(!values['no-fix'] && (await fixOf(program.source, original.source.text, search))) };
  }
  return undefined;
}

async function main() {
  const rows = ['| Language | Mutants | True first wrong board | Not recorded | False | Fixed | Wrong fixes |'];
  for (const extension of positionals.length > 0 ? positionals : LANGUAGES) {
    const text = readFileSync(`test/fixtures/solutions/mutated/plain.${extension}`, 'utf8');
    const all = [];
    await withSource(extension, withPrint(text), async (original) => {
      for (const { source, change } of mutantsOf(text).filter((_, index) => index % Number(values.every) === 0)) {
        const marks = await withSource(extension, withPrint(source), (program) => examine(program, original));
        if (marks)
          console.log(`${extension}:${change}\n    truth ${marks.truth}, said ${marks.said}, fix ${marks.fix}`);
        if (marks) all.push(marks);
      }
    });
    const counts = [
      () => true,
      ({ said, truth }) => said === truth,
      ({ said }) => !said,
      ({ said, truth }) => said && said !== truth,
      ({ fix }) => fix,
      ({ isFixWrong }) => isFixWrong,
    ];
    rows.push(`| ${extension} | ${counts.map((test) => all.filter(test).length).join(' | ')} |`);
  }
  console.log(rows.join('\n'));
}

void main();
