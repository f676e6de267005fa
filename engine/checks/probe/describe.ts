// The learnt rules, in a few lines and pictures.
import { msg, type Message } from '../../core';
import { boundsOf, cellsAt, isList, sheetsOf, type Points, type Sheet } from '../../game';
import { areaOf, type ProbeFindingId } from './finding-kinds';
import { closestSystem } from './judge/rotation';
import type { Knowledge } from './knowledge';
import { pointsByRowsSeen } from './learn/scores';
import type { ProbeResult } from './probe';
import { isRotation } from './protocol';

function kicksOf(knowledge: Knowledge): Message {
  const isPartial = knowledge.played !== undefined;
  const match = isPartial ? undefined : closestSystem(knowledge);
  if (match && (match.isExact || match.near.length > 0))
    return msg('probe.system', { system: match.system.name, isExact: match.isExact });
  const groups = Object.entries(knowledge.model.spec.kicks).map(([letters, kicks]) =>
    msg('probe.group', { letters, offsets: isList(kicks) ? kicks : undefined, isPush: kicks === 'wall-push' }),
  );
  return msg('probe.kicks', { groups, isPartial });
}

function scoreOf(knowledge: Knowledge): Message {
  const { score, spins } = knowledge.model.spec;
  const entriesOf = (points: Points): readonly number[] => (typeof points === 'number' ? [0, points] : points);
  const bonuses = {
    spins: spins !== 'none',
    perfect: entriesOf(score.perfect).some(Boolean),
    combo: score.combo > 0,
    backToBack: score.backToBack > 0,
  };
  return msg('probe.score', {
    ...score,
    lock: entriesOf(score.lines)[0] ?? 0,
    lines: pointsByRowsSeen(knowledge),
    bonuses,
  });
}

/** Only what the game was seen to do. The learnt rules also hold defaults for the rest, which are left out here. */
export function descriptionOf(knowledge: Knowledge, { findings, cutStages }: ProbeResult): Message[] {
  const { model, keys, survey, played, scored } = knowledge;
  const { spec, frame } = model;
  const has = (...ids: readonly ProbeFindingId[]): boolean => findings.some(({ id }) => ids.includes(id));
  const knowsTop = !played && !cutStages.has('ending') && !has('unfinished');
  const hasScored = scored.some(({ pictures }) => pictures.some(({ score }) => score !== pictures[0]?.score));
  // A difference from given rules is no reason to doubt the learnt ones.
  const isDoubtful = findings.some(({ grade, id }) => grade === 'fault' && areaOf(id) !== 'given-rules');
  const lines = [
    msg('probe.field', { width: frame.width, height: frame.height }),
    knowsTop &&
      !has('beyond-ceiling') &&
      msg('probe.ceiling', { ceiling: spec.field.ceiling, hidden: spec.field.height - frame.height }),
    keys.some((key) => key !== 'fall') &&
      msg('probe.keys', { keys: keys.filter((key) => key !== 'fall'), hold: spec.hold }),
    keys.some(isRotation) && !cutStages.has('kicks') && kicksOf(knowledge),
    survey.locking.isKnown && msg('probe.locks', { locks: spec.locks, onLanding: survey.locking.locksOnLanding }),
    knowsTop && knowledge.isEndingKnown === true && msg('probe.ends', { ...spec.ends, visible: spec.field.visible }),
    hasScored && !cutStages.has('score') && scoreOf(knowledge),
    isDoubtful && msg('probe.doubtful'),
  ];
  return lines.filter((line) => line !== false);
}

/** Each piece's states, under where it spawns. */
export function piecesSheet({ model: { variant } }: Knowledge): Sheet {
  const [all] = sheetsOf(variant);
  const figures = [...variant.pieces.values()].flatMap(({ letter, spawn }, index) => {
    const scene = all?.figures[index]?.scene;
    const { left, top } = boundsOf(cellsAt(variant, spawn));
    return scene ? [{ title: msg('probe.piece', { letter, facing: spawn.facing, left, top }), scene }] : [];
  });
  return { heading: msg('rules.allSheet'), figures };
}
