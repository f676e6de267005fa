import assert from 'node:assert/strict';
import { GameDocument } from '../../engine/game/document';
import { momentAt } from '../../engine/game/moment';
import type { Command, RuleSet } from '../../engine/rules/contract';
import { boj19235, boj20061 } from '../../engine/rules/monomino/rules';
import { guideline, pivot } from '../../engine/rules/tetromino/rules';
import { randomDrops, seededRandom } from '../../engine/stress/random';
import { project, snapshot } from '../../engine/timeline/project';
import { Projector } from '../../engine/timeline/projector';
import { Timeline } from '../../engine/timeline/timeline';
import { perft, PERFT } from '../support/perft';
import { botGame, judgeInput } from './games';
import { atMost, ms, percentile, race, time, type Row } from './measure';

const STEPS = 100_000;
const drops = (count: number) => randomDrops(seededRandom(1), count);

function playAll<Game extends Projector>(game: Game, commands: readonly Command[]) {
  for (const command of commands) game.play(command);
  return game;
}

/** The naive projector: one `produce` a step, from the start. */
function naive({ rules, steps }: Timeline) {
  return steps.reduce((state, { events }) => project(rules, state, events), snapshot(rules, rules.initial));
}

function* folding(): Generator<Row> {
  const games = new Map<RuleSet, Command[]>([
    [boj20061, drops(STEPS)],
    [boj19235, drops(STEPS)],
    [pivot, botGame(pivot, STEPS)],
    [guideline, botGame(guideline, STEPS)],
  ]);
  for (const [rules, commands] of games) {
    const recorded = playAll(new Timeline(rules), commands);
    const fold = () => {
      const projector = new Projector(rules);
      for (const { command, events } of recorded.steps) projector.append(command, events);
      return snapshot(rules, projector.head);
    };
    assert.deepEqual(fold(), naive(recorded));
    const [fast, slow] = race(5, fold, () => naive(recorded));
    yield atMost(0.1, `Folding 100,000 steps of ${rules.name}`, fast, 'naive', slow);
  }

  const inputs = games.get(guideline)!;
  const perPiece = inputs.length / inputs.filter(({ type }) => type === 'drop').length;
  const [modern, judge] = race(
    15,
    ...[guideline, boj20061].map((rules) => () => playAll(new Projector(rules), games.get(rules)!)),
  );
  const perStep = (total: number) => `${Math.round((total * 1e6) / STEPS)} ns`;
  yield atMost(
    4,
    `A guideline step, at ${perPiece.toFixed(1)} inputs a piece`,
    modern,
    'a boj-20061 step',
    judge,
    perStep,
  );
  const rate = (STEPS / modern) * 1000;
  yield {
    work: 'Guideline inputs a second',
    mino: rate.toLocaleString('en', { maximumSignificantDigits: 2 }),
    baseline: '',
    target: '≥ 1,050,000',
    isMet: rate >= 1_050_000,
  };
}

function* seeking(): Generator<Row> {
  const random = seededRandom(2);
  const timelines = [10_000, 1_000_000].map((count) => playAll(new Timeline(boj20061), drops(count)));
  const samples = Array.from({ length: 20_000 }, () =>
    timelines.map((timeline) => ((to) => time(() => timeline.stateAt(to)))(random(timeline.length))),
  );
  const [short, long] = [0, 1].map((which) =>
    percentile(
      samples.map((pair) => pair[which]),
      0.99,
    ),
  );
  const row = atMost(2, 'Seeking in 1,000,000 steps, p99', long, 'in 10,000', short);
  yield { ...row, target: `${row.target} and < 1 ms`, isMet: row.isMet && long < 1 };
}

function* editing(): Generator<Row> {
  const open = (lines: string[]) =>
    new GameDocument({ lineCount: lines.length, lineAt: (line) => lines[line] }, 'source', boj20061).read();
  const lastBoard = (document: GameDocument) => momentAt(document, document.entries.length - 1);
  const editor = (lines: string[], line: number) => {
    const document = open(lines);
    return () => {
      lines[line] = lines[line] === '1 0 0' ? '2 1 1' : '1 0 0';
      document.edited(line);
      lastBoard(document.read());
    };
  };
  const [short, long] = [10_000, 100_000].map((count) => judgeInput(count).trim().split('\n').slice(1));
  const [first, refold] = race(
    21,
    editor(short, 0),
    (
      (timeline) => () =>
        naive(timeline)
    )(open(short).timeline),
  );
  yield {
    ...atMost(1, 'An edit on the first of 10,000 lines, to the last board', first, 'naive', refold),
    target: '< 16 ms',
    isMet: first < 16,
  };
  const [last, opening] = race(9, editor(long, long.length - 1), () => lastBoard(open(long)));
  yield atMost(0.05, 'An edit on the last of 100,000 lines', last, 'opening it', opening);
}

export function* engine(): Generator<Row> {
  yield* folding();
  yield* seeking();
  yield* editing();
  let count = 0;
  const taken = time(() => (count = perft(4)));
  yield {
    work: 'Perft, four pieces',
    mino: `${count.toLocaleString('en')} in ${ms(taken)}`,
    baseline: '',
    target: 'the published count',
    isMet: count === PERFT[3],
  };
}
