import type { MessagePort } from 'node:worker_threads';
import { serve } from './engine/serve.ts';

export default function start(port: MessagePort): void {
  port.on(
    'message',
    serve((reply, transfer) => port.postMessage(reply, transfer)),
  );
}
