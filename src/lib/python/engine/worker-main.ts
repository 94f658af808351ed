// The engine in a browser. Its frame hands it a port, whose other end is the page's.
import type { Order } from './protocol.ts';
import { serve } from './serve.ts';

self.onmessage = ({ ports: [port] }) => {
  const obey = serve((report) => port.postMessage(report));
  port.onmessage = ({ data }: MessageEvent<Order>) => obey(data);
};
