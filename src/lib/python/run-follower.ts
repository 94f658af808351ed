import { messages as limitWords } from '../sandbox/explain/messages.ts';
import { limitOutcome } from '../sandbox/explain-limit.ts';
import { SANDBOX_LIMITS } from '../sandbox/limits.ts';
import { type Chunk, TERM_BYTES } from '../trace/chunk.ts';
import { problemAt } from '../trace/conclude.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import type { LimitName, Outcome, SourceFile } from '../trace/run.ts';
import type { Cut, JobLimits, Report } from './engine/protocol.ts';
import { explainFailure } from './explain-failure.ts';
import { messages } from './messages.ts';
import { type Ending, readChunk, readEnding } from './read-report.ts';

export interface Verdict {
  readonly outcome: Outcome;
  /** The engine has died, or is still running the program and must be ended. */
  readonly isEngineLost: boolean;
}

/** Files one run's reports in its recording. The verdict is null until the run has ended. */
export class RunFollower {
  private received = 0;
  private readonly files: readonly SourceFile[];
  private readonly limits: JobLimits;
  private readonly recording: GrowingRecording;
  private readonly onChunk: (chunk: Chunk) => void;

  constructor(
    files: readonly SourceFile[],
    limits: JobLimits,
    recording: GrowingRecording,
    onChunk: (chunk: Chunk) => void,
  ) {
    this.files = files;
    this.limits = limits;
    this.recording = recording;
    this.onChunk = onChunk;
  }

  take(report: Report): Verdict | null {
    try {
      if (report.kind === 'chunk') return this.append(report.bytes);
      if (report.kind === 'ready' || report.kind === 'failed') return this.abandon('crash');
      this.recording.close();
      const outcome =
        report.kind === 'cut'
          ? this.outcomeOfCut(report.by)
          : this.outcomeOf(readEnding(report.bytes));
      return { outcome, isEngineLost: false };
    } catch {
      return this.abandon('crash');
    }
  }

  abandon(reason: LimitName | 'crash'): Verdict {
    this.recording.close();
    const outcome =
      reason === 'crash'
        ? this.outcomeOfCut(reason)
        : limitOutcome(this.recording, reason, this.files);
    return { outcome, isEngineLost: true };
  }

  /** The recorder keeps the limits. They are checked again here, in case it was tampered with. */
  private append(bytes: Uint8Array): Verdict | null {
    const { recording, limits } = this;
    this.received += bytes.length;
    const termBytes = TERM_BYTES * Math.min(recording.termCount, SANDBOX_LIMITS.terms);
    if (Math.max(this.received, recording.byteLength) - termBytes > SANDBOX_LIMITS.memoryBytes) {
      return this.abandon('memory');
    }
    const chunk = readChunk(bytes);
    recording.append(chunk);
    if (recording.length > limits.steps) return this.abandon('steps');
    if (recording.deepestBy(recording.length) > limits.mostFrames) return this.abandon('frames');
    if (recording.output.length > limits.outputBytes) return this.abandon('output');
    this.onChunk(chunk);
    return null;
  }

  private outcomeOf(ending: Ending): Outcome {
    if (ending.status === 'done') return ending;
    if (ending.status === 'limit') return this.outcomeAt(ending.limit, ending.isLeaving);
    const step = ending.step !== null && ending.step < this.recording.length ? ending.step : null;
    return { status: 'error', problem: explainFailure({ ...ending, step }) };
  }

  private outcomeAt(limit: LimitName, isLeaving = false): Outcome {
    const { recording, limits } = this;
    if (!isLeaving || (limit !== 'steps' && limit !== 'frames')) {
      return limitOutcome(recording, limit, this.files);
    }
    // The trace shows neither these steps nor these calls, so it cannot explain them.
    const message = limit === 'steps' ? limitWords.limits.steps(limits.steps) : messages.tooDeep;
    const problem = problemAt(recording, recording.length - 1, message, messages.limitAtExit);
    return { status: 'limit', limit, problem };
  }

  private outcomeOfCut(cut: Cut): Outcome {
    const { recording } = this;
    const problem = (message: string) => problemAt(recording, recording.length - 1, message);
    if (cut === 'memory') return limitOutcome(recording, 'memory', this.files);
    if (cut === 'stack') {
      return { status: 'limit', limit: 'frames', problem: problem(messages.builtInRecursion) };
    }
    return {
      status: 'error',
      problem: problem(cut === 'sealed' ? messages.sealed : messages.crashed),
    };
  }
}
