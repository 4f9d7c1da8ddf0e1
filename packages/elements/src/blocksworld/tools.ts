/* Loaded when a panel first asks for a port. */
export { defineWorldServer } from 'blockwright/blocksworld/server';
