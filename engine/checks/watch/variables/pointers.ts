// A board on C's heap. Its pointer has no length, so the numbers beside it give one.
import type { Opener } from './opener';
import type { Frame, Pause, Variable } from './pause';
import { isSide } from './table';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const BOARD = /board|grid|field|green|blue|arena|matrix|well|map|cells/i;
const ROWS = /^(?:\w*(?:rows|height)_?|h)$/i;
const COLUMNS = /^(?:\w*(?:cols|columns|width)_?|w)$/i;
/** Only a built-in type is put into an expression, so that it can be nothing but a cast. */
const POINTER = /^((?:(?:const|unsigned|signed|char|short|int|long|bool|_Bool|u?int\d+_t) ?)+)(\*\*?)$/;

/** Undefined unless this is a pointer that is named like a board, with a height and a width beside it. */
export function sizeOf({ name, type }: Variable, beside: readonly Variable[]): Size | undefined {
  if (!BOARD.test(name) || !POINTER.test(type)) return undefined;
  const [rows, columns] = [ROWS, COLUMNS].map((side) =>
    beside.flatMap((other) => (side.test(other.name) ? Number(other.value) : [])).find(isSide),
  );
  return rows && columns ? { rows, columns } : undefined;
}

/** The rows of `T *`, which lie one after another, or of `T **`. */
export async function rowsBehind(
  pause: Pause,
  opener: Opener,
  frame: Frame,
  pointer: Variable,
  { rows, columns }: Size,
): Promise<readonly Variable[]> {
  const [, cell, stars] = POINTER.exec(pointer.type) ?? [];
  const arrayAt = async ({ memoryReference, value }: Variable, type: string): Promise<Variable | undefined> => {
    const address = /^0x0*[1-9a-f][\da-f]*/i.exec(memoryReference || value)?.[0];
    return address === undefined ? undefined : pause.lookUp(`*(${type})${address}`, frame);
  };
  const whole = await arrayAt(pointer, stars === '*' ? `${cell}(*)[${rows}][${columns}]` : `${cell}*(*)[${rows}]`);
  const items = whole ? (await opener.open(whole)).items : [];
  if (stars === '*') return items;
  const lines = await Promise.all(items.map((item) => arrayAt(item, `${cell}(*)[${columns}]`)));
  return lines.every((line) => line !== undefined) ? lines : [];
}
