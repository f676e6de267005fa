import type { Arguments } from './catalog';

export type MessageId = keyof Arguments;

/**
 * A message id and its arguments, not yet translated. It is plain data, so it can be compared, and sent to a webview.
 */
export interface Message<Id extends MessageId = MessageId> {
  readonly id: Id;
  readonly args: Arguments[Id];
}

/** Translates a message into one line with no control characters. Only hosts create one, with `sayIn`. */
export type Say = (message: Message) => string;

type IdWithoutArguments = { [Id in MessageId]: Arguments[Id] extends undefined ? Id : never }[MessageId];

/** Write the id as a literal, so that the build can tell which are used. */
export function msg(id: IdWithoutArguments): Message;
export function msg<Id extends Exclude<MessageId, IdWithoutArguments>>(id: Id, args: Arguments[Id]): Message;
export function msg(id: MessageId, args?: Arguments[MessageId]): Message {
  return { id, args };
}

/** Text that reads the same in every language, such as a statement or a program's output. */
export function verbatim(text: string): Message {
  return msg('common.verbatim', { text });
}
