// Prints the table in docs/performance.md. Name parts to run only those: npm run bench -- engine
import { cpus } from 'node:os';
import { commandLine } from './command-line';
import { cores } from './cores';
import { editor } from './editor';
import { engine } from './engine';
import { hunts } from './hunts';
import { printRow } from './measure';
import { prints } from './prints';
import { probePage } from './probe-page';
import { reach } from './reach';

const PARTS = { cli: commandLine, cores, hunts, engine, reach, prints, page: probePage, editor };

async function main() {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log('| Work | Mino | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |');
  for (const name of names) for await (const row of PARTS[name]()) printRow(row);
}

void main();
