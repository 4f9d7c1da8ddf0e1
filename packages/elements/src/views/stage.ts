/* The view of `scratch mcp`: a project to play. It is the user's own copy, apart from the agent's. */
import { fromBase64, toBase64 } from '#base';
import { loadProject } from 'blockwright/scratch';
import { css, html, type TemplateResult } from 'lit';
import { PlayingElement } from '../scratch-stage/playing.js';
import { DOWNLOAD, iconButton } from '../shared/icons.js';
import { localize } from '../shared/messages.js';
import { Chat, mount, textOf } from './chat.js';
import { messages } from './messages.js';
import { viewStyles } from './styles.js';

/** A small project is in the result. A large one is asked for in parts. */
type Shown = { name: string; extension: string } & (
  { data: string } | { id: string; parts: number }
);

const styles = css`
  :host {
    --_height: auto;
  }
  .frame {
    max-height: var(--_most);
  }
  :host(:not([fills], :fullscreen)) .area {
    width: 100%;
    max-height: 450px;
  }
  .bar .hint {
    flex: none;
  }
  .bar > button:nth-of-type(n + 4) {
    order: 1;
  }
  .bar .title {
    padding: 0;
  }
`;

class StageView extends PlayingElement {
  static override styles = [PlayingElement.styles, viewStyles, styles];

  readonly #t = localize(this, messages);
  readonly #chat: Chat<Shown> = new Chat(this, (shown) => this.#take(shown));
  #file = { name: '', bytes: new Uint8Array() };

  async #take(shown: Shown): Promise<void> {
    this.label = shown.name;
    const parts = 'data' in shown ? [shown.data] : await this.#fetch(shown);
    const bytes = new Uint8Array(await new Blob(parts.map(fromBase64)).arrayBuffer());
    this.#file = { name: shown.name.replace(/[\\/]/g, ' ') + shown.extension, bytes };
    const player = await loadProject(bytes);
    await this.open(async () => player);
  }

  async #fetch({ id, parts }: { id: string; parts: number }): Promise<string[]> {
    const all: string[] = [];
    for (let index = 0; index < parts; index++) {
      const call = { name: 'read_shown_part', arguments: { id, index } };
      const result = await this.#chat.app.callServerTool(call);
      if (result.isError) throw new Error(textOf(result));
      all.push((result.structuredContent as { data: string }).data);
    }
    return all;
  }

  async #download(): Promise<void> {
    const resource = {
      uri: `file:///${encodeURIComponent(this.#file.name)}`,
      mimeType: 'application/octet-stream',
      blob: toBase64(this.#file.bytes),
    };
    // A result with `isError` may only mean that the user thought better of it.
    await this.#chat.app
      .downloadFile({ contents: [{ type: 'resource', resource }] })
      .catch(() => this.fail(messages('notDownloaded')));
  }

  protected override renderTools(fullScreen: unknown): unknown {
    const canDownload = this.#chat.app.getHostCapabilities()?.downloadFile;
    return html`<h1 class="title">${this.label}</h1>
      ${canDownload && iconButton(DOWNLOAD, this.#t('download'), () => this.#download())}
      ${this.#chat.renderExpand() ?? fullScreen}`;
  }

  protected override renderContent(): TemplateResult {
    // The stage draws its player as soon as it has one.
    const stage = () => super.renderContent();
    return this.player ? stage() : this.#chat.render(stage);
  }
}

mount(StageView);
