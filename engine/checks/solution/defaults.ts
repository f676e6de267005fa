export const HUNT_DEFAULTS = { seed: 1, timeoutSeconds: 5 } as const;
