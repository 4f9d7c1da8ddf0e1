/* Loaded once the world is drawn. */
export { solve } from 'blockwright/blocksworld';
