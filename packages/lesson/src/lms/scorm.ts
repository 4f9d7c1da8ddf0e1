import { compress, MAX_COMPRESSED_LENGTH } from '../progress.js';
import type { Attempt, LmsConnection } from './attempt.js';
import { Interactions, type ScormVersion } from './interactions.js';

type Api = Record<string, (...values: string[]) => unknown>;

const pad = (count: number) => String(Math.floor(count)).padStart(2, '0');

/** How much work each version promises to keep. */
export const SURE_LENGTHS = { scorm12: 4096, scorm2004: MAX_COMPRESSED_LENGTH };

/** All that differs between the two versions. */
const DIALECTS = [
  {
    version: '2004' as const,
    api: 'API_1484_11',
    prefix: '',
    finish: 'Terminate',
    core: 'cmi',
    location: 'cmi.location',
    mode: 'cmi.mode',
    language: 'cmi.learner_preference.language',
    status: 'cmi.completion_status',
    success: 'cmi.success_status',
    sureLength: SURE_LENGTHS.scorm2004,
    duration: (seconds: number) => `PT${seconds}S`,
    outcome: (score: number, passed: boolean): Record<string, string> => ({
      'cmi.score.scaled': String(score),
      'cmi.success_status': passed ? 'passed' : 'failed',
      'cmi.completion_status': passed ? 'completed' : 'incomplete',
    }),
  },
  {
    version: '1.2' as const,
    api: 'API',
    prefix: 'LMS',
    finish: 'Finish',
    core: 'cmi.core',
    location: 'cmi.core.lesson_location',
    mode: 'cmi.core.lesson_mode',
    language: 'cmi.student_preference.language',
    status: 'cmi.core.lesson_status',
    success: 'cmi.core.lesson_status',
    sureLength: SURE_LENGTHS.scorm12,
    duration: (seconds: number) =>
      [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(pad).join(':'),
    // “failed” would end the attempt in some hosts, and the learner may want another go.
    outcome: (_: number, passed: boolean): Record<string, string> => ({
      'cmi.core.lesson_status': passed ? 'passed' : 'incomplete',
    }),
  },
];

/** In the location, with the attempt's summary, while the saved work is older than the score. */
const OUTGROWN = 'outgrown';

const DATA = 'cmi.suspend_data';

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

/** The language that the learner has chosen in a runtime that has been joined, or else nothing. */
export function scormLanguage(version: ScormVersion): string {
  const found = findApi(window, version);
  try {
    return String(found?.api[`${found.dialect.prefix}GetValue`]!(found.dialect.language) ?? '');
  } catch {
    return '';
  }
}

/**
 * Joins the SCORM 1.2 or 2004 runtime in a frame above this one, or in its opener. Returns
 * undefined if there is none. `version` chooses where a host offers both.
 */
export function connectScorm(
  attempt: Attempt,
  { window = globalThis.window, version }: { window?: Window; version?: ScormVersion } = {},
): LmsConnection | undefined {
  const found = findApi(window, version);
  if (!found) return undefined;
  const { api, dialect } = found;
  const { core } = dialect;
  const call = (method: string, ...values: string[]) => {
    try {
      return String(api[dialect.prefix + method]!(...values) ?? '');
    } catch {
      return '';
    }
  };
  const get = (name: string) => call('GetValue', name);
  const set = (name: string, value: string) => call('SetValue', name, value) === 'true';
  /** Tries every value, so that one refusal does not cost the others. */
  const setAll = (values: Record<string, string>) =>
    !Object.entries(values)
      .map((pair) => set(...pair))
      .includes(false);
  const commit = () => call('Commit', '') === 'true';

  const began = Date.now();
  // A runtime that is already running refuses to start, yet answers all else.
  const isOpen = call('Initialize', '') === 'true' || get(dialect.mode) !== '';
  if (!isOpen) {
    attempt.tell('refused');
    return { save() {}, close() {} };
  }
  const mode = get(dialect.mode);
  const status = get(dialect.status);
  const raw = Number.parseFloat(get(`${core}.score.raw`));
  // Hosts keep whatever comes last, so it is for us never to send less.
  let best = raw >= 0 && raw <= 100 ? Math.round(raw * 100) / 1e4 : undefined;
  let hasPassed = get(dialect.success) === 'passed';
  /** The last work that the host is known to have held whole. */
  let kept = get(DATA);
  const place = new URLSearchParams(get(dialect.location));
  const interactions = new Interactions(
    { get, set },
    dialect.version,
    place.get('rows') ?? undefined,
  );
  const setPlace = (word: string) =>
    set(dialect.location, interactions.block ? `${word}&rows=${interactions.block}` : word);
  // Moodle opens a passed attempt for review, yet stores what it is sent. Other hosts may not.
  const [saved, refused] =
    mode === 'review' ? (['offered', 'review'] as const) : (['saved', 'refused'] as const);

  const summary = place.get(OUTGROWN);
  attempt.resume(kept || undefined, best, ...(summary ? [summary] : []));
  if (mode === 'browse') attempt.tell('review');
  else {
    const isNew = mode !== 'review' && ['', 'not attempted', 'unknown'].includes(status);
    // Without “suspend”, a host may start afresh next time.
    const isSet = setAll({
      [`${core}.exit`]: 'suspend',
      ...(isNew && { [dialect.status]: 'incomplete' }),
    });
    const isSent = commit() && isSet;
    attempt.tell(place.has(OUTGROWN) ? 'outgrown' : isSent ? saved : refused);
  }

  /** The best score so far, and the checks that gave it. A refusal of those fails nothing. */
  function setMark({ score, passed, checks }: Attempt): boolean {
    hasPassed ||= passed;
    if (score !== undefined && score >= (best ?? 0)) {
      best = score;
      interactions.report(checks ?? []);
    }
    if (best === undefined) return true;
    return setAll({
      [`${core}.score.min`]: '0',
      [`${core}.score.max`]: '100',
      [`${core}.score.raw`]: String(Math.round(best * 1e4) / 100),
      ...dialect.outcome(best, hasPassed),
      ...(status === 'completed' && !hasPassed && { [dialect.status]: status }),
    });
  }

  return {
    save() {
      if (mode === 'browse') return;
      const data = compress(attempt.state);
      const isMarked = setMark(attempt);
      // Many hosts keep more than the standard asks, and the only way to know is to try.
      const isTried = data.length <= MAX_COMPRESSED_LENGTH;
      if (isTried && set(DATA, data) && get(DATA) === data) {
        const isPlaced = setPlace('saved');
        const isSent = commit();
        if (isSent && get(DATA) === data) {
          kept = data;
          return attempt.tell(isMarked && isPlaced ? saved : refused);
        }
        // The host still has it in hand, and may yet store it as the page closes.
        if (!isSent && data.length <= dialect.sureLength) return attempt.tell(refused);
      }
      if (get(DATA) !== kept) set(DATA, kept);
      const word = attempt.summary ? `${OUTGROWN}=${attempt.summary}` : OUTGROWN;
      const isLarge = data.length > dialect.sureLength && setPlace(word);
      attempt.tell(commit() && isMarked && isLarge ? 'too-large' : refused);
    },
    close() {
      const seconds = Math.round((Date.now() - began) / 1000);
      call('SetValue', `${core}.session_time`, dialect.duration(seconds));
      call(dialect.finish, '');
    },
  };
}
