/* The part of `blockwright/mcp/client` that panels load, named so that a bundler drops the rest. */
export { connect, expectationOf, perform, runTests } from 'blockwright/mcp/client';
