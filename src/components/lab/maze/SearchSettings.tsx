import type { JSX } from 'preact';
import type { MazeSettings } from '../../../lib/lab/maze.ts';
import { DIRECTIONS, type Direction } from '../../../lib/puzzles/maze/rules.ts';
import { messages as lab } from '../messages.ts';
import { messages } from './messages.ts';

interface SearchSettingsProps {
  settings: MazeSettings;
  change: (part: Partial<MazeSettings>) => void;
}

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]];
  return directions.flatMap((first) =>
    ordersOf(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

const ORDERS = Object.fromEntries(
  ordersOf(DIRECTIONS).map((order) => [order.join(''), messages.orderName(order)]),
);
const REWOUND = { at: 'start', beat: 0 };

export function SearchSettings({ settings, change }: SearchSettingsProps): JSX.Element {
  const select = (
    key: 'solver' | 'rival' | 'order',
    choices: Record<string, string>,
  ): JSX.Element => (
    <label class="field inline">
      {messages.settings[key]}
      <select
        value={settings[key]}
        onChange={(event) => change({ [key]: event.currentTarget.value, ...REWOUND })}
      >
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      {select('solver', messages.solvers)}
      {settings.view === 'race' && select('rival', messages.solvers)}
      {select('order', ORDERS)}
      {settings.from && (
        <button
          type="button"
          class="button small"
          onClick={() => change({ from: undefined, ...REWOUND })}
        >
          {lab.fromStart}
        </button>
      )}
    </>
  );
}
