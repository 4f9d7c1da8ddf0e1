import { plainDigits } from '#base';
import * as Blockly from 'blockly/core';

const NEW_LINE = '⏎';

export interface TextOptions {
  /** Shown, faintly, while the field is empty. */
  hint?: string;
  /** Shown in quotes, so that the text “1” does not look like the number. */
  quoted?: boolean;
  /** Counts only once typing ends, since each step on the way would be a renaming. */
  isName?: boolean;
  /** Takes the digits of any keyboard. */
  isNumber?: boolean;
  /** How many characters show before the text is cut short. */
  width?: number;
}

/** Any text on one line. A line break shows as ⏎ and is typed with Shift and Enter. */
export class TextField extends Blockly.FieldTextInput {
  constructor(readonly options: TextOptions = {}) {
    super('', undefined, { spellcheck: false });
    this.maxDisplayLength = options.width ?? 44;
  }

  /** Blockly finds out that a field is not drawn yet by throwing, which is slow. */
  override recomputeAriaContext(): boolean {
    return !!this.fieldGroup_ && super.recomputeAriaContext();
  }

  get isOpen(): boolean {
    return this.isBeingEdited_;
  }

  /** The value for the project, which for a name that is being typed is still the old one. */
  get settledValue(): string {
    const pending = this.isOpen && this.options.isName;
    return (pending ? this.valueWhenEditorWasOpened_ : this.getValue()) ?? '';
  }

  protected override getDisplayText_(): string {
    const { hint, quoted } = this.options;
    const text = this.getEditorText_(this.getValue());
    this.fieldGroup_?.classList.toggle('bw-hint', text === '' && hint !== undefined);
    const cut = text.length > this.maxDisplayLength;
    const shown = cut ? `${text.slice(0, this.maxDisplayLength - 2).toWellFormed()}…` : text;
    return (quoted ? `“${shown}”` : shown || (hint ?? '')).replace(/\s/g, '\u00a0');
  }

  override getAriaValue(): string | null {
    return this.getValue() || (this.options.hint ?? null);
  }

  protected override getEditorText_(value: unknown): string {
    return String(value ?? '').replaceAll('\n', NEW_LINE);
  }

  protected override getValueFromEditorText_(text: string): string {
    if (this.options.isNumber) text = plainDigits(text);
    return this.options.isName ? text.trim() : text.replaceAll(NEW_LINE, '\n');
  }

  protected override onHtmlInputKeyDown_(event: KeyboardEvent): void {
    const input = this.htmlInput_!;
    if (event.key !== 'Enter' || !event.shiftKey) return super.onHtmlInputKeyDown_(event);
    event.stopPropagation();
    if (this.options.isName) return;
    input.setRangeText(NEW_LINE, input.selectionStart!, input.selectionEnd!, 'end');
    input.dispatchEvent(new Event('input'));
  }
}

/** A menu that holds any value, also one that it does not offer, so that nothing is lost. */
export class MenuField extends Blockly.FieldDropdown {
  constructor(private readonly labels: ReadonlyMap<string, string> = new Map()) {
    super(Blockly.Field.SKIP_SETUP);
    this.setOptions(() => {
      const options = this.getSourceBlock() ? this.offer() : [];
      return options.length > 0 ? options : [[this.getText_(), this.getValue() ?? '']];
    });
  }

  override recomputeAriaContext(): boolean {
    return !!this.fieldGroup_ && super.recomputeAriaContext();
  }

  protected offer(): Blockly.MenuOption[] {
    return [...this.labels].map(([value, label]) => [label, value]);
  }

  protected override doClassValidation_(value?: string): string | null {
    return value ?? null;
  }

  protected override getText_(): string {
    const value = this.getValue() ?? '';
    return this.labels.get(value) ?? value;
  }

  override getAriaValue(): string {
    return this.getText_();
  }
}
