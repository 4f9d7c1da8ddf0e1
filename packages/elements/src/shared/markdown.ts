/* A model's or a lesson's Markdown as nodes that run nothing and fetch nothing. */
import { own } from '#base';
import DOMPurify from 'dompurify';
import { Marked } from 'marked';

/** Parsing more than this at each piece of a stream would stall the page. */
const MAX_LENGTH = 30_000;
const TAGS = 'a blockquote br code del em hr img li ol p pre strong table tbody td th thead tr ul';

const escape = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

type Pictures = Readonly<Record<string, string>>;

const parserFor = (pictures?: Pictures) =>
  new Marked({
    // A model means each line break. A lesson's lines are wrapped to fit its file.
    breaks: !pictures,
    // What looks like HTML is more often a scratchblocks condition or a Python comparison.
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      // Fetching a picture would tell its host whatever the model put in the address.
      image({ href, text }) {
        const data = own(pictures, href);
        return data?.startsWith('data:image/')
          ? `<img src="${escape(data)}" alt="${escape(text)}">`
          : `<a href="${escape(href)}">${escape(text || href)}</a>`;
      },
      checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
      // A reply's headings have no place in the outline of the page around it.
      heading({ tokens }) {
        return `<p><strong>${this.parser.parseInline(tokens)}</strong></p>`;
      },
    },
  });

const forReplies = parserFor();

/**
 * Undefined for a text that is too long or too deeply nested, which is shown as it is. A lesson
 * gives its `pictures`, as data URLs by address.
 */
export function renderMarkdown(
  text: string,
  { pictures }: { pictures?: Pictures } = {},
): Node[] | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  let markup: string;
  try {
    markup = (pictures ? parserFor(pictures) : forReplies).parse(text, { async: false });
  } catch {
    return undefined;
  }
  const fragment = DOMPurify.sanitize(markup, {
    ALLOWED_TAGS: TAGS.split(' '),
    ALLOWED_ATTR: ['alt', 'href', 'src', 'start'],
    ADD_URI_SAFE_ATTR: ['start'],
    ALLOWED_URI_REGEXP: /^https?:\/\//i,
    RETURN_DOM_FRAGMENT: true,
  });
  if (!fragment) return undefined;
  for (const link of fragment.querySelectorAll('a')) {
    if (!link.hasAttribute('href')) link.replaceWith(...link.childNodes);
    else Object.assign(link, { target: '_blank', rel: 'noopener noreferrer', title: link.href });
  }
  return [...fragment.childNodes];
}
