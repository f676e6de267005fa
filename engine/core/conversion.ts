import type { Message } from './messages/message';
import type { Failure } from './failure';

/** A game in another format, with whatever could not be carried over. */
export type Conversion = { readonly text: string; readonly warnings: readonly Message[] } | Failure;
