// A wrong kick table would be learnt as the rule, and nothing would fail. So the learnt kicks are compared with known
// systems.
import equal from 'fast-deep-equal';
import { msg, type Message } from '../../../core';
import { drawingsOf, FACINGS, isList, kicksOf, PLAIN, ROTATIONS, type PieceKicks } from '../../../game';
import type { Knowledge } from '../knowledge';
import { isKick, type Sighting } from '../learn/sightings';
import { isBackwards, isDisplaced } from '../learn/states';
import { explainsAll } from '../learn/tables';
import type { Model } from '../model';
import type { Playback } from '../protocol';
import { isSameCell } from '../shapes';
import { lookupIn, miscopiedTables, SYSTEMS, type System, type TableMistake } from '../systems';
import { differencesOf, picturesMatch } from './compare';
import { actionIn, type Lead, type Observed } from './lead';

const GROUPS = ['JLSTZ', 'I'];

/** How the rotations of J, L, S, T and Z, or those of I, compare with a system's. */
interface GroupMatch {
  readonly letters: string;
  /** The share of the rotations, piece by piece, that were seen to kick as the system does. */
  readonly share: number;
  /** The sightings of each rotation that differs. */
  readonly wrong: readonly (readonly Sighting[])[];
  readonly slip: TableMistake | undefined;
}

/** Kicks can be compared with SRS only if the piece has SRS's states. */
function hasUsualStates({ spec }: Model, letter: string): boolean {
  const [own, usual] = [spec.pieces[letter], PLAIN.pieces[letter]];
  return own !== undefined && usual !== undefined && equal(drawingsOf(own), drawingsOf(usual));
}

function matchOf({ model, sightings }: Knowledge, { kicks }: System, group: string): GroupMatch {
  const table = kicksOf(kicks, group.charAt(0));
  const letters = [...group].filter((letter) => hasUsualStates(model, letter)).join('');
  const seen = sightings.filter(({ letter, rotation }) => letters.includes(letter) && rotation !== 'flip');
  const rotations = ROTATIONS.flatMap((way) =>
    FACINGS.map((facing) => seen.filter(({ rotation, from }) => rotation === way && from === facing)),
  ).filter(({ length }) => length > 0);
  const wrong = rotations.filter((each) => !explainsAll(table, each));
  const byPiece = rotations.flatMap((each) =>
    Array.from(letters, (one) => each.filter(({ letter }) => letter === one)),
  );
  // A rotation that never kicked up or down matches too many tables to count as evidence.
  const shareOf = (tried: PieceKicks | undefined): number =>
    byPiece.filter((each) => each.some(({ taken }) => taken?.[1]) && explainsAll(tried, each)).length /
    Math.max(1, byPiece.length);
  const slips = wrong.length > 0 ? miscopiedTables(table) : [];
  const slip = slips.find(([, slipped]) => explainsAll(slipped, seen) && shareOf(slipped) >= 0.5)?.[0];
  return { letters, share: shareOf(table), wrong, slip };
}

export interface SystemMatch {
  readonly system: System;
  readonly isExact: boolean;
  /** The groups that are nearly the system's. One that is far from it is a design of its own. */
  readonly near: readonly GroupMatch[];
}

export function closestSystem(knowledge: Knowledge): SystemMatch | undefined {
  const compared = SYSTEMS.map((system) => ({
    system,
    groups: GROUPS.map((group) => matchOf(knowledge, system, group)),
  }));
  const cost = ({ groups }: (typeof compared)[number]): number =>
    groups.reduce((sum, { wrong, slip }) => sum + (slip ? 0.5 : wrong.length), 0);
  const [best] = compared.sort((a, b) => cost(a) - cost(b));
  if (!best || !knowledge.sightings.some(isKick)) return undefined;
  const { system, groups } = best;
  const near = groups.filter((group) => group.wrong.length > 0 && (group.slip ?? group.share >= 0.5));
  return { system, near, isExact: groups.every(({ share, wrong }) => share >= 0.5 && wrong.length === 0) };
}

function kicksByLetter({ spec, variant }: Model): Record<string, PieceKicks> {
  return Object.fromEntries(Array.from(variant.letters, (letter) => [letter, kicksOf(spec.kicks, letter) ?? []]));
}

/** Finds the rotation at which a playback differs from `other`, given that it matches the learnt rules. */
function atRotation(learnt: Model, other: Model): Lead['locate'] {
  return (playback) =>
    picturesMatch(learnt, playback)
      ? differencesOf(other, playback).find(({ topic }) => topic === 'turn')?.step
      : undefined;
}

function systemLead(knowledge: Knowledge): Lead[] {
  const match = closestSystem(knowledge);
  if (!match?.near.length) return [];
  const { system, near } = match;
  const { model } = knowledge;
  const table = (letter: string): PieceKicks => kicksOf(system.kicks, letter) ?? [];
  const mended = near.flatMap(({ letters }) => Array.from(letters, (letter) => [letter, table(letter)] as const));
  const right = model.with({ kicks: { ...kicksByLetter(model), ...Object.fromEntries(mended) } });
  const slipped = near.filter(({ slip }) => slip);
  const rotationsIn = ({ wrong }: GroupMatch): Message[] =>
    wrong.flatMap((seen) => {
      const odd = seen.filter((sighting) => !explainsAll(table(sighting.letter), [sighting]));
      const letters = [...new Set(odd.map(({ letter }) => letter))].sort().join('');
      return odd.slice(0, 1).map(({ letter, rotation, from }) =>
        msg('finding.rotation', {
          letters,
          rotation,
          from,
          yours: lookupIn(kicksOf(model.spec.kicks, letter))(rotation, from),
          right: lookupIn(table(letter))(rotation, from),
        }),
      );
    });
  const slip = slipped.length === near.length ? slipped[0]?.slip : undefined;
  const message = slip
    ? msg('finding.slip', { system: system.name, slip, letters: near.map(({ letters }) => letters).join('') })
    : msg('finding.nearly', { system: system.name, rotations: near.flatMap(rotationsIn) });
  const playbacks = near.flatMap(({ wrong }) => wrong.flat().map(({ playback }) => playback));
  return [
    {
      id: slip ? `kicks-${slip}` : 'kicks-differ',
      model: right,
      playbacks,
      locate: atRotation(model, right),
      describe: () => message,
    },
  ];
}

/** A list such as +1 −1 +2 is often a loop that stops one short. It may be meant, so it is only a note. */
function oneWallLead({ model, sightings }: Knowledge): Lead[] {
  const list = kicksOf(model.spec.kicks, 'I');
  if (!isList(list) || list.some(([, y]) => y !== 0)) return [];
  const lone = list.filter(([x]) => !list.some(([other]) => other === -x));
  const [x = 0] = lone[0] ?? [];
  if (lone.length !== 1 || Math.abs(x) < 2) return [];
  const even = model.with({ kicks: { ...kicksByLetter(model), I: [...list, [-x, 0]] } });
  const isAtWall = ({ trial }: Playback): boolean => trial.stack.length === 0;
  const stuck = sightings.filter(
    ({ letter, taken, push, playback }) => letter === 'I' && !taken && isSameCell(push, [-x, 0]) && isAtWall(playback),
  );
  const describe = (): Message => msg('finding.oneWall', { x });
  return [
    {
      id: 'turns-at-one-wall',
      model: even,
      playbacks: stuck.map(({ playback }) => playback),
      locate: atRotation(model, even),
      describe,
    },
  ];
}

/** Finds mid-air rotations that do not return to the start after a full circle, or that `ccw` does not undo. */
function freeRotationLeads({ model, pieces }: Knowledge): Lead[] {
  const odd = pieces.flatMap(({ rotations }) =>
    rotations.filter(
      (rotation) =>
        rotation.rotation !== 'flip' && model.has(rotation.rotation) && (isDisplaced(rotation) || !rotation.offset),
    ),
  );
  const main = model.has('cw') ? 'cw' : 'ccw';
  const drifting = odd.filter(({ rotation }) => rotation === main);
  const playbacks = (drifting.length > 0 ? drifting : odd).map(({ playback }) => playback);
  const plain = model.with({ kicks: {} });
  const describe: Lead['describe'] = (example) =>
    drifting.length > 0 ? msg('finding.drifts', actionIn(example)) : msg('finding.notUndone', actionIn(example));
  const locate: Lead['locate'] = (playback) =>
    differencesOf(plain, playback).find(({ topic }) => topic === 'turn')?.step;
  return [
    {
      id: drifting.length > 0 ? 'turns-drift' : 'ccw-does-not-undo',
      model: plain,
      playbacks,
      locate,
      describe,
      isMinimal: true,
    },
  ];
}

export function rotationLeads(knowledge: Knowledge): Lead[] {
  const free = freeRotationLeads(knowledge).filter(({ playbacks }) => playbacks.length > 0);
  const system = systemLead(knowledge);
  return system.length > 0 ? system : [...free, ...oneWallLead(knowledge)];
}

export function backwardsFindings({ pieces }: Knowledge): Observed[] {
  const letters = pieces.filter((piece) => isBackwards(piece)).map(({ letter }) => letter);
  return letters.length > 0 ? [{ id: 'turns-backwards', message: msg('finding.backwards', { letters }) }] : [];
}
