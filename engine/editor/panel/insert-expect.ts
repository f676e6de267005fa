import { msg, type Failure } from '../../core';
import type { Edit } from '../services/edit';
import { expectBoardAt } from '../services/insert';
import { rulesErrorIn } from '../services/problems';
import type { PanelFile } from './host';
import { pagePositionAt } from './page-position';
import { pointOf, type Target } from './target';

/** The edits for Insert Board as Expect. On a fumen page's marker or comment, the board is the one after that page. */
export async function expectationEdits(target: Target<PanelFile>): Promise<readonly Edit[] | Failure> {
  const document = await target.file.through();
  const objection = document.kind === 'log' ? msg('editor.expectInLog') : rulesErrorIn(document);
  if (objection) return { code: 'usage', message: objection };
  const point = await pointOf(target);
  const onPage = await pagePositionAt(target, point, false);
  return expectBoardAt(document, target.position, (onPage?.point ?? point).index);
}
