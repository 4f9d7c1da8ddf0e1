// Dates, held to real CPython with its time zone database, and to real Pydantic.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { repr, toJson } from '#program';
import { generatePython } from 'blockwright/codegen';
import { LAX } from '../../dist/program/src/library/dates/lax.js';
import { lines, opened } from '../support/alike.js';
import { pythonWithGradio, pythonWithMcp } from '../support/peers.js';
import { run } from '../support/programs.js';

/** Runs Python that prints JSON. */
function inPython(code, env = {}, python = pythonWithMcp()) {
  const options = { input: code, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(python, ['-W', 'ignore', '-'], options));
}

test('dates are read and written as Pydantic does it', () => {
  const texts = `2024-02-29|2023-02-29|2024-2-9|0000-01-01|0001-01-01|20240229|2024-02-29T|
    2024-02-29T00:00|2024-02-29T00:00:00+02:00|2024-02-29 12:30|2024-02-29t12:30:45z|2024-02-29T12|
    2024-02-29_12:30:45.5-0530|2024-02-29T12:30:45,1234567Z|2024-02-29T24:00|2024-02-29T12:30+02|
    2024-02-29T12:30:60|2024-02-29T12:30-00:00|2024-02-29T12:30+24:00|2024-02-29T12:30:45.|
    2024-02-29T12:30 +02:00|1709164800|1709164800.5|-86400|1e3|+5|.5|5.|12:30|1:30|12:30:45.25|12:30Z|
    12:30:45+05:45|24:00|123|1:30:00|100:00:00|-01:00:00|1:60:00|P1D|-P1DT2H|+PT1M|P1Y2M3W4DT5H6M7.5S|P|PT|
    P1DT|PT0.5H|P0.5DT1H|PT1,5S|P1H|p1d|PT36H|P1D1Y|P400D|P1000000000D|1d|1 d|2 days|1 day, 10:00:00|
    -1 day, 23:00:00|3d 1:02:03|1 DAY|1d,|1d 25:00:00|1d 10:00|tomorrow|| 2024-02-29|2024-02-29 `;
  const values = [
    ...texts.split(/\|(?:\n +)?/),
    ...[0, 1, -1, 1.5, -1.5, 86399, 86400, 1709164800, 1709164800123, 1e30, 0.0000005, null, []],
  ];
  const kinds = Object.keys(LAX);
  const expected = inPython(`
import datetime, json, pydantic
def outcome(adapter, value):
    try:
        read = adapter.validate_python(value)
        return f"{read!r} {adapter.dump_python(read, mode='json')}"
    except pydantic.ValidationError:
        return "no"
adapters = [pydantic.TypeAdapter(getattr(datetime, kind)) for kind in ${JSON.stringify(kinds)}]
values = json.loads(${JSON.stringify(JSON.stringify(values))})
print(json.dumps([outcome(adapter, value) for adapter in adapters for value in values]))`);
  const faults = kinds.flatMap((kind) =>
    values.flatMap((value) => {
      const read = LAX[kind](Number.isSafeInteger(value) ? BigInt(value) : value);
      const [ours, theirs] = [read ? `${repr(read)} ${toJson(read)}` : 'no', expected.shift()];
      return ours === theirs ? [] : `${kind} ${value}: ${ours} is not ${theirs}`;
    }),
  );
  assert.deepEqual(faults, []);
});

const IMPORTS = `
import time
from datetime import date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("dates")`;

/** Holds the lines that a tool's body puts in `out` to CPython's, as blocks and as their export. */
async function assertSame(body, { timeZone = 'UTC', imports = '', python } = {}) {
  const source = `${imports}${IMPORTS}
@mcp.tool()
def main() -> str:
    out = []${body.replaceAll('\n', '\n    ')}
    return "\\n".join(out)
`;
  const project = opened(source);
  const { text, error } = await run(project, {}, { host: { timeZone, limits: { timeMs: 1e5 } } });
  assert.equal(error?.message, undefined);
  const ours = text.split('\n');
  const both = `
import json
def answer(code):
    scope = {"__name__": "server"}
    exec(code, scope)
    return scope["main"]().split("\\n")
print(json.dumps([answer(code) for code in ${JSON.stringify([source, generatePython(project).code])}]))`;
  for (const theirs of inPython(both, { TZ: timeZone }, python)) {
    const faults = theirs.flatMap((line, at) => (line === ours[at] ? [] : [[ours[at], line]]));
    assert.deepEqual(faults.slice(0, 20), []);
    assert.equal(ours.length, theirs.length);
  }
  return ours;
}

/** Shows each expression's value, or its error with the message. */
const probes = (expressions) =>
  lines(expressions)
    .map(
      (each) => `
try:
    out.append(repr(${each}))
except Exception as error:
    out.append(f"{type(error).__name__}: {error}")`,
    )
    .join('');

/** Runs `body` for each half hour near each change of a zone's clocks, with `wall` a naive datetime. */
const nearChanges = (zones, years, body) => `
for name in ${JSON.stringify(zones.split(/\s+/))}:
    zone = ZoneInfo(name)
    for year in ${years}:
        for number in range(365):
            day = datetime(year, 1, 1, 12) + timedelta(number)
            if day.replace(tzinfo=zone).utcoffset() == (day + timedelta(1)).replace(tzinfo=zone).utcoffset():
                continue
            for step in range(20, 33):
                wall = day + timedelta(minutes=30 * step)${body.replaceAll('\n', `\n${' '.repeat(16)}`)}`;

const ZONES = `America/New_York Europe/London Europe/Dublin Europe/Moscow Australia/Lord_Howe Pacific/Apia
  America/Sao_Paulo Africa/Casablanca Asia/Tehran America/St_Johns Pacific/Chatham Africa/Cairo
  America/Mexico_City Antarctica/Troll America/Havana America/Nuuk`;

test('every zone has the offsets and names that CPython gives it', async () => {
  const shown = await assertSame(`
for name in sorted(available_timezones() - {"localtime", "build/etc/localtime", "Factory"}):
    for year in [1997, 2012, 2025]:
        for month in [1, 7]:
            moment = datetime(year, month, 15, tzinfo=ZoneInfo(name))
            out.append(f"{name} {moment} {moment:%Z} {moment.dst()}")`);
  assert.ok(shown.length > 3500);
});

test('hours that are skipped or repeated are as in CPython', async () => {
  const body = `
for fold in [0, 1]:
    here = wall.replace(tzinfo=zone, fold=fold)
    utc = here.astimezone(timezone.utc)
    out.append(f"{here} {here:%Z} {here.dst()} {here.timestamp()} {utc.astimezone(zone)!r}")
    out.append(f"{here == utc} {len({here, utc})} {here < utc} {here + timedelta(hours=1)} {here - utc}")`;
  const shown = await assertSame(nearChanges(ZONES, '[1988, 2011, 2024]', body));
  assert.ok(shown.some((line) => line.includes('fold=1')));
});

test('local time is that of the host’s zone', async () => {
  const body = `
stamp = wall.timestamp()
out.append(f"{stamp} {wall.replace(fold=1).timestamp()} {datetime.fromtimestamp(stamp + 3600.5)!r}")
out.append(f"{wall.astimezone()!r} {date.fromtimestamp(stamp)} {time.localtime(stamp)} {time.ctime(stamp)}")
out.append(time.strftime("%c %Z %z", time.localtime(stamp)) + time.strftime("%c %z", time.gmtime(stamp)))`;
  const timeZone = 'America/New_York';
  await assertSame(nearChanges(timeZone, '[2024]', body), { timeZone });
});

test('errors have the kinds and the words of CPython', async () => {
  await assertSame(`${probes(`
    [ZoneInfo("Asia/Kolkata"), str(ZoneInfo("UTC")), ZoneInfo(key="EST").key]
    datetime(1883, 1, 1, tzinfo=ZoneInfo("America/New_York")).isoformat()
    datetime(2100, 7, 1, tzinfo=ZoneInfo("Europe/Paris")).strftime("%z %Z")
    datetime(2025, 1, 1, tzinfo=ZoneInfo("UTC")) == datetime(2025, 1, 1, tzinfo=timezone.utc)
    [(z := ZoneInfo("CET")).utcoffset((m := datetime(2025, 7, 1))), z.tzname(m), z.dst(m), z.dst(None)]
    [timezone.utc.tzname(None), ZoneInfo("UTC").utcoffset(None), time.gmtime(5000).tm_min]
    ZoneInfo("Mars/Olympus")
    ZoneInfo("PST")
    ZoneInfo("asia/tokyo")
    date(2023, 2, 29)
    date(2023, 13, 1)
    date(10000, 1, 1)
    date("2023", 1, 1)
    datetime(2023, 1, 1, 24)
    datetime(2023, 1, 1, tzinfo="UTC")
    date.max + timedelta(1)
    timedelta(days="1")
    timedelta(days=1e9)
    timezone(timedelta(1))
    datetime.fromisoformat("tomorrow")
    datetime.fromisoformat("2025-02-30T10:00")
    datetime.fromisoformat("2025-02-03 10:00:00 +02:00")
    date.fromisoformat("2025-02-03T10:00")
    date.fromisoformat(None)
    datetime.fromtimestamp(1700000000000)
    datetime.strptime("2025/01/02", "%Y-%m-%d")
    datetime.strptime("2025-01-02 10:00", "%Y-%m-%d")
    datetime.strptime("2025-02-30", "%Y-%m-%d")
    datetime.strptime("2", "%-d")
    datetime.strptime(None, "%d")
    datetime.min < datetime.now(timezone.utc)
    datetime.min - datetime.now(timezone.utc)
    datetime.min < date.min
    datetime.min - date.min
    date.min + 1
    date.min.replace(hour=1)
    date.min.strftime("%-d %^b %_m %e %k %l %P")`)}
try:
    ZoneInfo("Nowhere")
except ZoneInfoNotFoundError:
    out.append("caught")
try:
    ZoneInfo("Nowhere")
except KeyError:
    out.append("caught")`);
});

test('pytz keeps its own ways', async () => {
  const body = `
here = pytz.timezone(name).localize(wall)
later = here + timedelta(hours=2)
out.append(f"{here!r} {later} {here.tzinfo.normalize(later)!r} {here.astimezone(pytz.utc)!r} {later - here} {here.tzinfo.tzname(here)}")`;
  const others = `${probes(`
    [pytz.UTC, pytz.timezone("utc"), pytz.timezone("Etc/GMT+5"), pytz.timezone("asia/tokyo").zone]
    [str(datetime.fromtimestamp(1e9, pytz.timezone("US/Eastern")).tzinfo), "EST" in pytz.all_timezones]
    datetime(2025, 1, 1, tzinfo=pytz.utc).dst()
    pytz.utc.localize(datetime.now(pytz.utc))
    pytz.timezone("Nowhere")`)}
try:
    pytz.timezone("Nowhere")
except pytz.exceptions.UnknownTimeZoneError:
    out.append("caught")`;
  const options = { imports: 'import pytz', python: pythonWithGradio() };
  await assertSame(nearChanges(ZONES, '[2011, 2024]', body) + others, options);
});
