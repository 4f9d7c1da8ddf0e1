/* `#base/tags`: which languages there are, without the way to their texts. */
import TRANSLATED from '#base/texts/tags';

/** The tags of the languages that are built in. */
export const LANGUAGES: readonly string[] = ['en', ...TRANSLATED];

const spelt = (tag: string) => tag.toLowerCase().replaceAll('_', '-');
const baseOf = (tag: string) => spelt(tag).split('-')[0];

/** Of some languages, the one for a tag such as `es-MX` or `pt_br`, if there is one. */
export const nearestOf = (offered: readonly string[], tag: string): string | undefined =>
  offered.find((each) => spelt(each) === spelt(tag)) ??
  offered.find((each) => spelt(each) === baseOf(tag)) ??
  offered.find((each) => baseOf(each) === baseOf(tag));

export const builtInFor = (tag: string): string | undefined => nearestOf(LANGUAGES, tag);

/** What a language calls itself. */
export function ownNameOf(tag: string): string {
  try {
    const name = new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag)!;
    return name.replace(/^\p{Script=Latin}|^\p{Script=Cyrillic}/u, (it) =>
      it.toLocaleUpperCase(tag),
    );
  } catch {
    // A page's `lang` may be anything.
    return tag;
  }
}
