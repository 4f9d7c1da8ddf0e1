// `blockwright/scratch/server/node`
export { defineWorkshopServer } from './project-tools.js';
export { Workshop, type WorkshopOptions } from './workshop.js';
