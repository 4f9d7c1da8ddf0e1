/*
 * The part of `blockwright/mcp` that pages use, which is also dist/cdn/mcp.js. A dynamic import
 * takes a whole module, so naming the parts here lets a bundler drop the rest.
 */
export { acceptPostMessage, createServer, PortTransport } from 'blockwright/mcp';
