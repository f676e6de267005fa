/** Far above real use, and low enough that a wrong file is refused at once. See docs/limits.md. */
export const LIMITS = {
  sourceBytes: 256 * 2 ** 20,
  logBytes: 8 * 2 ** 30,
  lineLength: 8 * 2 ** 20,
  /** For the work that cannot stream: formatting, exporting and shrinking. */
  wholeCharacters: 16 * 2 ** 20,
  /** For the games that one page holds, together. */
  pageCharacters: 16 * 2 ** 20,
  diagnostics: 100,
  editorLines: 2_000_000,
  editorCharacters: 32 * 2 ** 20,
} as const;
