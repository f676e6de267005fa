// Scripts that run beside a JavaScript solution.

/** Node loads this first. A function's variables outlive its call if a function inside it may still use them. */
export const JS_RECORDER = String.raw`
const [fs, EventEmitter] = [require('fs'), require('events')];
const [firstStep, lastStep, onlyLine] = ['FIRST_STEP', 'LAST_STEP', 'ONLY_LINE'].map((name) => Number(process.env['MINO_' + name]));
const onlyNames = onlyLine && process.env.MINO_ONLY_NAMES.split(' ');
const isWanted = (key) => !onlyLine || onlyNames.includes(key.slice(key.indexOf(':') + 1));
const frames = [];
let [steps, written, trace] = [0, new Map(), ''];

function plain(value, depth, isNested) {
  if (typeof value === 'string') return value.slice(0, 40);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || depth > 4 || value instanceof EventEmitter) return null;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const length = value.length <= (isNested ? 24 : 100) ? value.length : 12;
    const items = [];
    while (items.length < length) items.push(plain(value[items.length], depth + 1, true));
    return items;
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  if (fields.length > 24) return null;
  return Object.fromEntries(fields.map(([name, field]) => [name, plain(field.value, depth + 1, isNested)]));
}

globalThis.mino$ = {
  enter: () => frames[frames.push(new Map()) - 1],
  leave: (frame) => frames.splice(frames.lastIndexOf(frame), 1),
  step(line, scope, result) {
    if ((onlyLine && line !== onlyLine) || ++steps < firstStep) return result;
    if (steps > lastStep) process.exit(1);
    const texts = new Map();
    const look = (read, key) => {
      const text = isWanted(key) ? JSON.stringify(plain(read(), 0, false)) : 'null';
      if (text !== 'null') texts.set(key, text);
    };
    for (const name of onlyNames || Object.keys(globalThis)) if (name in globalThis && !builtIn.has(name)) look(() => globalThis[name], ':' + name);
    for (const frame of frames) frame.forEach(look);
    const lines = [...written.keys()].filter((key) => !texts.has(key)).map((key) => 'G ' + key);
    for (const [key, text] of texts) if (written.get(key) !== text) lines.push('V ' + key + ' ' + text);
    trace += [...lines, 'S ' + line + ' ' + scope, ''].join('\n');
    written = texts;
    return result;
  },
};
mino$.kept = mino$.enter();
const builtIn = new Set(Object.keys(globalThis));
process.on('exit', () => fs.writeFileSync('mino.trace', trace + 'N ' + steps + '\n'));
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
