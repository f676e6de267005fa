import type { Message } from '../../../core';
import type { Starter } from '../vocabulary';
import type { Spec } from './spec';

/** All that one tetromino rule set has of its own. */
export interface Definition {
  readonly name: string;
  readonly description: Message;
  readonly starter: Starter;
  readonly spec: Spec;
}
