// Reads a board behind a C pointer. A pointer has no length, so the size comes from variables such as `rows` and `cols`.
import type { Opener } from './opener';
import type { Frame, Pause, Variable } from './pause';
import { isBoardSide } from './table';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const BOARD = /board|grid|field|green|blue|arena|matrix|well|map|cells/i;
const ROWS = /^(?:\w*(?:rows|height)_?|h)$/i;
const COLUMNS = /^(?:\w*(?:cols|columns|width)_?|w)$/i;
/** Only a built-in type is put into an expression, so that the expression can only be a cast. */
const POINTER = /^((?:(?:const|unsigned|signed|char|short|int|long|bool|_Bool|u?int\d+_t) ?)+)(\*\*?)$/;
const ADDRESS = /^0x[\da-f]+/i;

/** Undefined unless this pointer is named like a board, and `siblings` has a height and a width. */
export function sizeOf({ name, type }: Variable, siblings: readonly Variable[]): Size | undefined {
  if (!BOARD.test(name) || !POINTER.test(type)) return undefined;
  const [rows, columns] = [ROWS, COLUMNS].map((side) =>
    siblings.flatMap((other) => (side.test(other.name) ? Number(other.value) : [])).find(isBoardSide),
  );
  return rows && columns ? { rows, columns } : undefined;
}

/**
 * The address that a pointer points to, unless it is null. The value is preferred, because lldb-dap gives the pointer's
 * own address as its `memoryReference`. CodeLLDB shows no address in the value, and gives the target as that reference.
 */
export function targetOf({ value, memoryReference }: Variable): string | undefined {
  const address = (ADDRESS.exec(value) ?? ADDRESS.exec(memoryReference))?.[0];
  return Number(address) > 0 ? address : undefined;
}

/** The rows of a `T *`, which are stored consecutively, or of a `T **`. */
export async function rowsBehind(
  pause: Pause,
  opener: Opener,
  frame: Frame,
  pointer: Variable,
  { rows, columns }: Size,
): Promise<readonly Variable[]> {
  const [, cell, stars] = POINTER.exec(pointer.type) ?? [];
  const arrayAt = async (source: Variable, type: string): Promise<Variable | undefined> => {
    const address = targetOf(source);
    if (address === undefined) return undefined;
    const cast = `*(${type})${address}`;
    // CodeLLDB's default evaluator cannot parse the cast. The prefix `/nat` selects LLDB's own evaluator.
    return (await pause.evaluate(cast, frame)) ?? pause.evaluate(`/nat ${cast}`, frame);
  };
  const whole = await arrayAt(pointer, stars === '*' ? `${cell}(*)[${rows}][${columns}]` : `${cell}*(*)[${rows}]`);
  const items = whole ? (await opener.open(whole)).items : [];
  if (stars === '*') return items;
  const lines = await Promise.all(items.map((item) => arrayAt(item, `${cell}(*)[${columns}]`)));
  return lines.every((line) => line !== undefined) ? lines : [];
}
