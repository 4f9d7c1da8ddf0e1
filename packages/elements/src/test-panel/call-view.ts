import { sameJson, toMessage, type Message } from '#base';
import type { Answer, Call, PerformOptions } from 'blockwright/mcp/client';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Link } from '../shared/clients.js';
import type { BlockwrightElement } from '../shared/element.js';
import { ALERT, CHECK, icon, INFO, PLAY, PLUS, STOP } from '../shared/icons.js';
import { offerText } from '../shared/server-texts.js';
import { renderAnswer, renderText } from './answer.js';
import { blocksOf, editorOf, remembers, type Entry } from './entries.js';
import { pathOf, readForm, type Field } from './fields.js';
import { renderFields, type FormState } from './form.js';
import { messages, type Text } from './messages.js';
import type { Questions } from './questions.js';
import type { SavedTests } from './saved-tests.js';
import type { Trace } from './trace.js';

const MAX_LOG_LINES = 1000;

/** One call, from its start. With neither `answer` nor `fault` it is still running. */
interface Run {
  entry: Entry;
  call: Call;
  /** What was being served at the start. */
  served: unknown;
  /** Which project was open, if it is a block program. */
  origin: unknown;
  cancel: AbortController;
  log: string[];
  /** Its code arrives with the first call. */
  trace?: Trace;
  progress?: Parameters<NonNullable<PerformOptions['onProgress']>>[0];
  milliseconds?: number;
  answer?: Answer;
  /** Why no answer came. */
  fault?: Message;
  saved?: boolean;
}

/** Of a block program, its blocks. Another server shows a change only in what it lists. */
const servedBy = ({ link, description, fields }: Entry) =>
  blocksOf(editorOf(link)) ?? [description, fields()];

/** The view in which one thing is picked, filled in and called. */
export class CallView {
  #picked?: string;
  #run?: Run;
  readonly #forms = new Map<string, Pick<FormState, 'drafts' | 'problems'>>();

  constructor(
    private readonly host: BlockwrightElement,
    private readonly t: Text,
    private readonly tests: SavedTests,
    private readonly questions: Questions,
  ) {}

  /** Adds a server's log line to the call that is running there. */
  log(link: Link, line: string): void {
    if (this.#run?.entry.link !== link || this.#run.log.length >= MAX_LOG_LINES) return;
    this.#run.log.push(line);
    this.host.requestUpdate();
  }

  cancel(): void {
    this.#run?.cancel.abort();
  }

  forget(): void {
    this.cancel();
    this.#run = undefined;
  }

  /** A call, and its question, do not outlast their project. */
  follow(): void {
    if (this.#run && this.#run.origin !== editorOf(this.#run.entry.link)?.origin) this.forget();
  }

  get #isRunning(): boolean {
    return this.#run !== undefined && this.#run.milliseconds === undefined;
  }

  #formOf(entry: Entry): FormState {
    const kept = this.#forms.get(entry.key) ?? { drafts: new Map(), problems: new Map() };
    this.#forms.set(entry.key, kept);
    return { ...kept, changed: () => this.host.requestUpdate(), submit: () => this.#start(entry) };
  }

  async #start(entry: Entry): Promise<void> {
    if (this.#isRunning) return;
    const { drafts, problems } = this.#formOf(entry);
    problems.clear();
    const { values } = readForm(entry.fields(), drafts, problems);
    this.host.requestUpdate();
    const [faulty] = problems.keys();
    if (faulty) return this.host.shadowRoot!.getElementById(faulty)?.focus();

    const call = { kind: entry.kind, target: entry.target, arguments: values };
    const run: Run = (this.#run = {
      entry,
      call,
      served: servedBy(entry),
      origin: editorOf(entry.link)?.origin,
      cancel: new AbortController(),
      log: [],
    });
    const { signal } = run.cancel;
    const start = performance.now();
    try {
      const [{ perform }, { Trace }] = await Promise.all([
        import('../shared/mcp-client.js'),
        import('./trace.js'),
      ]);
      const trace = (run.trace = new Trace());
      run.answer = await perform(entry.link.client!, call, {
        signal,
        onProgress: (progress) => ((run.progress = progress), this.host.requestUpdate()),
        onTrace: (event) => (trace.add(event), this.host.requestUpdate()),
      });
    } catch (thrown) {
      run.fault = signal.aborted ? messages('cancelled') : toMessage(thrown);
    }
    run.trace?.end();
    this.questions.dismiss();
    run.milliseconds = Math.round(performance.now() - start);
    this.host.requestUpdate();
    await this.host.updateComplete;
    // Not scrollIntoView, which would move the host's page too.
    const outcome = this.host.renderRoot.querySelector<HTMLElement>('.outcome');
    const view = outcome?.closest('.scroll');
    if (outcome && view) view.scrollTop = Math.max(view.scrollTop, outcome.offsetTop - 56);
  }

  #renderPicker(entries: readonly Entry[], picked: Entry): TemplateResult {
    const several = entries.some(({ link }) => link !== picked.link);
    const nameOf = (link: Link) => link.client?.getServerVersion()?.name;
    // A deployed copy of a server has its name, and is told apart by its address.
    const labelOf = (of: Link) =>
      typeof of.source === 'string' &&
      entries.some(({ link }) => link !== of && nameOf(link) === nameOf(of))
        ? of.source
        : nameOf(of);
    const groups = new Map<string, Entry[]>();
    for (const entry of entries) {
      const server = several ? `${labelOf(entry.link)}: ` : '';
      const label = server + this.t(entry.kind);
      groups.set(label, [...(groups.get(label) ?? []), entry]);
    }
    const onChange = (event: Event) => {
      this.#picked = (event.target as HTMLSelectElement).value;
      this.host.requestUpdate();
    };
    const option = (entry: Entry) =>
      html`<option value=${entry.key} .selected=${live(entry === picked)}>${entry.target}</option>`;
    return html`<select class="input picker" aria-label=${this.t('pick')} @change=${onChange}>
      ${[...groups].map(
        ([label, members]) => html`<optgroup label=${label}>${members.map(option)}</optgroup>`,
      )}
    </select>`;
  }

  #renderProgress({ progress: report }: Run): unknown {
    if (!report || this.questions.isWaiting) return nothing;
    const { progress, total, message } = report;
    const share = total && total > 0 ? Math.min(progress / total, 1) : undefined;
    return html`<div class="progress" aria-live="off">
      <progress aria-label=${this.t('progress')} value=${share ?? nothing}></progress>
      <p class="hint">${message ?? (total ? `${progress} / ${total}` : progress)}</p>
    </div>`;
  }

  #renderOutcome(run: Run, now: Entry): TemplateResult {
    const { t } = this;
    const { entry, answer, fault, log, milliseconds } = run;
    const failed = fault !== undefined || answer?.isError;
    const isStale = milliseconds !== undefined && !sameJson(run.served, servedBy(now));
    const save = () => {
      if (run.saved) return;
      run.saved = true;
      this.host.requestUpdate();
      this.tests.save(entry.link, run.call, answer!).catch((thrown) => {
        run.saved = false;
        this.tests.fail(thrown);
      });
    };
    const heading =
      milliseconds === undefined
        ? html`<span class="spinner"></span>${t(this.questions.isWaiting ? 'waiting' : 'running')}`
        : isStale
          ? html`${icon(INFO)}${t('stale')}<span class="hint">${t('runAgain')}</span>`
          : html`${icon(failed ? ALERT : CHECK)}${t(failed ? 'failed' : 'result')}
              <span class="hint">${t('milliseconds', { time: milliseconds })}</span>`;
    return html`<div class="outcome ${isStale ? 'stale' : failed ? 'failed' : ''}" part="result">
      <div class="row">
        <div class="row grow verdict">${heading}</div>
        ${
          answer && !isStale && this.tests.canSave(entry.link)
            ? html`<button class="quiet" ?disabled=${run.saved} @click=${save}>
                ${icon(run.saved ? CHECK : PLUS)}${t(run.saved ? 'saved' : 'saveTest')}
              </button>`
            : nothing
        }
      </div>
      ${run.saved && remembers(entry.link) ? html`<p class="hint">${t('startsClean')}</p>` : nothing}
      ${milliseconds === undefined ? this.#renderProgress(run) : nothing}
      ${answer ? renderAnswer(answer, t, this.host) : fault && renderText(this.host.say(fault), t)}
      ${run.trace?.render(t)}
      ${
        log.length > 0
          ? html`<details open>
              <summary class="hint">${t('log')}</summary>
              ${renderText(log.join('\n'), t)}
            </details>`
          : nothing
      }
    </div>`;
  }

  render(entries: readonly Entry[]): TemplateResult {
    const { t } = this;
    const entry =
      entries.find(({ key }) => key === this.#picked) ??
      entries.find((each) => each.kind === 'tool' && !each.isDestructive) ??
      entries[0]!;
    const running = this.#isRunning;
    const run = running || this.#run?.entry.key === entry.key ? this.#run : undefined;
    const description = offerText(this.host, entry.meta, 'description') ?? entry.description;
    const describe = (field: Field) => offerText(this.host, entry.meta, `input.${pathOf(field)}`);
    return html`<div class="launch">
        ${this.#renderPicker(entries, entry)}
        <button
          class=${running ? '' : 'primary'}
          @click=${() => (running ? this.cancel() : this.#start(entry))}
        >
          ${icon(running ? STOP : PLAY)}${running ? this.host.common('cancel') : t('run')}
        </button>
      </div>
      <div class="stack padded">
        ${description ? html`<p class="hint about">${description}</p>` : nothing}
        ${renderFields(entry.fields(), { ...this.#formOf(entry), describe }, t)}
        ${this.questions.render()}
        <div aria-live="polite">${run ? this.#renderOutcome(run, entry) : nothing}</div>
      </div>`;
  }
}
