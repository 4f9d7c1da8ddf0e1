import { defineMessages, isError, own, toMessage, type Message } from '#base';
import { spaceNameIn, suggestSpaceName } from '#deploy';
import { MODEL_KEY_NAME } from '#program';
import { Deployer, DeployError, type Deployment } from 'blockwright/deploy';
import type { Project } from 'blockwright/program';
import { html, nothing, type ReactiveController } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { ALERT, CHECK, CLOSE, COPY, icon, iconButton, INFO } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import type { Settings } from '../shared/settings.js';

export const deployMessages = defineMessages('deploy', {
  deploy: 'Deploy',
  title: 'Deploy to Hugging Face',
  about:
    'Your server becomes a public Space: anyone can read its code and call its tools. Hugging Face needs a paid plan for this.',
  space: 'Space name',
  spaceHint: 'If you have deployed under this name before, that Space is updated.',
  token: 'Token',
  tokenHint: 'Make one with write access at {hub}/settings/tokens.',
  secrets: 'Secrets to store on the Space',
  secretsHint: 'Whoever calls your tools uses what these keys pay for.',
  unset: 'It has no value in Settings.',
  unfinished: 'Finish the blocks first. {reason}',
  replaceTitle: 'Replace {space}?',
  replaceBody:
    'This Space was not made with Blockwright. Its app.py, requirements.txt and README.md will be replaced.',
  replace: 'Replace',
  page: 'Open its page',
  mcpUrl: 'MCP URL',
  copy: 'Copy the MCP URL',
  private: 'It is private, so a client must send a Hugging Face token.',
  log: 'Log',
  checkAgain: 'Check again',
});

export interface DeployingOptions {
  dialogs: Dialogs;
  settings(): Settings;
  setToken(token: string): void;
  /** Shows a failure, or with undefined takes the last one away. */
  report(message: Message | undefined): void;
}

/** The studio's Deploy dialog, and the bar that follows a deployment, whoever began it. */
export class Deploying implements ReactiveController {
  readonly deployer = new Deployer();
  readonly t;
  #following?: AbortController;
  #dismissed?: Deployment['state'];
  /** The Space that each project name was last deployed to. */
  readonly #spaces = new Map<string, string>();

  constructor(
    private readonly host: BlockwrightElement & { readonly project: Project },
    private readonly options: DeployingOptions,
  ) {
    this.t = localize(host, deployMessages);
    host.addController(this);
    this.deployer.subscribe(() => {
      const { state, space } = this.deployer.deployment ?? {};
      if (state !== this.#dismissed) this.#dismissed = undefined;
      if (state === 'building') this.#spaces.set(host.project.name, space!);
      if (state === 'building') void this.#follow();
      host.requestUpdate();
    });
  }

  /** The deployed server, while the panels can use it. */
  get mcpUrl(): string | undefined {
    const { deployment } = this.deployer;
    return deployment?.private ? undefined : deployment?.mcpUrl;
  }

  hostUpdate(): void {
    this.#applySettings();
  }

  stop(): void {
    this.#following?.abort();
  }

  /** Asks where to deploy, and does it. */
  async begin(): Promise<void> {
    const { t } = this;
    const { dialogs, report } = this.options;
    report(undefined);
    try {
      const { exportGradio } = await import('blockwright/codegen');
      const { files, variables, diagnostics } = exportGradio(this.host.project);
      if (!files)
        return report(
          deployMessages('unfinished', { reason: toMessage(diagnostics.find(isError)) }),
        );
      const request = await this.#ask(variables);
      if (!request) return;
      this.#applySettings();
      const confirmReplace = (space: string) =>
        dialogs.ask({
          title: deployMessages('replaceTitle', { space }),
          body: () => html`<p>${t('replaceBody')}</p>`,
          confirm: deployMessages('replace'),
        });
      await this.deployer.deploy({ ...request, files, confirmReplace });
    } catch (thrown) {
      // The user has just said no, and needs no telling.
      if ((thrown as DeployError).code !== 'not-ours') report(toMessage(thrown));
    }
  }

  #applySettings(): void {
    const { token, url } = this.options.settings().hub;
    Object.assign(this.deployer.options, { token, hubUrl: url });
  }

  async #follow(): Promise<void> {
    if (this.#following) return;
    const { signal } = (this.#following = new AbortController());
    this.host.requestUpdate();
    await this.deployer.follow({ signal }).catch((thrown: unknown) => {
      if (!signal.aborted) this.options.report(toMessage(thrown));
    });
    this.#following = undefined;
    this.host.requestUpdate();
  }

  async #ask(variables: readonly string[]) {
    const { t } = this;
    const { model, secrets, hub } = this.options.settings();
    const values = {
      ...secrets,
      [MODEL_KEY_NAME]: model.apiKey,
      OPENAI_BASE_URL: model.baseUrl,
      OPENAI_MODEL: model.name,
    };
    const { name } = this.host.project;
    const typed = {
      space: this.#spaces.get(name) ?? suggestSpaceName(name),
      token: hub.token ?? '',
    };
    const where = { hub: hub.url?.replace(/\/+$/, '') ?? 'huggingface.co' };
    const approved = new Set<string>();
    const field = (key: keyof typeof typed) =>
      html`<label class="field">
        ${t(key)}
        <input
          class="input"
          type=${key === 'token' ? 'password' : 'text'}
          autocomplete="off"
          spellcheck="false"
          .value=${typed[key]}
          @input=${(event: Event) => (typed[key] = (event.target as HTMLInputElement).value.trim())}
        />
        <span class="hint">${t(`${key}Hint`, where)}</span>
      </label>`;
    const tick = (variable: string) =>
      html`<label class="tick">
        <input
          type="checkbox"
          ?disabled=${!own(values, variable)}
          @change=${() => approved.delete(variable) || approved.add(variable)}
        />
        <code>${variable}</code>
        <span class="hint" ?hidden=${Boolean(own(values, variable))}>${t('unset')}</span>
      </label>`;
    const confirmed = await this.options.dialogs.ask({
      title: deployMessages('title'),
      confirm: deployMessages('deploy'),
      body: () =>
        html`<p>${t('about')}</p>
          ${field('space')} ${field('token')}
          <div ?hidden=${variables.length === 0}>
            <h3>${t('secrets')}</h3>
            <p class="hint">${t('secretsHint')}</p>
          </div>
          ${variables.map(tick)}`,
      check: () => {
        if (!spaceNameIn(typed.space)) return new DeployError('bad-name', { space: typed.space });
        return typed.token ? undefined : deployMessages('tokenHint', where);
      },
    });
    if (!confirmed) return undefined;
    if (typed.token !== hub.token) this.options.setToken(typed.token);
    const sent = [...approved].map((variable) => [variable, own(values, variable)!] as const);
    return { space: typed.space, secrets: Object.fromEntries(sent) };
  }

  #renderAddress(mcpUrl: string): unknown {
    const select = () =>
      this.host.renderRoot.querySelector<HTMLInputElement>('.address input')!.select();
    // Where the clipboard is closed to the page, the address is at least selected.
    const copy = () => (select(), void navigator.clipboard?.writeText(mcpUrl).catch(() => {}));
    return html`<span class="address">
      <input
        class="input"
        readonly
        aria-label=${this.t('mcpUrl')}
        .value=${mcpUrl}
        @focus=${select}
      />
      ${iconButton(COPY, this.t('copy'), copy)}
    </span>`;
  }

  render(): unknown {
    const { t } = this;
    const { deployment } = this.deployer;
    if (!deployment || this.#dismissed) return nothing;
    const { state, pageUrl, mcpUrl, log } = deployment;
    const isBusy = state === 'uploading' || this.#following !== undefined;
    const mark = state === 'running' ? CHECK : state === 'failed' ? ALERT : INFO;
    const again = () => (this.options.report(undefined), this.#follow());
    const dismiss = () => ((this.#dismissed = state), this.host.requestUpdate());
    return html`<div
      class="notice deployment ${state === 'failed' ? 'error' : state}"
      part="deployment"
    >
      ${isBusy ? html`<span class="spinner"></span>` : icon(mark)}
      <div class="row grow">
        <p role="status">
          ${this.host.say(deployment)} ${deployment.private ? t('private') : nothing}
        </p>
        <a
          href=${pageUrl}
          target="_blank"
          rel="noopener noreferrer"
          ?hidden=${state === 'uploading'}
          >${t('page')}</a
        >
        ${mcpUrl ? this.#renderAddress(mcpUrl) : nothing}
        ${isBusy || mcpUrl ? nothing : html`<button @click=${again}>${t('checkAgain')}</button>`}
        ${log ? html`<div class="log" role="group" tabindex="0" aria-label=${t('log')}><pre dir="ltr" .textContent=${log}></pre></div>` : nothing}
      </div>
      ${iconButton(CLOSE, this.host.common('dismiss'), dismiss)}
    </div>`;
  }
}
