import { readdirSync, readFileSync } from 'node:fs';
import { manualPages } from './manual.js';
import { appPages, lessonPages, storyPages } from './showcases.js';
import { siteTexts } from './texts.js';

/** The site's own scripts that import packages, and so are bundled. */
export const SITE_SCRIPTS = { site: 'docs/playground/site.js', story: 'docs/playground/story.js' };

/** The other files that are made from docs/ and stories/, each as its path and content. `generated` has more pages of the manual. */
export const sitePages = (generated) => [
  ...readdirSync('docs/playground')
    .map((file) => [file, `docs/playground/${file}`])
    .filter(([, path]) => !Object.values(SITE_SCRIPTS).includes(path))
    .map(([file, path]) => [file, readFileSync(path)]),
  ...siteTexts(),
  ...appPages(),
  ...lessonPages(),
  ...storyPages(),
  ...manualPages(generated),
];
