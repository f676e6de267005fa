import type { Gesture } from '../../../engine/editor';

/** How the drawn panel reaches its controller, wherever that runs. */
export type Send = (gesture: Gesture) => void;
