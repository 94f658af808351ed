import { useId } from 'preact/hooks';
import { type BoardBinding, PUZZLES, type Puzzle } from '../../lib/notebook/notebook.ts';
import { messages } from './messages.ts';

interface Props {
  readonly board: BoardBinding | undefined;
  /** Top-level names to suggest; a function's own variable can be typed. */
  readonly variables: readonly string[];
  readonly onChange: (board: BoardBinding | undefined) => void;
}

const USUAL_NAMES: Record<Puzzle, string> = { arrows: 'cells', hanoi: 'pegs', maze: 'grid' };

export function BoardPicker({ board, variables, onChange }: Props) {
  const id = useId();

  function choose(name: string): void {
    const puzzle = PUZZLES.find((each) => each === name);
    if (puzzle === undefined) {
      onChange(undefined);
      return;
    }
    const usual = USUAL_NAMES[puzzle];
    onChange({ puzzle, variable: variables.includes(usual) ? usual : (variables[0] ?? usual) });
  }

  return (
    <div class="board-picker">
      <label class="field inline">
        {messages.board.label}
        <select value={board?.puzzle ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{messages.board.none}</option>
          {PUZZLES.map((puzzle) => (
            <option key={puzzle} value={puzzle}>
              {messages.board.puzzles[puzzle]}
            </option>
          ))}
        </select>
      </label>
      {board && (
        <>
          <label class="field inline">
            {messages.board.variable}
            <input
              type="text"
              size={8}
              list={`${id}-names`}
              value={board.variable}
              aria-describedby={id}
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              onInput={(event) =>
                onChange({ ...board, variable: event.currentTarget.value.trim() })
              }
            />
          </label>
          <datalist id={`${id}-names`}>
            {[...new Set(variables)].map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <p class="muted" id={id}>
            {messages.board.expects[board.puzzle]}
          </p>
        </>
      )}
    </div>
  );
}
