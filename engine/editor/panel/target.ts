import { missAt, type GamePoint } from '../../game';
import { positionAfter, type Edit, type Position } from '../services/edit';
import type { PanelFile } from './host';

/** A place in a file. */
export interface Target<File extends PanelFile> {
  readonly file: File;
  readonly position: Position;
  /** For what a position cannot express: the start of the game, or part of a step. An edit clears it. */
  readonly point?: GamePoint;
  /** The index of the fumen page that the user turned to. An edit clears it. */
  readonly page?: number;
}

export function targetAt<File extends PanelFile>(file: File, point: GamePoint): Target<File> {
  const { line = 0, column = 0 } = point.document.entries[point.index]?.span ?? {};
  return { file, position: { line, column }, point };
}

export async function pointOf({ file, position, point }: Target<PanelFile>): Promise<GamePoint> {
  const document = await file.through(position.line);
  const { line, column } = position;
  return point ?? { document, index: document.indexAt(line, column), miss: missAt(document, line, column) };
}

export function afterEdits<File extends PanelFile>(
  target: Target<File> | undefined,
  file: File,
  edits: readonly Edit[],
): Target<File> | undefined {
  return target?.file === file ? { file, position: edits.reduce(positionAfter, target.position) } : target;
}
