import {
  UNIT_FORMAT,
  UNIT_VERSION,
  UnitAttempt,
  withoutHidden,
  WORK_ID,
  type LessonStanding,
  type Lms,
  type UnitProgress,
} from '#lesson';
import {
  reportHeight,
  unitIn,
  type Grade,
  type Grader,
  type Lesson,
  type Unit,
} from 'blockwright/lesson';
import { memoryLibrary, type Library, type Transaction } from 'blockwright/work';
import { browserLibrary } from 'blockwright/work/browser';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Translating } from '../lesson/language.js';
import type { GivenModel } from '../lesson/model.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { BlockwrightElement } from '../shared/element.js';
import { download } from '../shared/files.js';
import { BLOCKS, icon } from '../shared/icons.js';
import { Keeping } from '../shared/keeping.js';
import { localize } from '../shared/messages.js';
import { Latest } from '../shared/source.js';
import { messages } from './messages.js';
import { styles } from './styles.js';
import { renderBar, renderContents, type Actions } from './views.js';

const forLearner = (unit: Unit): Unit => ({ ...unit, lessons: unit.lessons.map(withoutHidden) });

/**
 * A unit: several lessons, with each one's state and the progress over all.
 *
 * @tagname bw-unit
 * @fires bw-ready - The unit is drawn, and again each time that a lesson has opened.
 * @fires bw-change - The open lesson changed, as for `bw-lesson`.
 * @fires bw-check - The open lesson was checked. `detail` is its grade, and `score` counts it.
 * @fires bw-error - The unit, or saved work, could not be read.
 * @csspart frame - The box around the element.
 * @csspart contents - The list of lessons.
 * @csspart bar - The bar above an open lesson.
 * @csspart progress - How many lessons are passed, and the score.
 * @csspart lesson - The open `bw-lesson`.
 */
export class UnitElement extends BlockwrightElement {
  static override styles = [BlockwrightElement.styles, dialogStyles, styles];

  /** The URL of a unit's folder, or of its `unit.yaml`. */
  @property() src?: string;

  /** What `readUnit` gives, in place of `src`. */
  @property({ attribute: false }) unit?: Unit;

  /** Where to save and report: `scorm12`, `scorm2004`, or `frame` for Open edX and SPLICE. */
  @property() lms?: Lms;

  /** Keeps this progress and work apart from other work on the unit in this browser. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Stores nothing in the browser. Without `lms`, work lasts until the page closes. */
  @property({ type: Boolean, attribute: 'no-autosave' }) noAutosave = false;

  /** Where one learner's progress and work are kept, in place of this browser and of `lms`. */
  @property({ attribute: false }) library?: Library;

  /** Checks the work of every lesson, in place of the page. */
  @property({ attribute: false }) grader?: Grader;

  /** The model of every lesson, in place of its own. */
  @property({ attribute: false }) model?: GivenModel;

  @state() private isLoading = false;
  /** The id of the lesson that is open. Another tab may have another open. */
  @state() private shown?: string;
  /** Counts the times that the open lesson has had to be opened again. */
  @state() private reopened = 0;

  readonly #t = localize(this, messages);
  readonly #dialogs = new Dialogs(this);
  readonly #translating = new Translating<Unit>(this, (unit, tag) => unitIn(forLearner(unit), tag));
  readonly #loads = new Latest();
  readonly #attempts = new Latest();
  #attempt?: UnitAttempt;
  #isResumed = false;
  /** The last attempt's saving, which the next one waits for. */
  #closed?: Promise<void>;

  /** From 0 to 1: the mean of the lessons' best scores, once one has been checked. */
  get score(): number | undefined {
    return this.#attempt?.score;
  }

  /** Whether every lesson is passed, or the score has reached the unit's `pass`. */
  get passed(): boolean {
    return this.#attempt?.passed ?? false;
  }

  /** Each lesson's `id`, `title`, `state` (`new`, `begun` or `passed`) and best `score`. */
  get progress(): LessonStanding[] {
    return this.#attempt?.standings ?? [];
  }

  /** The `bw-lesson` that is open, unless the list is. */
  get current(): HTMLElementTagNameMap['bw-lesson'] | undefined {
    return this.renderRoot?.querySelector('bw-lesson') ?? undefined;
  }

  /**
   * The language that the unit is shown in.
   * @internal
   */
  override get contentLang(): string | undefined {
    return this.#translating.interfaceFor(this.#translating.shown?.language);
  }

  /** Opens the lesson with this id, or with none the list. Resolves to whether it did. */
  async open(id?: string): Promise<boolean> {
    const [attempt, t] = [this.#attempt, this.#t];
    const isKnown = id === undefined || attempt?.unit.lessons.some((each) => each.id === id);
    if (!attempt || !isKnown) return false;
    await attempt.ready;
    if (id === this.shown) return true;
    const question = {
      ...{ title: messages('leaveTitle'), confirm: messages('leave'), cancel: messages('stay') },
      body: () => html`<p>${t('leaveWarning')}</p>`,
    };
    if (!(await attempt.flush()) && !(await this.#dialogs.ask(question))) return false;
    if (attempt !== this.#attempt) return false;
    this.shown = id;
    if (id !== undefined) attempt.visit(id);
    await this.updateComplete;
    return true;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('src') && this.src) void this.#fetch(this.src);
    else if (changed.has('unit')) this.#loads.abort();
    const { unit } = this;
    const isMoved = (['lms', 'library', 'grader', 'storageKey', 'noAutosave'] as const).some(
      (name) => changed.has(name),
    );
    const isReadable = unit?.format === UNIT_FORMAT && unit.version === UNIT_VERSION;
    if (changed.has('unit')) {
      this.isLoading &&= changed.has('src');
      if (unit && !isReadable) this.fail(messages('notAUnit'));
      else this.clearFailure();
    }
    if (isMoved || !isReadable || unit.id !== this.#attempt?.unit.id) this.#release();
    this.#translating.follow(isReadable ? unit : undefined);
    if (!isReadable || !this.isConnected) return;
    if (this.#attempt && changed.has('unit')) this.#attempt.unit = forLearner(unit);
    else if (!this.#attempt && !this.#closed) this.#begin(forLearner(unit));
  }

  async #fetch(src: string): Promise<void> {
    const signal = this.#loads.begin();
    this.isLoading = true;
    try {
      const { unitAt } = await import('../lesson/source.js');
      const unit = await this.#translating.fetch(unitAt(src), signal);
      if (!signal.aborted) this.unit = unit;
    } catch (thrown) {
      if (!signal.aborted) this.fail(thrown);
    } finally {
      if (!signal.aborted) this.isLoading = false;
    }
  }

  #begin(unit: Unit): void {
    const { lms, library, grader, storageKey, noAutosave } = this;
    const signal = this.#attempts.begin();
    const attempt = (this.#attempt = new UnitAttempt(unit, {
      ...{ lms, library, grader, storageKey },
      libraryOf: (name) => (noAutosave ? memoryLibrary() : browserLibrary(name)),
      check: async () => this.current?.check(),
    }));
    let reported: unknown;
    const keeping = new Keeping(this, attempt.keeper, () => {
      const { unreadable } = attempt.keeper;
      if (unreadable && unreadable !== reported) this.fail(unreadable.diagnostics);
      reported = unreadable;
    });
    attempt.document.watch((transaction) => this.#follow(transaction));
    const onHide = ({ persisted }: PageTransitionEvent) =>
      // A page that is only put aside for the Back button keeps its session.
      void (persisted ? attempt.flush() : attempt.close());
    addEventListener('pagehide', onHide, { signal });
    if (lms && window.parent !== window) signal.addEventListener('abort', reportHeight(this));
    signal.addEventListener('abort', () => {
      const closed = attempt.close().then(() => keeping.close());
      this.#closed = closed.then(() => ((this.#closed = undefined), this.requestUpdate()));
    });
    void attempt.ready.then(async () => {
      if (signal.aborted) return;
      this.#isResumed = true;
      this.shown = attempt.document.value.open;
      this.requestUpdate();
      await this.updateComplete;
      if (!this.current) this.emit('bw-ready');
    });
  }

  #follow({ author, before, after }: Transaction<UnitProgress>): void {
    this.requestUpdate();
    if (author !== 'outside') return;
    // Open edX greets the page first, and gives back the work later.
    if (before.value.open === undefined) this.shown ??= after.value.open;
    const [was, now] = [before, after].map(({ value }) =>
      Object.keys(value.lessons.get(this.shown ?? '')?.works ?? {}),
    );
    // A lesson asks about another version of its work as it opens, so one that arrives reopens it.
    if (now!.some((id) => id !== WORK_ID && !was!.includes(id))) this.reopened++;
  }

  #release(): void {
    this.#attempts.abort();
    [this.#attempt, this.#isResumed] = [undefined, false];
  }

  protected override removed(): void {
    this.#release();
  }

  /** The button that was pressed may go, so the focus follows. */
  async #go(id: string | undefined): Promise<void> {
    if (!(await this.open(id)) || this.shadowRoot!.activeElement) return;
    this.renderRoot.querySelector<HTMLElement>('.contents h2, .all')?.focus();
  }

  #renderLesson(attempt: UnitAttempt, lesson: Lesson, translated: Lesson): TemplateResult {
    return html`<bw-lesson
      part="lesson"
      lang=${this.lang || nothing}
      .partOf=${attempt}
      .lesson=${lesson}
      .translated=${translated}
      .grader=${this.grader}
      .model=${this.model}
      @bw-change=${() => attempt.note(lesson.id)}
      @bw-check=${({ detail }: CustomEvent<Grade>) => attempt.note(lesson.id, detail)}
    ></bw-lesson>`;
  }

  #renderUnit(attempt: UnitAttempt): unknown {
    const { id, lessons } = attempt.unit;
    const unit = this.#translating.shown!;
    const on: Actions = {
      open: (lesson) => void this.#go(lesson),
      download: () =>
        void attempt.gather().then(
          (text) => download(`${id}.work.json`, text, 'application/json'),
          (thrown) => this.fail(thrown),
        ),
    };
    const at = lessons.findIndex((each) => each.id === this.shown);
    if (at < 0) return renderContents(this.#t, attempt, unit, on);
    return html`${renderBar(this.#t, attempt, unit, at, on)}
    ${keyed(`${this.shown} ${this.reopened}`, this.#renderLesson(attempt, lessons[at]!, unit.lessons[at]!))}`;
  }

  protected renderContent(): unknown {
    const attempt = this.#attempt;
    if (!attempt || !this.#isResumed) {
      const empty = html`<div class="empty">
        ${icon(BLOCKS)}
        <p>${this.#t('empty')}</p>
      </div>`;
      return attempt || this.isLoading || this.#closed ? this.renderLoading() : empty;
    }
    return html`<div class="content">${this.#renderUnit(attempt)}${this.#dialogs.render()}</div>`;
  }
}
