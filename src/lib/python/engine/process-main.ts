// The engine in Node: a child process with no permissions. Orders come over IPC.
import { writeSync } from 'node:fs';
import { serialize } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Order, Report } from './protocol.ts';
import { serve } from './serve.ts';

const STANDARD_OUTPUT = 1;
const GRACE_MILLISECONDS = 10_000;

/** IPC would wait for the run to end. A blocking write leaves a killed run its trace so far. */
function report(message: Report): void {
  const body = serialize(message);
  const frame = Buffer.concat([Buffer.from(Uint32Array.of(body.length).buffer), body]);
  for (let sent = 0; sent < frame.length; ) sent += writeSync(STANDARD_OUTPUT, frame, sent);
}

const obey = serve(report);

process.on('disconnect', process.exit.bind(process));
process.on('message', (order: Order) => {
  if (order.kind === 'start') return obey(order);
  // The parent keeps the time. This ends the process should the parent have been killed.
  runInNewContext(
    'obey(order)',
    { obey, order },
    { timeout: order.milliseconds + GRACE_MILLISECONDS },
  );
});

// Seeing Node, Pyodide would load its modules for files, sockets and processes.
Object.assign(globalThis, { process: undefined, require: undefined, module: undefined });
// Pyodide's own console output would garble the reports.
console.log = console.error;
