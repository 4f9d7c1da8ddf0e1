// The tools that need a disk.
import { defineTool, type ServerDefinition, type View } from 'blockwright/mcp';
import * as z from 'zod';
import { defineServer } from '../server/definition.js';
import { compiled, compileReport, result } from '../server/reports.js';
import { buildTools } from '../server/source-tools.js';
import { ACTS, DESTROYS, LOOKS } from '../server/stage-tools.js';
import { withStage } from './showing.js';
import type { Workshop } from './workshop.js';

const GUIDE = `A project is a folder. Start with new_project, open_project or import_sb3. You may \
edit its files with your own tools and then call reload. Time stands still between calls, and \
passes as fast as it can within one.`;

const project = z.object({ name: z.string(), path: z.string() });

/**
 * All of the Scratch tools, on project folders.
 *
 * @example
 * serveStdio(createServer(defineWorkshopServer(new Workshop({ projectsDir: 'projects' }))));
 */
export function defineWorkshopServer(
  workshop: Workshop,
  { view }: { /** @internal */ view?: View } = {},
): ServerDefinition {
  const tools = [
    defineTool({
      name: 'new_project',
      title: 'New project',
      description:
        'Makes a folder with project.yaml and cat.sprite.scratch, and makes it the active project.',
      annotations: ACTS,
      input: z.strictObject({
        name: z.string().trim().min(1).max(200),
        path: z
          .string()
          .optional()
          .describe('An empty folder; by default one in the projects folder'),
      }),
      output: project,
      async run({ name, path }) {
        const made = await workshop.create(name, path);
        const next = 'Edit project.yaml and cat.sprite.scratch, then call reload.';
        return result([`Created “${made.name}” at ${made.path}`, next], made);
      },
    }),
    defineTool({
      name: 'open_project',
      title: 'Open a project',
      description: 'Makes a folder the active project. Call reload to put it on the stage.',
      annotations: { ...ACTS, idempotentHint: true },
      input: z.strictObject({
        path: z.string().min(1).describe('The folder that holds project.yaml'),
      }),
      output: project,
      async run({ path }) {
        const opened = await workshop.open(path);
        return result([`Opened “${opened.name}” at ${opened.path}`], opened);
      },
    }),
    defineTool({
      name: 'list_projects',
      title: 'List the projects',
      description: 'The names and paths of the projects in a folder.',
      annotations: LOOKS,
      input: z.strictObject({
        dir: z.string().optional().describe('By default, the projects folder'),
      }),
      output: z.object({ projects: z.array(project) }),
      async run({ dir }) {
        const projects = await workshop.list(dir);
        const lines = projects.map(({ name, path }) => `${name}: ${path}`);
        const none = `There are no projects in ${dir ?? workshop.projectsDir}.`;
        return result(lines.length > 0 ? lines : [none], { projects });
      },
    }),
    ...buildTools(
      workshop,
      z.strictObject({ path: z.string().optional().describe('By default, the active project') }),
    ),
    defineTool({
      name: 'import_sb3',
      title: 'Import an .sb3 or .sb2',
      description:
        'Loads an .sb3 or .sb2 file, to run and look at. With out, it can be edited too.',
      annotations: ACTS,
      input: z.strictObject({
        file: z.string().min(1).describe('The path of the file'),
        out: z.string().optional().describe('An empty folder for its source, which becomes active'),
      }),
      output: compiled.extend({ path: z.string().optional() }),
      async run({ file, out }) {
        const diagnostics = await workshop.import(file, out);
        const path = workshop.loaded?.dir;
        const done = out ? `Loaded ${file}, and wrote its source to ${path}` : `Loaded ${file}.`;
        return compileReport(diagnostics, done, 'Nothing was loaded.', out ? { path } : {});
      },
    }),
    defineTool({
      name: 'save_sb3',
      title: 'Save an .sb3',
      description: 'Compiles the active project to a file in its folder, which Scratch opens.',
      annotations: { ...DESTROYS, idempotentHint: true },
      input: z.strictObject({
        file: z.string().optional().describe('By default, the folder’s name with .sb3'),
        overwrite: z.boolean().optional().describe('Replaces a file that this tool did not save'),
      }),
      output: compiled.extend({ path: z.string().optional() }),
      async run({ file, overwrite }) {
        const { path, diagnostics } = await workshop.saveArchive(file, overwrite);
        return compileReport(diagnostics, `Saved ${path}`, 'Nothing was saved.', path && { path });
      },
    }),
  ];
  return defineServer(workshop, view ? withStage(tools, workshop, view) : tools, GUIDE);
}
