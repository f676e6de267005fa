// Kept apart from the checks, so that the command can describe its flags without loading any check.
export const HUNT_DEFAULTS = { seed: 1, timeoutSeconds: 5 } as const;

export const PROBE_DEFAULTS = { seed: 1, timeoutSeconds: 3, budgetSeconds: 120 } as const;

export const TEMPLATE_NAMES = ['js', 'python', 'c', 'cpp', 'java'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];
