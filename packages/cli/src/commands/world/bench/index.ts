/* `world bench` and `world report`. */
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { sameJson, VERSION, type JsonObject, type Message } from '#base';
import { MODEL_KEY_NAME } from '#program';
import { ChatClient, ModelError } from '#program/chat';
import { readBytes } from '#work/node';
import { saveOutput } from '../../../files.js';
import { InputError, tell, tellAll } from '../../../output.js';
import { holdsRuns, occupy, readResults, saveRun } from './folder.js';
import { say, settingText } from './messages.js';
import { budgetOf, isFinished, isSet, RUN_FORMAT } from './model.js';
import type { Results, Run, Settings } from './model.js';
import { printComparison, printResults, type Formats } from './print.js';
import { enter, gather, type Sources } from './problems.js';
import { REPORT_MARK, reportOf } from './report/page.js';
import { makeAttempts } from './runner.js';

interface BenchOptions extends Sources, Formats {
  model: string;
  out: string;
  mode: Settings['mode'];
  repeats: number;
  maxSteps?: number;
  seed?: number;
  param?: JsonObject;
  concurrency: number;
  retries: number;
  timeLimit: number;
}

function endpointIn(env: NodeJS.ProcessEnv) {
  const endpoint = { baseUrl: env.OPENAI_BASE_URL, apiKey: env[MODEL_KEY_NAME] };
  try {
    return { ...endpoint, host: new ChatClient(endpoint).url.hostname };
  } catch (thrown) {
    if (!(thrown instanceof ModelError)) throw thrown;
    throw new InputError(thrown.code === 'no-model' ? say('noEndpoint') : thrown);
  }
}

function refuse(folder: string, differences: Message[]): void {
  if (differences[0]) throw new InputError(say('otherRun', { folder, differences }));
}

/** A run may gain repeats and problems, but nothing else about it may change. */
function differencesFrom({ settings: earlier, repeats }: Run, settings: Settings, wanted: number) {
  const [before, now] = [
    { ...earlier, repeats },
    { ...settings, repeats: Math.min(repeats, wanted) },
  ];
  const shown = (value: unknown) => (value === null ? settingText('unset') : JSON.stringify(value));
  return (Object.keys(now) as (keyof typeof now)[])
    .filter((key) => !sameJson(before[key], now[key]))
    .map((key) =>
      say('otherSetting', {
        name: settingText(key),
        before: shown(before[key]),
        now: shown(now[key]),
      }),
    );
}

/** Starts the folder's run, or takes it up again. */
async function prepare(paths: string[], options: BenchOptions, host: string) {
  const { out: folder, repeats } = options;
  const found = await readResults(folder);
  // A run that never had a reply, as with a mistyped name, has nothing to keep apart.
  const earlier = found?.attempts.some((each) => isFinished(each) || each.transcript.replies[0])
    ? found
    : undefined;
  const fresh = options.generate ? randomInt(2 ** 31) : null;
  const seed = options.seed ?? (earlier ? earlier.run.settings.seed : fresh);
  const settings: Settings = {
    model: options.model,
    host,
    mode: options.mode,
    maxSteps: options.maxSteps ?? null,
    seed,
    parameters: options.param ?? {},
    blockwright: VERSION,
  };
  if (earlier) refuse(folder, differencesFrom(earlier.run, settings, repeats));

  const candidates = await gather(paths, seed ?? 0, options);
  const known = earlier?.run.problems ?? [];
  const { problems, missing } = await enter(candidates, known, options.timeLimit);
  if (missing[0])
    refuse(folder, [say('otherProblems', { count: missing.length, id: missing[0].id })]);

  const entries = [...problems.keys()];
  for (const { id, status } of entries)
    if (status === 'trivial' || status === 'unknown') tell(say(status, { id }));
  if (!entries.some(isSet)) throw new InputError(say('noProblems'));
  const ids = entries.filter((it) => it.optimum! > budgetOf(settings, it)).map(({ id }) => id);
  if (ids[0]) tell(say('overBudget', { ids }));
  if (options.generate) tell(say('generated', { seed: seed ?? 0 }));

  const run: Run = { format: RUN_FORMAT, version: 1, settings, repeats, problems: entries };
  saveRun(folder, run, earlier ? [] : (found?.attempts ?? []));
  return { results: { folder, run, attempts: earlier?.attempts ?? [] }, problems };
}

const isOwn = (page: Uint8Array) => Buffer.from(page.subarray(0, 500)).includes(REPORT_MARK);

async function saveReport(file: string, runs: Results[], force?: boolean): Promise<void> {
  const faults = await saveOutput(file, Buffer.from(await reportOf(runs)), { force, isOwn });
  tellAll(faults);
  if (faults[0]) process.exitCode = 1;
  else tell(say('report', { file }));
}

export async function bench(paths: string[], options: BenchOptions): Promise<void> {
  const { host, ...endpoint } = endpointIn(process.env);
  const { out, concurrency, retries } = options;
  const page = join(out, 'report.html');
  const earlier = await readBytes(page, { maxBytes: Infinity, isPlain: true }).catch(() => {});
  if (earlier && !isOwn(earlier)) throw new InputError(say('foreignReport', { file: page }));
  const leave = await occupy(out);
  const interruption = new AbortController();
  let isRunning = false;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.once(name, () => {
      if (isRunning) return interruption.abort(say('interrupted'));
      leave();
      process.kill(process.pid, name);
    });
  }
  try {
    const { results, problems } = await prepare(paths, options, host);
    isRunning = true;
    const { signal } = interruption;
    const running = { ...endpoint, concurrency, retries, signal };
    const reason = await makeAttempts(results, problems, running);
    const stopped = reason && say('stopped', { reason });
    const isWorthShowing = results.attempts.some(
      (each) => isFinished(each) || each.attempt.outcome === 'outage',
    );
    if (!isWorthShowing) throw new InputError(stopped);
    printResults(results, options);
    await saveReport(page, [results]);
    if (stopped) tellAll([{ severity: 'error', ...stopped }]);
    if (stopped || !results.attempts.every(isFinished)) {
      tell(say('resume'));
      process.exitCode = 1;
    }
  } finally {
    leave();
  }
}

export async function report(
  folders: string[],
  options: Formats & { out?: string; force?: boolean },
): Promise<void> {
  const { out: file } = options;
  if (file && /\.(csv|tsv|jsonl?)$/i.test(file))
    throw new InputError(say('reportIsHtml', { file }));
  const runs: Results[] = [];
  for (const folder of folders) {
    const results = await readResults(folder);
    if (!results)
      throw new InputError(
        say(holdsRuns(folder) ? 'runsWithin' : 'noRun', { folder, pattern: join(folder, '*') }),
      );
    runs.push(results);
  }
  printComparison(runs, options);
  if (options.out) await saveReport(options.out, runs, options.force);
}
