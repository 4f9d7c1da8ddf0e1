/* Makes the attempts that a run still lacks, and knows when to stop trying. */
import { setMaxListeners } from 'node:events';
import { toMessage, type Message } from '#base';
import type { ModelError } from 'blockwright/assistant';
import type { Problem } from 'blockwright/blocksworld';
import { tell } from '../../../output.js';
import { showProgress } from '../report.js';
import { episodeFor, play } from './attempt.js';
import { saveAttempt } from './folder.js';
import { outcomeText, text } from './messages.js';
import { isFinished, isSet, isSuccess, type Attempt, type Entry, type Results } from './model.js';
import { seedFor } from './problems.js';
import { blameFor, reasonFor, recordedModel } from './service.js';

/** After this many attempts in a row with no reply between them, the service is taken to be down. */
const MAX_OUTAGES = 3;

export interface RunnerOptions {
  baseUrl?: string;
  apiKey?: string;
  concurrency: number;
  retries: number;
  /** Interrupts the run. Its reason is a sentence. */
  signal: AbortSignal;
}

const isOutage = (each?: Attempt) => each?.attempt.outcome === 'outage';

/** Adds to `results.attempts`, and saves each as it goes. Gives why it stopped, if that was early. */
export async function makeAttempts(
  results: Results,
  problems: Map<Entry, Problem>,
  { concurrency, signal: interruption, ...service }: RunnerOptions,
): Promise<Message | undefined> {
  const { folder, run } = results;
  const { settings } = run;
  const stopping = new AbortController();
  const signal = AbortSignal.any([interruption, stopping.signal]);
  setMaxListeners(concurrency, signal);
  const keyOf = (entry: Entry, repeat: number) => `${entry.id}.${repeat}`;
  const made = new Map(results.attempts.map((it) => [keyOf(it.entry, it.attempt.repeat), it]));

  // Every problem once before any twice, so that a run that is cut short has the widest sample.
  const all = Array.from({ length: run.repeats }, (_, index) =>
    run.problems.filter(isSet).map((entry) => {
      const repeat = index + 1;
      return { entry, repeat, earlier: made.get(keyOf(entry, repeat)) };
    }),
  ).flat();
  // Those that met an outage come last, or a few that always do would keep the rest from running.
  const queue = all
    .filter(({ earlier }) => !earlier || !isFinished(earlier))
    .sort((a, b) => +isOutage(a.earlier) - +isOutage(b.earlier));
  const tally = {
    total: all.length,
    done: all.length - queue.length,
    succeeded: results.attempts.filter(({ attempt }) => isSuccess(attempt.outcome)).length,
  };
  if (made.size > 0) tell(text('resuming', tally));

  const underWay = new Set<Attempt>();
  const say = (line?: string) => {
    showProgress('');
    if (line) tell(line);
    const ids = [...underWay].map(({ entry }) => entry.id);
    if (ids[0]) showProgress(text('underWay', { ...tally, ids }));
  };
  let hasReplied = results.attempts.some(({ transcript }) => transcript.replies[0]);
  let outages = 0;
  let begin = () => {};
  const begun = new Promise<void>((resolve) => (begin = resolve));

  /** Until the model has answered once, a refusal is the fault of the settings, whatever it says. */
  function isSetUpWrong(error: ModelError): boolean {
    const blame = blameFor(error);
    const isTurnedAway =
      error.code === 'refused' ? blame !== 'outage' : error.code === 'unreachable';
    return blame === 'setup' || (isTurnedAway && !hasReplied);
  }

  async function make({ entry, repeat, earlier }: (typeof all)[number]): Promise<void> {
    const { id } = entry;
    const retries = earlier?.attempt.retries ?? 0;
    const each: Attempt = {
      entry,
      episode: episodeFor(problems.get(entry)!),
      attempt: { problem: id, repeat, outcome: 'interrupted', retries },
      transcript: earlier?.transcript ?? { system: '', task: '', replies: [] },
    };
    const model = recordedModel(each, {
      ...service,
      name: settings.model,
      parameters: settings.parameters,
      seed:
        settings.seed === null
          ? undefined
          : repeat === 1
            ? settings.seed
            : seedFor(settings.seed, 'repeat', repeat),
      onRetry: (reason, ms) => say(text('retrying', { id, reason, seconds: ms / 1000 })),
      onReply() {
        [hasReplied, outages] = [true, 0];
        saveAttempt(folder, each);
        begin();
      },
    });
    underWay.add(each);
    say();
    const error = await play(each, model, settings, signal);
    underWay.delete(each);
    hasReplied ||= each.transcript.replies.length > 0;
    if (error && isSetUpWrong(error)) {
      each.attempt.outcome = 'interrupted';
      stopping.abort(reasonFor(error));
    }
    const { outcome } = each.attempt;
    if (outcome === 'interrupted' && !each.transcript.replies[0]) return;
    saveAttempt(folder, each);
    made.set(keyOf(entry, repeat), each);
    if (outcome === 'interrupted') return;
    if (outcome !== 'outage') outages = 0;
    else if (++outages >= MAX_OUTAGES) stopping.abort(reasonFor(error!));
    tally.done++;
    tally.succeeded += +isSuccess(outcome);
    say(text('progress', { ...tally, id, repeat, outcome: outcomeText(outcome) }));
  }

  const work = async (_: unknown, index: number) => {
    // One request goes first, so that a wrong key or name is refused only once.
    if (index > 0) await begun;
    try {
      for (let next; !signal.aborted && (next = queue.shift()); begin()) await make(next);
    } catch (thrown) {
      stopping.abort();
      throw thrown;
    } finally {
      begin();
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: concurrency }, work));
  showProgress('');
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  results.attempts = all.flatMap(({ entry, repeat }) => made.get(keyOf(entry, repeat)) ?? []);
  return signal.aborted ? toMessage(signal.reason) : undefined;
}
