// Runs inside QuickJS, before the program does. Nothing here is reachable from the program
// except what it puts on the global object.
import { seededRandom } from '../../common/random.ts';
import type { TracedModule } from '../../trace/program.ts';
import type { Heap } from '../../trace/recorder/heap.ts';
import { unboundGetter } from '../../trace/recorder/intrinsics.ts';
import { typedArrayPrototype } from '../../trace/recorder/kinds.ts';
import { rareProbes } from '../../trace/recorder/rare-probes.ts';
import { callEntry, createRecorder, type Recorder } from '../../trace/recorder/recorder.ts';
import type { Stack } from '../../trace/recorder/stack.ts';
import type { Sink } from '../../trace/recorder/writer.ts';
import { SANDBOX_LIMITS } from '../limits.ts';
import { awaitProbes } from './await-probes.ts';
import { roundBigIntegers } from './big-integers.ts';
import { extendErrors, watchCaught } from './caught.ts';
import { clone } from './clone.ts';
import { createConsole } from './console.ts';
import {
  addGlobal,
  refuseLeftOut,
  restoreSources,
  watchAssign,
  watchDefinitions,
  watchProxies,
} from './environment.ts';
import { EventLoop } from './event-loop.ts';
import { showHiddenContents } from './hidden-contents.ts';
import { addDialogs, createInput } from './input.ts';
import { listAsJson, recordAsJson } from './json.ts';
import { labelBuiltIns } from './labels.ts';
import { createLibraries } from './libraries.ts';
import { createLoader, type WrappedModule } from './loader.ts';
import { addLocaleMethods } from './locale-methods.ts';
import { isPlainPromise, watchPromises, whenSettled } from './promises.ts';
import { type GuestOptions, type Host, Session } from './session.ts';
import { sloppyProbes } from './sloppy-probes.ts';
import { sortAsNodeDoes } from './sort.ts';
import { giveUpTerms, termProbes } from './term-probes.ts';
import { addTimers } from './timers.ts';

const { parse } = JSON;
const bufferOf = unboundGetter<ArrayBuffer>(typedArrayPrototype, 'buffer');

function rethrow(error: unknown): never {
  throw error;
}

/** Sets up the global object, and gives the way to prepare one run in it. */
export default function start(host: Host) {
  const session = new Session(host);
  const onCaught = watchCaught(session);
  const rejections = watchPromises(session, onCaught);
  const loop = new EventLoop(session, rejections);
  const input = createInput(session);
  const libraries = createLibraries(session, loop, input);
  const console = createConsole(
    (text) => session.write(text),
    () => loop.clock.now,
  );

  labelBuiltIns();
  showHiddenContents(host);
  addGlobal('console', console);
  addGlobal('global', globalThis);
  addGlobal('structuredClone', clone);
  addDialogs(session, input);
  addTimers(loop);
  sortAsNodeDoes();
  extendErrors(libraries);
  addLocaleMethods(libraries);
  watchProxies();
  watchDefinitions((object) => session.recorder.probes.changed(null, object));
  watchAssign((object, key) => session.recorder.probes.wrote(null, object, key));
  restoreSources((index) => parse(host.source(index)));
  refuseLeftOut((feature) => session.refuse(feature));

  const attempting = (work: (value: unknown) => void) => (value: unknown) =>
    loop.attempt(() => work(value));

  function probes(stack: Stack, heap: Heap) {
    const rare = rareProbes(stack, heap);
    return {
      ...rare,
      ...awaitProbes(rare, rejections),
      ...sloppyProbes(session, heap),
      ...termProbes(session, heap),
      /** A required file's statements move the frame that required it. */
      returnTo: <T>(result: T, site: number): T => stack.at(site) && result,
      asserting<T>(value: T, text: string): T {
        session.lastAssertion = text;
        return value;
      },
      caught(error: unknown): void {
        stack.caught(error);
        onCaught(error);
      },
    };
  }

  return (modules: WrappedModule[], optionsText: string) => {
    const options: GuestOptions = parse(optionsText);
    const { name, args, files, habits } = options;
    const sink: Sink = (words, count, constants) => {
      const terms = recorder.writer.termCount();
      const length = terms > SANDBOX_LIMITS.terms ? giveUpTerms(recorder, words, count) : count;
      return host.chunk(bufferOf(words), length, listAsJson(constants), terms);
    };
    const recorder: Recorder = createRecorder(sink, options.limits, probes);
    session.begin(recorder, options);
    roundBigIntegers(recorder.writer, recorder.probes);
    if (name !== null) recorder.probes.setUp = recorder.probes.at;
    if (options.seed !== null) Math.random = seededRandom(options.seed).fraction;
    if (habits.callsReadline) {
      addGlobal('readline', () => input.ask('') ?? undefined);
      addGlobal('print', console.log);
    }
    const runEntry = createLoader(modules, { session, loop, libraries, rejections });
    let result: unknown;
    let hasStarted = false;

    /** The run ends with the call's result, or once its promise settles, whatever is still scheduled. */
    function callNamed(lookUp: unknown): void {
      if (name === null) return;
      const given = callEntry(lookUp as ReturnType<TracedModule>, name, args);
      if (!isPlainPromise(given)) session.end(given);
      result = given;
      loop.hasResult = () => host.promiseState(given as object) !== 'pending';
    }

    function runMain(): void {
      const lookUp = runEntry();
      loop.jobsComeFirst = !files[0].isScript;
      if (typeof lookUp === 'function') callNamed(lookUp);
      else whenSettled(lookUp, attempting(callNamed), attempting(rethrow));
    }

    /** Gives the run's ending, or nothing if the host must first run promises' callbacks. */
    function advance(): string {
      try {
        if (!hasStarted) {
          hasStarted = true;
          loop.attempt(runMain);
        }
        if (!recorder.writer.limit()) {
          if (loop.advance()) return '';
          if (name !== null) session.end(result);
          loop.attempt(() => loop.notify('beforeExit'));
          if (loop.advance()) return '';
          loop.attempt(() => loop.notify('exit'));
          session.end(undefined, libraries.exitCode());
        }
      } catch (error) {
        if (!recorder.writer.limit()) throw error;
      }
      return recordAsJson(session.ending ?? { status: 'limit', limit: recorder.writer.limit() });
    }

    return { advance, readClock: () => loop.clock.read(), flush: recorder.writer.flush };
  };
}
