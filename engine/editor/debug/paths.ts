/** How a launch names its program, on any system. A scheme has two letters or more, and a drive has one. */
export function formOf(path: string): 'uri' | 'absolute' | 'relative' {
  if (/^[a-z][\w+.-]+:/i.test(path)) return 'uri';
  return /^([a-z]:)?[\\/]/i.test(path) ? 'absolute' : 'relative';
}
