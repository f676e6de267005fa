import assert from 'node:assert/strict';
import { comparePrints } from '../../engine/checks/prints/compare';
import { seededRandom } from '../../engine/checks/shared/random';
import { inputOf, randomBlocks, solve } from '../checks/prints/student';
import { documentOf } from '../support/games';
import { atMost, processorTime, raceBy, type Row } from './measure';

/** Both boards as lists of ids, three times a drop. Ids make nearly every drop's rows new. */
function reader(drops: number) {
  const blocks = randomBlocks(seededRandom(1), drops);
  const { snapshots, answer } = solve(blocks, false);
  const boards = snapshots
    .filter(({ point }) => ['landed', 'cleared', 'end'].includes(point))
    .flatMap(({ green, blue }) => [green, blue]);
  const text = boards.map((board) => `${board.map((line) => `[${line.join(', ')}]`).join('\n')}\n\n`).join('') + answer;
  const { rules, steps } = documentOf(inputOf(blocks)).timeline;
  return () => assert.equal(comparePrints(rules, steps, text).boards, 6 * drops);
}

export function* prints(): Generator<Row> {
  const [long, short] = raceBy(processorTime, 3, reader(10_000), reader(1000));
  yield atMost(12, 'Prints of 10,000 drops, processor time', long, 'of 1,000 drops', short);
}
