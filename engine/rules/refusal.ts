/** Why a command cannot be played. A move that is merely blocked is an event, not a refusal. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  /** A statement that could be played instead. */
  readonly instead?: string;
}

export function isRefusal<E>(decision: readonly E[] | Refusal): decision is Refusal {
  return !Array.isArray(decision);
}
