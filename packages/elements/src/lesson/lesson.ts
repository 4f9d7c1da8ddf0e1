import { MessageError } from '#base';
import {
  LESSON_FORMAT,
  LESSON_VERSION,
  rulesOf,
  tooLarge,
  type Lms,
  type UnitAttempt,
} from '#lesson';
import { lessonIn, type Grade, type Grader, type Lesson } from 'blockwright/lesson';
import type { Library, WorkDocument } from 'blockwright/work';
import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Dialogs, dialogStyles } from '../shared/dialogs.js';
import { EditingElement } from '../shared/editing-element.js';
import { BLOCKS, icon } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Latest } from '../shared/source.js';
import { tabStyles } from '../shared/tabs.js';
import { versionStyles } from '../shared/versions.js';
import { Translating } from './language.js';
import { messages } from './messages.js';
import type { GivenModel } from './model.js';
import { bytesOf, Replacing } from './replacing.js';
import { Saving } from './saving.js';
import { Screen } from './screen.js';
import { Session } from './session.js';
import { styles } from './styles.js';
import { widgetOf } from './widgets/load.js';
import type { Note, Widget } from './widgets/widget.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'bw-check': CustomEvent<Grade>;
  }
}

/**
 * A lesson: its steps, the widget to work in, and graded checks.
 *
 * @tagname bw-lesson
 * @fires bw-ready - The lesson and its widget are drawn.
 * @fires bw-change - The work, the step, the hints shown or the score changed.
 * @fires bw-check - The work was checked. `detail` is the grade.
 * @fires bw-error - The lesson, or a file of work, could not be read.
 * @csspart frame - The box around the element.
 * @csspart guide - The column with the steps and results.
 * @csspart step - The step that is open.
 * @csspart hint - A hint.
 * @csspart task - A task in a step.
 * @csspart collapse - A part of a step that opens.
 * @csspart callout - A tip, a warning or a note in a step.
 * @csspart question - A quiz question in a step.
 * @csspart step-checks - The checks of the step that is open.
 * @csspart results - What the last check found.
 * @csspart check - One check in the results.
 * @csspart roles - Who the last check took for what.
 * @csspart replay - A failed check, played again in the stage's place.
 * @csspart standing - The line that says where the work is kept.
 */
export class LessonElement extends EditingElement {
  static override styles = [EditingElement.styles, dialogStyles, versionStyles, tabStyles, styles];

  /** The URL of a lesson's folder, or of its `lesson.yaml`. */
  @property() src?: string;

  /** What `readLesson` gives, in place of `src`. One with the same starter keeps the work. */
  @property({ attribute: false }) lesson?: Lesson;

  /** Where to save and report: `scorm12`, `scorm2004`, or `frame` for Open edX and SPLICE. */
  @property() lms?: Lms;

  /** Keeps this work apart from other work on the same lesson in this browser, as for each learner. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Without `lms`, neither saves nor restores work, for a host that keeps `value` itself. */
  @property({ type: Boolean, attribute: 'no-autosave' }) noAutosave = false;

  /** Where one learner's work on this lesson is kept, in place of this browser and of `lms`. */
  @property({ attribute: false }) library?: Library;

  /** Checks the work, in place of the page. */
  @property({ attribute: false }) grader?: Grader;

  /** The model of the assistant, the chat and the learner's blocks, in place of the lesson's. */
  @property({ attribute: false }) model?: GivenModel;

  /**
   * The unit that this lesson is open in, which says where its work is kept.
   * @internal
   */
  partOf?: UnitAttempt;

  /**
   * The lesson in the language of the unit that it is open in.
   * @internal
   */
  @property({ attribute: false }) translated?: Lesson;

  @state() private isLoading = false;
  /** While the work is being checked: how many checks are done. */
  @state() private checked?: number;

  readonly #t = localize(this, messages);
  readonly #dialogs = new Dialogs(this);
  readonly #replacing = new Replacing(this, this.#dialogs, this.#t);
  readonly #screen = new Screen(this, {
    t: this.#t,
    replacing: this.#replacing,
    changed: () => this.#changed(),
    hear: (event) => this.#hear(event),
    fail: (cause) => this.fail(cause),
  });
  readonly #translating = new Translating<Lesson>(this, lessonIn);
  readonly #loads = new Latest();
  readonly #checks = new Latest();
  #session?: Session;
  /** The session that `bw-ready` has been fired for. */
  #announced?: Session;
  #widget?: Widget;
  #saving?: Saving;
  /** What the last check passed over. */
  #note?: Note;
  /** A `value` that was set before there was a lesson. */
  #early?: string;
  /** Whether the host has set `value`, which then comes before work in this browser. */
  #isGiven = false;
  /** Whether the last check could not be made, which the next one's success unsays. */
  #isUnchecked = false;
  /** Work that is on its way into the widget. A check waits for it. */
  #arriving?: Promise<unknown>;

  /** The work, the place in the lesson and the last score, as text. `lesson grade` reads it. */
  get value(): string {
    return this.#session?.state ?? this.#early ?? '';
  }

  set value(text: string) {
    const session = this.#session;
    this.#isGiven = true;
    this.#early = session ? undefined : text;
    if (!session) return;
    session.held = text || undefined;
    const give = async () => {
      const opened = text ? await session.open(text) : { work: session.starter };
      if (session.held !== (text || undefined)) return;
      if (Array.isArray(opened)) return this.fail(opened);
      session.held = undefined;
      session.document.reset({ step: 0, hints: [], ...opened });
    };
    this.#arriving = Promise.resolve(this.#arriving)
      .then(give)
      .catch((thrown) => this.fail(thrown));
  }

  /** From 0 to 1: what the last check gave, unless other work has been opened since. */
  get score(): number | undefined {
    return this.#session?.score;
  }

  /**
   * The language that the lesson is shown in.
   * @internal
   */
  override get contentLang(): string | undefined {
    return this.#translating.interfaceFor(this.#session?.shown.language);
  }

  get #work() {
    return this.renderRoot.querySelector<Element & { document: WorkDocument<unknown> }>('#work');
  }

  /** Does what the Check button does. Resolves to undefined if a later check overtook it. */
  async check(): Promise<Grade | undefined> {
    await this.#arriving;
    const signal = this.#checks.begin();
    this.checked = 0;
    try {
      const grade = await this.#session?.check(
        signal,
        this.grader,
        (done) => (this.checked = done),
      );
      if (!grade) return undefined;
      if (this.#isUnchecked) this.clearFailure();
      this.#isUnchecked = false;
      const work = grade.score < 1 && this.#work;
      this.#note = work ? this.#widget?.noteOn?.(work) : undefined;
      this.#changed();
      this.#saving?.save();
      this.emit('bw-check', grade);
      return grade;
    } catch (thrown) {
      if (signal.aborted) return undefined;
      this.fail(thrown);
      this.#isUnchecked = true;
      return undefined;
    } finally {
      if (!signal.aborted) this.checked = undefined;
    }
  }

  /** Opens downloaded work, a project, an `.sb3`, an `.sb2` or a plan. Resolves to whether it opened. */
  load(source: Blob | Uint8Array | string): Promise<boolean> {
    const loading = this.#load(source).catch((thrown) => (this.fail(thrown), false));
    return (this.#arriving = loading);
  }

  async #load(source: Blob | Uint8Array | string): Promise<boolean> {
    const session = this.#session;
    if (!session) return false;
    const content = source instanceof Blob ? await bytesOf(source) : source;
    const opened = content === undefined ? tooLarge() : await session.open(content);
    if (Array.isArray(opened)) {
      this.fail(opened.map((each) => ({ ...each, file: (source as File).name })));
      return false;
    }
    this.clearFailure();
    await this.updateComplete;
    // The steps and hints of another lesson are not this one's.
    session.adopt(session.otherLessonOf(content!) === undefined ? opened : { work: opened.work });
    this.#saving?.save({ isMilestone: true });
    return true;
  }

  formResetCallback(): void {
    this.value = '';
  }

  #changed(): void {
    this.valueChanged({ byUser: true });
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if ((['lms', 'library', 'storageKey', 'noAutosave'] as const).some((name) => changed.has(name)))
      this.#release();
    // Work under another key, or in another library, is another learner's.
    const session = this.#session;
    if ((changed.has('storageKey') || changed.get('library')) && session)
      this.#begin(new Session(session.lesson, session.rules, this.#widget!.kind, session.starter));
    const isFetched = changed.has('src') && Boolean(this.src);
    if (isFetched || (changed.has('lesson') && this.lesson !== this.#session?.lesson))
      void this.#open(isFetched ? this.src : this.lesson);
    this.#translating.follow(this.partOf ? undefined : this.#session?.lesson);
    const shown =
      this.#translating.shown ?? (this.lesson === this.#session?.lesson && this.translated);
    if (this.#session && shown) this.#session.shown = shown;
  }

  async #open(source: string | Lesson | undefined): Promise<void> {
    const signal = this.#loads.begin();
    this.isLoading = source !== undefined;
    try {
      const lesson =
        typeof source === 'string'
          ? await this.#translating.fetch((await import('./source.js')).lessonAt(source), signal)
          : source;
      if (!lesson) return this.#begin(undefined);
      if (lesson.format !== LESSON_FORMAT || lesson.version !== LESSON_VERSION)
        throw new MessageError(messages('notALesson'));
      const [rules, widget] = await Promise.all([rulesOf(lesson.kind), widgetOf(lesson)]);
      const { value: starter, diagnostics } = await widget.kind.read(lesson.starter);
      if (signal.aborted) return;
      if (starter === undefined) throw diagnostics;
      this.clearFailure();
      [this.lesson, this.#widget] = [lesson, widget];
      const isEdition = lesson === source && this.#session?.lesson.starter === lesson.starter;
      if (!this.#session || !isEdition)
        this.#begin(new Session(lesson, rules, widget.kind, starter));
      else {
        this.#session.revise(lesson);
        this.requestUpdate();
        void this.updateComplete.then(() => this.emit('bw-ready'));
      }
    } catch (thrown) {
      if (!signal.aborted) this.fail(thrown);
    } finally {
      if (!signal.aborted) this.isLoading = false;
    }
  }

  #begin(session: Session | undefined): void {
    this.#release();
    const early = this.#early;
    [this.#session, this.#early, this.#isGiven] = [session, undefined, false];
    session?.document.watch(({ author, cause }) => {
      if (author === 'outside' || cause === 'reset') this.valueChanged({ byUser: false });
      this.requestUpdate();
    });
    if (early) this.value = early;
    this.valueChanged({ byUser: false });
    this.requestUpdate();
  }

  protected override updated(): void {
    const [session, work] = [this.#session, this.#work];
    if (!session || !work) return;
    session.attach(work.document, () => this.#changed());
    const { library, lms } = this;
    if (this.#saving || !this.isConnected || (this.noAutosave && !lms && !library)) return;
    this.#saving = new Saving(this, session, {
      library,
      lms: library ? undefined : lms,
      unit: this.partOf,
      storageKey: this.storageKey,
      resume: !this.#isGiven,
      check: () => this.check(),
      choose: (isLate) => this.#replacing.choose(isLate, Boolean(this.#saving?.history)),
      onUnreadable: (diagnostics) => this.fail(diagnostics),
    });
    this.#arriving = Promise.all([this.#arriving, this.#saving.ready]).catch((thrown) =>
      this.fail(thrown),
    );
  }

  #release(): void {
    this.#saving?.close();
    this.#saving = undefined;
    this.#checks.abort();
    this.checked = undefined;
  }

  protected override removed(): void {
    this.#release();
  }

  /** The widgets' own events are not the lesson's. */
  #hear(event: Event): void {
    event.stopPropagation();
    const isWork = (event.target as Element).id === 'work';
    if (!isWork || event.type !== 'bw-ready' || this.#announced === this.#session) return;
    this.#announced = this.#session;
    void Promise.resolve(this.#arriving).then(() => this.emit('bw-ready'));
  }

  protected renderContent(): unknown {
    const [t, session, widget] = [this.#t, this.#session, this.#widget];
    if (!session || !widget) {
      const empty = html`<div class="empty">
        ${icon(BLOCKS)}
        <p>${t('empty')}</p>
      </div>`;
      return this.isLoading ? this.renderLoading() : empty;
    }
    const [saving, note, { checked }] = [this.#saving, this.#note, this];
    const screen = this.#screen.render({ session, widget, saving, note, checked });
    return html`<div class="content">${keyed(session, screen)}${this.#dialogs.render()}</div>`;
  }
}
