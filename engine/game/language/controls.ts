import { msg, type Message } from '../../core';

/** Describes the first control character in the text, since the user cannot see it in an editor or a message. */
export function findControlCharacter(text: string): { readonly message: Message; readonly column: number } | undefined {
  // eslint-disable-next-line no-control-regex -- they are what is looked for
  const { index, 0: found } = /\u001b\[|[\u0000-\u0008\u000e-\u0019\u001b-\u001f]/.exec(text) ?? {};
  if (index === undefined || found === undefined) return undefined;
  const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return { message: found.length > 1 ? msg('syntax.colourCodes') : msg('syntax.control', { code }), column: index };
}
