import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';

interface Props {
  readonly name: string;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly onMove: (by: -1 | 1) => void;
  readonly onDelete: () => void;
}

export function CellTools({ name, isFirst, isLast, onMove, onDelete }: Props) {
  const moves = [
    { by: -1, way: 'up', isBlocked: isFirst },
    { by: 1, way: 'down', isBlocked: isLast },
  ] as const;
  return (
    <>
      {moves.map(({ by, way, isBlocked }) => (
        <button
          key={way}
          type="button"
          class="button quiet small icon"
          data-by={by}
          aria-label={messages.cell[way](name)}
          title={messages.cell[way](name)}
          aria-disabled={isBlocked}
          onClick={() => isBlocked || onMove(by)}
        >
          <Icon name={way} />
        </button>
      ))}
      <button
        type="button"
        class="button quiet small icon"
        data-action="delete"
        aria-label={messages.cell.delete(name)}
        title={messages.cell.delete(name)}
        onClick={onDelete}
      >
        <Icon name="bin" />
      </button>
    </>
  );
}
