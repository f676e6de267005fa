// Runs under node.exe: starts a program on Windows pipes, and copies what it prints into files.
// Under Wine, Node cannot use a Unix pipe as a standard stream, so the tests cannot start the program themselves.
const { spawn } = require('node:child_process');
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

const file = (name) => join(process.argv[2], name);
const { command, cwd, env } = JSON.parse(readFileSync(file('request.json'), 'utf8'));

for (const name of ['NO_COLOR', 'FORCE_COLOR']) delete process.env[name];
process.env.PATH = [process.argv[2], dirname(process.execPath), process.env.PATH].join(';');
Object.assign(process.env, { MINO_NODE: process.execPath }, env);
// As npm's own shim does. The paths come from variables, since cmd reads this file in the system's code page.
writeFileSync(file('mino.cmd'), '@"%MINO_NODE%" "%MINO_CLI%" %*\r\n');

function start(triesLeft) {
  try {
    return Array.isArray(command)
      ? spawn(process.execPath, [process.env.MINO_CLI, ...command], { cwd })
      : spawn(command, { cwd, shell: true });
  } catch (error) {
    // On rare occasions Wine fails to make a process. Nothing of Mino has run by then.
    if (error.code !== 'UNKNOWN' || triesLeft === 0) throw error;
    return start(triesLeft - 1);
  }
}

const child = start(2);
child.stdin.on('error', () => undefined).end(readFileSync(file('stdin')));
for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => appendFileSync(file(name), data));
setInterval(() => existsSync(file('stop')) && child.kill() && process.exit(), 100).unref();
child.on('close', (status) => writeFileSync(file('status'), JSON.stringify(status)));
