import { createServer } from 'blockwright/mcp';
import { reserveStdout, serveStdio } from 'blockwright/mcp/node';
import { defineWorkshopServer, Workshop } from 'blockwright/scratch/server/node';
import type { LivePage } from '../live-page.js';
import { tell } from '../output.js';
import { builtInView } from '../views.js';

export async function serveTools({ seed }: { seed?: number }): Promise<void> {
  reserveStdout();
  const { SCRATCH_MCP_PROJECTS_DIR, SCRATCH_MCP_VISIBLE, SCRATCH_MCP_HEADLESS } = process.env;
  const isVisible =
    SCRATCH_MCP_HEADLESS !== '1' && (SCRATCH_MCP_VISIBLE === '1' || SCRATCH_MCP_HEADLESS === '0');
  let page: LivePage | undefined;
  const workshop = new Workshop({
    seed,
    projectsDir: SCRATCH_MCP_PROJECTS_DIR,
    onChange: () => page?.showProject(),
    afterFrame: () => page?.showFrame(),
  });
  const definition = defineWorkshopServer(workshop, { view: builtInView('stage') });
  if (isVisible) {
    page = new (await import('../live-page.js')).LivePage(workshop);
    const url = await page.listen();
    tell(`The live page is at ${url}`);
    definition.instructions += `\n\nThe user can watch at ${url}`;
  }
  serveStdio(createServer(definition));
  process.stdin.once('end', () => void page?.close());
}
