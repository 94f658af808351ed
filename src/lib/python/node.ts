import { readImage, writeImage } from './image-cache.ts';
import { readEngineFiles, startProcess } from './node-engine.ts';
import { createRunner } from './runner.ts';

export const runPython = createRunner(async () => ({
  ...(await readEngineFiles()),
  image: readImage(),
  keepImage: writeImage,
  launch: startProcess,
}));
