// What a passing hunt covered, as blocks of a report.
import { msg, type Message } from '../../core';
import { paragraph, table, type Block } from '../shared';
import type { Coverage } from './explorer';
import { SITUATIONS, type Situation } from './graph';

const SITUATION_NAMES: Readonly<Record<Situation, Message>> = {
  clear: msg('stress.clear'),
  doubleClear: msg('stress.doubleClear'),
  overflow: msg('stress.overflow'),
  doubleOverflow: msg('stress.doubleOverflow'),
  rescue: msg('stress.rescue'),
  furtherWave: msg('stress.furtherWave'),
};

export function coverageBlocks(coverage: Coverage | undefined): Block[] {
  if (!coverage) return [];
  const { green, blue, reachable } = coverage;
  const rows = [
    ...(['states', 'transitions'] as const).map((name) => ({
      label: msg(name === 'states' ? 'stress.states' : 'stress.transitions'),
      text: msg('stress.counts', { green: green[name], blue: blue[name], all: reachable?.[name] }),
    })),
    ...SITUATIONS.filter((name) => name in green.situations || name in blue.situations).map((name) => ({
      label: SITUATION_NAMES[name],
      text: msg('stress.counts', { green: green.situations[name] ?? 0, blue: blue.situations[name] ?? 0 }),
    })),
  ];
  return [paragraph(msg('stress.coverage', coverage)), ...table(rows)];
}
