export const LOG_SUFFIX = '.jsonl';
export const SOURCE_SUFFIX = '.mino';

/** Where a source's log goes. It always ends in `.mino.jsonl`, which is what folders are searched for. */
export function logBeside(source: string): string {
  return source + (source.toLowerCase().endsWith(SOURCE_SUFFIX) ? '' : SOURCE_SUFFIX) + LOG_SUFFIX;
}

/** The source names that would have this log, the most likely first. */
export function sourcesBeside(log: string): string[] {
  const stems = [LOG_SUFFIX, SOURCE_SUFFIX + LOG_SUFFIX].map((suffix) => log.slice(0, -suffix.length));
  return stems.filter((source) => logBeside(source) === log);
}
