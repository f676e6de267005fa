// Scripts read these in JSON and from the library, so a released code keeps its name and its meaning.

type SyntaxCode =
  | 'bad-argument'
  | 'bad-row'
  | 'bad-rules'
  | 'count'
  | 'fumen'
  | 'late-rules'
  | 'missing-argument'
  | 'not-text'
  | 'other-rules'
  | 'short-drop'
  | 'stray-number'
  | 'stray-row'
  | 'unknown-word';

type RefusalCode =
  | 'block-kind'
  | 'block-outside'
  | 'game-over'
  | 'no-hold'
  | 'no-key'
  | 'no-piece'
  | 'overlap'
  | 'seeded'
  | 'unreachable'
  | 'wrong-piece'
  | 'bad-command'
  | 'stale';

type LogCode =
  | 'log-damaged'
  | 'log-header'
  | 'log-stale'
  | 'log-torn'
  | 'log-unsealed'
  | 'log-version'
  | 'seal-differs'
  | 'source-errors'
  | 'step-differs';

/** `usage` means that the user must change the request. `system` means that the operating system refused it. */
type OtherCode = 'expect' | 'limit' | 'unreadable' | 'bad-fumen' | 'bad-expression' | 'probe' | 'usage' | 'system';

export type FailureCode = SyntaxCode | RefusalCode | LogCode | OtherCode;
