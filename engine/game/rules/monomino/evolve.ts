import { copyBoard, evolveBoard } from './board';
import type { MonominoEvent, MonominoState } from './model';

export function copy({ score, green, blue }: MonominoState): MonominoState {
  return { score, green: copyBoard(green), blue: copyBoard(blue) };
}

export function evolve(draft: MonominoState, event: MonominoEvent): void {
  evolveBoard(event.board === 'green' ? draft.green : draft.blue, event);
  if (event.type === 'cleared') draft.score += event.points;
}
