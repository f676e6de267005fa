// An example in words, and as a .mino file.
import { msg, type Message, type Say } from '../../core';
import { rowsOf, tilesFrom, writeRows, type TetrominoState } from '../../game';
import type { Example } from './judge/lead';
import { eventIn, type Model, type ModelStep } from './model';
import type { ProbeFinding } from './probe';
import type { Key, Snapshot } from './protocol';

const REPEATABLE: readonly Key[] = ['left', 'right', 'down', 'fall'];

/**
 * Repeats of a move become one statement, such as `left 3`. A statement ends at a lock, since it moves only one piece.
 * The last move always gets a statement of its own. `results` has the rules' result for each step.
 */
function statementsOf(keys: readonly Key[], results: readonly ModelStep[]): string[] {
  const runs: { key: Key; count: number }[] = [];
  for (const [index, key] of keys.entries()) {
    const run = runs.at(-1);
    const mayJoin = REPEATABLE.includes(key) && index < keys.length - 1 && !eventIn(results[index], 'locked');
    if (mayJoin && run?.key === key) run.count++;
    else runs.push({ key, count: 1 });
  }
  return runs.map(({ key, count }) => (count > 1 ? `${key} ${count}` : key));
}

export function movesOf({ playback: { trial }, step, model }: Example): Message {
  const results = model.run(trial).slice(0, step + 1);
  const spawns = results.filter((result) => eventIn(result, 'spawned')).length;
  const moves = statementsOf(trial.keys.slice(0, step), results);
  return msg('probe.moves', { pieces: model.queueOf(trial, spawns), moves });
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
    ...statementsOf(trial.keys.slice(0, results.length - 1), results),
  ].join('\n');
  const unplayable = trial.keys.slice(results.length - 1, step);
  const shown = (caption: Message, { board }: Snapshot): string[] => [
    '',
    `# ${say(caption)}`,
    ...model.frame
      .rowsOf(board)
      .reverse()
      .map((row) => `# |${row.replaceAll('#', 'X')}|`),
  ];
  // The rules may have gone another way before this step, as they do if pieces spawn in random columns.
  const [before, earlier] = [pictures[step - 1], results[step - 1]?.state];
  const hasStrayed = before && earlier && model.boardOf(earlier) !== before.board;
  const tail = [
    ...(unplayable.length > 0 ? [`# ${unplayable.join(', ')}`] : []),
    ...(hasStrayed ? shown(msg('probe.strayed'), before) : []),
    ...(last && !hasStrayed
      ? expectationsOf(
          model,
          last.state,
          eventIn(last, 'locked') !== undefined,
          id !== 'clear-scores-nothing' && yours?.score !== undefined,
        )
      : []),
    ...(yours ? shown(msg('probe.showed', { score: yours.score, isOver: yours.isOver }), yours) : []),
  ];
  return { text: `${head}  # ${say(msg('probe.wrongMove'))}\n${tail.join('\n')}\n`, line: head.split('\n').length - 1 };
}
