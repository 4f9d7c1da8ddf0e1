export { exportPython, type ExportResult } from './export.js';
export { generatePython, type GeneratedPython } from './generate.js';
export { exportGradio, type GradioExport } from './gradio.js';
