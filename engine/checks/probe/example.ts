// An example in words, and as a .mino file.
import { msg, type Message, type Say } from '../../core';
import { rowsOf, tilesFrom, writeRows, type TetrominoState } from '../../game';
import type { Example } from './judge/lead';
import { eventIn, type Model } from './model';
import type { ProbeFinding } from './probe';
import type { Key } from './protocol';

/** Repeats of a move become one statement, such as `left 3`. The last move always gets a statement of its own. */
function statementsOf(keys: readonly Key[]): string[] {
  const runs =
    keys
      .slice(0, -1)
      .join(' ')
      .match(/\b(left|right|down|fall)\b(?: \1\b)*|\w+/g) ?? [];
  const counted = runs
    .map((run) => run.split(' '))
    .map(([key = '', ...more]) => (more.length > 0 ? `${key} ${more.length + 1}` : key));
  return [...counted, ...keys.slice(-1)];
}

export function movesOf({ playback: { trial }, step, model }: Example): Message {
  const spawns = model
    .run(trial)
    .slice(0, step + 1)
    .filter((result) => eventIn(result, 'spawned')).length;
  return msg('probe.moves', { pieces: model.queueOf(trial, spawns), moves: statementsOf(trial.keys.slice(0, step)) });
}

function expectationsOf(model: Model, state: TetrominoState, hasLocked: boolean, isScored: boolean): string[] {
  const cells = model.cellsOf(state).map((cell) => cell.join(' '));
  return [
    ...(cells.length > 0 ? [`expect cells ${cells.join(', ')}`] : []),
    ...(hasLocked && tilesFrom(state.stack, 0).length > 0 ? [writeRows('expect board', rowsOf(state.stack))] : []),
    ...(hasLocked ? [`expect over ${state.over ?? 'none'}`] : []),
    ...(hasLocked && isScored ? [`expect score ${state.score}`] : []),
  ];
}

/**
 * A `.mino` file of the game up to the wrong move, which is on `line`, from 0. It expects the right result, so it
 * passes.
 */
export function exampleText(
  { grade, id, message }: ProbeFinding,
  example: Example,
  rules: string,
  say: Say,
): { text: string; line: number } {
  const {
    playback: { trial, pictures },
    step,
    model,
  } = example;
  const results = model.run(trial).slice(0, step + 1);
  const spawns = results.filter((result) => eventIn(result, 'spawned')).length;
  const [yours, last] = [pictures[step], results.at(-1)];
  const head = [
    `# ${say(msg('probe.finding', { grade, message }))}`,
    rules,
    ...(trial.stack.length > 0
      ? [
          writeRows(
            'board',
            trial.stack.toReversed().map((row) => row.replaceAll('#', 'X')),
          ),
        ]
      : []),
    `queue ${model.queueOf(trial, spawns)}`,
    ...statementsOf(trial.keys.slice(0, results.length - 1)),
  ].join('\n');
  const unplayable = trial.keys.slice(results.length - 1, step);
  const drawn = yours
    ? model.frame
        .rowsOf(yours.board)
        .reverse()
        .map((row) => `# |${row.replaceAll('#', 'X')}|`)
    : [];
  const tail = [
    ...(unplayable.length > 0 ? [`# ${unplayable.join(', ')}`] : []),
    ...(last
      ? expectationsOf(
          model,
          last.state,
          eventIn(last, 'locked') !== undefined,
          id !== 'clear-scores-nothing' && yours?.score !== undefined,
        )
      : []),
    ...(yours ? ['', `# ${say(msg('probe.showed', { score: yours.score, isOver: yours.isOver }))}`, ...drawn] : []),
  ];
  return { text: `${head}  # ${say(msg('probe.wrongMove'))}\n${tail.join('\n')}\n`, line: head.split('\n').length - 1 };
}
