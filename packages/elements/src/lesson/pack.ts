/* The entry of a packed lesson's script, which follows the lesson's data. See scripts/packs.js. */
import type { Lesson } from 'blockwright/lesson';
import './index.js';

declare const blockwrightPack: { lesson: Lesson };

// A sheet made here passes any content security policy. A narrow lesson is as tall as it needs.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  body { margin: 0; }
  bw-lesson { --bw-frame-border: 0; --bw-frame-radius: 0; }
  @media (width > 700px) { bw-lesson { height: max(100vh, 640px); } }
`);
document.adoptedStyleSheets = [sheet];
document.querySelector('bw-lesson')!.lesson = blockwrightPack.lesson;
