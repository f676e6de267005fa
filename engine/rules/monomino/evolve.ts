import { boardAfter } from './board';
import type { MonominoEvent, MonominoState } from './model';

export function evolve(draft: MonominoState, event: MonominoEvent): void {
  if (event.board === 'green') draft.green = boardAfter(draft.green, event);
  else draft.blue = boardAfter(draft.blue, event);
  if (event.type === 'cleared') draft.score += event.points;
}
