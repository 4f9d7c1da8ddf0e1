/* Puts the parts of a lesson together, and says what each button does. */
import type { Message } from '#base';
import { quoting } from '#lesson';
import type { Check, CheckResult, Grade, Grader, Lesson } from 'blockwright/lesson';
import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { BlockwrightElement } from '../shared/element.js';
import { download } from '../shared/files.js';
import { renderAssistant } from './chats.js';
import { renderFoot } from './foot.js';
import { renderFullScreen } from './full-screen.js';
import { renderStep } from './guide.js';
import { InView, reveal } from './in-view.js';
import type { Text } from './messages.js';
import { Models, type GivenModel } from './model.js';
import { renderPanels } from './panels.js';
import type { Replacing } from './replacing.js';
import { renderResults } from './results.js';
import type { Saving } from './saving.js';
import type { Session } from './session.js';
import type { Note, PanelId, Showing, Widget } from './widgets/widget.js';

interface Host extends BlockwrightElement {
  lesson?: Lesson;
  model?: GivenModel;
  grader?: Grader;
  partOf?: object;
  value: string;
  check(): Promise<Grade | undefined>;
}

interface Options {
  t: Text;
  replacing: Replacing;
  /** The learner has moved in the lesson. */
  changed(): void;
  /** Receives the events of the widgets. */
  hear(event: Event): void;
  fail(cause: unknown): void;
}

interface Shown {
  session: Session;
  widget: Widget;
  saving?: Saving;
  note?: Note;
  /** While the work is being checked: how many checks are done. */
  checked?: number;
}

const basisOf = ({ document, grade }: Session) => [document.value.work, document.draft, grade];

export class Screen implements ReactiveController {
  readonly #inView: InView;
  readonly #redraw = () => this.host.requestUpdate();
  #panel?: PanelId;
  /** It lasts while the learner's work and their last check stay as they were. */
  #replay?: { showing: Showing; basis: unknown[] };

  constructor(
    private readonly host: Host,
    private readonly options: Options,
  ) {
    this.#inView = new InView(host);
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('fullscreenchange', this.#redraw);
  }

  hostDisconnected(): void {
    document.removeEventListener('fullscreenchange', this.#redraw);
    this.#endReplay();
  }

  async #find(selector: string): Promise<HTMLElement | null> {
    await this.host.updateComplete;
    return this.host.renderRoot.querySelector<HTMLElement>(selector);
  }

  /** The button that was pressed may go, so the focus follows. */
  async #goTo(session: Session, step: number): Promise<void> {
    session.change({ step });
    this.options.changed();
    const heading = await this.#find('.step h3');
    heading?.focus({ preventScroll: true });
    if (heading) reveal(heading.parentElement!);
  }

  async #hint(session: Session): Promise<void> {
    const { lesson, hints, step } = session;
    session.change({ hints: lesson.steps.map((_, at) => (hints[at] ?? 0) + +(at === step)) });
    this.options.changed();
    (await this.#find('.tips'))?.focus();
  }

  async #check(): Promise<void> {
    const results = (await this.host.check()) && (await this.#find('.results'));
    if (results) reveal(results);
  }

  async #select(panel: PanelId): Promise<void> {
    this.#panel = panel;
    this.host.requestUpdate();
    const side = await this.#find('.side');
    if (side) reveal(side);
  }

  #watch({ session, widget }: Shown, check: Check, result: CheckResult, button: HTMLElement): void {
    const { host, options } = this;
    const { lesson, rules, checked } = session;
    this.#endReplay();
    const end = (fault?: unknown) => {
      this.#endReplay();
      host.requestUpdate();
      if (fault) options.fail(fault);
    };
    const dismiss = async () => {
      end();
      await host.updateComplete;
      button.focus({ preventScroll: true });
      reveal(button);
    };
    const open = async () => rules.replay?.(lesson, checked, check, result.replay!);
    const at = session.shown.checks.indexOf(check);
    const told = () => session.results?.checks[at] ?? result;
    const quoted = (message: Message) => quoting(message, session.shown, check);
    const showing = widget.replay?.({ host, t: options.t, told, quoted, open, end, dismiss });
    this.#replay = showing && { showing, basis: basisOf(session) };
    // On the button, the space bar of a learner who plays along would start it again.
    void this.#select('stage')
      .then(() => this.#find('.replay'))
      .then((replay) => replay?.focus({ preventScroll: true }));
  }

  #endReplay(): void {
    this.#replay?.showing.close();
    this.#replay = undefined;
  }

  render(shown: Shown): TemplateResult {
    const { session, widget, saving, note, checked } = shown;
    const isChecking = checked !== undefined;
    const basis = basisOf(session);
    if (isChecking || this.#replay?.basis.some((each, at) => each !== basis[at])) this.#endReplay();
    const { host } = this;
    const { t, replacing, hear, fail } = this.options;
    const { lesson } = session;
    const on = {
      step: (index: number) => this.#goTo(session, index),
      hint: () => this.#hint(session),
      check: () => isChecking || this.#check(),
      replay: (...failed: [Check, CheckResult, HTMLElement]) => this.#watch(shown, ...failed),
      download: () => download(`${lesson.id}.work.json`, host.value, 'application/json'),
      open: () => replacing.pickFile(session, widget.accept(lesson)),
      versions: () => replacing.showVersions(saving!.history!).catch(fail),
      restart: () => replacing.restart(session),
    };
    const models = new Models(host, host.partOf ?? session);
    const setting = { t, lesson, models, replay: this.#replay?.showing };
    const panels = {
      ...widget.renderPanels?.(setting),
      assistant: lesson.assistant !== 'none' && renderAssistant(session, models),
    };
    return html`<div class="layout ${lesson.kind} ${lesson.python ? 'python' : ''}">
      ${this.#inView.render()}
      <div class="body">
        <div class="guide" part="guide">
          <div class="scroll" tabindex="0" role="group" aria-label=${t('instructions')}>
            ${renderStep(t, session, on, saving?.isHosted ? renderFullScreen(t) : undefined)}
            ${renderResults({ t, say: host.say, session, note, isChecking, ...on })}
          </div>
        </div>
        <div class="bench" @bw-change=${hear} @bw-ready=${hear}>
          ${widget.renderWork(setting)}
          ${renderPanels(t, panels, this.#panel, (panel) => this.#select(panel))}
        </div>
      </div>
      ${renderFoot(t, session, { saving, checked, grader: host.grader }, on)}
    </div>`;
  }
}
