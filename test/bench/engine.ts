import assert from 'node:assert/strict';
import { seededRandom } from '../../engine/checks/shared/random';
import { randomDrops } from '../../engine/checks/solution/random-drops';
import { GameDocument } from '../../engine/game/play/document';
import { statementViewAt } from '../../engine/game/play/statement-view';
import type { Command, RuleSet } from '../../engine/game/rules/contract';
import { boj19235, boj20061 } from '../../engine/game/rules/monomino/rules';
import { guideline, pivot } from '../../engine/game/rules/tetromino/presets';
import { project } from '../../engine/game/timeline/project';
import { CHECKPOINTS, Projector } from '../../engine/game/timeline/projector';
import { Timeline } from '../../engine/game/timeline/timeline';
import { botGame } from './games';
import { atMost, compared, percentile, race, time, under, type Row } from './measure';

type Games = Map<RuleSet, Command[]>;

const STEPS = 100_000;
const drops = (count: number) => randomDrops(seededRandom(1), count);

function playAll(rules: RuleSet, commands: readonly Command[]) {
  const projector = new Projector(rules, CHECKPOINTS.forStreaming);
  for (const command of commands) projector.append(projector.decide(command));
}

function timelineOf(rules: RuleSet, commands: readonly Command[]) {
  const [projector, timeline] = [new Projector(rules, CHECKPOINTS.forSeeking), new Timeline(rules)];
  for (const command of commands) {
    const step = { command, events: projector.decide(command), checkpoint: projector.checkpoint() };
    projector.append(step.events);
    timeline.add(step);
  }
  return timeline;
}

/** The naive projector: one `produce` a step, from the start. */
function naive({ rules, steps }: Timeline) {
  return steps.reduce((state, { events }) => project(rules, state, events), rules.initial);
}

function* folding(games: Games): Generator<Row> {
  for (const [rules, commands] of games) {
    const recorded = timelineOf(rules, commands);
    const fold = () => {
      const projector = new Projector(rules, CHECKPOINTS.forStreaming);
      for (const step of recorded.steps) projector.append(step.events);
      return projector.state();
    };
    assert.deepEqual(fold(), naive(recorded));
    const [fast, slow] = race(5, fold, () => naive(recorded));
    yield atMost(0.1, `Folding 100,000 steps of ${rules.name}`, fast, 'naive', slow);
  }
}

function* stepping(games: Games): Generator<Row> {
  const inputs = games.get(guideline)!;
  const perPiece = inputs.length / inputs.filter(({ type }) => type === 'drop').length;
  const [modern, judge] = race(41, ...[guideline, boj20061].map((rules) => () => playAll(rules, games.get(rules)!)));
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
  const timelines = [10_000, 1_000_000].map((count) => timelineOf(boj20061, drops(count)));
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

function* editing(games: Games): Generator<Row> {
  const open = (lines: string[]) => {
    const text = {
      get lineCount() {
        return lines.length;
      },
      lineAt: (line: number) => lines[line],
    };
    return new GameDocument(text, 'source', boj20061).read();
  };
  const lastBoard = (document: GameDocument) => statementViewAt({ document, index: document.entries.length - 1 });
  /** Puts other lines in place of one, and the next time puts it back. */
  const editor = (lines: string[], line: number, other: string) => {
    const document = open(lines);
    const texts = [[lines[line]], other.split('\n')];
    return () => {
      const [next, last] = texts.reverse();
      lines.splice(line, last.length, ...next);
      document.edited(line);
      lastBoard(document.read());
    };
  };
  const linesOf = (rules: RuleSet, count: number) =>
    games
      .get(rules)!
      .slice(0, count)
      .map((command) => rules.vocabulary.write(command));

  const firstLine = (rules: RuleSet, first: string, other: string) => {
    const lines = linesOf(rules, 10_000).with(0, first);
    const { timeline } = open(lines);
    assert.equal(timeline.length, lines.length);
    const [edit, refold] = race(101, editor(lines, 0, other), () => naive(timeline));
    return [edit, 'naive', refold] as const;
  };
  const head = 'rules guideline, seed 1';
  const edit = firstLine(guideline, head, `${head}\ndown`);
  yield compared('An edit on the first of 10,000 lines, which plays every step again', ...edit);
  const atCursor = (count: number) => {
    const lines = drops(count).map((drop) => boj20061.vocabulary.write(drop));
    const document = open(lines);
    return () => {
      document.read();
      return time(() => {
        document.edited(0);
        while (!document.hasRead(0)) document.read(250);
        statementViewAt({ document, index: 0 });
      });
    };
  };
  const [many, few] = [1_000_000, 10_000].map(atCursor).map((edit) => percentile(Array.from({ length: 5 }, edit), 0.5));
  yield under(16, 'From that edit to its own board, in 1,000,000 lines', many, 'in 10,000', few);
  const long = linesOf(boj20061, STEPS);
  const [last, opening] = race(9, editor(long, long.length - 1, '2 1 1'), () => lastBoard(open(long)));
  yield atMost(0.05, 'An edit on the last of 100,000 lines', last, 'opening it', opening);
}

export function* engine(): Generator<Row> {
  const games: Games = new Map([
    [boj20061, drops(STEPS)],
    [boj19235, drops(STEPS)],
    [pivot, botGame(pivot, STEPS)],
    [guideline, botGame(guideline, STEPS)],
  ]);
  // First, as in `mino run`: once `evolve` has seen immer's proxies, V8 runs it more slowly on plain states too.
  yield* stepping(games);
  yield* folding(games);
  yield* seeking();
  yield* editing(games);
}
