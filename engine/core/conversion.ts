import type { Failure } from './failure';
import type { Message } from './messages/message';

/** A game in another format, with whatever could not be carried over. */
export type Conversion = { readonly text: string; readonly warnings: readonly Message[] } | Failure;
