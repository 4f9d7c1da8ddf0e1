import type { ReactiveController, ReactiveControllerHost } from 'lit';

export const wordsOf = (list: string | null | undefined): string[] => list?.match(/\S+/g) ?? [];

/**
 * Finds the elements that a `for` attribute names by id, as a label does. It follows them as they
 * are added, upgraded, replaced or removed.
 */
export class Targets implements ReactiveController {
  /** The named elements that are in the page and upgraded, in the attribute's order. */
  elements: readonly HTMLElement[] = [];
  /** The ids that name nothing. */
  missing: readonly string[] = [];
  #observer?: MutationObserver;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement & { for?: string },
    private readonly onChange: () => void = () => {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#find());
    this.#observer.observe(this.host.getRootNode(), {
      subtree: true,
      childList: true,
      attributeFilter: ['id'],
    });
  }

  hostUpdate(): void {
    this.#find();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    queueMicrotask(() => this.#find());
  }

  #find(): void {
    const root = this.host.getRootNode() as Document | ShadowRoot;
    const ids = this.host.isConnected ? wordsOf(this.host.for) : [];
    const found = ids.flatMap((id) => root.getElementById(id) ?? []);
    const missing = ids.filter((id) => !root.getElementById(id));
    const elements = found.filter((element) => element.matches(':defined'));
    for (const { localName } of found.filter((element) => !elements.includes(element))) {
      if (!customElements.get(localName)) {
        void customElements.whenDefined(localName).then(() => this.#find());
      }
    }
    const same = <T>(a: readonly T[], b: readonly T[]) =>
      a.length === b.length && a.every((item, index) => item === b[index]);
    if (same(elements, this.elements) && same(missing, this.missing)) return;
    [this.elements, this.missing] = [elements, missing];
    this.onChange();
    this.host.requestUpdate();
  }
}
