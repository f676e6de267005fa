/** Users' text made safe for a terminal or XML: control and direction characters become U+FFFD, one for one. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[^\P{Cc}\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu, '\ufffd');
}

/** Like `printable`, and line breaks are replaced too. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\ufffd');
}

/** The user's text in quotes, shortened for use in a message. */
export function quoted(text: string): string {
  return `"${oneLine(text.length > 30 ? `${text.slice(0, 30)}…` : text)}"`;
}
