import { compress, MAX_COMPRESSED_LENGTH } from '../progress.js';
import type { Attempt, LmsConnection } from './attempt.js';

type Api = Record<string, (...values: string[]) => unknown>;

const pad = (count: number) => String(Math.floor(count)).padStart(2, '0');

/** All that differs between the two versions. */
const DIALECTS = [
  {
    api: 'API_1484_11',
    prefix: '',
    finish: 'Terminate',
    core: 'cmi',
    location: 'cmi.location',
    mode: 'cmi.mode',
    status: 'cmi.completion_status',
    limit: MAX_COMPRESSED_LENGTH,
    duration: (seconds: number) => `PT${seconds}S`,
    outcome: (score: number, passed: boolean): Record<string, string> => ({
      'cmi.score.scaled': String(score),
      'cmi.success_status': passed ? 'passed' : 'failed',
      'cmi.completion_status': passed ? 'completed' : 'incomplete',
    }),
  },
  {
    api: 'API',
    prefix: 'LMS',
    finish: 'Finish',
    core: 'cmi.core',
    location: 'cmi.core.lesson_location',
    mode: 'cmi.core.lesson_mode',
    status: 'cmi.core.lesson_status',
    limit: 4096,
    duration: (seconds: number) =>
      [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(pad).join(':'),
    // “failed” would end the attempt in some hosts, and the learner may want another go.
    outcome: (_: number, passed: boolean): Record<string, string> => ({
      'cmi.core.lesson_status': passed ? 'passed' : 'incomplete',
    }),
  },
];

/** Kept as the location while the saved work is older than the score. */
const OUTGROWN = 'outgrown';

function ancestorsOf(start: Window | null | undefined): Window[] {
  if (!start) return [];
  return [start, ...(start.parent === start ? [] : ancestorsOf(start.parent))];
}

function findApi(from: Window, version: string | undefined) {
  const around = ancestorsOf(from);
  const dialects = version === '1.2' ? DIALECTS.toReversed() : DIALECTS;
  for (const frame of [...around, ...around.flatMap(({ opener }) => ancestorsOf(opener))]) {
    for (const dialect of dialects) {
      try {
        const api = (frame as unknown as Record<string, Api | undefined>)[dialect.api];
        if (api?.[`${dialect.prefix}Initialize`]) return { api, dialect };
      } catch {
        // A frame of another origin cannot be looked into, but one above it may be.
      }
    }
  }
  return undefined;
}

/**
 * Joins the SCORM 1.2 or 2004 runtime in a frame above this one, or in its opener. Returns
 * undefined if there is none. `version` chooses where a host offers both.
 */
export function connectScorm(
  attempt: Attempt,
  { window = globalThis.window, version }: { window?: Window; version?: '1.2' | '2004' } = {},
): LmsConnection | undefined {
  const found = findApi(window, version);
  if (!found) return undefined;
  const { api, dialect } = found;
  const { core, limit } = dialect;
  const call = (method: string, ...values: string[]) => {
    try {
      return String(api[dialect.prefix + method]!(...values) ?? '');
    } catch {
      return '';
    }
  };
  const get = (name: string) => call('GetValue', name);
  /** Tries every value, so that one refusal does not cost the others. */
  const send = (values: Record<string, string>) => {
    const answers = Object.entries(values).map((pair) => call('SetValue', ...pair));
    return [...answers, call('Commit', '')].every((answer) => answer === 'true');
  };

  const began = Date.now();
  // A runtime that is already running refuses to start, yet answers all else.
  const isOpen = call('Initialize', '') === 'true' || get(dialect.mode) !== '';
  if (!isOpen) {
    attempt.tell('refused');
    return { save() {}, close() {} };
  }
  const isReview = ['review', 'browse'].includes(get(dialect.mode));
  const raw = Number.parseFloat(get(`${core}.score.raw`));
  const score = raw >= 0 && raw <= 100 ? Math.round(raw * 100) / 1e4 : undefined;
  attempt.resume(get('cmi.suspend_data') || undefined, score);
  if (isReview) attempt.tell('review');
  else {
    const isNew = ['', 'not attempted', 'unknown'].includes(get(dialect.status));
    // Without “suspend”, a host may start afresh next time.
    const sent = send({
      [`${core}.exit`]: 'suspend',
      ...(isNew && { [dialect.status]: 'incomplete' }),
    });
    attempt.tell(get(dialect.location) === OUTGROWN ? 'outgrown' : sent ? 'saved' : 'refused');
  }

  return {
    save() {
      if (isReview) return;
      const { score, passed } = attempt;
      const data = compress(attempt.state);
      const fits = data.length <= limit;
      const sent = send({
        ...(fits && { 'cmi.suspend_data': data }),
        [dialect.location]: fits ? 'saved' : OUTGROWN,
        ...(score !== undefined && {
          [`${core}.score.min`]: '0',
          [`${core}.score.max`]: '100',
          [`${core}.score.raw`]: String(Math.round(score * 1e4) / 100),
          ...dialect.outcome(score, passed),
        }),
      });
      const isWhole = !fits || get('cmi.suspend_data') === data;
      attempt.tell(sent && isWhole ? (fits ? 'saved' : 'too-large') : 'refused');
    },
    close() {
      const seconds = Math.round((Date.now() - began) / 1000);
      call('SetValue', `${core}.session_time`, dialect.duration(seconds));
      call(dialect.finish, '');
    },
  };
}
