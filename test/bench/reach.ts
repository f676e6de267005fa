import assert from 'node:assert/strict';
import { restViewsAt } from '../../engine/editor/panel/rests';
import { guideline } from '../../engine/game/rules/tetromino/presets';
import { placingOn } from '../../engine/game/rules/tetromino/variant';
import { documentOf, playOn } from '../support/games';
import { perft, PERFT } from '../support/perft';
import { quickPerft } from '../support/quick-perft';
import { botGame } from './games';
import { compared, ms, processorTime, raceBy, type Row } from './measure';

const PIECES = 1000;

function* counting(): Generator<Row> {
  const counter = (count: (depth: number) => number, depth: number) => () =>
    assert.equal(count(depth), PERFT[depth - 1]);
  // The quick search is too short to time alone, so it runs many times a round.
  const repeats = 50;
  const [quick, slow] = raceBy(
    processorTime,
    3,
    () => Array.from({ length: repeats }, counter(quickPerft, 4)),
    counter(perft, 4),
  );
  const times = slow / (quick / repeats);
  yield {
    ...compared('Perft, four pieces: 188,374', quick / repeats, 'through `decide`', slow),
    target: `≥ 200 times as fast: ${Math.round(times).toLocaleString('en')}`,
    isMet: times >= 200,
  };
  for (const [pieces, depth] of Object.entries({ five: 5, six: 6 })) {
    const work = `Perft, ${pieces} pieces: ${PERFT[depth - 1].toLocaleString('en')}`;
    yield {
      work,
      mino: ms(processorTime(counter(quickPerft, depth))),
      baseline: '',
      target: 'the published count',
      isMet: true,
    };
  }
}

/** A bot's game, as its keys and as one `reach` for each piece. */
function* typing(): Generator<Row> {
  const state = guideline.copy(guideline.initial);
  const [keys, reaches] = [['rules guideline'], ['rules guideline']];
  let pieces = 0;
  for (const command of botGame(guideline, 10 * PIECES)) {
    const locked = playOn(guideline, state, [command])[0].find(({ type }) => type === 'locked');
    keys.push(guideline.vocabulary.write(command));
    if (locked)
      reaches.push(
        guideline.vocabulary.write({ type: 'reach', ...placingOn(guideline.variant, locked, locked.cells) }),
      );
    else if (['seed', 'board', 'hold'].includes(command.type)) reaches.push(keys.at(-1)!);
    if (locked && ++pieces === PIECES) break;
  }
  const reader = (lines: string[]) => () => assert.deepEqual(documentOf(lines.join('\n')).diagnostics, []);
  assert.equal(pieces, PIECES);
  const [searched, written] = raceBy(processorTime, 9, reader(reaches), reader(keys));
  yield compared('Reading 1,000 pieces as `reach`', searched, 'as keys', written);

  const document = documentOf(reaches.join('\n'));
  const [listed] = raceBy(processorTime, 5, () =>
    document.entries.forEach((_, index) => restViewsAt({ document, index })),
  );
  const [work, mean] = ['Every place of a piece with its way, for the panel', listed / document.entries.length];
  yield { work, mino: ms(mean), baseline: '', target: '< 16 ms', isMet: mean < 16 };
}

export function* reach(): Generator<Row> {
  yield* counting();
  yield* typing();
}
