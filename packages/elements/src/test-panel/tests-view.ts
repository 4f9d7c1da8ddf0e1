/* The list in which saved tests are run and edited. It loads when it is first needed. */
import { MessageError, toMessage, type Message } from '#base';
import type { Client, SavedTest, TestResult } from 'blockwright/mcp/client';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Link } from '../shared/clients.js';
import { commonMessages } from '../shared/common-messages.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { BlockwrightElement } from '../shared/element.js';
import { CHECK, CLOSE, icon, iconButton, PLAY, STOP, TRASH } from '../shared/icons.js';
import type { ServerElement } from '../shared/port-server.js';
import { translated } from '../shared/server-texts.js';
import { testsStyles } from './tests-styles.js';
import { renderText } from './text.js';
import { editorOf, remembers } from './entries.js';
import { readLiteral } from './literals.js';
import type { Text } from './messages.js';
import { loadTesting, type TestShelf } from './test-shelf.js';

const PENCIL = 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';
const WAYS = ['expectText', 'expectData', 'expectError', 'expectAnything'] as const;

/** An expectation as it is being edited. */
interface Draft {
  test: SavedTest;
  way: (typeof WAYS)[number];
  text: string;
  problem?: 'notData' | 'hugeInteger';
}

function draftOf(test: SavedTest): Draft {
  const { isError, text, structured } = test.expect;
  if (isError) return { test, way: 'expectError', text: text ?? '' };
  if (structured !== undefined)
    return { test, way: 'expectData', text: JSON.stringify(structured) };
  return { test, way: text === undefined ? 'expectAnything' : 'expectText', text: text ?? '' };
}

function read({ way, text }: Draft): SavedTest['expect'] | NonNullable<Draft['problem']> {
  if (way === 'expectAnything') return {};
  if (way === 'expectText') return { text };
  if (way === 'expectError') return { isError: true, ...(text.trim() && { text: text.trim() }) };
  const literal = readLiteral(text);
  return literal ? (literal.problem ?? { structured: literal.value }) : 'notData';
}

const isProgram = (link: Link) => editorOf(link)?.project?.tests !== undefined;

export class TestsView {
  readonly #results = new Map<SavedTest, TestResult>();
  #running?: AbortController;
  #draft?: Draft;

  constructor(
    private readonly host: BlockwrightElement,
    private readonly t: Text,
    private readonly shelf: TestShelf,
  ) {
    adoptStyles(host, testsStyles);
  }

  cancel(): void {
    this.#running?.abort();
  }

  /** Drops the verdicts, and those that are on their way. */
  forget(): void {
    this.cancel();
    this.#results.clear();
  }

  /** A block program is tested on a server of its own, which starts clean and keeps nothing. */
  async #connectAfresh(link: Link): Promise<Client> {
    const { connect } = await import('../shared/mcp-client.js');
    const port = await (link.source as ServerElement).openPort('tests');
    return connect(port, this.shelf.clients.options.connectOptions?.(link));
  }

  async #runAll(): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    this.#results.clear();
    this.host.requestUpdate();
    const fresh = new Map<Link, Client>();
    for (const test of this.shelf.all) {
      try {
        const link = this.shelf.linkOf(test);
        if (!link?.client) throw new MessageError(commonMessages('closed'));
        if (isProgram(link) && !fresh.has(link)) fresh.set(link, await this.#connectAfresh(link));
        const client = fresh.get(link) ?? link.client;
        const { runTests } = await loadTesting();
        for await (const result of runTests(client, [test], { signal })) {
          if (!signal.aborted) this.#results.set(test, result);
        }
      } catch (thrown) {
        if (signal.aborted) break;
        const actual = toMessage(thrown);
        this.#results.set(test, {
          test,
          passed: false,
          expected: '',
          actual: actual.message,
          ...actual,
          values: { actual },
        });
      }
      this.host.requestUpdate();
    }
    for (const client of fresh.values()) void client.close();
    this.#running = undefined;
    this.host.requestUpdate();
  }

  /** Opens or closes the editor. The focus goes into it, or back to the test's own button. */
  async #edit(index: number, draft?: Draft): Promise<void> {
    this.#draft = draft;
    this.host.requestUpdate();
    await this.host.updateComplete;
    const row = this.host.renderRoot.querySelectorAll('.tests > li')[index];
    row?.querySelector<HTMLElement>(draft ? 'select' : 'button')?.focus();
  }

  #expect(test: SavedTest, index: number, expect: SavedTest['expect']): void {
    this.shelf.replace(test, { ...test, expect });
    void this.#edit(index);
  }

  #renderEditor(draft: Draft, index: number): TemplateResult {
    const { t } = this;
    const set = (member: 'way' | 'text') => (event: Event) => {
      const { value } = event.target as HTMLTextAreaElement;
      Object.assign(draft, { [member]: value, problem: undefined });
      this.host.requestUpdate();
    };
    const keep = () => {
      const expect = read(draft);
      if (typeof expect !== 'string') return this.#expect(draft.test, index, expect);
      draft.problem = expect;
      this.host.requestUpdate();
    };
    const note = draft.problem ?? (draft.way === 'expectError' && 'whichError');
    return html`<div class="stack expectation">
      <select class="input" aria-label=${t('expects')} @change=${set('way')}>
        ${WAYS.map(
          (way) =>
            html`<option value=${way} .selected=${live(way === draft.way)}>${t(way)}</option>`,
        )}
      </select>
      <textarea
        class="input"
        rows="1"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${t('expected')}
        aria-describedby="expectation-note"
        aria-invalid=${!!draft.problem}
        ?hidden=${draft.way === 'expectAnything'}
        .value=${live(draft.text)}
        @input=${set('text')}
      ></textarea>
      <p id="expectation-note" class="hint ${draft.problem ? 'error' : ''}" ?hidden=${!note}>
        ${note ? t(note) : nothing}
      </p>
      <div class="row">
        <button class="primary" @click=${keep}>${t('keep')}</button>
        <button @click=${() => this.#edit(index)}>${this.host.common('cancel')}</button>
      </div>
    </div>`;
  }

  #renderFailure(result: TestResult, index: number, locked: boolean): TemplateResult {
    const { t } = this;
    const { test, wouldPass, values } = result;
    const shown = (part: 'expected' | 'actual') => {
      const error = typeof values[part] === 'object' ? (values[part] as Message) : undefined;
      return renderText(translated(this.host, result[part], { error }), t);
    };
    return html`<dl>
        <dt class="hint">${t('expected')}</dt>
        <dd>${shown('expected')}</dd>
        <dt class="hint">${t('actual')}</dt>
        <dd>${shown('actual')}</dd>
      </dl>
      ${
        wouldPass && !locked
          ? html`<button class="accept" @click=${() => this.#expect(test, index, wouldPass)}>
              ${t('acceptResult')}
            </button>`
          : nothing
      }`;
  }

  #renderTest(test: SavedTest, index: number): TemplateResult {
    const { t, shelf } = this;
    const { name } = test;
    const result = this.#results.get(test);
    const locked = !shelf.canSave(shelf.linkOf(test));
    const draft = !locked && this.#draft?.test === test ? this.#draft : undefined;
    const rename = (event: Event) =>
      shelf.replace(test, {
        ...test,
        name: (event.target as HTMLInputElement).value.trim() || name,
      });
    const mark = result
      ? html`<span
          class="mark ${result.passed ? 'success' : 'error'}"
          role="img"
          aria-label=${t(result.passed ? 'passed' : 'notPassed')}
          >${icon(result.passed ? CHECK : CLOSE)}</span
        >`
      : html`<span class="mark"></span>`;
    const edit = () => this.#edit(index, draft ? undefined : draftOf(test));
    return html`<li>
      ${mark}
      <input
        class="input"
        aria-label=${t('testName')}
        ?readonly=${locked}
        .value=${name}
        @change=${rename}
      />
      ${
        locked
          ? nothing
          : html`${iconButton(PENCIL, t('editTest', { name }), edit)}
            ${iconButton(TRASH, t('deleteTest', { name }), () => shelf.replace(test))}`
      }
      ${result?.passed === false ? this.#renderFailure(result, index, locked || !!draft) : nothing}
      ${draft ? this.#renderEditor(draft, index) : nothing}
    </li>`;
  }

  render(): TemplateResult {
    const { t } = this;
    const { all } = this.shelf;
    const results = all.flatMap((test) => this.#results.get(test) ?? []);
    const passed = results.filter((result) => result.passed).length;
    const running = this.#running;
    return html`<div class="launch">
        <p class="grow ${passed === results.length ? 'success' : 'error'}" role="status">
          ${results.length > 0 ? t('summary', { passed, total: all.length }) : nothing}
        </p>
        <button
          class=${running ? '' : 'primary'}
          @click=${() => (running ? this.cancel() : this.#runAll())}
        >
          ${icon(running ? STOP : PLAY)}${running ? this.host.common('cancel') : t('runTests')}
        </button>
      </div>
      <ul class="tests padded">
        ${all.map((test, index) => this.#renderTest(test, index))}
      </ul>
      ${passed < results.length && this.shelf.clients.links.some(remembers) ? html`<p class="hint padded">${t('startsClean')}</p>` : nothing}`;
  }
}
