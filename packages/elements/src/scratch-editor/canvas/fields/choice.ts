import {
  datumFor,
  ENGLISH,
  labelOf,
  messagesIn,
  type Category,
  type DatumOutline,
  type Menu,
} from '#sb3/editing';
import * as Blockly from 'blockly/core';
import { MenuField } from '../../../shared/blockly/fields.js';
import type { EditorContext } from '../../context.js';
import { askMessage, askRenameMessage, chooseSound, datumActions } from '../../naming.js';
import { textsOf } from '../../palette-messages.js';
import { choicesFor, dataFor, propertiesOf, type Choice } from '../../choices.js';
import { hostOf } from './host.js';

/** What begins the value for a global that the sprite's own variable hides, and that of an action. */
const [GLOBAL, ACTION] = ['\0global ', '\0action '];

/** A field's value for a choice of the sheet, in a block that may be marked `global`. */
export const valueForChoice = (value: string, global?: boolean) => (global ? GLOBAL : '') + value;

/** The reverse of `valueForChoice`. */
export const choiceIn = (value: string): Choice =>
  value.startsWith(GLOBAL) ? { value: value.slice(GLOBAL.length), global: true } : { value };

/** The variable or list that a field's value names, for the target that is showing. */
function datumIn({ project }: EditorContext, names: string, held: string): DatumOutline {
  const { value, global } = choiceIn(held);
  const kind = names === 'list' ? 'lists' : 'variables';
  return datumFor(project.outline, project.target!, kind, value, global);
}

/** How a variable or list reads. Of two with one name, the global says that it is. */
function dataLabel(context: EditorContext, names: 'variable' | 'list', held: string) {
  const { value: name, global } = choiceIn(held);
  const { outline, target } = context.project;
  const isHidden = (each: Choice) => each.global && each.value === name;
  return global && target && dataFor(outline, target, names).some(isHidden)
    ? textsOf(context).t('hidden', { name })
    : name;
}

/** The name on the reporter of a variable, a list or a custom block's input. */
export class NameField extends Blockly.FieldLabelSerializable {
  override maxDisplayLength = 100;

  constructor(
    private readonly category: Category,
    private readonly global?: boolean,
  ) {
    super('');
  }

  protected override getText_(): string | null {
    const context = this.global && hostOf(this)?.context;
    const names = this.category === 'list' ? 'list' : 'variable';
    return context ? dataLabel(context, names, GLOBAL + this.getValue()) : null;
  }
}

/** A menu that is filled from the project when it opens. */
export class ChoiceField extends MenuField {
  #actions: { label: string; run(): unknown }[] = [];

  constructor(readonly menu: Menu) {
    super();
  }

  protected override getText_(): string {
    return this.getSourceBlock() ? this.labelFor(this.getValue() ?? '') : '';
  }

  private labelFor(value: string): string {
    const { menu } = this;
    const host = hostOf(this);
    if (host && (menu.names === 'variable' || menu.names === 'list'))
      return dataLabel(host.context, menu.names, value);
    return labelOf(host?.grammar ?? ENGLISH, menu, value) ?? value;
  }

  protected override offer(): Blockly.MenuOption[] {
    // Blockly also asks whenever it loads a value, and finding the messages reads every script.
    const context = this.menu_ && hostOf(this)?.context;
    if (!context || !context.project.target) return [];
    let values: string[] = [];
    context.attempt(() => (values = this.#values(context)));
    this.#actions = this.#actionsFor(context);
    const choices = values.map((value): Blockly.MenuOption => [this.labelFor(value), value]);
    if (this.#actions.length === 0) return choices;
    return [
      ...choices,
      ...(choices.length > 0 ? ['separator' as const] : []),
      ...this.#actions.map(({ label }, index): Blockly.MenuOption => [label, ACTION + index]),
    ];
  }

  #values({ project: { outline, target, files } }: EditorContext): string[] {
    const { menu } = this;
    if (menu.names === 'property') return propertiesOf(outline, menu, this.#object?.getValue());
    const messages = menu.names === 'message' ? [...messagesIn(files), this.getValue()!] : [];
    return choicesFor(outline, target!, menu, messages).map(({ value, global }) =>
      valueForChoice(value, global),
    );
  }

  /** Of the property of `of`: the menu of sprites, unless a block covers it. */
  get #object(): Blockly.Field<string> | undefined {
    const [chosen] = this.getSourceBlock()!.getChildren(false);
    return chosen?.isShadow() ? chosen.getFields().next().value! : undefined;
  }

  #actionsFor(context: EditorContext) {
    const { names } = this.menu;
    const name = this.getValue()!;
    if (names === 'variable' || names === 'list')
      return datumActions(context, datumIn(context, names, name));
    const { t } = textsOf(context);
    const use = (value?: string) => this.disposed || value === undefined || this.setValue(value);
    const addSound = () => context.attempt(() => chooseSound(context).then(use));
    if (names === 'sound') return [{ label: t('addSound'), run: addSound }];
    if (names !== 'message') return [];
    // A renaming reaches the blocks of the scripts through the text.
    const follow = (value: string) => this.getSourceBlock()!.isInFlyout && use(value);
    return [
      { label: t('newMessage'), run: () => askMessage(context, use) },
      { label: t('rename', { name }), run: () => askRenameMessage(context, name, follow) },
    ];
  }

  protected override onItemSelected_(_: Blockly.Menu, item: Blockly.MenuItem): void {
    const value = item.getValue()!;
    if (value.startsWith(ACTION))
      return void this.#actions[Number(value.slice(ACTION.length))]!.run();
    Blockly.Events.setGroup(true);
    this.setValue(value);
    if (this.menu.names === 'sprite') this.#keepPropertyTrue(value);
    Blockly.Events.setGroup(false);
  }

  /** The stage has no x position, and one sprite has not another's variables. */
  #keepPropertyTrue(object: string): void {
    for (const field of this.getSourceBlock()!.getParent()?.getFields() ?? []) {
      if (!(field instanceof ChoiceField) || field.menu.names !== 'property') continue;
      const properties = propertiesOf(hostOf(this)!.context.project.outline, field.menu, object);
      if (!properties.includes(field.getValue()!)) field.setValue(properties[0]);
    }
  }
}
