import type { BlockwrightElement } from '../shared/element.js';
import type { Text } from './messages.js';
import type { Line, renderProtocol } from './protocol-view.js';

const MAX_LINES = 200;

/** The latest messages between a panel and its servers, newest first. Headers are never shown. */
export class ProtocolLog {
  #lines: Line[] = [];
  #draw?: typeof renderProtocol;
  #isLoading = false;

  constructor(
    private readonly host: BlockwrightElement,
    private readonly t: Text,
    private readonly fail: (thrown: unknown) => void,
  ) {}

  readonly add = (direction: Line['direction'], message: Line['message']): void => {
    this.#show([{ direction, message }, ...this.#lines.slice(0, MAX_LINES - 1)]);
  };

  readonly clear = (): void => this.#show([]);

  #show(lines: Line[]): void {
    this.#lines = lines;
    this.host.requestUpdate();
  }

  /** Nothing, while the list's code is on its way. */
  render(): unknown {
    const { host, t } = this;
    if (this.#draw) return this.#draw(host, t, this.#lines, this.clear);
    if (this.#isLoading) return;
    this.#isLoading = true;
    import('./protocol-view.js').then(({ renderProtocol }) => {
      this.#draw = renderProtocol;
      host.requestUpdate();
    }, this.fail);
  }
}
