import { Keeper, WorkDocument, type Caveat, type Library, type Work } from 'blockwright/work';
import type { Grade, Grader } from '../grade.js';
import type { ReportedCheck } from '../lms/attempt.js';
import { LmsLibrary, type Lms } from '../lms/library.js';
import type { Lesson } from '../model.js';
import { libraryNameOf, readProgress, WORK_ID } from '../progress.js';
import { hasPassed, meanOf, shareOf, type Unit } from './model.js';
import { partOf, UNIT_PART, within } from './parts.js';
import {
  higher,
  readSummary,
  unitKind,
  writeSummary,
  writeUnitProgress,
  type LessonEntry,
  type UnitProgress,
} from './record.js';
import { Seat, type Room, type Sitter } from './seat.js';

export interface UnitAttemptOptions {
  lms?: Lms;
  storageKey?: string;
  /** A host's, in place of this browser's and of `lms`. */
  library?: Library;
  grader?: Grader;
  /** Makes this browser's library of a name. */
  libraryOf(name: string): Library;
  /** Checks the lesson that is open, for a host that asks. */
  check(): Promise<unknown>;
}

/** How far a learner is with one lesson. */
export interface LessonStanding {
  id: string;
  title: string;
  state: 'new' | 'begun' | 'passed';
  /** The best that a check has given. */
  score?: number;
}

const newSpareId = () => Math.random().toString(36).slice(2, 8);

/**
 * One learner's way through a unit. To an LMS it is one piece of work with one mark, and it gives
 * each lesson a seat in that. With no LMS it keeps only the marks and the place.
 */
export class UnitAttempt implements Room {
  readonly document: WorkDocument<UnitProgress>;
  readonly keeper: Keeper<UnitProgress>;
  /** Resolves once all that was saved is in the document. */
  readonly ready: Promise<void>;
  readonly #lms?: LmsLibrary;
  readonly #sitters = new Set<Sitter>();
  /** Where a page has no storage, a library lasts only as long as it is held. */
  readonly #libraries = new Map<string, Library>();
  #closing?: Promise<void>;
  /** Of each lesson that has reached its best score in this visit, what that check found. */
  readonly #grades = new Map<string, Grade>();
  /** The lessons whose latest work is a spare copy in another browser. */
  readonly #elsewhere = new Set<string>();
  #sparing: Promise<unknown> = Promise.resolve();

  constructor(
    public unit: Unit,
    private readonly options: UnitAttemptOptions,
  ) {
    const { library, storageKey, check } = options;
    const lms = library ? undefined : options.lms;
    this.document = new WorkDocument(unitKind(unit), { lessons: new Map() });
    const name = `unit:${unit.id}${lms ? ':lms' : ''}${storageKey ? `:${storageKey}` : ''}`;
    const local = library ? within(library, UNIT_PART) : this.#libraryOf(name);
    const live = {
      state: () => writeUnitProgress(this.unit, this.document.value),
      summary: () => writeSummary(this.unit, this.document.value),
      score: () => this.score,
      passed: () => this.passed,
      checks: () => this.#checks(),
    };
    const attempt = {
      get state() {
        return live.state();
      },
      get summary() {
        return live.summary();
      },
      get score() {
        return live.score();
      },
      get passed() {
        return live.passed();
      },
      get checks() {
        return live.checks();
      },
      check: () => check().then(() => this.flush()),
    };
    this.#lms = lms && new LmsLibrary(lms, attempt, local);
    this.keeper = new Keeper(this.document, this.#lms ?? local, { id: WORK_ID });
    this.ready = this.keeper.ready.then(() => (lms ? this.#takeSpares() : this.#takeStock()));
  }

  /** Whether the lessons' work is in the unit's record. */
  get holdsWork(): boolean {
    return this.#lms !== undefined;
  }

  /** Whether the lessons' work goes to a host, and not only to this browser. */
  get isHosted(): boolean {
    return this.holdsWork || this.options.library !== undefined;
  }

  get standings(): LessonStanding[] {
    return this.unit.lessons.map((lesson) => {
      const [{ id, title, pass }, { grader }] = [lesson, this.options];
      const entry = this.entryOf(id);
      const score = grader?.bestOf ? grader.bestOf(lesson) : entry?.best;
      const isPassed = score !== undefined && score >= pass;
      const state = isPassed ? 'passed' : entry || score !== undefined ? 'begun' : 'new';
      return { id, title, state, score };
    });
  }

  /** The mean of the lessons' best scores, once one has been checked. */
  get score(): number | undefined {
    return this.#scores.some((score) => score !== undefined) ? meanOf(this.#scores) : undefined;
  }

  get passed(): boolean {
    return hasPassed(this.unit, this.#scores);
  }

  get #scores(): (number | undefined)[] {
    return this.standings.map(({ score }) => score);
  }

  entryOf(lesson: string): LessonEntry | undefined {
    return this.document.value.lessons.get(lesson);
  }

  /** Gives an open lesson its place, until it leaves. */
  seat(lesson: Lesson, sitter: Sitter): Seat {
    this.#sitters.add(sitter);
    return new Seat(this, lesson.id, this.#localOf(lesson), sitter);
  }

  leave(sitter: Sitter): void {
    this.#sitters.delete(sitter);
  }

  /** Notes where the learner is. */
  visit(open: string): void {
    const { value } = this.document;
    if (open !== value.open && !this.keeper.unreadable)
      this.document.apply({ ...value, open }, { undoable: false });
  }

  /** Notes that a lesson has been worked on, or with a grade that it has been checked. */
  note(lesson: string, grade?: Grade): void {
    const entry = this.entryOf(lesson);
    if (this.keeper.unreadable && !grade?.score) return;
    if (grade && grade.score >= (entry?.best ?? 0)) {
      this.#grades.set(lesson, grade);
      this.#change(lesson, { best: grade.score });
    } else if (!entry) this.#change(lesson, {});
  }

  /** Stores a lesson's records. What is more than the LMS holds is also kept in this browser. */
  async keep(lesson: string, works: Record<string, Work>): Promise<void> {
    this.#elsewhere.delete(lesson);
    this.#change(lesson, { works });
    await this.keeper.flush();
    const { status } = this.keeper;
    if (status === 'too-large') {
      const known = this.entryOf(lesson)?.spare;
      this.#setSpare(lesson, known ?? newSpareId(), works[WORK_ID]);
      if (!known) await this.keeper.flush();
    } else if (status === 'saved' || status === 'offered') {
      for (const [id, { spare }] of this.document.value.lessons)
        if (spare && !this.#elsewhere.has(id)) this.#setSpare(id, spare, undefined);
      await this.keeper.flush();
    }
  }

  /** What a save of this lesson is worth. That another's work is too large is nothing to it. */
  caveatFor(lesson: string): Caveat | undefined {
    const { status, library } = this.keeper;
    if (status === 'full' || status === 'failed') return { status, isSafe: false };
    const { caveat } = library;
    if (caveat && !['too-large', 'outgrown', 'offered'].includes(caveat.status)) return caveat;
    if (this.entryOf(lesson)?.spare)
      return { status: this.#elsewhere.has(lesson) ? 'outgrown' : 'too-large', isSafe: false };
    return caveat?.status === 'offered' ? caveat : undefined;
  }

  /** Saves the lesson that is open, and then the unit. Resolves to whether that lesson is stored. */
  async flush(): Promise<boolean> {
    const stored = await Promise.all([...this.#sitters].map((sitter) => sitter.flush()));
    await this.keeper.flush();
    return !stored.includes(false);
  }

  /** The work of every lesson, as one file to hand in. */
  async gather(): Promise<string> {
    await this.flush();
    const lessons = new Map(this.document.value.lessons);
    for (const lesson of this.unit.lessons) {
      const { best, works, spare } = lessons.get(lesson.id) ?? {};
      const work = this.holdsWork ? works?.[WORK_ID] : await this.#localOf(lesson).read(WORK_ID);
      const away = this.#elsewhere.has(lesson.id) && { spare };
      if (work) lessons.set(lesson.id, { best, works: { [WORK_ID]: work }, ...away });
    }
    return writeUnitProgress(this.unit, { lessons });
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    this.#lms?.hurry();
    await this.flush();
    await this.keeper.close();
    this.#lms?.close();
  }

  #libraryOf(name: string): Library {
    if (!this.#libraries.has(name)) this.#libraries.set(name, this.options.libraryOf(name));
    return this.#libraries.get(name)!;
  }

  #localOf(lesson: Lesson): Library {
    const { library, storageKey } = this.options;
    return library
      ? within(library, partOf(lesson.id))
      : this.#libraryOf(libraryNameOf(lesson, storageKey));
  }

  #change(lesson: string, part: LessonEntry): void {
    const { value } = this.document;
    const lessons = new Map(value.lessons).set(lesson, { ...this.entryOf(lesson), ...part });
    this.document.apply({ ...value, lessons }, { undoable: false });
  }

  #checks(): ReportedCheck[] {
    return this.unit.lessons.flatMap((lesson) => {
      const { id, title, checks } = lesson;
      return checks.map((check, index) => ({
        ...this.#grades.get(id)?.checks[index],
        ...{ name: check.name, weight: shareOf(lesson, check), lesson: { id, title } },
      }));
    });
  }

  /** Work that was done on these lessons outside the unit counts in it. */
  async #takeStock(): Promise<void> {
    for (const lesson of this.keeper.unreadable || this.isHosted ? [] : this.unit.lessons) {
      const work = await this.#localOf(lesson)
        .read(WORK_ID)
        .catch(() => undefined);
      const record = work && readProgress(work.value);
      if (!record || Array.isArray(record)) continue;
      const entry = this.entryOf(lesson.id);
      const best = higher(entry?.best, record.score);
      if (!entry || best !== entry.best) this.#change(lesson.id, { best });
    }
  }

  /**
   * Only the LMS knows a spare copy's id, so the next learner at this browser does not find it. The
   * LMS's session does not wait for the write, as the page may be closing.
   */
  #setSpare(lesson: string, id: string, work: Work | undefined): void {
    const spare = work && id;
    if (spare !== this.entryOf(lesson)?.spare) this.#change(lesson, { spare });
    const spares = this.#sparesOf(lesson);
    const store = async () => {
      if (!work) return spares.remove?.(id).then(() => spares.erase?.(id));
      return spares.write(id, { ...work, name: lesson }, (await spares.read(id))?.revision);
    };
    // The learner has been told to download this work, and is still, whether this succeeds or not.
    this.#sparing = this.#sparing.then(store).catch(() => {});
  }

  #sparesOf(lesson: string): Library {
    return this.#libraryOf(`spare:${lesson}`);
  }

  /** If the last save was too large, the LMS has older work than marks. */
  async #takeSpares(): Promise<void> {
    if (this.keeper.unreadable) return;
    const said = new Map(readSummary(this.unit, this.#lms!.summary));
    const changes = new Map<string, LessonEntry>();
    for (const { id } of this.unit.lessons) {
      const entry = this.entryOf(id);
      const { best, spare } = said.get(id) ?? entry ?? {};
      const work =
        spare &&
        (await this.#sparesOf(id)
          .read(spare)
          .catch(() => undefined));
      if (spare && !work) this.#elsewhere.add(id);
      const works = work ? { [WORK_ID]: { value: work.value, draft: work.draft } } : undefined;
      if (said.has(id) || works)
        changes.set(id, {
          best: higher(best, entry?.best),
          spare,
          works: { ...entry?.works, ...works },
        });
    }
    for (const change of changes) this.#change(...change);
  }
}
