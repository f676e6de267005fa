import { keyOf, type CellMark, type LineMark, type Scene } from '../../core';
import type { GameDocument } from '../play/document';
import { FIELD, placeOf } from '../rules/tetromino/draw';
import { centredCells } from '../rules/tetromino/pieces';
import { fullRows, withCells } from '../rules/tetromino/stack';
import { sceneOf } from '../view/scene';
import type { FilePage } from './pages';

/** A page as the fumen site draws it: the piece on the field, and the rows that it fills still there. */
export function pictureOf({ rules, timeline }: GameDocument, { steps, pose, flags }: FilePage): Scene {
  const state = timeline.stateAt(steps);
  if (!pose || !rules.variant || !('stack' in state)) return sceneOf(rules, state);
  const cells = centredCells(pose);
  const stack = withCells(rules.variant.field, state.stack, cells, pose.piece);
  const scene = sceneOf(rules, { ...state, stack, active: null });
  const places = cells.map(placeOf);
  if (flags.includes('no lock')) {
    const piece = new Set(places.map(keyOf));
    const tiles = scene.tiles.map((tile) => (piece.has(keyOf(tile)) ? { ...tile, role: 'active' as const } : tile));
    return { ...scene, tiles, facts: sceneOf(rules, state).facts };
  }
  const marks = [
    ...places.map((place): CellMark => ({ kind: 'landed', ...place })),
    ...fullRows(stack).map((line): LineMark => ({ kind: 'cleared', grid: FIELD, axis: 'row', line })),
  ];
  return { ...scene, marks };
}
