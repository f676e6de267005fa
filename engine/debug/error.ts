/** Something that the user asked of the debugger cannot be done. The message is for them. */
export class DebugError extends Error {}
