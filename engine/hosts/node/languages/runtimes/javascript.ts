// Scripts that run beside a JavaScript solution.

/** Node loads this first. A function's variables outlive its call if a function inside it may still use them. */
export const JS_RECORDER = String.raw`
const fs = require('fs');
const trace = fs.openSync('mino.trace', 'w');
const [firstStep, lastStep] = [process.env.MINO_FIRST_STEP, process.env.MINO_LAST_STEP].map(Number);
const frames = [];
let [steps, written] = [0, new Map()];

function plain(value, depth, isNested) {
  if (typeof value === 'string') return value.slice(0, 40);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || depth > 4 || value instanceof require('events')) return null;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const length = value.length <= (isNested ? 24 : 100) ? value.length : 12;
    return Array.from({ length }, (_, index) => plain(value[index], depth + 1, true));
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  if (fields.length > 24) return null;
  return Object.fromEntries(fields.map(([name, field]) => [name, plain(field.value, depth + 1, isNested)]));
}

globalThis.mino$ = {
  enter: () => frames[frames.push(new Map()) - 1],
  leave: (frame) => frames.splice(frames.lastIndexOf(frame), 1),
  step(line, scope, result) {
    if (++steps < firstStep) return result;
    if (steps > lastStep) process.exit(1);
    const undeclared = Object.keys(globalThis).filter((name) => !builtIn.has(name));
    const readers = [...undeclared.map((name) => [':' + name, () => globalThis[name]]), ...frames.flatMap((frame) => [...frame])];
    const texts = new Map(readers.map(([key, read]) => [key, JSON.stringify(plain(read(), 0, false))]).filter(([, text]) => text !== 'null'));
    const lines = [...written.keys()].filter((key) => !texts.has(key)).map((key) => 'G ' + key);
    for (const [key, text] of texts) if (written.get(key) !== text) lines.push('V ' + key + ' ' + text);
    fs.writeSync(trace, [...lines, 'S ' + line + ' ' + scope, ''].join('\n'));
    written = texts;
    return result;
  },
};
mino$.kept = mino$.enter();
const builtIn = new Set(Object.keys(globalThis));
process.on('exit', () => fs.writeSync(trace, 'N ' + steps + '\n'));
`;

/** The solution gets its own `process`, `console` and standard input in each run. */
export const JS_SERVER = String.raw`
const [fs, { Readable }, { format }, vm] = ['fs', 'stream', 'util', 'vm'].map((name) => require(name));
const EXIT = Symbol();
let status;
const onError = (error) => (status ||= error === EXIT ? 0 : 1);
process.on('uncaughtException', onError);

async function run() {
  const input = fs.readFileSync('mino.in');
  let output = '';
  const write = (text) => void (output += text);
  const stdin = Readable.from([input], { objectMode: false });
  const exit = (code) => { status ||= code ? 1 : 0; throw EXIT; };
  const readFileSync = (path, options) => fs.readFileSync(path === 0 || /stdin$/.test(path) ? 'mino.in' : path, options);
  const own = {
    require: (name) => (/^(node:)?fs$/.test(name) ? { ...fs, readFileSync } : require(name)),
    process: { platform: process.platform, env: {}, argv: [], stdin, stdout: { write }, stderr: { write() {} }, exit },
    console: { log: (...values) => write(format(...values) + '\n'), error() {} },
    module: {},
    __dirname,
  };
  status = 0;
  try {
    vm.compileFunction(fs.readFileSync(process.argv[2], 'utf8'), Object.keys(own))(...Object.values(own));
  } catch (error) {
    onError(error);
  }
  await new Promise(setImmediate);
  fs.writeFileSync('mino.out', output);
  console.log(String(status));
}
process.stdin.on('data', run);
console.log();
`;
