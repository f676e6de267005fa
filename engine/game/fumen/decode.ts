import { decoder, type Page as DecodedPage } from 'tetris-fumen';
import { isFailure, type Failure } from '../../core';
import { FACINGS, isTetromino } from '../rules/tetromino/pieces';
import { rowsOf, stackOf } from '../rules/tetromino/stack';
import { findFumen, isCutShort } from './find';
import { FIELD, ROTATIONS, type Flag, type FumenPage } from './page';

function pageOf({ field, operation, comment, flags, index }: DecodedPage): FumenPage {
  const rows = field.str({ reduced: false, garbage: true }).replaceAll('_', '.').split('\n');
  const garbage = rows.pop();
  const facing = FACINGS.find((candidate) => ROTATIONS[candidate] === operation?.rotation);
  const flagValues: [Flag, boolean][] = [
    ['no lock', !flags.lock],
    ['rise', flags.rise],
    ['mirror', flags.mirror],
    ['classic colours', index === 0 && !flags.colorize],
  ];
  return {
    rows: rowsOf(stackOf(FIELD, rows)),
    pose:
      operation && facing && isTetromino(operation.type)
        ? { piece: operation.type, facing, x: operation.x, y: operation.y }
        : undefined,
    comment,
    flags: flagValues.filter(([, isSet]) => isSet).map(([flag]) => flag),
    garbage: garbage && /[^.]/.test(garbage) ? garbage : undefined,
  };
}

export function decodePages(text: string): { pages: FumenPage[]; isCutShort: boolean } | Failure {
  const found = findFumen(text);
  if (isFailure(found)) return found;
  return { pages: decoder.decode(found.fumen).map(pageOf), isCutShort: isCutShort(found.fumen) };
}
