import type { Random } from '../../shared';
import type { Knowledge } from '../knowledge';
import type { Trial } from '../protocol';
import type { Session } from '../session';
import { range } from '../shapes';
import { awkwardTrial, edgeTrials, holdTrials, topClearTrials, type Zone } from './awkward';
import { usable } from './usable';

const ZONES: readonly Zone[] = ['floor', 'middle', 'top', 'middle', 'floor', 'top'];
/** How many random trials each piece gets in each zone. */
const TRIALS_A_PIECE = 20;
/** After this many hangs the hunt stops, since each one costs a timeout. */
const MAX_HANGS = 20;

type Batch = (tools: ReturnType<typeof usable>) => Trial[];

/** Plays trials in difficult places. The playbacks go into the session's history. */
export async function hunt(session: Session, knowledge: Knowledge, random: Random): Promise<void> {
  session.budget.stage = 'hunt';
  const atEdges = knowledge.keys
    .filter((key) => key !== 'hold')
    .flatMap((key) =>
      (['wall', 'floor'] as const).map(
        (edge): Batch =>
          ({ model, keys }) =>
            keys.includes(key) ? edgeTrials(model, edge, key) : [],
      ),
    );
  const onStacks = ZONES.map(
    (zone): Batch =>
      ({ model, keys }) =>
        range(1, TRIALS_A_PIECE * model.digits.length).map(() => awkwardTrial(model, random, zone, keys)),
  );
  const withHold: Batch = ({ model, keys }) => (keys.includes('hold') ? holdTrials(model, random) : []);
  const atTop: Batch = ({ model }) => topClearTrials(model);
  for (const batch of [withHold, ...atEdges, ...onStacks, atTop]) {
    const trials = batch(usable(session, knowledge.model, knowledge.keys));
    if (session.history.filter(({ stop }) => stop?.kind === 'hang').length < MAX_HANGS) await session.play(trials);
    else session.skipped += trials.length;
  }
}
