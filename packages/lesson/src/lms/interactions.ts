/* Checks as SCORM's interactions: one row each, which a later result replaces. */
import { withoutMarks, hashOf } from '#base';
import type { ReportedCheck } from './attempt.js';

export type ScormVersion = '1.2' | '2004';

/** A SCORM runtime's data. */
export interface DataModel {
  get(name: string): string;
  set(name: string, value: string): boolean;
}

const ROWS = 'cmi.interactions';

const oneLine = (text: string, length: number) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, length)
    .toWellFormed();

/** Both versions take only ASCII, so a name in another alphabet is left to the other members. */
function idsOf(checks: readonly ReportedCheck[]): string[] {
  return checks.map(({ name, lesson }, index) => {
    const number = index + 1 - checks.findIndex((each) => each.lesson?.id === lesson?.id);
    const words = withoutMarks(name).match(/\w+/g) ?? [];
    return [...(lesson ? [lesson.id] : []), 'check', number, ...words].join('-').slice(0, 250);
  });
}

/** All but the id, in the order in which they must be set. */
function membersOf(check: ReportedCheck, total: number, version: ScormVersion) {
  const { name, lesson, weight = 1, passed, needsLook, expected, actual = '' } = check;
  const weighting = String(Math.round((weight / total) * 1e4) / 100);
  const wrong = version === '1.2' ? 'wrong' : 'incorrect';
  const [result, sign] = needsLook ? ['neutral', '?'] : passed ? ['correct', '✓'] : [wrong, '✗'];
  const isChecked = passed !== undefined;
  if (version === '2004') {
    // A description that begins with a brace is taken to name its language.
    const title = (lesson ? `${lesson.title}: ${name}` : name).replace(/^\{/, ' {');
    return {
      ...{ type: 'other', weighting, description: oneLine(title, 250) },
      ...(isChecked && { learner_response: oneLine(actual, 4000), result }),
    };
  }
  // 1.2 has no description, and Moodle's report shows only the response until it is asked for more.
  const response = oneLine(`${sign} ${oneLine(name, 100)}: ${actual}`, 255);
  return {
    ...{ type: 'fill-in', weighting },
    ...(isChecked && expected && { 'correct_responses.0.pattern': oneLine(expected, 255) }),
    ...(isChecked && { student_response: response, result }),
  };
}

export class Interactions {
  /** The id of each row that the host has, where that is known. */
  readonly #ids: (string | undefined)[];
  readonly #sent = new Map<string, string>();

  /**
   * SCORM 1.2 cannot read a row back, so `block` must be kept from visit to visit. It says which
   * edition of the checks was reported, and at which row that begins.
   */
  constructor(
    private readonly host: DataModel,
    private readonly version: ScormVersion,
    public block?: string,
  ) {
    const length = Number.parseInt(host.get(`${ROWS}._count`)) || 0;
    this.#ids = Array.from({ length }, (_, row) =>
      version === '2004' ? host.get(`${ROWS}.${row}.id`) : undefined,
    );
  }

  /** Rows must be made in order, so a check with no result gets one if a later check has. */
  report(checks: readonly ReportedCheck[]): void {
    const count = checks.findLastIndex(({ passed }) => passed !== undefined) + 1;
    if (count === 0) return;
    const ids = idsOf(checks);
    const first = this.version === '1.2' ? this.#firstRowOf(ids) : undefined;
    const total = checks.reduce((sum, { weight = 1 }) => sum + weight, 0);
    for (const [index, check] of checks.slice(0, count).entries()) {
      const id = ids[index]!;
      const known = first === undefined ? this.#ids.indexOf(id) : first + index;
      const row = known < 0 ? this.#ids.length : known;
      if (check.passed === undefined && row < this.#ids.length) continue;
      // A host without interactions refuses the first, and is asked for no more.
      if (this.#ids[row] !== id && !this.host.set(`${ROWS}.${row}.id`, id)) return;
      this.#ids[row] = id;
      for (const [member, value] of Object.entries(membersOf(check, total, this.version))) {
        const name = `${ROWS}.${row}.${member}`;
        if (this.#sent.get(name) !== value && this.host.set(name, value))
          this.#sent.set(name, value);
      }
    }
  }

  /** The checks of a pack that has been replaced keep their rows, and the new ones follow them. */
  #firstRowOf(ids: string[]): number {
    const edition = hashOf(ids.join());
    const [kept = edition, row = 0] = this.block?.split('.') ?? [];
    const first = Math.min(kept === edition ? Number(row) || 0 : Infinity, this.#ids.length);
    this.block = `${edition}.${first}`;
    return first;
  }
}
