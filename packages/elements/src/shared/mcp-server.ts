/* A dynamic import takes a whole module. Naming the parts here lets a bundler drop the rest. */
export { createServer, PortTransport } from 'blockwright/mcp';
