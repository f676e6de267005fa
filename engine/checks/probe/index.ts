// Learns the rules of someone's Tetris, and finds its faults.
export { Advice } from './advice';
export { exampleText } from './example';
export { hasFaults, probe, type ProbeFinding, type ProbeResult } from './probe';
export { isReply, type Answers, type Connection, type Stop } from './protocol';
export { probeReport } from './report';
export { templateOf } from './templates';
export { rulesFileOf } from './tidy';
