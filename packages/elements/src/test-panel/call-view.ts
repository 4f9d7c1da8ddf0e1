import { sameJson, toMessage } from '#base';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Link } from '../shared/clients.js';
import type { BlockwrightElement } from '../shared/element.js';
import { icon, PLAY, STOP } from '../shared/icons.js';
import { offerText } from '../shared/server-texts.js';
import { blocksOf, editorOf, type Entry } from './entries.js';
import { pathOf, readForm, type Field } from './fields.js';
import { renderFields, type FormState } from './form.js';
import { messages, type Text } from './messages.js';
import type { renderOutcome, Run } from './outcome.js';
import type { Questions } from './questions.js';
import type { SavedTests } from './saved-tests.js';
import { renderText } from './text.js';

const MAX_LOG_LINES = 1000;

/** Of a block program, its blocks. Another server shows a change only in what it lists. */
const servedBy = ({ link, description, fields }: Entry) =>
  blocksOf(editorOf(link)) ?? [description, fields()];

/** The view in which one thing is picked, filled in and called. */
export class CallView {
  #picked?: string;
  #run?: Run;
  /** It arrives with the first call. */
  #drawOutcome?: typeof renderOutcome;
  readonly #forms = new Map<string, Pick<FormState, 'drafts' | 'problems'>>();

  constructor(
    private readonly host: BlockwrightElement,
    private readonly t: Text,
    private readonly tests: SavedTests,
    private readonly questions: () => Questions | undefined,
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
      const [{ perform }, { renderOutcome, Trace }] = await Promise.all([
        import('../shared/mcp-client.js'),
        import('./outcome.js'),
      ]);
      this.#drawOutcome = renderOutcome;
      this.host.requestUpdate();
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
    this.questions()?.dismiss();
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

  #renderOutcome(run: Run, now: Entry): unknown {
    const { host, t, tests } = this;
    if (!this.#drawOutcome) {
      if (run.fault) return renderText(host.say(run.fault), t);
      return html`<div class="row verdict"><span class="spinner"></span>${t('running')}</div>`;
    }
    const isStale = run.milliseconds !== undefined && !sameJson(run.served, servedBy(now));
    return this.#drawOutcome(run, {
      host,
      t,
      tests,
      isStale,
      isWaiting: this.questions()?.isWaiting,
    });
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
        ${description ? html`<p class="hint about" dir="auto">${description}</p>` : nothing}
        ${renderFields(entry.fields(), { ...this.#formOf(entry), describe }, t)}
        ${this.questions()?.render()}
        <div aria-live="polite">${run ? this.#renderOutcome(run, entry) : nothing}</div>
      </div>`;
  }
}
