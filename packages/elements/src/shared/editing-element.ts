import { property } from 'lit/decorators.js';
import { BlockwrightElement } from './element.js';

/** An element that holds a user's work. Inside a `<form>` it submits that work under its `name`. */
export abstract class EditingElement extends BlockwrightElement {
  static formAssociated = true;

  /** The name under which a form submits the work. */
  @property({ reflect: true }) name?: string;

  #internals?: ElementInternals;

  /** The work, as the text of its file. Setting it starts again from that text. */
  abstract get value(): string;
  abstract set value(text: string);

  /** Goes back to what the element first showed. */
  abstract formResetCallback(): void;

  formStateRestoreCallback(state: unknown): void {
    if (typeof state === 'string') this.value = state;
  }

  /** Call after any change to `value`. `bw-change` fires only for a user's. */
  protected valueChanged({ byUser }: { byUser: boolean }): void {
    // Without a name nothing is submitted, so the text need not be made.
    if (this.name) (this.#internals ??= this.attachInternals()).setFormValue(this.value);
    if (byUser) this.emit('bw-change');
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'name') this.valueChanged({ byUser: false });
  }
}
