// Compares a game's field, pieces and keys with the rules of `--rules`.
import { msg } from '../../../core';
import { cellsAt, compile, type Spec } from '../../../game';
import type { Knowledge } from '../knowledge';
import { Model } from '../model';
import { KEYS } from '../protocol';
import { isSamePiece } from '../shapes';
import { observedIf, type Observed } from './lead';

export interface GivenComparison {
  /** Undefined if the field or the pieces differ, so that moves cannot be compared. */
  readonly model: Model | undefined;
  readonly findings: readonly Observed[];
}

export function compareWithGiven(given: Spec, { model: learnt, pieces, keys, survey }: Knowledge): GivenComparison {
  const { frame } = learnt;
  // In the protocol, `fall` locks a piece at rest. Rules with no clock lock only on `drop`, so allow both.
  const isFallAdded = learnt.spec.locks.includes('fall') && !given.locks.includes('fall');
  const spec: Spec = isFallAdded ? { ...given, locks: [...given.locks, 'fall'] } : given;
  const variant = compile('given', spec);
  const unmatched = [...variant.pieces.values()];
  const letters = new Map<string, string>();
  for (const { digit, letter, cells } of pieces) {
    const alike = unmatched.filter(({ spawn }) => isSamePiece(cellsAt(variant, spawn), cells));
    const match = alike.find((piece) => piece.letter === letter) ?? alike[0];
    if (match) letters.set(digit, unmatched.splice(unmatched.indexOf(match), 1)[0]?.letter ?? letter);
  }
  const model = new Model(spec, frame, letters);

  const { width, height, visible, ceiling } = spec.field;
  const isSizeRight =
    frame.width === width &&
    frame.height >= Math.min(visible, visible - (learnt.spec.field.visible - frame.height)) &&
    (frame.height <= height || ceiling === 'open');
  const strange = pieces.filter(({ digit }) => !letters.has(digit)).map(({ letter }) => letter);
  const absent = unmatched.map(({ letter }) => letter);
  const lacking = KEYS.filter((key) => model.has(key) && !keys.includes(key));
  const extra = KEYS.filter((key) => !model.has(key) && learnt.has(key));
  const findings = [
    ...observedIf(
      !isSizeRight,
      'rules-field',
      msg('finding.otherField', { yours: `${frame.width}×${frame.height}`, right: `${width}×${visible}` }),
    ),
    ...observedIf(strange.length + absent.length > 0, 'rules-pieces', msg('finding.otherPieces', { strange, absent })),
    ...observedIf(lacking.length + extra.length > 0, 'rules-keys', msg('finding.otherKeys', { lacking, extra })),
    ...observedIf(!survey.locking.exists, 'rules-lock', msg('finding.lacksLocking')),
  ];
  return { model: isSizeRight && strange.length === 0 ? model : undefined, findings };
}
