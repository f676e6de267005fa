// Groups a game's playbacks by what went wrong in them.
import { msg, type Message } from '../../../core';
import type { ProbeFindingId } from '../finding-kinds';
import type { Knowledge } from '../knowledge';
import type { Model } from '../model';
import type { Playback } from '../protocol';
import { CAUSES, type Breach } from './breach';
import { differencesOf, isAboutScore, type Difference } from './compare';
import { Laws } from './laws';
import { actionIn, type Example, type Lead } from './lead';
import { scoresMoreWithoutDrop } from './spins';
import { stopCause, stopId, stopMessage } from './stops';
import { wallCrossingIn } from './wall-crossing';

function groupedBy<Key>(
  playbacks: readonly Playback[],
  keysOf: (playback: Playback) => readonly (Key | undefined)[],
): Map<Key, Playback[]> {
  const groups = new Map<Key, Playback[]>();
  for (const playback of playbacks)
    for (const key of keysOf(playback))
      if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key))?.push(playback);
  return groups;
}

function pointsIn({ playback: { trial, pictures }, step, model }: Example): { yours: number; right: number } {
  const results = model.run(trial);
  const gain = (scores: readonly (number | undefined)[]): number => (scores[step] ?? 0) - (scores[step - 1] ?? 0);
  return { yours: gain(pictures.map(({ score }) => score)), right: gain(results.map(({ state }) => state.score)) };
}

/** Judges playbacks by the laws, and by the rules: those that were given, or else those that were learnt. */
export class Judge {
  private readonly laws: Laws;
  private readonly model: Model;

  constructor(
    knowledge: Knowledge,
    private readonly given: Model | undefined,
  ) {
    this.laws = new Laws(knowledge.model.frame, knowledge);
    this.model = given ?? knowledge.model;
  }

  /** Something that the given rules also do is not a fault, even if it breaks a law. */
  private breachIn(playback: Playback): Breach | undefined {
    const breach = this.laws.firstBreach(playback);
    if (!breach || !this.given) return breach;
    const isPlayable = this.given.run(playback.trial).length > breach.step;
    return !isPlayable ||
      differencesOf(this.given, playback).some((each) => !isAboutScore(each) && each.step <= breach.step)
      ? breach
      : undefined;
  }

  /** Other differences in a playback that breaks a law are treated as symptoms of that breach. */
  leads(history: readonly Playback[]): { breaches: Lead[]; stops: Lead[]; differences: Lead[] } {
    const laws = new Map(history.map((playback) => [playback, this.breachIn(playback)?.law]));
    const byLaw = groupedBy(history, (playback) => [laws.get(playback)]);
    const lawful = history.filter((playback) => !laws.get(playback));
    // A refused move damages nothing, so it does not explain a later crash.
    const undamaged = history.filter((playback) => (laws.get(playback) ?? 'move-refused') === 'move-refused');
    const byTopic = groupedBy(lawful, (playback) => differencesOf(this.model, playback).map(({ topic }) => topic));
    const spun = byTopic.get('spin-lost-by-drop') ?? [];
    const stepIn = (playback: Playback): number => differencesOf(this.model, playback)[0]?.step ?? 0;
    const lost = spun.filter((playback) => scoresMoreWithoutDrop(playback, stepIn(playback), history));
    if (lost.length > 0) byTopic.set('spin-lost-by-drop', lost);
    else if (!this.given) byTopic.delete('spin-lost-by-drop');
    // If pieces do not always spawn as the rules say, the rules cannot tell whether the next piece had room.
    if (byTopic.has('spawn') && !this.given)
      for (const topic of ['spawn-before-clear', 'top-row-not-cleared'] as const) byTopic.delete(topic);
    return {
      breaches: CAUSES.flatMap((symptoms) => symptoms.filter((law) => byLaw.has(law)).slice(0, 1)).map((law) =>
        this.breachLead(law, byLaw.get(law) ?? []),
      ),
      stops: [...groupedBy(undamaged, (playback) => [stopCause(playback)])].flatMap(([cause, playbacks]) =>
        this.stopLead(cause, playbacks),
      ),
      differences: [...byTopic].map(([topic, playbacks]) => this.differenceLead(topic, playbacks)),
    };
  }

  private breachLead(law: Breach['law'], playbacks: readonly Playback[]): Lead {
    const locate: Lead['locate'] = (playback) =>
      ((breach) => (breach?.law === law ? breach.step : undefined))(this.breachIn(playback));
    return {
      id: law,
      model: this.model,
      playbacks,
      locate,
      // A rotation through a side wall is the familiar form of this bug, so one through the floor is a second choice.
      isConfusing: (example) => law === 'through-wall' && Boolean(wallCrossingIn(example)?.push[1]),
      describe: (example) => {
        const push = law === 'through-wall' ? wallCrossingIn(example)?.push : undefined;
        const action = actionIn(example);
        return push ? msg('finding.rotatesThroughWall', { ...action, push }) : msg('law.broken', { law, ...action });
      },
    };
  }

  private stopLead(cause: string, playbacks: readonly Playback[]): Lead[] {
    const stop = playbacks[0]?.stop;
    if (!stop) return [];
    const locate: Lead['locate'] = (playback) => (stopCause(playback) === cause ? playback.pictures.length : undefined);
    const describe: Lead['describe'] = (example) => stopMessage(example.playback.stop ?? stop, actionIn(example).key);
    return [{ id: stopId(stop), model: this.model, playbacks, locate, describe }];
  }

  private differenceLead(topic: Difference['topic'], playbacks: readonly Playback[]): Lead {
    const { model, given } = this;
    const locate: Lead['locate'] = (playback) =>
      this.breachIn(playback)
        ? undefined
        : differencesOf(model, playback).find((difference) => difference.topic === topic)?.step;
    const lead = (id: ProbeFindingId, describe: Lead['describe']): Lead => ({
      id,
      model,
      playbacks,
      locate,
      describe,
    });
    if (topic === 'spawn-before-clear') return lead(topic, () => msg('finding.spawnBeforeClear'));
    if (topic === 'top-row-not-cleared') return lead(topic, () => msg('finding.topRowNotCleared'));
    if (topic === 'spin-lost-by-drop') return lead(topic, (example) => msg('finding.spinLost', pointsIn(example)));
    const what = (example: Example): Message =>
      topic === 'score'
        ? msg('finding.points', { ...actionIn(example), ...pointsIn(example) })
        : msg('finding.topic', { topic, ...actionIn(example) });
    if (given) return lead(`rules-${topic}`, what);
    return lead(`beyond-${topic}`, (example) => msg('finding.beyond', { what: what(example) }));
  }
}
