import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { View } from 'blockwright/mcp';
import { PACKAGE_ROOT } from './files.js';

/** One of the pages that scripts/views.js writes. It is read only when a client asks for it. */
export const builtInView = (name: 'stage' | 'world' | 'blocks'): View => ({
  uri: `ui://blockwright/${name}`,
  html: () => readFile(join(PACKAGE_ROOT, 'dist/views', `${name}.html`), 'utf8'),
  prefersBorder: false,
  availableDisplayModes: ['inline', 'fullscreen'],
});
