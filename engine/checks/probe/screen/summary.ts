// What a reading means to the user.
import { errorLineOf } from '../../shared';
import { KEYS, type Stop } from '../protocol';
import { movesOnlyInAir, type Reading, type ReadingStep, type Unread } from './reading';

/** A crash or a hang. `error` is undefined for a hang. */
export interface StopSummary {
  readonly error?: string;
  readonly place?: string;
}

export interface ReadSummary {
  readonly width: number;
  readonly height: number;
  readonly startKeys: readonly string[];
  readonly keys: readonly { readonly meaning: string; readonly key: string }[];
  readonly periodMs?: number;
  readonly movesOnlyInAir: boolean;
  readonly board?: string;
  readonly score?: string;
  readonly crashingKey?: StopSummary & { readonly key: string };
}

export interface UnreadSummary {
  readonly failedAt: ReadingStep;
  readonly size?: Unread['size'];
  readonly stop?: StopSummary;
}

function stopSummary(stop: Stop): StopSummary {
  if (stop.kind !== 'crash') return {};
  const line = errorLineOf(stop.stderr);
  return { error: line?.text ?? stop.stderr.trim().split('\n').at(-1) ?? '', place: line?.place };
}

/** A driver may add `#` and a number to a name, to tell variables of the same name apart. */
function shownName(name: string | undefined): string | undefined {
  return name?.replace(/#\d+/, '');
}

export function summaryOfReading(result: Reading | Unread): ReadSummary | UnreadSummary {
  if ('failedAt' in result) return { ...result, stop: result.stop && stopSummary(result.stop) };
  const { lattice, opening, keys, pace, board, crashingKey } = result;
  return {
    width: lattice.columns,
    height: lattice.rows,
    startKeys: opening.flatMap(({ key }) => (key === undefined || key === keys.left || key === keys.right ? [] : key)),
    keys: KEYS.flatMap((meaning) => ((key) => (key === undefined ? [] : { meaning, key }))(keys[meaning])),
    periodMs: pace && Math.round(pace.realMs / 10) * 10,
    movesOnlyInAir: movesOnlyInAir(result),
    board: shownName(board?.read.name),
    score: shownName(board?.score),
    crashingKey: crashingKey && { key: crashingKey.key, ...stopSummary(crashingKey.stop) },
  };
}
