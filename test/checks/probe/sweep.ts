// Every case with all seven pieces, random rules, and each offset of SRS made wrong: npm run probes [SWEEP...]
import { seededRandom } from '../../../engine/checks/shared/random';
import { FAULTS, ODD_DESIGNS, srsWith } from './cases';
import { BOXES, CLASSIC, MODERN, PENTOMINOES, SKYLINE, SRS_KICKS, TUTORIAL } from './designs';
import { FAULTS_BY_PLAYING, KEYS_ONLY, SOUND_BY_PLAYING } from './stages';
import { alarmsIn, firstParting, idsIn, probed, randomRules } from './support';

type Check = [name: string, trouble: () => Promise<unknown>];

const behavesAlike = (rules) => async () => {
  const result = await probed(rules);
  return (
    idsIn(result)
      .filter((id) => id !== 'note score-unchecked')
      .join() || firstParting(rules, result)?.lines
  );
};

const alarms = (rules, quirks: string[], wanted: string[]) => async () => {
  const found = alarmsIn(await probed(rules, quirks));
  return found.join() !== wanted.filter((id) => !id.startsWith('note')).join() && (found.join() || 'nothing found');
};

/** Each offset is replaced in turn. Only the pieces that have the table are dealt. */
const eachOffset = (spoil: (x: number, y: number, count: number) => number[]) =>
  (['JLSTZ', 'I'] as const).flatMap((table) =>
    (['cw', 'ccw'] as const).flatMap((turn) =>
      Object.entries(SRS_KICKS[table][turn]).flatMap(([from, list], row) =>
        list.map(([x, y], index): Check => {
          const wrong = spoil(x, y, row + index);
          // In a rules file, a listed (0, 0) is no longer tried first, so the turn kicks in mid-air.
          const id = wrong.join() === '0,0' ? 'turns-drift' : 'kicks-differ';
          const pieces = Object.fromEntries(Array.from(`${table}O`, (letter) => [letter, BOXES[letter]]));
          const rules = { ...srsWith(table, turn, from, index, wrong), pieces };
          return [`${table} ${turn} from ${from}: ${wrong} for ${[x, y]}`, alarms(rules, [], [`deviation ${id}`])];
        }),
      ),
    ),
  );

const random = seededRandom(1);

function stray(x: number, y: number): number[] {
  const other = [random(7) - 3, random(5) - 2];
  return other[0] === x && other[1] === y ? stray(x, y) : other;
}

const SWEEPS: Record<string, Check[]> = {
  cases: [
    ...Object.entries({ TUTORIAL, MODERN, CLASSIC, SKYLINE, PENTOMINOES }).map(([name, rules]): Check => [
      name,
      behavesAlike(rules),
    ]),
    ...[...FAULTS, ...ODD_DESIGNS].map(([name, rules, quirks, wanted]): Check => [name, alarms(rules, quirks, wanted)]),
  ],
  playing: [...SOUND_BY_PLAYING, ...FAULTS_BY_PLAYING].map(([name, rules, quirks, wanted]): Check => [
    name,
    alarms(rules, quirks, wanted),
  ]),
  'random-playing': Array.from({ length: 40 }, (_, seed): Check => [
    `seed ${seed + 1}`,
    alarms({ ...randomRules(seed + 1), locksOnLanding: seed % 3 === 0 }, KEYS_ONLY, []),
  ]),
  random: Array.from({ length: 40 }, (_, seed): Check => [`seed ${seed + 1}`, behavesAlike(randomRules(seed + 1))]),
  signs: eachOffset((x, y, count) => (count % 2 === 0 ? [x, -y || 1] : [-x || 1, y])),
  strays: eachOffset(stray),
};

async function main() {
  for (const sweep of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SWEEPS)) {
    let passed = 0;
    for (const [name, check] of SWEEPS[sweep]) {
      const trouble = await check();
      if (!trouble) passed++;
      else console.log(`  ${name}: ${trouble}`);
    }
    console.log(`${sweep}: ${passed} of ${SWEEPS[sweep].length}`);
    if (passed < SWEEPS[sweep].length) process.exitCode = 1;
  }
}

void main();
