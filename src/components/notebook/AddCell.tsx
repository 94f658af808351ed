import { ADDITIONS, type Addition } from '../../lib/notebook/new-cells.ts';
import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';

interface Props {
  /** The name of the cell above. */
  readonly after: string | null;
  readonly isLast: boolean;
  readonly isTeaching: boolean;
  readonly onAdd: (addition: Addition) => void;
  /** Asks for the teacher's controls. A students' copy has none to ask for. */
  readonly onTeach?: () => void;
}

export function AddCell({ after, isLast, isTeaching, onAdd, onTeach }: Props) {
  const offersTeaching = isLast && !isTeaching && onTeach;
  // "For teachers" becomes the button that adds a problem, and so keeps the focus.
  const shown = ADDITIONS.slice(0, isTeaching ? undefined : offersTeaching ? 3 : 2);
  return (
    <div class="cell-add no-print" data-last={isLast}>
      {shown.map((addition) =>
        addition === 'problem' && offersTeaching ? (
          <button key={addition} type="button" class="button quiet" onClick={onTeach}>
            {messages.cell.forTeachers}
          </button>
        ) : (
          <button
            key={addition}
            type="button"
            class={isLast ? 'button' : 'button quiet small'}
            aria-label={messages.cell.addAt(addition, after)}
            onClick={() => onAdd(addition)}
          >
            <Icon name="add" />
            {messages.cell.add[addition]}
          </button>
        ),
      )}
    </div>
  );
}
