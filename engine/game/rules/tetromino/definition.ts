import type { Message } from '../../../core';
import type { Starter } from '../vocabulary';
import type { Spec } from './spec';

/** The data that defines one tetromino rule set. */
export interface Definition {
  readonly name: string;
  readonly description: Message;
  readonly starter: Starter;
  readonly spec: Spec;
}
