import type { Place } from '../../../core';
import type { Key, Presenter, Tag } from '../presenter';
import { drawerOf } from './draw';
import { explain } from './explain';
import type { TetrominoCommand, TetrominoEvent, TetrominoState } from './model';
import { finderOf } from './reach/present';
import type { Variant } from './variant';

function keysOf({ has, spec, field }: Variant): Key<TetrominoCommand>[] {
  const keys: [Key<TetrominoCommand>, exists: boolean][] = [
    [{ code: 'ArrowLeft', label: '←', command: { type: 'left', cells: 1 } }, has.left],
    [{ code: 'ArrowRight', label: '→', command: { type: 'right', cells: 1 } }, has.right],
    [{ code: 'ArrowDown', label: '↓', command: { type: has.down ? 'down' : 'fall', cells: 1 } }, true],
    [{ code: 'KeyS', label: 'S', command: { type: has.down ? 'down' : 'fall', cells: 'max' } }, true],
    // Otherwise no key could lock a piece.
    [{ code: 'KeyF', label: 'F', command: { type: 'fall', cells: 1 } }, has.down && spec.locks.join() === 'fall'],
    [{ code: 'KeyZ', label: 'Z', command: { type: 'ccw' } }, has.ccw],
    [{ code: 'KeyX', label: 'X', command: { type: 'cw' } }, has.cw],
    [{ code: 'KeyA', label: 'A', command: { type: 'flip' } }, has.flip],
    [{ code: 'Space', label: 'Space', command: { type: 'drop' } }, has.drop],
    [{ code: 'KeyC', label: 'C', command: { type: 'hold' } }, spec.hold !== 'none'],
    [{ code: 'KeyG', label: 'G', command: { type: 'garbage', rows: 1, hole: field.width - 1 } }, true],
  ];
  return keys.filter(([, exists]) => exists).map(([key]) => key);
}

function tag(event: TetrominoEvent): Tag | undefined {
  if (event.type === 'turned') return event.missed.length > 0 ? 'kicked' : undefined;
  return event.type === 'cleared' || event.type === 'blocked' || event.type === 'ended' ? event.type : undefined;
}

function trace(event: TetrominoEvent, place: Place): Place | 'placed' {
  if (event.type === 'stacked') return 'placed';
  if (event.type === 'raised') return place.row < event.rows ? 'placed' : { ...place, row: place.row - event.rows };
  if (event.type === 'locked')
    return event.cells.some(([x, y]) => x === place.column && y === place.row) ? 'placed' : place;
  if (event.type !== 'cleared') return place;
  return { ...place, row: event.rows.reduce((row, gone) => (gone <= row ? row + 1 : row), place.row) };
}

export function presenterOf(variant: Variant): Presenter<TetrominoState, TetrominoCommand, TetrominoEvent> {
  const draw = drawerOf(variant);
  return {
    controls: { keys: keysOf(variant) },
    finder: finderOf(variant, draw),
    draw,
    explain: (event, before, after) => explain(variant, event, before, after),
    tag,
    countLines: (event) => (event.type === 'cleared' ? event.rows.length : 0),
    trace,
  };
}
