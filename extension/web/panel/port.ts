import type { Gesture } from '../../../engine/editor/panel/gesture';

/** How the drawn panel reaches its controller, wherever that runs. */
export type Send = (gesture: Gesture) => void;
