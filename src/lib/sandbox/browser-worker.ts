import { serve } from './engine/serve.ts';

const handle = serve((reply, transfer) => postMessage(reply, { transfer }));
// A rejection would be lost here; as an error, it reaches the page.
self.onmessage = ({ data }) =>
  handle(data).catch((error: unknown) =>
    setTimeout(() => {
      throw error;
    }),
  );
