import { join } from 'node:path';
import type { Diagnostic } from '#base';
import { exportPython } from 'blockwright/codegen';
import { writeProject } from 'blockwright/program';
import { openProject, saveFiles } from '../files.js';
import { print, tellAll } from '../output.js';

interface ConvertOptions {
  out: string;
  force?: boolean;
  json?: boolean;
}

/** Saves what a conversion made, if anything, and reports on it. */
async function finish(
  files: Record<string, string> | undefined,
  diagnostics: Diagnostic[],
  options: ConvertOptions,
): Promise<void> {
  if (files) await saveFiles(files, options);
  else process.exitCode = 1;
  const written = Object.keys(files ?? {});
  if (options.json) return print({ ok: files !== undefined, files: written, diagnostics });
  tellAll(diagnostics);
  for (const path of written) print(path);
}

export async function exportProject(file: string, options: ConvertOptions): Promise<void> {
  const { project, diagnostics } = await openProject(file);
  const files = project && exportPython(project).files;
  const placed =
    files && Object.entries(files).map(([name, text]) => [join(options.out, name), text]);
  await finish(placed && Object.fromEntries(placed), diagnostics, options);
}

/** An unfinished program imports too, so that it can be finished on the canvas. */
export async function importProject(file: string, options: ConvertOptions): Promise<void> {
  const { project, diagnostics } = await openProject(file);
  await finish(project && { [options.out]: writeProject(project) }, diagnostics, options);
}
