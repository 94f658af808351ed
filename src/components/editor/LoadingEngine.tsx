import type { Language } from '../../lib/trace/run.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { messages } from './messages.ts';

interface Props {
  readonly language: Language;
  readonly fraction: number;
  /** Given when the download has failed. */
  readonly onRetry?: () => void;
}

export function LoadingEngine({ language, fraction, onRetry }: Props) {
  return (
    <LoadStatus
      lazy={{ status: onRetry ? 'failed' : 'loading', retry: () => onRetry?.() }}
      what={language === 'python' ? messages.python : messages.sandbox}
      fraction={fraction > 0 && fraction < 1 ? fraction : undefined}
    />
  );
}
