import { availableParallelism } from 'node:os';

/** How many runs or files are worked on at once, unless the user says otherwise. */
export const DEFAULT_JOBS = availableParallelism();
