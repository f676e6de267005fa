import type { Message } from '../../core';

/** How one run of a program went. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly stopped?: 'timeout' | 'endless-output';
  /** Its signal or exit status in words, if it crashed. */
  readonly crash?: Message;
  readonly status?: number;
}
