import { byId, html } from './dom';

/** Roughly what the rest of the panel takes, in pixels, in each layout of style.css. */
const STACKED = { width: 32, height: 340 };
const BESIDE = { share: 0.6, width: 48, height: 110, leastWidth: 420 };

/** Puts the words below the board or beside it, whichever leaves the board larger. */
export function chooseLayout(): void {
  const { width, height } = byId('board', SVGSVGElement).viewBox.baseVal;
  const stacked = Math.min((innerWidth - STACKED.width) / width, (innerHeight - STACKED.height) / height);
  const beside = Math.min(((innerWidth - BESIDE.width) * BESIDE.share) / width, (innerHeight - BESIDE.height) / height);
  const isComparing = !html('locked').hidden;
  html('game').classList.toggle('beside', !isComparing && innerWidth >= BESIDE.leastWidth && beside > stacked);
}
