// The learnt rules, in a few lines and pictures.
import { msg, type Message } from '../../core';
import { boundsOf, cellsAt, isList, sheetsOf, type Points, type Sheet, type Spec } from '../../game';
import { areaOf } from './finding-kinds';
import { kinshipOf } from './judge/rotation';
import type { Knowledge } from './knowledge';
import type { ProbeResult } from './probe';
import { range } from './shapes';

function kicksOf(knowledge: Knowledge): Message {
  const kinship = kinshipOf(knowledge);
  if (kinship && (kinship.isExact || kinship.near.length > 0))
    return msg('probe.system', { system: kinship.system.name, isExact: kinship.isExact });
  const groups = Object.entries(knowledge.model.spec.kicks).map(([letters, kicks]) =>
    msg('probe.group', { letters, offsets: isList(kicks) ? kicks : undefined, isPush: kicks === 'wall-push' }),
  );
  return msg('probe.kicks', { groups });
}

function scoreOf({ score, spins }: Spec): Message {
  const byLines = (points: Points): readonly number[] =>
    typeof points === 'number' ? range(0, 4).map((lines) => lines * points) : points;
  const [lock = 0, ...lines] = byLines(score.lines);
  const bonuses = {
    spins: spins !== 'none',
    perfect: byLines(score.perfect).some(Boolean),
    combo: score.combo > 0,
    backToBack: score.backToBack > 0,
  };
  return msg('probe.score', { ...score, lock, lines, bonuses });
}

/** It is empty if no rules were learnt. */
export function descriptionOf({ knowledge, findings, hasEnded }: ProbeResult): Message[] {
  if (!knowledge) return [];
  const { model, keys, keepsScore } = knowledge;
  const { spec } = model;
  // A difference from given rules is no reason to doubt the learnt ones.
  const isDoubtful = findings.some(({ grade, id }) => grade === 'fault' && areaOf(id) !== 'given-rules');
  return [
    msg('probe.field', { ...spec.field, shown: model.frame.height }),
    msg('probe.keys', { keys: keys.filter((key) => key !== 'fall'), hold: spec.hold }),
    kicksOf(knowledge),
    msg('probe.locks', { locks: spec.locks }),
    hasEnded ? msg('probe.ends', { ...spec.ends, visible: spec.field.visible }) : msg('probe.noEnd'),
    keepsScore ? scoreOf(spec) : msg('probe.noScore'),
    ...(isDoubtful ? [msg('probe.doubtful')] : []),
  ];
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
