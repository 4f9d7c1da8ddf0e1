// CPython, by way of Pyodide. It has no pip packages, so those that generated code imports are
// stand-ins here; test/interop runs the same code on the real ones.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import { root } from '../../scripts/run.js';

const HARNESS = `
import ast, builtins, contextlib, io, json, symtable, sys, types, warnings

warnings.simplefilter("ignore")

class FastMCP:
    def __init__(self, name):
        self.tools = {}

    def tool(self, name=None, **_):
        return lambda function: self.tools.setdefault(name or function.__name__, function)

    def resource(self, *_, **__):
        return lambda function: function

    prompt = resource

errors = lambda names: {name: type(name, (Exception,), {}) for name in names.split()}

for name, members in {
    "mcp": {}, "mcp.server": {}, "mcp.server.fastmcp": {"FastMCP": FastMCP, "Context": object},
    "mcp.server.fastmcp.exceptions": {"ToolError": type("ToolError", (Exception,), {})},
    "pydantic": {"Field": dict, "ValidationError": type("ValidationError", (ValueError,), {})},
    "httpx": errors("HTTPError RequestError HTTPStatusError TransportError NetworkError TimeoutException ConnectError ConnectTimeout ReadTimeout TooManyRedirects"),
    "pytz": errors("UnknownTimeZoneError"), "openai": {"OpenAI": None, "OpenAIError": None},
}.items():
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)

def run(code, expression):
    scope = {"__name__": "server"}
    log = io.StringIO()
    try:
        with contextlib.redirect_stderr(log):
            exec(code, scope)
            outcome = {"value": eval(expression, scope)}
    except Exception as error:
        outcome = {"error": type(error).__name__}
    return json.dumps({**outcome, "log": log.getvalue()})

def names(code, _):
    compile(code, "server.py", "exec")
    top = symtable.symtable(code, "server.py", "exec")
    used, tables = set(), [top]
    for table in tables:
        tables += table.get_children()
        used |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    defined = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    imported = {s.get_name() for s in top.get_symbols() if s.is_imported()}
    functions = {node.name for node in ast.parse(code).body if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))}
    return json.dumps({
        "undefined": sorted(used - defined - set(dir(builtins)) - {"__file__"}),
        "unusedImports": sorted(imported - used),
        "uncalled": sorted(functions - used),
        "builtins": sorted((used - defined) & set(dir(builtins))),
    })
`;

const SNAPSHOT = join(root, '.cache', `pyodide-${version}.snapshot`);

/** CPython takes seconds to start, so the first to start it saves its memory for the rest. */
async function start() {
  if (!existsSync(SNAPSHOT)) {
    const first = await loadPyodide({ _makeSnapshot: true });
    const draft = `${SNAPSHOT}.${process.pid}`;
    mkdirSync(dirname(SNAPSHOT), { recursive: true });
    writeFileSync(draft, first.makeMemorySnapshot());
    renameSync(draft, SNAPSHOT);
  }
  return loadPyodide({ _loadSnapshot: readFileSync(SNAPSHOT) });
}

export async function loadCPython() {
  const pyodide = await start();
  pyodide.runPython(HARNESS);
  const bridge = (name) => {
    const target = pyodide.globals.get(name);
    return (code, expression = '') => JSON.parse(target(code, expression));
  };
  const run = bridge('run');
  return {
    /** Runs a module, then an expression in it. Gives `{value}` or `{error}`, and the `log`. */
    run,
    /** The same for a call of one of a generated server's tools. */
    callTool: (code, name, ...args) =>
      run(code, `mcp.tools[${JSON.stringify(name)}](${args.join(', ')})`),
    /** Compiles a module, and says what it uses but lacks, and has but does not use. */
    names: bridge('names'),
  };
}
