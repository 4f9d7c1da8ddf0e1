import { CATEGORIES, type Category } from '#sb3/editing';
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Translator } from '../../messages.js';

interface CategoriesView {
  all: readonly Category[];
  current?: Category;
  /** Of a list that collapses: whether it shows. */
  isOpen?: boolean;
  show(category: Category): void;
  /** A press, which on a phone also closes the list. */
  toggle(category: Category): void;
  /** Takes the focus to a category's blocks. */
  enter(category: Category): void;
}

/** The column of dots. It is one stop for Tab, and the arrow keys move within it. */
export function renderCategories(t: Translator, view: CategoriesView): TemplateResult {
  const { all, current, isOpen } = view;
  const onKey = (event: KeyboardEvent) => {
    const column = event.currentTarget as HTMLElement;
    const buttons = [...column.querySelectorAll('button')];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    const isTab = event.key === 'Tab' && !event.shiftKey && isOpen !== false;
    const onward = column.matches(':dir(rtl)') ? 'ArrowLeft' : 'ArrowRight';
    if (to !== undefined) {
      buttons.at(to)!.focus();
      view.show(all.at(to)!);
    } else if (isTab || [onward, 'Enter'].includes(event.key)) view.enter(all[at]!);
    else return;
    event.preventDefault();
  };
  const button = (category: Category) => {
    const paint = (element?: Element) =>
      (element as HTMLElement | undefined)?.style.setProperty('--_dot', CATEGORIES[category].color);
    return html`<button
      tabindex=${category === current ? 0 : -1}
      aria-current=${category === current && isOpen !== false}
      @click=${() => view.toggle(category)}
      ${ref(paint)}
    >
      ${t(`category.${category}`)}
    </button>`;
  };
  return html`<div
    class="categories"
    part="palette"
    role="toolbar"
    aria-orientation="vertical"
    aria-label=${t('categories')}
    @keydown=${onKey}
  >
    ${all.map(button)}
  </div>`;
}
