/** What a terminal does not show: codes for colours, cursor movements and window titles, and zero-width characters. */
// eslint-disable-next-line no-control-regex
export const TERMINAL_ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*\x07?|[(-+].|[0-~])|\ufeff|\ufe0f|\0/g;
